import { expect, test } from 'vitest';
import { pngSize, run } from './run.ts';

test('the demo does all three jobs', () => {
  const { stdout } = run(['demo', '--seed', 1]);
  expect(stdout).toContain('#.#.#.#.\n.W.#.#.#\nB.#.#.#.\n');
  expect(pngSize('out/carcassonne-7x7.png')).toEqual([840, 840]);
  expect(pngSize('out/carcassonne-9x8.png')).toEqual([1080, 960]);
  expect(stdout.match(/(?<=Move )\d/g)).toEqual(['7', '4', '1', '2', '5', '6']);
  expect(stdout).toContain('Solved in 6 moves.');
});
