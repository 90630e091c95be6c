import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { WIN } from '../../../kernels/checkers/constants.ts';
import { createDiskStore } from '../../../node/disk-store.ts';
import { parsePosition } from '../../notation/position.ts';
import { gameEnd, startGame } from '../../rules/game.ts';
import { legalMoves } from '../../rules/moves.ts';
import { play } from '../../rules/position.ts';
import { VARIANTS } from '../../rules/variants.ts';
import { Kernel } from '../kernel.ts';
import { pliesToEnd, scatteredPosition } from '../oracle.fixture.ts';
import { pliesOf } from '../scores.ts';
import { chooseSlices, keyOf, provenPieces, sliceHolding, sliceOfKey, slicesAfter, slicesNeededBy } from './slices.ts';
import { Tablebase } from './tablebase.ts';

const tablebaseOf = (variant, store) => new Tablebase(new Kernel({ variant }), store);

/** With men on their crowning rows too, so that each slice is built only once. */
const widened = (slice) => ({ ...slice, isWide: slice.first.men + slice.second.men > 0 });

function memoryStore() {
  const bodies = new Map();
  return { bodies, get: async (key) => bodies.get(key), set: async (key, bytes) => void bodies.set(key, bytes) };
}

/** What a position is worth by the plain rules, given what the tables say of those after it. */
function backedUp(tables, position) {
  const end = gameEnd(startGame(position));
  if (end) return end.winner === null ? 0 : end.winner === position.turn ? WIN : -WIN;
  const replies = legalMoves(position).map((move) => tables.score(play(position, move)));
  return Math.max(...replies.map((score) => Math.sign(score) - score));
}

test.each(VARIANTS.filter(provenPieces))('%s: a position is worth its best move, one ply later', async (variant) => {
  const tables = tablebaseOf(variant, createDiskStore());
  const most = variant === 'english' ? 4 : 3;
  const random = createRandom(1);
  const scores = new Set();
  for (let trial = 0; trial < 400; trial++) {
    const position = scatteredPosition(random, Math.min(2 + (trial % 4), most), variant);
    await tables.load(slicesAfter(position, most).map(widened));
    const best = backedUp(tables, position);
    if (tables.score(position) !== best) expect.fail(`${position.turn} ${position.board}: not ${best}`);
    scores.add(best);
  }
  expect(scores.size).toBeGreaterThan(10);
});

describe('English', async () => {
  const store = memoryStore();
  const tables = tablebaseOf('english', store);
  await tables.load(chooseSlices({}));

  // A stored slice has a header of 32 bytes, then one more than each position's plies. Wins take an odd number.
  test.each([
    [1, 1, 13],
    [2, 1, 61],
    [2, 2, 109],
    [3, 1, 59],
  ])('the longest win of %i against %i takes the published %i plies', (winners, losers, plies) => {
    let longest = 0;
    for (const [key, stored] of store.bodies) {
      const { first, second } = sliceOfKey(key);
      if (first.men + first.kings !== winners || second.men + second.kings !== losers) continue;
      const body = stored.subarray(32);
      for (const value of winners === losers ? body : body.subarray(0, body.length / 2)) {
        if (value % 2 === 0 && value > longest) longest = value - 1;
      }
    }
    expect(longest).toBe(plies);
  });

  test('short wins and losses are those that trying every move finds', async () => {
    const random = createRandom(2);
    const wide = tablebaseOf('english', createDiskStore());
    let decided = 0;
    for (let trial = 0; trial < 150; trial++) {
      const position = scatteredPosition(random, 2 + (trial % 3));
      await wide.load(slicesAfter(position, 4).map(widened));
      const plies = pliesOf(wide.score(position));
      expect(pliesToEnd(position, 7), position.board).toBe(plies <= 7 ? plies : undefined);
      if (plies <= 7) decided++;
    }
    expect(decided).toBeGreaterThan(20);
  });
});

test('each slice comes after those that it needs, and its key names it', () => {
  const slices = chooseSlices({ pieces: 6 });
  const keys = slices.map(keyOf);
  for (const [at, slice] of slices.entries()) {
    expect(sliceOfKey(keys[at])).toEqual(slice);
    expect(slicesNeededBy(slice).filter((needed) => !keys.slice(0, at).includes(keyOf(needed)))).toEqual([]);
  }
  expect(['checkers-frisian-1m0k-1m0k', 'checkers-pool-3m0k-2m0k', 'checkers-endgames-4'].map(sliceOfKey)).toEqual(
    Array(3).fill(undefined),
  );
});

test('a position builds only the slices that it can reach', async () => {
  const store = memoryStore();
  const position = parsePosition('B:WK21:BK14,K15');
  await tablebaseOf('english', store).load(chooseSlices({ position }));
  expect([...store.bodies.keys()]).toEqual(['checkers-english-0m1k-0m1k', keyOf(sliceHolding(position))]);
});

test('a stopped build goes on from its finished slices', async () => {
  const store = memoryStore();
  const slices = chooseSlices({ pieces: 3 });
  const controller = new AbortController();
  const onProgress = () => store.bodies.size === 5 && controller.abort();
  expect(await tablebaseOf('english', store).load(slices, { signal: controller.signal, onProgress })).toBe(false);
  const finished = new Map(store.bodies);
  expect(finished.size).toBeLessThan(slices.length);

  const fractions = [];
  expect(
    await tablebaseOf('english', store).load(slices, { onProgress: ({ fraction }) => fractions.push(fraction) }),
  ).toBe(true);
  for (const [key, body] of finished) expect(store.bodies.get(key)).toBe(body);
  expect(fractions).toEqual(fractions.toSorted((one, other) => one - other));
  expect([store.bodies.size, fractions[0] > 0, fractions.at(-1)]).toEqual([slices.length, true, 1]);
});
