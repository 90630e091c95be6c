import { expect, test } from 'vitest';
import { parseBoard } from '../../../sliding/index.ts';
import { drawScene, fitTiles } from './board.ts';

const before = parseBoard('1 2/0 3');
const position = parseBoard('1 2/3 0');

test('a sliding tile is drawn between its cells', () => {
  const scene = { position, goal: position, hintCell: 1, motion: { before, share: 0.5 } };
  expect(drawScene(scene, { columns: 6, rows: 3 }, false)).toEqual([
    '╭─────────────╮',
    '│ ╭───╮ ╔═══╗ │',
    '│ │ 1 │ ║ 2 ║ │',
    '│ ╰───╯ ╚═══╝ │',
    '│    ╭───╮    │',
    '│    │ 3 │    │',
    '│    ╰───╯    │',
    '╰─────────────╯',
  ]);
});

test('tiles shrink to fit the window', () => {
  expect([20, 5, 3].map((rows) => fitTiles(position, { columns: 80, rows })?.rows)).toEqual([3, 1, undefined]);
});
