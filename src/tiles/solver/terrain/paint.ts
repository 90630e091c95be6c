import type { Search } from '../../../core/search.ts';
import { wrapsAt } from '../../rules/layout.ts';
import { Backtracker } from '../exact/backtracker.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import { WeightedOrder } from '../exact/value-order.ts';
import type { Xorshift } from '../model/method.ts';
import { EMPTY, type Problem, pointOf, toProblem } from '../model/problem.ts';
import { findNetworks } from '../swap/networks.ts';
import { planTerrain } from './plan.ts';

const MARGINS = [1, 2, 4];
const BACKTRACK_LIMIT = 100;
/** New land may bring new networks, and a corridor that failed may be found elsewhere. */
const ROUNDS = 6;

/** Paths that would make the networks one: a spanning tree of them, by Kruskal's method. */
function planCorridors({ given, around, links }: Problem, networks: Int32Array[]): number[][] {
  const owners = new Int32Array(given.length).fill(-1);
  const parents = new Int32Array(given.length);
  networks.forEach((cells, network) => {
    for (const cell of cells) owners[cell] = network;
  });
  const roots = networks.map((_, network) => network);
  const rootOf = (network: number): number => {
    let root = network;
    for (; roots[root] !== root; root = roots[root]) roots[root] = roots[roots[root]];
    return root;
  };
  const pathFrom = (cell: number): number[] => {
    const path = [cell];
    for (let parent = parents[cell]; parent > 0; parent = parents[parent]) path.push(parent);
    return path;
  };
  const canLink = (cell: number, side: number) => given[cell] === EMPTY || (links[given[cell]] >> side) & 1;

  // One breadth-first search starts from all the networks, so the shortest corridors are met first.
  const corridors: number[][] = [];
  const queue = networks.flatMap((cells) => [...cells]);
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      const next = cell + around[side];
      if (!canLink(cell, side) || !canLink(next, side ^ 2)) continue;
      if (owners[next] < 0) {
        owners[next] = owners[cell];
        parents[next] = cell;
        queue.push(next);
      } else if (rootOf(owners[next]) !== rootOf(owners[cell])) {
        roots[rootOf(owners[next])] = rootOf(owners[cell]);
        corridors.push([...pathFrom(cell).reverse(), ...pathFrom(next)]);
      }
    }
  }
  return corridors;
}

function cellsAlong({ given, home, around }: Problem, path: number[], margin: number): number[] {
  const cells = new Set(path.filter((cell) => given[cell] === EMPTY));
  for (let ring = 0; ring < margin; ring++) {
    for (const cell of [...cells])
      for (const step of around) if (given[home[cell + step]] === EMPTY) cells.add(home[cell + step]);
  }
  return [...cells];
}

/** The links that were there stay, so a corridor never splits a network. If none fits, the board stays as it was. */
function* buildCorridor(backtracker: Backtracker, path: number[]): Search<number> {
  const { board } = backtracker.propagator;
  const { problem, pieces } = board;
  const neededLinks = new Map<number, number>();
  const need = (cell: number, sides: number) => neededLinks.set(cell, (neededLinks.get(cell) ?? 0) | sides);
  board.isPlanned = (piece, cell) => ((neededLinks.get(cell) ?? 0) & ~problem.links[piece]) === 0;
  for (const margin of MARGINS) {
    const region = cellsAlong(problem, path, margin);
    const before = region.map((cell) => pieces[cell]);
    for (const cell of region) {
      need(cell, problem.links[pieces[cell]]);
      board.lift(cell);
    }
    for (let place = 1; place < path.length; place++) {
      const side = problem.around.indexOf(path[place] - path[place - 1]);
      need(path[place - 1], 1 << side);
      need(path[place], 1 << (side ^ 2));
    }
    const outcome = yield* backtracker.fill(region, BACKTRACK_LIMIT + region.length);
    if (outcome === 'filled') return;
    for (const [place, cell] of region.entries()) board.lay(cell, before[place]);
  }
}

/** Joins the networks of a full board by the shortest paths, and fills the cells along those again. */
function* joinNetworks(backtracker: Backtracker): Search<number> {
  const { problem, pieces } = backtracker.propagator.board;
  for (let round = 0, before = Infinity; round < ROUNDS; round++) {
    const networks = findNetworks(problem, pieces);
    if (networks.length < 2 || networks.length >= before) return;
    before = networks.length;
    for (const path of planCorridors(problem, networks)) {
      for (const { steps } of buildCorridor(backtracker, path)) yield { steps };
    }
  }
}

const BLOCK = 16;
/** Cells beyond a block are filled with it and then cleared, to make sure that the block can be continued. */
const LOOK_AHEAD = 2;
const FIRST_BACKTRACK_LIMIT = 200;

/** The rows or columns of a block, and `margin` more at each end. */
function linesNear(first: number, margin: number, size: number, wraps: boolean): number[] {
  const start = wraps ? first - margin : Math.max(0, first - margin);
  const end = Math.min(first + BLOCK + LOOK_AHEAD + margin, wraps ? start + size : size);
  return Array.from({ length: end - start }, (_, place) => (((start + place) % size) + size) % size);
}

/** The cells that were empty at first, in a square and `margin` cells around it. */
function cellsNear({ layout, given, stride }: Problem, left: number, top: number, margin: number): number[] {
  const cells: number[] = [];
  const columns = linesNear(left, margin, layout.width, wrapsAt(layout.rules, 1));
  for (const y of linesNear(top, margin, layout.height, wrapsAt(layout.rules, 0))) {
    for (const x of columns) if (given[(y + 1) * stride + x + 1] === EMPTY) cells.push((y + 1) * stride + x + 1);
  }
  return cells;
}

function* paintBlock(backtracker: Backtracker, left: number, top: number): Search<number, boolean> {
  const { board } = backtracker.propagator;
  const { problem } = board;
  for (
    let margin = 0, backtrackLimit = FIRST_BACKTRACK_LIMIT;
    ;
    margin = Math.min(2 * margin + 2, 1024), backtrackLimit *= 2
  ) {
    const region = cellsNear(problem, left, top, margin);
    for (const cell of region) if (board.pieces[cell] !== EMPTY) board.lift(cell);
    const outcome = yield* backtracker.fill(region, backtrackLimit);
    if (outcome === 'exhausted' && region.length === problem.empty.length) return false;
    if (outcome !== 'filled') continue;
    for (const cell of region) {
      const [x, y] = pointOf(problem, cell);
      if (y >= top + BLOCK || (y >= top && x >= left + BLOCK)) board.lift(cell);
    }
    return true;
  }
}

/** A full board that keeps every rule but the two global ones: it may lack required tiles, or have several networks. */
export function* paint(whole: Problem, random: Xorshift): Search<number, Int32Array | undefined> {
  const problem = toProblem(whole.layout, whole.barred);
  problem.least.fill(0);
  const board = new PartialBoard(problem);
  const bias = yield* planTerrain(problem, random);
  const backtracker = new Backtracker(board, new WeightedOrder(board, random, bias));
  for (let top = 0; top < problem.layout.height; top += BLOCK) {
    for (let left = 0; left < problem.layout.width; left += BLOCK) {
      const block = paintBlock(backtracker, left, top);
      let next = block.next();
      for (; !next.done; next = block.next()) {
        yield { steps: next.value.steps, progress: problem.free.length - board.usedInAll };
      }
      if (!next.value) return undefined;
    }
  }
  if (bias && problem.layout.rules.connected !== null) yield* joinNetworks(backtracker);
  return board.pieces;
}
