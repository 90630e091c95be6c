// The solver is a portfolio. After the quick proofs of impossibility, the methods that suit the problem take turns, and
// the first answer is the result. The exact search is always among them and is complete, so given time there is an
// answer.
import { type Checkpoint, type Search, takeTurns } from '../../core/search.ts';
import { type Constraint, constraintsOf, keepsAll, refute } from './constraints/constraints.ts';
import { exactSearch } from './exact/exact-search.ts';
import { isTooLargeToLearn, learningSearch } from './learning/learning-search.ts';
import type { Impossibility, Method, MethodName, Xorshift } from './model/method.ts';
import type { Problem } from './model/problem.ts';
import { sum } from './model/problem.ts';
import { findDeadCell } from './proofs/matching.ts';
import { linkedTypes, riverSearch } from './river/river-search.ts';
import { routeSearch } from './route/route-search.ts';
import { scanSearch } from './scan/scan-search.ts';
import { isTooLargeToSwap } from './swap/swap-board.ts';
import { swapSearch, swapWithRestarts } from './swap/swap-search.ts';
import { sweepSearch } from './sweep/sweep.ts';
import { paint } from './terrain/paint.ts';
import { findTerrains } from './terrain/terrain.ts';
import { waveSearch } from './wave/wave-search.ts';

/** On a board this small most cells touch, and the swap search never swaps cells that touch. */
const FEW_CELLS = 12;
/** With more types than this, listing those that fit each cell is slow. */
const MANY_TYPES = 256;
/** A network with no more than this part of the tiles is laid first. */
const SPARSE = 1 / 3;

/** Each method's relative share of the steps. The first is the most likely to win. */
type Shares = Partial<Record<MethodName, number>>;

/** How many pieces there are, on average, that fit a cell with some of its sides given. */
function expectedFits({ typeCount, turns, edges, mates, pairs, shares, most }: Problem, sides: number): number {
  const frequencies = new Float64Array(mates.length);
  let pieces = 0;
  for (let type = 0; type < typeCount; type++) {
    if (most[type] > 0) pieces += turns[type];
    for (let side = 0; side < 4; side++) frequencies[edges[type * 16 + side]] += shares[type] / 4;
  }
  let chance = 0;
  for (let label = 0; label < mates.length; label++) {
    for (const partner of pairs.suppliers[mates[label]]) chance += frequencies[label] * frequencies[partner];
  }
  return pieces * chance ** sides;
}

/** Local search needs tiles that differ by one edge. Where those are rare, the set is a puzzle for the scan. */
function forCountedTiles(problem: Problem): Shares {
  if (problem.empty.length <= FEW_CELLS) return { exact: 1, swap: 1 };
  if (expectedFits(problem, 3) >= 1) return { swap: 4, scan: 3, exact: 1 };
  return { scan: 16, exact: 1, swap: expectedFits(problem, 2) >= 3 ? 3 : 0.2 };
}

/** The scan ignores the tiles' weights, so it gets the least share. */
function forUnlimitedTiles(problem: Problem): Shares {
  const isVaried = problem.typeCount > MANY_TYPES && expectedFits(problem, 4) > 3 && !findTerrains(problem);
  return isVaried ? { swap: 3, exact: 1 } : { paint: 4, exact: 1, swap: 1, scan: 0.5 };
}

function chooseShares(problem: Problem, constraints: readonly Constraint[]): Shares {
  const { layout, most, shares } = problem;
  if (layout.set.sample) return { wave: 8, exact: 1 };
  if (constraints.some(({ route }) => route)) return { route: 6, exact: 1 };
  const isUnlimited = (type: number) => layout.set.tiles[type].count === undefined && most[type] > 0;
  const usual = most.some((_, type) => isUnlimited(type)) ? forUnlimitedTiles(problem) : forCountedTiles(problem);
  const linked = layout.rules.connected === null ? [] : linkedTypes(problem);
  if (linked.length === 0 || sum(linked.map((type) => shares[type])) > SPARSE || findTerrains(problem)) return usual;
  return linked.every(isUnlimited) ? { ...usual, river: 4 } : { river: 6, ...usual };
}

