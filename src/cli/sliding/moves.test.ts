import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseBoard } from '../../sliding/index.ts';
import { areMoves, openMoves } from './moves.ts';
import { checkWithAdvice } from './results.ts';

const PRESET = '4 1 3/7 2 5/0 8 6';

function fileOf(text) {
  const file = join(mkdtempSync(join(process.env.TEST_FOLDER, 'moves-')), 'given.txt');
  writeFileSync(file, text);
  return file;
}

test('what follows a board is told to be its moves or more boards, or is refused', async () => {
  for (const rest of [['D2', 'L', 'U'], ['7', '4', '1'], ['-'], [fileOf('7 4 1 2 5 6')]])
    expect(await areMoves(PRESET, rest, {}), String(rest)).toBe(true);
  for (const second of [...['2 1\n3 0', '1 2 3\n4 5 6\n7 7 0', 'no board', ''].map(fileOf), 'lost.txt', '1 2/0 3'])
    expect(await areMoves(fileOf(PRESET), [second], {}), second).toBe(false);
  await expect(areMoves(PRESET, [fileOf('3 1 2 4')], {})).rejects.toThrow(/could be moves.*--moves/);
});

test.each([
  ['Solved in 3 moves to the goal snail, which is optimal.\nMoves: D2R\nTiles: 6 8 2\n', 'D2R'],
  ['Solved in 2 multi-tile moves to the goal snail, which is optimal.\nMoves: D2R\nTiles: 6 8 2\n', 'D2R'],
  ['a.txt: Solved in 1 multi-tile move to the goal snail, where at least 1 are needed: D2\n', 'D2'],
  ['Solved in 3 moves to the goal snail, which is optimal. It has 1 shortest solution:\nD2R\n', 'D2R'],
  ['Solved in 0 multi-tile moves to the goal snail, which is optimal.\n', ''],
  ['{"status":"solved","moves":"D2R","stages":[{"moves":"D2"},{"moves":"R"}],"goal":"snail"}\n', 'D2R'],
])('the moves and the goal are found in %j', async (printed, wanted) => {
  const { moves, goal } = await openMoves(fileOf(printed));
  expect([moves.trim(), goal]).toEqual([wanted, 'snail']);
});

test('a mistyped move is refused, even after an illegal one', () =>
  expect(openMoves('UUUQ')).rejects.toThrow('"Q" is not a move'));

test('--blank-moves is suggested only when it helps', () => {
  const reason = (moves, blankMoves = false) => checkWithAdvice(parseBoard(PRESET), { moves, blankMoves }).reason;
  expect(reason('U2RDRD')).toContain('With --blank-moves the moves solve it.');
  expect(reason('D2', true)).toContain('Without --blank-moves the moves are legal.');
  expect(reason('U3')).not.toContain('--blank-moves');
});
