// For unlimited tiles: joins a painted board's networks by the shortest paths, and paints the land along them again.
import type { Search } from '../../../core/search.ts';
import type { Backtracker } from '../exact/backtracker.ts';
import { EMPTY, type Problem } from '../model/problem.ts';
import { findNetworks } from '../swap/networks.ts';

const MARGINS = [1, 2, 4];
const PATIENCE = 100;
/** New land may bring new networks, and a bridge that failed may be found elsewhere. */
const ROUNDS = 6;

/** Paths that would make the networks one. Each runs from a cell of one network to a cell of another. */
function planBridges({ given, around, links }: Problem, networks: Int32Array[]): number[][] {
  const owners = new Int32Array(given.length).fill(-1);
  const parents = new Int32Array(given.length);
  networks.forEach((cells, network) => {
    for (const cell of cells) owners[cell] = network;
  });
  const leaders = networks.map((_, network) => network);
  const leaderOf = (network: number): number => {
    let leader = network;
    for (; leaders[leader] !== leader; leader = leaders[leader]) leaders[leader] = leaders[leaders[leader]];
    return leader;
  };
  const pathFrom = (cell: number): number[] => {
    const path = [cell];
    for (let parent = parents[cell]; parent > 0; parent = parents[parent]) path.push(parent);
    return path;
  };
  const canLink = (cell: number, side: number) => given[cell] === EMPTY || (links[given[cell]] >> side) & 1;

  // All the networks spread at once, so the shortest bridges are met first.
  const bridges: number[][] = [];
  const queue = networks.flatMap((cells) => [...cells]);
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      const next = cell + around[side];
      if (!canLink(cell, side) || !canLink(next, side ^ 2)) continue;
      if (owners[next] < 0) {
        owners[next] = owners[cell];
        parents[next] = cell;
        queue.push(next);
      } else if (leaderOf(owners[next]) !== leaderOf(owners[cell])) {
        leaders[leaderOf(owners[next])] = leaderOf(owners[cell]);
        bridges.push([...pathFrom(cell).reverse(), ...pathFrom(next)]);
      }
    }
  }
  return bridges;
}

function cellsAlong({ given, around }: Problem, path: number[], margin: number): number[] {
  const cells = new Set(path.filter((cell) => given[cell] === EMPTY));
  for (let ring = 0; ring < margin; ring++) {
    for (const cell of [...cells]) for (const step of around) if (given[cell + step] === EMPTY) cells.add(cell + step);
  }
  return [...cells];
}

/** The links that were there stay, so a bridge never parts a network. If none fits, the board stays as it was. */
function* build(backtracker: Backtracker, path: number[]): Search<number> {
  const { board } = backtracker.propagator;
  const { problem, pieces, neededLinks } = board;
  for (const margin of MARGINS) {
    const region = cellsAlong(problem, path, margin);
    const before = region.map((cell) => pieces[cell]);
    for (const cell of region) {
      neededLinks[cell] = problem.links[pieces[cell]];
      board.lift(cell);
    }
    for (let place = 1; place < path.length; place++) {
      const side = problem.around.indexOf(path[place] - path[place - 1]);
      neededLinks[path[place - 1]] |= 1 << side;
      neededLinks[path[place]] |= 1 << (side ^ 2);
    }
    const outcome = yield* backtracker.fill(region, PATIENCE + region.length);
    if (outcome === 'filled') return;
    for (const [place, cell] of region.entries()) board.lay(cell, before[place]);
  }
}

/** `backtracker` has a full board, and no thought for its networks. */
export function* buildBridges(backtracker: Backtracker): Search<number> {
  const { problem, pieces } = backtracker.propagator.board;
  for (let round = 0, before = Infinity; round < ROUNDS; round++) {
    const networks = findNetworks(problem, pieces);
    if (networks.length < 2 || networks.length >= before) return;
    before = networks.length;
    for (const path of planBridges(problem, networks)) {
      for (const { steps } of build(backtracker, path)) yield { steps };
    }
  }
}
