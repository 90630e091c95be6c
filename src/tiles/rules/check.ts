// The checker. It reads the rules plainly and shares no logic with the solver, whose every result it must pass.
// A board with cells still to fill has only the faults that its tiles have already made.

import { counted, listed, quote } from '../../core/phrases.ts';
import { Board, OUTSIDE } from './board.ts';
import { layoutArgument } from './create-layout.ts';
import { type Feature, findFeatures } from './features.ts';
import type { Layout, Point } from './layout.ts';
import { borderLabels, linkLabels } from './matching.ts';
import { cellName, labelNamer } from './names.ts';
import type { Sample } from './sample.ts';
import { opposite, SIDE_NAMES } from './sides.ts';
import { SquareFinder } from './squares.ts';
import type { TileType } from './tile-set.ts';

/** One broken rule. */
export interface Fault {
  readonly rule: 'edge' | 'pattern' | 'stock' | 'apart' | 'border' | 'start' | 'connected' | 'path' | 'require';
  readonly cells: readonly Point[];
  readonly reason: string;
}

const EAST = 1;
const SOUTH = 2;
// Half of the eight neighbours, so that each pair is met once.
const AHEAD_X = [1, -1, 0, 1];
const AHEAD_Y = [0, 1, 1, 1];

const tileAt = (board: Board, index: number): string =>
  `${board.tiles[index]?.name} at ${cellName(board.point(index))}`;

/** A template is kept as a tree of its parts, which takes several times the memory of the joined text. */
const flat = (texts: TemplateStringsArray, ...values: string[]): string =>
  texts.map((text, index) => text + (values[index] ?? '')).join('');

const fault = (board: Board, rule: Fault['rule'], indexes: number[], reason: string): Fault => ({
  rule,
  cells: indexes.map((index) => board.point(index)),
  reason,
});

function* edgeFaults(board: Board): Generator<Fault> {
  const name = labelNamer(board.layout.set);
  for (let index = 0; index < board.tiles.length; index++) {
    for (let side = EAST; side <= SOUTH; side++) {
      const other = board.beside(index, side);
      if (other === OUTSIDE) continue;
      const mine = board.edge(index, side);
      const theirs = board.edge(other, opposite(side));
      if (mine === undefined || theirs === undefined || board.matches(mine, theirs)) continue;
      const reason = board.layout.set.pairs
        ? flat`${tileAt(board, index)} may not have ${tileAt(board, other)} to its ${SIDE_NAMES[side]}.`
        : flat`The ${name(mine)} edge of ${tileAt(board, index)} meets the ${name(theirs)} edge of ${tileAt(board, other)}.`;
      yield fault(board, 'edge', [index, other], reason);
    }
  }
}

function* patternFaults(board: Board, sample: Sample): Generator<Fault> {
  for (const { indexes, isMisplaced, isAtBottom } of new SquareFinder(board, sample).strangeSquares()) {
    const [first, last] = [indexes[0], indexes[indexes.length - 1]].map((index) => cellName(board.point(index)));
    const where = first === last ? `at ${first}` : `from ${first} to ${last}`;
    const level = isAtBottom ? 'does not stand at the bottom of' : 'does not stand at that height in';
    yield fault(
      board,
      'pattern',
      indexes,
      flat`What lies ${where} ${isMisplaced ? level : 'stands nowhere in'} the sample.`,
    );
  }
}

/** The first of the groups kept apart that both tiles are in. */
export function sharedGroup(first: TileType, second: TileType, apart: readonly string[]): string | undefined {
  if (first !== second && !(first.tags && second.tags)) return undefined;
  return apart.find((group) =>
    group === 'same' ? first === second : first.tags?.includes(group) && second.tags?.includes(group),
  );
}

function* apartFaults(board: Board): Generator<Fault> {
  const { width, rules } = board.layout;
  if (rules.apart.length === 0) return;
  for (let index = 0; index < board.tiles.length; index++) {
    const tile = board.tiles[index];
    const x = index % width;
    for (let step = 0; tile && step < 4; step++) {
      const other = board.indexAt(x + AHEAD_X[step], (index - x) / width + AHEAD_Y[step]);
      const neighbour = other === OUTSIDE ? undefined : board.tiles[other];
      const group = neighbour && sharedGroup(tile, neighbour, rules.apart);
      if (group === undefined) continue;
      const what = group === 'same' ? 'tiles of one type' : `tiles tagged ${quote(group)}`;
      const reason = flat`${tileAt(board, index)} touches ${tileAt(board, other)}, and ${what} must be apart.`;
      yield fault(board, 'apart', [index, other], reason);
    }
  }
}

