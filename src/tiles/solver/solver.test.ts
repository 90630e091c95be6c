import { describe, expect, test } from 'vitest';
import { createRandom } from '../../core/random.ts';
import { createLayout } from '../rules/create-layout.ts';
import { baseSet } from '../rules/tile-set.ts';
import { grid, isLegal, setOf } from './problems.fixture.ts';
import { cornerSet, cutMap, macMahonSquares, riverTiles } from './puzzles.fixture.ts';
import { solve } from './solver.ts';

/** In steps, so that a test means the same on a slow machine. */
const LIMIT = 3e7;

const board = (width, height, rules = {}, set = baseSet) => createLayout({ width, height, rules, set });
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const tilesOf = (layout) => layout.cells.flat().map((cell) => cell?.tile);

async function solved(layout, seed = 1) {
  const result = await solve(layout, { seed, steps: LIMIT });
  expect(result.reason ?? result.status).toBe('solved');
  return result.layout;
}

const withRiver = { ...baseSet, apart: [], tiles: [...baseSet.tiles, ...riverTiles] };
const endless = { ...baseSet, tiles: baseSet.tiles.map(({ count, ...tile }) => ({ ...tile, weight: count })) };
const oneRiver = { border: 'F', connected: 'I', require: ['river'] };

describe('the base set', () => {
  test.each([
    [7, 7, [3, 3]],
    [9, 8, [4, 3]],
    [9, 8, [4, 4]],
  ])('%ix%i from %j gets a new board for each of 200 seeds', async (width, height, start) => {
    const boards = new Set();
    for (const seed of seeds(200)) {
      const layout = await solved(board(width, height, { start }), seed);
      boards.add(String(tilesOf(layout)));
      if (seed <= 3) expect(isLegal(layout)).toBe(true);
    }
    expect(boards.size).toBe(200);
  });

  test('all 72 tiles go inside a border with one open edge', async () => {
    for (const seed of seeds(10)) {
      expect(isLegal(await solved(board(9, 8, { border: 'F', openEdges: 1 }), seed))).toBe(true);
    }
  });

  test('a seed gives one result', async () => {
    const problem = board(9, 9, oneRiver, withRiver);
    expect(await solved(problem, 7)).toEqual(await solved(problem, 7));
  });
});

describe('options together', () => {
  const ring = Array.from({ length: 9 }, (_, y) =>
    Array.from({ length: 9 }, (_, x) => (x % 6 > 2 && y % 6 > 2 ? '.' : '?')),
  );

  test.each([
    ['a strip', board(72, 1)],
    ['a closed ring', grid(ring.map((row) => row.join(' ')).join('/'), { copies: 2, border: 'F' })],
    ['one road system of all 72 tiles', board(9, 8, { connected: 'R' })],
    ['one city', board(7, 7, { connected: 'C' })],
    ['required tiles', board(6, 6, { require: ['monastery', 'Rr'] })],
    ['a board that wraps both ways', board(8, 8, { wrap: 'xy', connected: 'R' })],
    ['a path across all 72 tiles', board(9, 8, { paths: 'R:0,0:8,7' })],
    [
      'paths on a large board',
      board(30, 30, { copies: 14, border: 'north=C', wrap: 'x', paths: ['R:0,2:9,29', 'C:1,9:20,9'] }),
    ],
    ['a river and a road', board(9, 9, { ...oneRiver, paths: 'R:0,0:3,1' }, withRiver)],
    ['terrain that wraps, with a path', board(40, 40, { wrap: 'xy', paths: 'g:0,0:20,20' }, cornerSet)],
    ['a river', board(9, 9, oneRiver, withRiver)],
    ['a river through unlimited land', board(14, 14, oneRiver, { tiles: [...endless.tiles, ...riverTiles] })],
    ['one road system of unlimited tiles', board(14, 14, { connected: 'R', border: 'F', require: ['arms'] }, endless)],
    ['one sea', board(20, 20, { connected: 'w', border: 'w' }, cornerSet)],
    [
      'a river between pinned ends',
      grid(
        `spring ${'? '.repeat(5)} ${'/ ? ? ? ? ? ? '.repeat(3)} / ? . ? ? ? lake@?`,
        { ...oneRiver, openEdges: 2 },
        withRiver,
      ),
    ],
  ])('%s', async (_, problem) => {
    for (const seed of seeds(2)) expect(isLegal(await solved(problem, seed))).toBe(true);
  });

  test.each([
    [board(9, 8, { connected: 'R' })],
    [board(9, 9, oneRiver, withRiver)],
    [board(8, 8, { border: 'F', openEdges: 2, connected: 'C' }, endless)],
  ])('what is left of a solution can be filled again', async (problem) => {
    const layout = await solved(problem);
    const { below } = createRandom(1);
    const loosen = (cell) => ['?', '?', cell, cell, { ...cell, rotation: '?' }][below(5)];
    for (const seed of seeds(5)) await solved({ ...layout, cells: layout.cells.map((row) => row.map(loosen)) }, seed);
  });
});

