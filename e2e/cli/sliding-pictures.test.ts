import { expect, test } from 'vitest';
import { read, refusal, run, runJson, write } from './run.ts';

const BOARD = '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12';

test('a picture is put on the tiles, read back and animated, and a file that is no picture is refused', () => {
  run(['tiles', 'solve', '--seed', '1', '--size', '5x4', '--tile-size', '60', '-o', 'whole.png']);
  run(['sliding', 'draw', BOARD, '--image', 'whole.png', '--numbers', '--tile-size', '50', '-o', 'mixed.png']);
  const reading = ['sliding', 'read', 'mixed.png', '--size', '4x4', '--image'];
  expect(runJson([...reading, 'whole.png'])).toMatchObject([{ board: BOARD, goal: 'blank-last', doubtful: [] }]);
  run(['sliding', 'solve', '1 2/0 3', '--image', 'whole.png', '--tile-size', '40', '-o', 'solved.gif']);
  expect(read('solved.gif')).toMatch(/^GIF89a/);
  expect(refusal([...reading, write('notes.png', 'text')])).toContain('not a PNG, JPEG or GIF');
});

test("a solution with repeated tiles is checked from the solver's own words, and played from a save", () => {
  const [board, goal] = ['2 1 2/1 0 2/1 1 2', '1 1 1/? ? ?/2 2 2'];
  const { stdout } = run(['sliding', 'solve', board, '--goal', goal, '--method', 'human']);
  expect(stdout).toContain('End of row 1.');
  expect(runJson(['sliding', 'check', board, write('moves.txt', stdout)])).toMatchObject([{ status: 'solved', goal }]);
  const input = 'down\nsave loose.json\nload loose.json\nhint\nr easy\nr\nsolve\n';
  expect(run(['sliding', 'play', board, '--goal', goal], { input }).stdout).toMatch(/Loaded.*Solved\./s);
});
