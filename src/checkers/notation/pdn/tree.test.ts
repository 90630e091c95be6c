import { expect, test } from 'vitest';
import { currentPosition, formatMove, formatPdn, parseMove, parsePdn } from '../../index.ts';
import {
  addMove,
  back,
  choicesAt,
  deleteFrom,
  forward,
  gameAt,
  lineEnd,
  positionAt,
  promoteVariation,
  START,
  updateNode,
} from './tree.ts';

const game = parsePdn('1. 11-15 23-19 (1... 22-18 {a} (1... 24-20) 2. 15x22) 2. 8-11 *')[0].pdn;
const IN_VARIATION = [1, 0, 1];

const movetext = (edited) => formatPdn(edited).split('\n\n')[1].trim().replaceAll('\n', ' ');
const add = (cursor, move) => addMove(game, cursor, parseMove(positionAt(game, cursor), move));

test('a cursor walks into and out of variations', () => {
  const choices = choicesAt(game, forward(game, START));
  expect(choices.map(({ node }) => formatMove(positionAt(game, [1]), node.move))).toEqual(['23-19', '22-18', '24-20']);
  expect(choices.map(({ cursor }) => back(cursor))).toEqual([[1], [1], [1]]);
  const end = lineEnd(game, IN_VARIATION);
  expect([forward(game, end), back(START)]).toEqual([end, START]);
  expect(currentPosition(gameAt(game, end))).toEqual(positionAt(game, end));
});

test('a move follows the tree, lengthens its line or starts a variation', () => {
  expect(add([1], '22-18')).toEqual({ game, cursor: IN_VARIATION });
  expect(movetext(add([3], '22-17').game)).toMatch(/2\. 8-11 22-17 \*$/);
  expect(movetext(add([2], '9-14').game)).toMatch(/2\. 8-11 \(2\. 9-14\) \*$/);
});

test('promoting a variation loses nothing', () => {
  const promoted = promoteVariation(game, IN_VARIATION);
  expect(movetext(promoted.game)).toBe('1. 11-15 22-18 {a} (1... 23-19 2. 8-11) (1... 24-20) 2. 15x22 *');
  expect(positionAt(promoted.game, promoted.cursor)).toEqual(positionAt(game, IN_VARIATION));
});

test("a deleted move's variations take its place", () => {
  expect(movetext(deleteFrom(game, [2]).game)).toBe('1. 11-15 22-18 {a} (1... 24-20) 2. 15x22 *');
  expect(movetext(deleteFrom(game, IN_VARIATION).game)).toBe('1. 11-15 23-19 (1... 24-20) 2. 8-11 *');
});

test('notes change in a copy', () => {
  expect(movetext(updateNode(game, IN_VARIATION, { strength: '!', comments: [] }))).toContain('22-18! (');
  expect(movetext(game)).toContain('22-18 {a}');
});
