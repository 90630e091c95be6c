import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { check, countLayouts, createLayout, learnSample, parseSample, solve, tilesThatFit } from '../../index.ts';

/** The sample's images as whole grids, each with whether it is the right way up. */
function imagesOf(rows, symmetry) {
  const turned = (grid) => grid[0].map((_, x) => grid.map((row) => row[x]).reverse());
  const turns = symmetry < 4 ? [rows] : [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];
  const images = turns.map((grid, turn) => ({ grid, turn }));
  const mirrored = images.map(({ grid, turn }) => ({ grid: grid.map((row) => row.toReversed()), turn }));
  return symmetry === 2 || symmetry === 8 ? [...images, ...mirrored] : images;
}

/** A square that sticks out of a small grid has `null` there. */
function squaresOf(grid, side, wrapsAcross, wrapsDown) {
  const starts = (length, wraps) => {
    const count = wraps ? length : Math.max(1, length - side + 1);
    return Array.from({ length: count }, (_, place) => (wraps ? place : place + Math.min(0, length - side)));
  };
  const [width, height] = [grid[0].length, grid.length];
  return starts(height, wrapsDown).flatMap((top) =>
    starts(width, wrapsAcross).map((left) => ({
      level: Math.sign(top + side - height),
      words: Array.from({ length: side * side }, (_, cell) => {
        const [x, y] = [left + (cell % side), top + Math.floor(cell / side)];
        return x < 0 || y < 0 ? null : grid[y % height][x % width];
      }),
    })),
  );
}

function oracleFor({ rows, pattern, symmetry = 1, wrap = '', ground }, mapWrap = '') {
  const known = imagesOf(rows, symmetry).flatMap(({ grid, turn }) =>
    squaresOf(grid, pattern, wrap.includes(turn % 2 ? 'y' : 'x'), wrap.includes(turn % 2 ? 'x' : 'y')).map(
      (square) => ({ ...square, level: turn === 0 ? square.level : -1 }),
    ),
  );
  const stands = ({ words, level }) =>
    words.every((word) => word === null) ||
    known.some(
      (other) =>
        (!ground || other.level === level) && words.every((word, at) => word === null || word === other.words[at]),
    );
  return (cells) => {
    const grid = cells.map((row) => row.map((cell) => cell?.tile ?? null));
    return squaresOf(grid, pattern, mapWrap.includes('x'), mapWrap.includes('y')).every(stands);
  };
}

function* fillings(cells, words) {
  const y = cells.findIndex((row) => row.includes('?'));
  if (y < 0) yield cells;
  for (const tile of y < 0 ? [] : words) {
    yield* fillings(cells.with(y, cells[y].with(cells[y].indexOf('?'), { tile, rotation: 0 })), words);
  }
}

function smallProblem(seed) {
  const random = createRandom(seed);
  const pick = (...choices) => choices[random.below(choices.length)];
  const sometimes = (value) => pick(value, undefined, undefined, undefined);
  const gridOf = (width, height, make) => Array.from({ length: height }, () => Array.from({ length: width }, make));
  const rows = gridOf(pick(3, 4, 5), pick(3, 4), () => pick('a', 'a', 'b'));
  [rows[0][0], rows[1][1]] = ['a', 'b'];
  const options = { pattern: pick(2, 2, 3), symmetry: pick(1, 2, 4, 8), wrap: pick('x', 'y', 'xy', undefined) };
  const set = learnSample(rows, { ...options, ground: sometimes(true) });
  const [width, height] = pick([3, 3], [4, 2], [2, 4], [1, 5], [3, 2], [5, 1]);
  const cells = gridOf(width, height, () => pick(...'????????', null, { tile: pick('a', 'b'), rotation: 0 }));
  const border = sometimes(pick('a', 'b'));
  const rules = {
    wrap: pick('x', 'y', 'xy', undefined, undefined, undefined),
    border,
    openEdges: border && pick(0, 3),
    connected: sometimes('b'),
    require: sometimes('b'),
    apart: pick(sometimes('same'), undefined),
    paths: sometimes(`a:0,0:${width - 1},${height - 1}`),
  };
  return createLayout({ set, cells, rules });
}

test('the checker, the solver and the count agree with trying every filling', async () => {
  let solved = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const layout = smallProblem(seed);
    const hasOnlyKnownSquares = oracleFor(layout.set.sample, layout.rules.wrap);
    let count = 0;
    for (const cells of fillings(layout.cells, ['a', 'b'])) {
      const { faults } = check({ ...layout, cells });
      if (hasOnlyKnownSquares(cells) === faults.some(({ rule }) => rule === 'pattern')) expect.fail(`seed ${seed}`);
      if (faults.length === 0) count++;
    }
    if (count > 0) solved++;
    expect((await solve(layout, { seed })).status, `seed ${seed}`).toBe(count > 0 ? 'solved' : 'impossible');
    expect((await countLayouts(layout)).count, `seed ${seed}`).toBe(count);
  }
  expect(solved).toBeGreaterThan(35);
});

const ROOMS = `
############
#....###...#
#..........#
#....###...#
##.######.##
##.######.##
#...####...#
#...####...#
#...########
############`;

test.each([
  {},
  { border: '#', connected: '.' },
  { border: '#', paths: '.:2,2:37,27', require: '.' },
  { wrap: 'xy', connected: '.' },
])('a large map has only squares of its sample, with the rules %j', async (rules) => {
  const set = parseSample(ROOMS, { pattern: 3, symmetry: 8, wrap: 'xy' });
  const { layout } = await solve(createLayout({ set, size: '40x30', rules }), { seed: 1, steps: 2e7 });
  expect(oracleFor(set.sample, rules.wrap)(layout.cells)).toBe(true);
  expect(layout.cells.flat().filter(({ tile }) => tile === '.').length).toBeGreaterThan(100);
});

test('only words that complete squares of the sample fit a cell', () => {
  const set = parseSample('a a b\na a b\nb b b');
  const [a, b] = ['a', 'b'].map((tile) => ({ tile, rotation: 0 }));
  const fitting = (...cells) => tilesThatFit(createLayout({ set, cells }), [1, 1]).map(({ tile }) => tile);
  expect([fitting([a, a], [a, '?']), fitting([a, a], [b, '?']), fitting([a, a], ['?', '?'])]).toEqual([
    ['a'],
    ['b'],
    ['a', 'b'],
  ]);
});

test('more layouts are counted than could be visited', async () => {
  // No two b's side by side: the hard-square numbers, OEIS A006506.
  const set = learnSample(['aaaaaa', 'abaaba', 'aabaab', 'abaaaa', 'aaaaaa'].map((row) => [...row]));
  expect((await countLayouts(createLayout({ set, size: 8 }))).count).toBe(660_647_962_955);
});

test('words come about as often as in the sample', async () => {
  const set = parseSample('........\n........\n..####..\n..#++#..\n..####..\n........\n........\n........');
  const { layout } = await solve(createLayout({ set, size: 60 }), { seed: 1 });
  const share = layout.cells.flat().filter(({ tile }) => tile !== '.').length / 3600;
  expect(Math.abs(share - 12 / 49)).toBeLessThan(0.05);
});