describe('other sets', () => {
  test.each([
    [10, 4, {}],
    [6, 8, {}],
    [16, 100, {}],
    [6, 6, { frame: true }],
    [10, 16, { frame: true }],
    [8, 3, { rotate: false }],
  ])('a map of side %i with %i labels, cut up with %j', async (side, labels, options) => {
    const problem = board(side, side, { border: options.frame ? 'frame' : null }, cutMap(side, labels, 1, options));
    expect(new Set(tilesOf(await solved(problem))).size).toBe(side * side);
  });

  test.each([
    [{ a: 'FFFF', b: 'FFFF', c: 'FFFF', never: 'FFFF' }, [70, 25, 5, 0]],
    [
      { plain: 'FFFF', end: 'RFFF', bend: 'RRFF', straight: 'RFRF', fork: 'RRRF', cross: 'RRRR' },
      [40, 5, 20, 25, 5, 5],
    ],
  ])('unlimited tiles come within two points of their weights', async (edges, weights) => {
    const tiles = setOf(edges).tiles.map((tile, type) => ({ ...tile, weight: weights[type] }));
    const names = tilesOf(await solved(board(60, 60, {}, { tiles })));
    for (const { name, weight } of tiles) {
      expect(Math.abs(names.filter((other) => other === name).length / 36 - weight)).toBeLessThanOrEqual(weight && 2);
    }
  });

  test.each([1, 20])('a corner set with %i looks for each tile makes regions, not speckle', async (looks) => {
    const tiles = cornerSet.tiles.flatMap((tile) => seeds(looks).map((look) => ({ ...tile, name: tile.name + look })));
    const names = tilesOf(await solved(board(50, 50, {}, { ...cornerSet, tiles }))).map((name) => name.slice(0, 4));
    // Drawn by weight alone, each would be a sixteenth.
    for (const plain of ['gggg', 'wwww'])
      expect(names.filter((name) => name === plain).length / 2500).toBeGreaterThan(0.3);
  });
});