function* borderFaults(board: Board): Generator<Fault> {
  const { border, borders, openEdges } = board.layout.rules;
  if (border === null && !borders) return;
  const wanted = borderLabels(board.layout);
  const name = labelNamer(board.layout.set);
  const open: { index: number; side: number; label: string; right: string }[] = [];
  for (let index = 0; index < board.tiles.length; index++) {
    for (let side = 0; side < 4; side++) {
      const label = board.beside(index, side) === OUTSIDE ? board.edge(index, side) : undefined;
      const right = wanted[side];
      if (label !== undefined && right !== null && label !== right) open.push({ index, side, label, right });
    }
  }
  if (open.length <= openEdges) return;
  if (openEdges > 0) {
    const wrong = borders || border === null ? 'break the border' : `are not ${name(border)}`;
    const reason = `${open.length} outward edges ${wrong}, and only ${openEdges} may be open.`;
    yield fault(board, 'border', [...new Set(open.map(({ index }) => index))], reason);
    return;
  }
  for (const { index, side, label, right } of open) {
    const reason = `The ${SIDE_NAMES[side]} edge of ${tileAt(board, index)} is ${name(label)}, but the border must be ${name(right)}.`;
    yield fault(board, 'border', [index], reason);
  }
}

function* startFaults({ layout: { rules, set, cells } }: Board): Generator<Fault> {
  if (!rules.start) return;
  const cell = cells[rules.start[1]][rules.start[0]];
  if (cell === '?' || (cell && cell.tile === set.start && (cell.rotation === 0 || cell.rotation === '?'))) return;
  const found = cell === null ? 'a hole' : cell.tile === set.start ? 'it turned' : cell.tile;
  const reason = `Cell ${cellName(rules.start)} must have the start tile, ${set.start} unrotated, but it has ${found}.`;
  yield { rule: 'start', cells: [rules.start], reason };
}

type Counts = Map<TileType, { laid: number; isTurned: boolean }>;

function countTiles({ tiles, turns }: Board): Counts {
  const counts: Counts = new Map();
  for (let index = 0; index < tiles.length; index++) {
    const tile = tiles[index];
    if (!tile) continue;
    let count = counts.get(tile);
    if (!count) {
      count = { laid: 0, isTurned: false };
      counts.set(tile, count);
    }
    count.laid++;
    if (turns[index]) count.isTurned = true;
  }
  return counts;
}

function* stockFaults(board: Board, counts: Counts): Generator<Fault> {
  const stockOf = ({ count = Infinity }: TileType) => count * board.layout.rules.copies;
  const misused = [...counts].filter(
    ([tile, { laid, isTurned }]) => laid > stockOf(tile) || (isTurned && tile.rotate === false),
  );
  const places = new Map<TileType | undefined, number[]>(misused.map(([tile]) => [tile, []]));
  for (let index = 0; index < board.tiles.length && places.size > 0; index++)
    places.get(board.tiles[index])?.push(index);
  for (const [tile] of misused) {
    const [indexes, stock] = [places.get(tile) as number[], stockOf(tile)];
    if (indexes.length > stock) {
      const reason = `${tile.name} is used ${counted(indexes.length, 'time')}, but the stock is ${stock}.`;
      yield fault(board, 'stock', indexes, reason);
    }
    for (const index of tile.rotate === false ? indexes : []) {
      if (board.turns[index]) yield fault(board, 'stock', [index], `${tileAt(board, index)} may not be turned.`);
    }
  }
}

function* requireFaults({ layout: { set, rules }, unfilled }: Board, counts: Counts): Generator<Fault> {
  for (const word of rules.require) {
    const unused = set.tiles
      .filter((tile) => tile.name === word || tile.tags?.includes(word))
      .map((tile) => {
        const wanted = tile.count === undefined ? 1 : tile.count * rules.copies;
        return { name: tile.name, count: wanted - (counts.get(tile)?.laid ?? 0) };
      })
      .filter(({ count }) => count > 0);
    const total = unused.reduce((sum, { count }) => sum + count, 0);
    if (total <= unfilled) continue;
    const names = listed(unused.map(({ name, count }) => `${count} × ${name}`));
    const room = unfilled === 0 ? '' : `, with only ${counted(unfilled, 'cell')} to fill`;
    yield { rule: 'require', cells: [], reason: `${quote(word)} is required, but the box still has ${names}${room}.` };
  }
}

