// Problems for tests, and a plain judge of boards that shares nothing with the checker or the solver.
import fc from 'fast-check';
import { createRandom } from '../../core/random.ts';
import { createLayout } from '../rules/create-layout.ts';
import { baseSet } from '../rules/tile-set.ts';

/** Rows are parted by `/`, as in `RCr@90 ? / . L`. */
export function grid(text, rules = {}, set = baseSet) {
  const cellOf = (word) => {
    if (word === '?' || word === '.') return word === '?' ? '?' : null;
    const [tile, rotation = '0'] = word.split('@');
    return { tile, rotation: rotation === '?' ? '?' : Number(rotation) };
  };
  const cells = text.split('/').map((row) => row.trim().split(/\s+/).map(cellOf));
  return createLayout({ set, rules, cells });
}

/** From `{ name: 'CRFR' }`, or `{ name: ['CRFR', { count: 2 }] }`. */
export function setOf(tiles, more = {}) {
  const tileOf = ([name, given]) => {
    const [edges, fields] = [given].flat();
    return { name, edges: [...edges], ...fields };
  };
  return { tiles: Object.entries(tiles).map(tileOf), ...more };
}

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const mateIn = (set, label) =>
  set.mates?.find((pair) => pair.includes(label))?.find((other) => other !== label) ?? label;

function laidTiles({ cells, set }) {
  return cells.flatMap((row, y) =>
    row.flatMap((cell, x) => {
      if (cell === null || cell === '?' || cell.rotation === '?') return [];
      const type = set.tiles.find(({ name }) => name === cell.tile);
      const edges = [0, 1, 2, 3].map((side) => type.edges[(side + 4 - cell.rotation / 90) % 4]);
      return [{ x, y, type, edges, rotation: cell.rotation }];
    }),
  );
}

const sideTowards = (from, to) => STEPS.findIndex(([dx, dy]) => from.x + dx === to.x && from.y + dy === to.y);

/** The rules that more tiles can't mend. */
function isSoundSoFar(layout) {
  const { set, rules, cells } = layout;
  const laid = laidTiles(layout);
  const agree = (one, other) => {
    if (one === other || Math.abs(one.x - other.x) > 1 || Math.abs(one.y - other.y) > 1) return true;
    const side = sideTowards(one, other);
    if (side >= 0 && other.edges[(side + 2) % 4] !== mateIn(set, one.edges[side])) return false;
    const inBoth = (group) =>
      group === 'same' ? one.type === other.type : [one, other].every(({ type }) => type.tags?.includes(group));
    return !rules.apart.some(inBoth);
  };
  const open = laid.flatMap(({ x, y, edges }) =>
    STEPS.filter(([dx, dy], side) => !cells[y + dy]?.[x + dx] && edges[side] !== rules.border),
  );
  return (
    (rules.border === null || open.length <= rules.openEdges) &&
    laid.every((one) => laid.every((other) => agree(one, other))) &&
    laid.every(({ type, rotation }) => type.rotate !== false || rotation === 0) &&
    set.tiles.every((type) => laid.filter((one) => one.type === type).length <= (type.count ?? Infinity) * rules.copies)
  );
}

/** For a full board. */
export function isLegal(layout) {
  const { set, rules, cells } = layout;
  const laid = laidTiles(layout);
  const isLink = (label) => label === rules.connected || mateIn(set, label) === rules.connected;
  const members = laid.filter(({ edges }) => edges.some(isLink));
  const reached = new Set(members.slice(0, 1));
  for (const one of reached) {
    for (const other of members) if (isLink(one.edges[sideTowards(one, other)])) reached.add(other);
  }
  const required = set.tiles.filter(({ name, tags = [] }) =>
    rules.require.some((word) => [name, ...tags].includes(word)),
  );
  const start = rules.start && cells[rules.start[1]][rules.start[0]];
  return (
    isSoundSoFar(layout) &&
    reached.size === members.length &&
    required.every(
      (type) =>
        laid.filter((one) => one.type === type).length >= (type.count === undefined ? 1 : type.count * rules.copies),
    ) &&
    (!rules.start || (start?.tile === set.start && start.rotation === 0))
  );
}

/** Tries every tile at every rotation in every cell. */
export function hasSolution(layout) {
  const isOpen = (cell) => cell === '?' || cell?.rotation === '?';
  const y = layout.cells.findIndex((row) => row.some(isOpen));
  if (y < 0) return isLegal(layout);
  const x = layout.cells[y].findIndex(isOpen);
  const given = layout.cells[y][x];
  const types = layout.set.tiles.filter(({ name }) => given === '?' || given.tile === name);
  return types.some(({ name, edges }) => {
    const faces = [0, 1, 2, 3].map((turns) => String([...edges.slice(turns), ...edges.slice(0, turns)]));
    return [0, 90, 180, 270].slice(0, new Set(faces).size).some((rotation) => {
      const next = { ...layout, cells: layout.cells.with(y, layout.cells[y].with(x, { tile: name, rotation })) };
      return isSoundSoFar(next) && hasSolution(next);
    });
  });
}

/** Boards of up to six cells, with every option. */
export const smallProblems = fc.integer().map((seed) => {
  const { below } = createRandom(seed);
  const pick = (...items) => items[below(items.length)];
  const alphabet = pick('ab', 'aab', 'aaabc', 'abc');
  const [width, height] = pick([1, 1], [3, 1], [1, 3], [2, 2], [2, 2], [2, 2], [3, 2]);
  const tiles = Array.from({ length: 2 + below(width * height > 4 ? 2 : 4) }, (_, type) => ({
    name: `t${type}`,
    edges: [0, 1, 2, 3].map(() => pick(...alphabet)),
    count: pick(undefined, 1, 1, 2, 3),
    tags: pick([], [], ['x'], ['y'], ['x', 'y']),
    rotate: below(5) > 0,
  }));
  const set = {
    tiles,
    start: 't0',
    apart: pick([], [], [], ['same'], ['x'], ['x', 'y']),
    mates: pick([], [], [], [['a', 'b']], [['b', 'c']]),
  };
  const cell = () =>
    below(6) > 0 ? '?' : pick(null, null, { tile: pick(...tiles).name, rotation: pick(0, 90, 180, '?', '?') });
  const label = () => pick(...pick(...tiles).edges);
  const border = pick(null, null, label());
  const rules = {
    copies: pick(1, 1, 2),
    start: pick(null, null, null, [below(width), below(height)]),
    border,
    openEdges: border ? pick(0, 1, 2, 4) : 0,
    connected: pick(null, label()),
    require: pick([], [], [pick(...tiles).name], pick(...tiles).tags),
  };
  return createLayout({ set, rules, cells: Array.from({ length: height }, () => Array.from({ length: width }, cell)) });
});