/** Whether a method can keep all the rules, and the problem is not too large for it. */
export function canRun(method: MethodName, problem: Problem, constraints: readonly Constraint[]): boolean {
  if (method === 'swap' && isTooLargeToSwap(problem)) return false;
  if (method === 'learning' && isTooLargeToLearn(problem)) return false;
  return keepsAll(method, constraints);
}

/** Up to this many cells a proof is likely to be in reach, so the methods that are good at proofs get large shares. */
const PROVABLE_CELLS = 64;

function chooseMethods(problem: Problem, constraints: readonly Constraint[]): [name: MethodName, share: number][] {
  const runs = ([name]: [string, number]) => canRun(name as MethodName, problem, constraints);
  const methods = Object.entries(chooseShares(problem, constraints)).filter(runs);
  const total = sum(methods.map(([, share]) => share));
  const isSmall = problem.empty.length <= PROVABLE_CELLS;
  // The scan tries much the same boards as the sweep, and faster.
  const sweep = (methods[0][0] === 'scan' ? 0.3 : 0.75) * total;
  const provers: Shares = isSmall ? { learning: 1.25 * total, sweep } : { learning: total / 4 };
  return [...methods, ...Object.entries(provers).filter(runs)] as [MethodName, number][];
}

/** The first method runs alone for this many steps without progress, and this many more for each cell. */
const HEAD_START = 1_000_000;
const HEAD_START_PER_CELL = 1000;

/** The exact search says best where a problem fails, so it gets this many steps before the other provers start. */
const PROVERS_WAIT = 50_000;

/** On a board this small, a finder that has had this many steps seldom wins, so it keeps only a part of its share. */
const TIRING_CELLS = 40;
const PATIENCE = 2_000_000;
const TIRED_SHARE = 0.15;

function* paintAndRepair(problem: Problem, random: Xorshift): Method {
  const painted = yield* paint(problem, random);
  const { connected, require } = problem.layout.rules;
  if (!painted || (connected === null && require.length === 0)) return painted;
  return canRun('swap', problem, constraintsOf(problem)) ? yield* swapSearch(problem, random, painted) : undefined;
}

const METHODS: Record<MethodName, (problem: Problem, random: Xorshift) => Method> = {
  swap: swapWithRestarts,
  scan: scanSearch,
  exact: exactSearch,
  learning: learningSearch,
  sweep: sweepSearch,
  paint: paintAndRepair,
  wave: waveSearch,
  route: (problem, random) => routeSearch(problem, random, (land) => search(land, random)),
  river: (problem, random) => riverSearch(problem, random, (land) => search(land, random)),
};

/** Its progress is the fewest cells that were ever unsettled. */
export function* search(problem: Problem, random: Xorshift): Search<number, Int32Array | Impossibility> {
  const constraints = constraintsOf(problem);
  const reason = refute(constraints);
  if (reason) return { reason, cells: [] };
  let unsettled = problem.empty.length;
  if (unsettled === 0) return problem.given;
  const deadCell = findDeadCell(problem, 2);
  if (deadCell) return deadCell;

  const headStart = unsettled > FEW_CELLS ? HEAD_START + HEAD_START_PER_CELL * unsettled : 0;
  const mayTire = unsettled <= TIRING_CELLS && canRun('sweep', problem, constraints);
  const chargeFor = (name: MethodName, share: number, rank: number) => {
    let patience = mayTire && (name === 'swap' || (name === 'scan' && rank > 0)) ? PATIENCE : Infinity;
    return ({ steps, progress = unsettled }: Checkpoint<number>) => {
      patience -= steps;
      // A turn that makes progress is not charged.
      return progress < unsettled ? 0 : steps / (patience > 0 ? share : share * TIRED_SHARE);
    };
  };
  const turns = takeTurns(
    chooseMethods(problem, constraints).map(([name, share], rank) => ({
      search: METHODS[name](problem, random),
      headStart: rank === 0 ? headStart / share : name === 'learning' || name === 'sweep' ? -PROVERS_WAIT : 0,
      charge: chargeFor(name, share, rank),
    })),
  );
  for (;;) {
    const turn = turns.next();
    // The exact search never drops out, so the turns end only with an answer.
    if (turn.done) return turn.value as Int32Array | Impossibility;
    const { steps, progress = unsettled } = turn.value;
    unsettled = Math.min(unsettled, progress);
    yield { steps, progress: unsettled };
  }
}