describe('impossible', () => {
  const row = (cells) => '? '.repeat(cells);

  test.each([
    [board(9, 9), /81 cells, but there are only 72 tiles.*2 boxes/],
    [board(9, 8, { border: 'F' }), /79 city edges, an odd number/],
    [board(9, 8, { connected: 'C' }), /18 of the tiles .* only 11 such ends/],
    [board(8, 8, { connected: 'F', border: 'F' }), /the border takes 32 more/],
    [board(4, 4, { require: ['monastery'] }), /6 tiles tagged "monastery" .* no more than 4/],
    [grid(row(40), { border: 'C' }), /The border takes 82 city edges/],
    [grid(`${row(7)}/${row(7)}`, { border: 'F', require: ['Cccc+'] }), /\(Cccc\+\), but no empty cell/],
    [board(4, 4, {}, setOf({ a: ['hhht', { rotate: false }] }, { mates: [['h', 't']] })), /48 "h" edges but 16 "t"/],
  ])('is proven by counting: %#', async (problem, reason) => {
    expect(await solve(problem, { seed: 1, steps: LIMIT })).toMatchObject({ reason: expect.stringMatching(reason) });
  });

  test.each([
    [grid('Cccc+ L ?'), /city edge of Cccc\+ at 0,0 meets the field edge/, '0,0 1,0'],
    [
      grid('. LR . / C@90 ? C@270 / . RRRR .'),
      /No tile fits cell 1,1. It needs road to the north/,
      '1,1 1,0 2,1 1,2 0,1',
    ],
    [
      grid('? . ? . ? ? ? / . . . . ? ? ? / . . . . ? ? ?', { border: 'R' }),
      /Cells 0,0 and 2,0 can take only RRRR, and the box has only 1/,
      '0,0 2,0',
    ],
    [
      grid(`spring@270 ${row(12)} lake@270 / ${row(14)}`, { connected: 'I' }, withRiver),
      /no way to lay a river/,
      '0,0 13,0',
    ],
  ])('names the cells to blame: %#', async (problem, reason, cells) => {
    const result = await solve(problem, { seed: 1, steps: LIMIT });
    expect(result.reason).toMatch(reason);
    expect(result.cells.join(' ')).toBe(cells);
  });

  test.each([
    [8, 3],
    [12, 2],
  ])("MacMahon's squares fill no %ix%i", async (width, height) => {
    const result = await solve(board(width, height, { border: 'a' }, macMahonSquares), { seed: 1, steps: LIMIT });
    expect(result.status).toBe('impossible');
  });

  test('a small clash is found on a big board', async () => {
    // In these, sides with a road come in twos, so a road that enters a pocket can't end there.
    const set = setOf({
      plain: ['FFFF', { count: 999 }],
      bend: ['RRFF', { count: 999 }],
      straight: ['RFRF', { count: 999 }],
    });
    const pocket = grid(
      '? plain plain plain ? / plain ? ? ? plain / straight@90 ? ? ? plain / ? plain plain plain ?',
      {},
      set,
    );
    const cells = board(30, 30).cells.map((cells, y) => cells.map((cell, x) => pocket.cells[y - 20]?.[x - 20] ?? cell));
    const result = await solve(createLayout({ cells, set }), { seed: 1, steps: LIMIT });
    expect(result.status).toBe('impossible');
    expect(result.cells).not.toEqual([]);
    expect(result.cells.filter(([x, y]) => pocket.cells[y - 20]?.[x - 20] !== '?')).toEqual([]);
  });
});

describe('unknown', () => {
  const hard = board(12, 12, {}, cutMap(12, 16, 1));

  test.each([
    [{ steps: 1e5 }, 'steps'],
    [{ seconds: 0 }, 'time'],
    [{ signal: AbortSignal.abort() }, 'stopped'],
  ])('is the answer at a limit: %#', async (limit, ended) => {
    expect(await solve(hard, { seed: 1, ...limit })).toEqual({ status: 'unknown', seed: 1, ended });
  });

  test('progress never goes back', async () => {
    const fractions = [];
    await solve(hard, { seed: 1, steps: 2e6, onProgress: ({ fraction }) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((first, second) => first - second));
    expect(fractions.at(-1)).toBeGreaterThan(0.5);
  });
});

test('"impossible" names the labels that nothing matches', async () => {
  const tiles = ['head', 'tail'].map((label) => ({ name: label, count: 1, edges: Array(4).fill(label) }));
  const fill = (mates) => solve(createLayout({ set: { tiles, mates }, width: 2, height: 1 }));
  expect((await fill()).reason).toMatch(/matches "head" or "tail".*"mates"/);
  expect((await fill([['head', 'tail']])).status).toBe('solved');
});
