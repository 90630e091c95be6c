// Paths and networks of one word, in a wave. A route is grown cell by cell, with propagation after each, so it takes only
// such turns as the sample has.
import type { Search } from '../../../core/search.ts';
import type { Xorshift } from '../model/method.ts';
import { beside, EMPTY, OUTSIDE, type Problem } from '../model/problem.ts';
import type { Collapser } from './collapse.ts';
import type { Wave } from './wave.ts';

const FAR = 2 ** 30;
/** How many cells a wrong step may seem to gain, so that a route winds. */
const WANDER = 2.5;
const FIRST_TRIES = 200;
const TRIES_PER_CELL = 20;

/** By each cell that is reached from some others, how many steps that takes. It stops at the first that `isGoal`. */
function distancesFrom(
  problem: Problem,
  firsts: number[],
  canPass: (cell: number) => boolean,
  isGoal?: (cell: number) => boolean,
) {
  const distances = new Map(firsts.map((cell) => [cell, 0]));
  for (const [cell, distance] of distances) {
    if (isGoal?.(cell)) return { distances, goal: cell };
    for (let side = 0; side < 4; side++) {
      const next = beside(problem, cell, side);
      if (!distances.has(next) && problem.given[next] !== OUTSIDE && canPass(next)) distances.set(next, distance + 1);
    }
  }
  return { distances };
}

/** Lays a word from one cell to another by depth-first search, heading for the goal. If it can't, nothing changes. */
export function* growRoute(
  wave: Wave,
  type: number,
  from: number,
  to: number,
  random: Xorshift,
  isInReach = (_: number) => true,
): Search<never, boolean> {
  const { problem } = wave.grid;
  const start = wave.mark;
  const hasEnds = wave.tryToLay(to, type) && wave.tryToLay(from, type);
  const { distances } = distancesFrom(problem, [to], (cell) => hasEnds && isInReach(cell) && wave.allows(cell, type));
  const visited = new Set([from]);
  const stepsFrom = (cell: number) =>
    [0, 1, 2, 3]
      .map((side) => beside(problem, cell, side))
      .filter((next) => distances.has(next) && !visited.has(next))
      .map((next) => ({ next, cost: next === to ? -1 : (distances.get(next) ?? FAR) + WANDER * random.fraction() }))
      .sort((one, other) => other.cost - one.cost);
  const route = distances.has(from) ? [{ mark: start, steps: stepsFrom(from) }] : [];
  for (let tries = FIRST_TRIES + TRIES_PER_CELL * (distances.get(from) ?? 0); tries > 0 && route.length > 0; tries--) {
    const step = route[route.length - 1].steps.pop();
    if (step?.next === to) return true;
    const { mark } = wave;
    if (!step) wave.undoTo(route.pop()?.mark as number);
    else if (!visited.has(step.next) && wave.tryToLay(step.next, type)) {
      visited.add(step.next);
      route.push({ mark, steps: stepsFrom(step.next) });
    }
    if (wave.isYieldDue) yield { steps: wave.takeSteps() };
  }
  wave.undoTo(start);
  return false;
}

/** The groups of linked cells that have a piece. */
function networksOf(problem: Problem, board: Int32Array, piece: number): number[][] {
  const isSeen = new Uint8Array(board.length);
  const networks: number[][] = [];
  for (let first = board.indexOf(piece); first >= 0; first = board.indexOf(piece, first + 1)) {
    if (isSeen[first]) continue;
    const cells = [first];
    isSeen[first] = 1;
    for (const cell of cells) {
      for (let side = 0; side < 4; side++) {
        const next = beside(problem, cell, side);
        if (board[next] === piece && !isSeen[next]) isSeen[next] = Math.sign(cells.push(next));
      }
    }
    networks.push(cells);
  }
  return networks;
}

/** The cells of a shortest way from a network to another, whose first and last are in those. */
function gapFrom(problem: Problem, board: Int32Array, network: number[], random: Xorshift): number[] {
  const first = network[random.next() % network.length];
  const own = new Set(network);
  const isOther = (cell: number) => board[cell] === board[first] && !own.has(cell);
  const canPass = (cell: number) => problem.given[cell] === EMPTY || board[cell] === board[first];
  const { distances, goal = first } = distancesFrom(problem, [first], canPass, isOther);
  const gap = [goal];
  for (let cell = goal; !own.has(cell); gap.push(cell)) {
    const before = (distances.get(cell) as number) - 1;
    cell = [0, 1, 2, 3]
      .map((side) => beside(problem, cell, side))
      .find((next) => distances.get(next) === before) as number;
  }
  return gap;
}

const MOST_FAILURES = 300;
const FAILURES_PER_MARGIN = 6;
const LARGEST_MARGIN = 8;

/** Reopens the squares between a network and the nearest other, and fills them again with a route, or without the network. */
function* mend(
  collapser: Collapser,
  board: Int32Array,
  network: number[],
  margin: number,
  random: Xorshift,
): Search<never, number[]> {
  const { wave } = collapser;
  const { grid } = wave;
  const type = board[network[0]] >> 2;
  const gap = gapFrom(grid.problem, board, network, random);
  const isErased = gap.length === 1 || (network.length < gap.length * margin && random.fraction() < 0.3);
  const squares = new Set((isErased ? network : gap).flatMap((cell) => grid.near(grid.squareAt(cell), margin)));
  const region = [...squares];
  if (!wave.reopen(region)) return [];
  const isLaid = isErased
    ? network.every((cell) => wave.require(cell, type, false)) && wave.propagate()
    : yield* growRoute(wave, type, gap[0], gap[gap.length - 1], random, (cell) => squares.has(grid.squareAt(cell)));
  return isLaid && collapser.fill(region) ? region : [];
}

/** Mends a full wave until a word has one network. A change stays unless it leaves more networks than before. */
export function* joinNetworks(
  collapser: Collapser,
  type: number,
  random: Xorshift,
): Search<number, Int32Array | undefined> {
  const { wave } = collapser;
  const { grid } = wave;
  const { problem } = grid;
  let board = wave.toBoard();
  let networks = networksOf(problem, board, type * 4);
  for (let failures = 0; networks.length > 1; ) {
    if (failures > MOST_FAILURES) return undefined;
    const [one, other] = [random.next(), random.next()].map((draw) => networks[draw % networks.length]);
    const margin =
      grid.side - 1 + (random.next() % Math.min(LARGEST_MARGIN, 1 + Math.floor(failures / FAILURES_PER_MARGIN)));
    wave.commit();
    const region = yield* mend(collapser, board, one.length < other.length ? one : other, margin, random);
    const changed = board.slice();
    for (const cell of region.flatMap((square) =>
      grid.offsetsIn(square).map((offset) => grid.cellIn(square, offset)),
    )) {
      changed[cell] = wave.typeAt(cell) * 4;
    }
    const after = region.length > 0 ? networksOf(problem, changed, type * 4) : undefined;
    failures = after && after.length < networks.length ? 0 : failures + 1;
    if (after && after.length <= networks.length) [board, networks] = [changed, after];
    else wave.undoTo(0);
    yield { steps: wave.takeSteps() + (board.length >> 2) + 20 * region.length };
  }
  return board;
}
