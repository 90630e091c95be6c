import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../core/random.ts';
import { grid, isLegal, setOf, smallProblems } from '../solver/problems.fixture.ts';
import { check } from './check.ts';
import { baseSet } from './tile-set.ts';

const faultsOf = (layout) => check(layout).faults.map(({ rule, cells }) => `${rule} ${cells.join(' ')}`.trim());
const scoresOf = (layout) =>
  check(layout).features.map(({ kind, size, complete, points }) => [kind, size, complete, points]);

test.each([
  ['C@90 L', {}, ['edge 0,0 1,0']],
  ['L . / . LR', {}, ['apart 0,0 1,1']],
  ['L . L', {}, []],
  ['RRRR RFr RRRR', {}, ['stock 0,0 2,0']],
  ['RRRR RFr RRRR', { copies: 2 }, []],
  ['C LR', { border: 'F' }, ['border 0,0', 'border 1,0']],
  ['C LR', { border: 'F', openEdges: 1 }, ['border 0,0 1,0']],
  ['C LR', { border: 'F', openEdges: 2 }, []],
  ['RCr@180 ?', { start: [0, 0] }, ['start 0,0']],
  ['LR@270 Rr C LR', { connected: 'R' }, ['connected 3,0']],
  ['L C', { require: ['Cccc+'] }, ['require']],
])('%s under %j has the faults %j', (text, rules, faults) => {
  expect(faultsOf(grid(text, rules))).toEqual(faults);
});

test.each(['RFr ? RFr', 'RFr@? LR@90 . / ? . . / RFr@90 . .'])('the roads of %s may yet be linked', (text) => {
  expect(faultsOf(grid(text, { connected: 'R' }))).toEqual([]);
});

test('an edge with a mate matches only its mate, and a fixed tile may not be turned', () => {
  const set = setOf({ a: ['hhhh', { rotate: false }], b: 'tttt' }, { mates: [['h', 't']] });
  expect(faultsOf(grid('a b a@90 a', {}, set))).toEqual(['edge 2,0 3,0', 'stock 2,0']);
});

test('a full board is legal exactly when a plain judge says so', () => {
  const seen = { legal: 0, illegal: 0 };
  const agrees = fc.property(smallProblems, fc.integer(), (layout, seed) => {
    const { below } = createRandom(seed);
    const { tiles } = layout.set;
    const anyTile = () => ({ tile: tiles[below(tiles.length)].name, rotation: 90 * below(4) });
    const full = { ...layout, cells: layout.cells.map((row) => row.map((cell) => cell && anyTile())) };
    const { status } = check(full);
    seen[status]++;
    expect(status === 'legal').toBe(isLegal(full));
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
  expect(seen.legal).toBeGreaterThan(30);
});

test.each([
  ['C@90 C@270', [['city', 2, true, 4]]],
  ['C@90 CFc+ C@270', [['city', 3, true, 8]]],
  ['C@90 CFc+', [['city', 2, false, 3]]],
  ['Rr@270 Rr / Rr@180 Rr@90', [['road', 4, true, 4]]],
  [
    'CC.2',
    [
      ['city', 1, false, 1],
      ['city', 1, false, 1],
    ],
  ],
])('%s scores as in the game', (text, scores) => {
  expect(scoresOf(grid(text))).toEqual(scores);
});

test('a crossing ends a road, and a monastery counts its neighbours', () => {
  expect(scoresOf(grid('LR@270 RFr RRRR')).slice(0, 2)).toEqual([
    ['road', 3, true, 3],
    ['monastery', 2, false, 2],
  ]);
  expect(scoresOf(grid('L L L / L L L / L L L'))[4]).toEqual(['monastery', 9, true, 9]);
});

test('a cathedral raises a complete city and makes an open one worthless', () => {
  const set = { tiles: [...baseSet.tiles, ...setOf({ dome: ['FCFC', { tags: ['cathedral'] }] }).tiles] };
  expect(scoresOf(grid('C@90 dome C@270', {}, set))).toEqual([['city', 3, true, 9]]);
  expect(scoresOf(grid('C@90 dome', {}, set))).toEqual([['city', 2, false, 0]]);
});
