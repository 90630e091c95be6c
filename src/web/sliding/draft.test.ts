import { expect, test } from 'vitest';
import { formatBoard, goalPosition, parseBoard } from '../../sliding/index.ts';
import { draftOfText, readDraft, typedDraft, writeFile, writeLine } from './draft.ts';

const BOARD = parseBoard('2 8 3/1 6 4/7 0 5');
const ONE_MOVE = '1 2 3/4 5 6/7 0 8';

test.each(['snail', parseBoard('2 1 3/4 5 6/7 8 0')])('the goal %j comes back from each text of a board', (named) => {
  const goal = goalPosition(named, BOARD);
  const json = JSON.stringify({ board: formatBoard(BOARD), goal: named });
  for (const text of [writeLine(BOARD, goal), writeFile(BOARD, goal), json]) {
    expect(readDraft(draftOfText(text))).toEqual({ board: BOARD, goal });
  }
});

test('the usual goal is left unsaid, and one that cannot be read is a fault', () => {
  expect(writeLine(parseBoard(ONE_MOVE), goalPosition('blank-last', BOARD))).toBe(ONE_MOVE);
  expect(readDraft(draftOfText(`# goal: upward\n${ONE_MOVE}`)).fault).toMatch(/^Goal/);
});

test.each([
  [ONE_MOVE, 'snail', false, 'blank-last'],
  [ONE_MOVE, 'snail', true, 'snail'],
  [formatBoard(BOARD), 'snail', false, 'snail'],
  ['1 2/0 3', '2 1 3/4 5 6/7 8 0', false, 'blank-last'],
  ['1 2 3/4', 'snail', false, 'snail'],
  [`${formatBoard(BOARD)} goal snail`, 'blank-first', true, 'snail'],
])('%s, typed over the goal %s (chosen: %s), aims for %s', (text, goal, isChosen, expected) => {
  expect(typedDraft(text, goal, isChosen)).toEqual({ board: text, goal: expected });
});
