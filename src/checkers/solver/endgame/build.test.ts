import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { loadTable } from '../../../core/tables.ts';
import { createDiskStore } from '../../../node/disk-store.ts';
import { legalMoves } from '../../rules/moves.ts';
import { play } from '../../rules/position.ts';
import { Board, toBoard } from '../bitboard/board.ts';
import { CROWNING_ROW, turned } from '../bitboard/squares.ts';
import { pliesToEnd, scatteredPosition } from '../oracle.fixture.ts';
import { pliesOf, WIN } from '../scores.ts';
import { ENDGAME_TABLE } from './build.ts';
import { probe } from './table.ts';

const table = await loadTable(ENDGAME_TABLE, { store: createDiskStore() });

const scoreOf = (position) => probe(table, toBoard(position));

/** Each way to place some pieces, as their owner sees them, with no man on the crowning row. */
function armies(size, firstBit = 0) {
  if (size === 0) return [{ pieces: 0, kings: 0 }];
  const squares = Array.from({ length: 32 - firstBit }, (_, index) => firstBit + index);
  return squares.flatMap((bit) =>
    armies(size - 1, bit + 1).flatMap(({ pieces, kings }) => {
      const king = { pieces: pieces | (1 << bit), kings: kings | (1 << bit) };
      return (1 << bit) & CROWNING_ROW ? [king] : [king, { ...king, kings }];
    }),
  );
}

test.each([
  [1, 1, 13],
  [2, 1, 61],
  [2, 2, 109],
  [3, 1, 59],
])('the longest win of %i against %i takes the published %i plies', (winners, losers, plies) => {
  const board = new Board();
  const foes = armies(losers).map(({ pieces, kings }) => ({ pieces: turned(pieces), kings: turned(kings) }));
  let longest = 0;
  for (const own of armies(winners)) {
    for (const foe of foes) {
      if (own.pieces & foe.pieces) continue;
      const score = probe(table, board.set(own.pieces, foe.pieces, own.kings | foe.kings));
      if (score > 0) longest = Math.max(longest, pliesOf(score));
    }
  }
  expect(longest).toBe(plies);
});

test('a position is worth its best move under the general rules, one ply later', () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 20_000; trial++) {
    const position = scatteredPosition(random, [2, 3, 4, 4][trial % 4]);
    const replies = legalMoves(position).map((move) => scoreOf(play(position, move)));
    const best = Math.max(-WIN, ...replies.map((score) => Math.sign(score) - score));
    if (scoreOf(position) !== best) expect.fail(`${position.turn} ${position.board}: not ${best}`);
  }
});

test('short wins and losses are those that trying every move finds', () => {
  const random = createRandom(2);
  let decided = 0;
  for (let trial = 0; trial < 400; trial++) {
    const position = scatteredPosition(random, 2 + (trial % 3));
    const plies = pliesOf(scoreOf(position));
    expect(pliesToEnd(position, 7), position.board).toBe(plies <= 7 ? plies : undefined);
    if (plies <= 7) decided++;
  }
  expect(decided).toBeGreaterThan(50);
});
