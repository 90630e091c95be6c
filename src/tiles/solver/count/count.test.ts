import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../core/search.ts';
import { parseTileSet } from '../../notation/read.ts';
import { createLayout } from '../../rules/create-layout.ts';
import { withStartTile } from '../../rules/layout.ts';
import { distinctTurns } from '../../rules/sides.ts';
import { constraintsOf, keepsAll } from '../constraints/constraints.ts';
import { exactListing } from '../exact/exact-search.ts';
import { learningListing } from '../learning/learning-search.ts';
import { Xorshift } from '../model/method.ts';
import { toLayout, toProblem } from '../model/problem.ts';
import { grid, setOf, smallProblems, solutionsOf } from '../problems.fixture.ts';
import { cornerSet, macMahonSquares } from '../puzzles.fixture.ts';
import { Sweep } from '../sweep/sweep.ts';
import { checkUnique, countLayouts, listLayouts } from './count.ts';

const squares = (size, rules) => createLayout({ set: macMahonSquares, size, rules: { border: 'a', ...rules } });

/** The same for layouts that differ only in rotations that look alike. */
function keyOf({ cells, set }) {
  const period = (name) => 90 * distinctTurns(set.tiles.find((tile) => tile.name === name));
  return String(cells.flat().map((cell) => cell && `${cell.tile}@${cell.rotation % period(cell.tile)}`));
}

test('each complete search lists just the layouts that brute force finds', async () => {
  let several = 0;
  const agrees = fc.asyncProperty(smallProblems, async (given) => {
    const layout = withStartTile(given);
    const expected = [];
    for (const solution of solutionsOf(layout)) fc.pre(expected.push(keyOf(solution)) < 100);
    expected.sort();
    if (expected.length > 1) several++;
    const listed = [];
    await listLayouts(given, (each) => listed.push(keyOf(each)));
    expect(listed.sort()).toEqual(expected);
    expect(await countLayouts(given)).toMatchObject({ count: expected.length, exact: true });
    if (expected.length === 0) return;

    const problem = toProblem(layout);
    const keysIn = (listing) =>
      Array.from(listing, ({ progress }) => progress?.length && keyOf(toLayout(problem, progress)))
        .filter(Boolean)
        .sort();
    fc.pre(problem.empty.length > 0);
    expect(keysIn(exactListing(problem))).toEqual(expected);
    expect(keysIn(learningListing(problem, new Xorshift(1)))).toEqual(expected);
    if (!keepsAll('sweep', constraintsOf(problem))) return;
    expect(keysIn(new Sweep(problem).run(true))).toEqual(expected);
    const counter = new Sweep(problem);
    finish(counter.run(false));
    expect(counter.count).toBe(expected.length);
  });
  await fc.assert(agrees, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  expect(several).toBeGreaterThan(15);
});

test("MacMahon's squares have their known counts", async () => {
  const counts = [];
  for (const size of ['2x2', '3x3']) counts.push((await countLayouts(squares(size))).count);
  expect(counts).toEqual([28, 9904]);
  expect(await countLayouts(squares('8x3'), { steps: 3e7 })).toMatchObject({ count: 0, exact: true });
});

test('a count has all its digits: each corner of a terrain is free', async () => {
  const count = (rules) => countLayouts(createLayout({ set: cornerSet, size: '4x30', rules }));
  expect((await count({})).digits).toBe(String(2n ** (5n * 31n)));
  expect((await count({ wrap: 'x', border: 'north=g' })).digits).toBe(String(2n ** (4n * 30n)));
});

// Black and white squares up to symmetry are A054247 and A225910 in the OEIS.
test.each([
  ['2x2', 6],
  ['3x3', 102],
  ['3x2', 24],
  ['4x3', 1120],
])('%s of two colours has %i distinct layouts', async (size, count) => {
  const set = setOf({ black: 'bbbb', white: 'wwww' }, { pairs: [[...'bb'], [...'bw'], [...'ww']] });
  expect((await countLayouts(createLayout({ set, size }), { distinct: true })).count).toBe(count);
});

test('turning and mirroring a board turns and mirrors its tiles, and keeps its pins', async () => {
  const distinct = async (layout) => (await countLayouts(layout, { distinct: true })).count;
  const hands = (tags) => grid('?', {}, setOf({ left: 'aabc', right: ['aacb', { tags }] }));
  expect([await distinct(hands()), await distinct(hands(['inn']))]).toEqual([1, 2]);
  expect(await distinct(createLayout({ set: cornerSet, size: '2x2' }))).toBe(102);
  // Of 32 layouts, the diagonal leaves 20. Two more pairs have a second plain corner, and are mirrored onto it.
  expect(await distinct(grid('gggg ? / ? ?', {}, cornerSet))).toBe(18);
});

test('a limit or the steps end a count, which is then a lower bound', async () => {
  const listed = new Set();
  const wholeBox = createLayout({ size: '9x8' });
  expect(await listLayouts(wholeBox, (each) => listed.add(keyOf(each)), { limit: 5 })).toMatchObject({
    exact: false,
    ended: 'done',
  });
  expect(listed.size).toBe(5);
  expect(await countLayouts(wholeBox, { steps: 1e6 })).toMatchObject({ exact: false, ended: 'steps' });
});

test('a puzzle has one solution, several or none', async () => {
  const set = setOf({ a: ['xyxx', { count: 1 }], b: ['xxxy', { count: 1 }] });
  const statusOf = async (text, options) => (await checkUnique(grid(text, { border: 'x' }, set), options)).status;
  expect(await statusOf('a ?')).toBe('unique');
  expect(await statusOf('? ?')).toBe('several');
  expect(await statusOf('? ?', { distinct: true })).toBe('unique');
  expect(await statusOf('? ? ?')).toBe('impossible');
});

test.each([
  ['F', 4],
  ['L', 4],
  ['T', 4],
  ['\\', 4],
])(
  "WaveFunctionCollapse's one pair of %s tiles is one distinct layout, however it is mirrored",
  async (symmetry, count) => {
    for (const unique of [false, true]) {
      const neighbour = '<neighbor left="a 1" right="b"/>';
      const tiles = `<tile name="a" symmetry="${symmetry}"/><tile name="b" symmetry="${symmetry}"/>`;
      const set = parseTileSet(
        `<set unique="${unique}"><tiles>${tiles}</tiles><neighbors>${neighbour}</neighbors></set>`,
      );
      const layout = createLayout({ set, size: '2x1' });
      expect([(await countLayouts(layout)).count, (await countLayouts(layout, { distinct: true })).count]).toEqual([
        count,
        1,
      ]);
    }
  },
);