/** The tiles linked to `first`, and whether cells that are still unsettled might link them to more. */
function networkFrom(board: Board, first: number, labels: Set<string>, seen: Set<number>) {
  const indexes = [first];
  let canGrow = false;
  seen.add(first);
  for (const index of indexes) {
    canGrow ||= board.turns[index] === undefined;
    for (let side = 0; side < 4; side++) {
      const mine = board.edge(index, side);
      const other = board.beside(index, side);
      if (mine === undefined || !labels.has(mine) || other === OUTSIDE) continue;
      const theirs = board.edge(other, opposite(side));
      canGrow ||= theirs === undefined;
      if (theirs === undefined || !labels.has(theirs) || !board.matches(mine, theirs) || seen.has(other)) continue;
      seen.add(other);
      indexes.push(other);
    }
  }
  return { indexes, canGrow };
}

function* connectedFaults(board: Board): Generator<Fault> {
  const { rules, set } = board.layout;
  if (rules.connected === null) return;
  const labels = linkLabels(set, rules.connected);
  const seen = new Set<number>();
  const networks = board.tiles
    .flatMap((tile, index) =>
      !seen.has(index) && tile?.edges.some((edge) => labels.has(edge)) ? [networkFrom(board, index, labels, seen)] : [],
    )
    .sort(
      (first, second) => Number(second.canGrow) - Number(first.canGrow) || second.indexes.length - first.indexes.length,
    );
  const name = labelNamer(set)(rules.connected);
  for (const { indexes, canGrow } of networks.slice(1)) {
    if (canGrow) continue;
    const where = `${counted(indexes.length, 'tile')} at ${cellName(board.point(indexes[0]))}`;
    yield fault(
      board,
      'connected',
      indexes,
      `The ${name} network of ${where} is cut off from the other ${name} tiles.`,
    );
  }
}

/** A path is broken once the tiles that are linked to one of its ends can grow no further, and lack the other. */
function* pathFaults(board: Board): Generator<Fault> {
  const { rules, set } = board.layout;
  for (const { label, from, to } of rules.paths ?? []) {
    const ends = [from, to].map((cell) => board.indexAt(...cell));
    const isCutOff = (end: number, place: number) => {
      const { indexes, canGrow } = networkFrom(board, end, linkLabels(set, label), new Set());
      return !canGrow && !indexes.includes(ends[1 - place]);
    };
    const hole = [from, to][ends.indexOf(OUTSIDE)];
    if (!hole && !ends.some(isCutOff)) continue;
    const cause = hole ? `, since ${cellName(hole)} is a hole` : '';
    const reason = `No path of ${labelNamer(set)(label)} edges links ${cellName(from)} with ${cellName(to)}${cause}.`;
    yield { rule: 'path', cells: [from, to], reason };
  }
}

/** One at a time, since a large board may have millions. */
export function* faultsOf(layout: Layout): Generator<Fault> {
  const board = new Board(layout);
  const counts = countTiles(board);
  yield* layout.set.sample ? patternFaults(board, layout.set.sample) : edgeFaults(board);
  yield* stockFaults(board, counts);
  yield* apartFaults(board);
  yield* borderFaults(board);
  yield* startFaults(board);
  yield* connectedFaults(board);
  yield* pathFaults(board);
  yield* requireFaults(board, counts);
}

export const findFaults = (layout: Layout): Fault[] => [...faultsOf(layout)];

export const countUnfilled = ({ cells }: Layout): number =>
  cells.reduce((sum, row) => sum + row.filter((cell) => cell === '?').length, 0);

/** What `check` finds. */
export interface CheckResult {
  readonly status: 'legal' | 'illegal';
  readonly faults: readonly Fault[];
  /** How many cells are still to fill. They break no rule. */
  readonly unfilled: number;
  readonly features: readonly Feature[];
}

/** Lists every rule that a layout breaks, and its cities, roads, rivers and monasteries. */
export function check(layout: Layout): CheckResult {
  const given = layoutArgument(layout);
  const faults = findFaults(given);
  return {
    status: faults.length > 0 ? 'illegal' : 'legal',
    faults,
    unfilled: countUnfilled(given),
    features: findFeatures(given),
  };
}
