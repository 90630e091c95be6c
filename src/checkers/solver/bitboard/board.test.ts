import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { parsePosition } from '../../notation/position.ts';
import { countLeaves, legalMoves } from '../../rules/moves.ts';
import { opponent, play, startPosition } from '../../rules/position.ts';
import { scatteredPosition } from '../oracle.fixture.ts';
import { perftEnglish } from '../perft.ts';
import { Board, moveAt, toBoard } from './board.ts';

const wordsOf = ({ own, foe, kings }) => `${own} ${foe} ${kings}`;
const canCapture = (position) => legalMoves(position).some(({ captures }) => captures.length > 0);

function scattered(count) {
  const random = createRandom(1);
  return Array.from({ length: count }, (_, index) => scatteredPosition(random, 2 + (index % 27)));
}

test('the listed moves lead to the positions that the general rules reach', () => {
  for (const position of scattered(5000)) {
    const board = toBoard(position);
    const reached = Array.from({ length: board.generate() }, (_, index) => wordsOf(new Board().follow(board, index)));
    const expected = legalMoves(position).map((move) => wordsOf(toBoard(play(position, move))));
    expect(reached.toSorted(), position.board).toEqual(expected.toSorted());
    if (board.count > 0) expect(wordsOf(toBoard(play(position, moveAt(position, 0))))).toBe(reached[0]);
  }
});

test('captures, threats and steps are counted as the general rules have them', () => {
  for (const position of scattered(2000)) {
    const board = toBoard(position);
    expect(board.jumpers() !== 0).toBe(canCapture(position));
    expect(board.isThreatened()).toBe(canCapture({ ...position, turn: opponent(position.turn) }));
    if (!canCapture(position)) expect(board.countSteps()).toBe(legalMoves(position).length);
  }
});

test('a king may circle back to its own square, by either path', () => {
  const board = toBoard(parsePosition('B:W14,15,22,23:BK10'));
  expect(board.generate()).toBe(2);
  expect(wordsOf(new Board().follow(board, 1))).toBe(wordsOf(toBoard(parsePosition('W:W:BK10'))));
});

test('perft gives the published counts', () => {
  const published = [1, 7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680];
  expect(published.map((_, depth) => perftEnglish(startPosition(), depth))).toEqual(published);
});

test('perft agrees with the general rules on any position', () => {
  for (const position of scattered(200)) expect(perftEnglish(position, 4)).toBe(countLeaves(position, 4, false));
});
