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

function partnersOf({ mates = [], pairs = [] }, label) {
  const named = [...mates, ...pairs].filter((pair) => pair.includes(label));
  return named.length > 0 ? named.map(([one, other]) => (one === label ? other : one)) : [label];
}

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

/** The place one step from a tile, which may be off the board. */
function stepFrom({ width, height, rules: { wrap = '' } }, { x, y }, [dx, dy]) {
  return [
    wrap.includes('x') ? (x + dx + width) % width : x + dx,
    wrap.includes('y') ? (y + dy + height) % height : y + dy,
  ];
}

const tileAt = (laid, [x, y]) => laid.find((tile) => tile.x === x && tile.y === y);

const CORNERS = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => [dx, dy]));

/** The rules that more tiles can't mend. */
function isSoundSoFar(layout) {
  const { set, rules, cells } = layout;
  const laid = laidTiles(layout);
  const agrees = (one, step, side) => {
    const other = tileAt(laid, stepFrom(layout, one, step));
    if (!other) return true;
    if (side < 4 && !partnersOf(set, one.edges[side]).includes(other.edges[(side + 2) % 4])) return false;
    const inBoth = (group) =>
      group === 'same' ? one.type === other.type : [one, other].every(({ type }) => type.tags?.includes(group));
    return !rules.apart.some(inBoth);
  };
  const open = laid.flatMap((one) =>
    ['north', 'east', 'south', 'west'].filter((name, side) => {
      const [x, y] = stepFrom(layout, one, STEPS[side]);
      return !cells[y]?.[x] && one.edges[side] !== (rules.borders?.[name] ?? rules.border ?? one.edges[side]);
    }),
  );
  return (
    open.length <= rules.openEdges &&
    laid.every((one) => [...STEPS, ...CORNERS].every((step, side) => agrees(one, step, side))) &&
    laid.every(({ type, rotation }) => type.rotate !== false || rotation === 0) &&
    set.tiles.every((type) => laid.filter((one) => one.type === type).length <= (type.count ?? Infinity) * rules.copies)
  );
}

/** For a full board. */
export function isLegal(layout) {
  const { set, rules, cells } = layout;
  const laid = laidTiles(layout);
  const isLink = (edge, label) => edge === label || partnersOf(set, label).includes(edge);
  const linkedTo = (first, label) => {
    const reached = new Set(first && [first]);
    for (const one of reached) {
      STEPS.forEach((step, side) => {
        const other = tileAt(laid, stepFrom(layout, one, step));
        if (other && isLink(one.edges[side], label) && isLink(other.edges[(side + 2) % 4], label)) reached.add(other);
      });
    }
    return reached;
  };
  const members = laid.filter(({ edges }) => edges.some((edge) => isLink(edge, rules.connected)));
  const required = set.tiles.filter(({ name, tags = [] }) =>
    rules.require.some((word) => [name, ...tags].includes(word)),
  );
  const start = rules.start && cells[rules.start[1]][rules.start[0]];
  return (
    isSoundSoFar(layout) &&
    linkedTo(members[0], rules.connected).size === members.length &&
    (rules.paths ?? []).every(({ label, from, to }) => linkedTo(tileAt(laid, from), label).has(tileAt(laid, to))) &&
    required.every(
      (type) =>
        laid.filter((one) => one.type === type).length >= (type.count === undefined ? 1 : type.count * rules.copies),
    ) &&
    (!rules.start || (start?.tile === set.start && start.rotation === 0))
  );
}

/** Tries every tile at every rotation in every cell. */
export function* solutionsOf(layout) {
  const isOpen = (cell) => cell === '?' || cell?.rotation === '?';
  const y = layout.cells.findIndex((row) => row.some(isOpen));
  if (y < 0) {
    if (isLegal(layout)) yield layout;
    return;
  }
  const x = layout.cells[y].findIndex(isOpen);
  const given = layout.cells[y][x];
  const types = layout.set.tiles.filter(({ name }) => given === '?' || given.tile === name);
  for (const { name, edges } of types) {
    const faces = [0, 1, 2, 3].map((turns) => String([...edges.slice(turns), ...edges.slice(0, turns)]));
    for (const rotation of [0, 90, 180, 270].slice(0, new Set(faces).size)) {
      const next = { ...layout, cells: layout.cells.with(y, layout.cells[y].with(x, { tile: name, rotation })) };
      if (isSoundSoFar(next)) yield* solutionsOf(next);
    }
  }
}

export const hasSolution = (layout) => !solutionsOf(layout).next().done;

/** Boards of up to six cells, with every option. */
export const smallProblems = fc.integer().map((seed) => {
  const { below } = createRandom(seed);
  const pick = (...items) => items[below(items.length)];
  const alphabet = pick('ab', 'aab', 'aaabc', 'abc');
  const [width, height] = pick([1, 1], [3, 1], [1, 3], [2, 2], [2, 2], [2, 2], pick([3, 2], [2, 3]));
  const tiles = Array.from({ length: 2 + below(width * height > 4 ? 1 : 4) }, (_, type) => ({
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
  const anyPair = () => [pick(...alphabet), pick(...alphabet)];
  if (below(4) === 0) set.pairs = [anyPair(), anyPair(), anyPair()];
  const cell = () =>
    below(6) > 0 ? '?' : pick(null, null, { tile: pick(...tiles).name, rotation: pick(0, 90, 180, '?', '?') });
  const label = () => pick(...pick(...tiles).edges);
  const border = pick(null, null, label());
  const wrap = pick(undefined, undefined, undefined, undefined, undefined, 'x', 'y', 'xy');
  const sides = [...(wrap?.includes('x') ? [] : ['east', 'west']), ...(wrap?.includes('y') ? [] : ['north', 'south'])];
  const path = () => ({ label: label(), from: [below(width), below(height)], to: [below(width), below(height)] });
  const rules = {
    wrap,
    borders: pick(
      undefined,
      undefined,
      Object.fromEntries(sides.filter(() => below(2)).map((side) => [side, label()])),
    ),
    paths: pick([], [], [], [path()], [path(), path()]).filter(({ from, to }) => String(from) !== String(to)),
    copies: pick(1, 1, 2),
    start: pick(null, null, null, [below(width), below(height)]),
    border,
    openEdges: border ? pick(0, 1, 2, 4) : 0,
    connected: pick(null, label()),
    require: pick([], [], [pick(...tiles).name], pick(...tiles).tags),
  };
  return createLayout({ set, rules, cells: Array.from({ length: height }, () => Array.from({ length: width }, cell)) });
});
