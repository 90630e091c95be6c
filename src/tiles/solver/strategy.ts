// Which methods work on a problem, and how they share the steps. Turns go by steps and never by the clock, so that a
// seed gives one result on every machine.
import type { Search } from '../../core/search.ts';
import type { Dice } from './dice.ts';
import { exactSearch } from './exact-search.ts';
import type { Impossibility, Method, SolveProgress } from './outcome.ts';
import { paint } from './paint.ts';
import type { Problem } from './problem.ts';
import { canSwap } from './swap-board.ts';
import { swapSearch } from './swap-search.ts';

/** The first method works alone for so many steps a cell: most problems need no other. */
const HEAD_START = 2000;
/** On a board this small most cells touch, and such cells never swap. */
const FEW_CELLS = 12;
/** Exact search wins when a cell with two sides given has fewer tiles than this to choose from. */
const FEW_CHOICES = 3;
/** With more types than this, listing those that fit each cell is slow. */
const MANY_TYPES = 256;

interface Entrant {
  readonly method: Method;
  /** Its part of the steps, beside the others'. */
  readonly share: number;
}

/** How many tiles there are, on average, that fit a cell with some of its sides given. */
function expectedFits({ typeCount, turns, edges, mates, shares, most }: Problem, sides: number): number {
  const frequencies = new Float64Array(mates.length);
  let pieces = 0;
  for (let type = 0; type < typeCount; type++) {
    pieces += turns[type] * Math.min(most[type], 1);
    for (let side = 0; side < 4; side++) frequencies[edges[type * 16 + side]] += shares[type] / 4;
  }
  let chance = 0;
  for (let label = 0; label < mates.length; label++) chance += frequencies[label] * frequencies[mates[label]];
  return pieces * chance ** sides;
}

function* paintAndMend(problem: Problem, dice: Dice): Method {
  const painted = yield* paint(problem, dice);
  const { connected, require } = problem.layout.rules;
  if (!painted || (connected === null && require.length === 0)) return painted;
  return canSwap(problem) ? yield* swapSearch(problem, dice, painted) : undefined;
}

function chooseEntrants(problem: Problem, dice: Dice): Entrant[] {
  const isUnlimited = problem.layout.set.tiles.some((tile, type) => tile.count === undefined && problem.most[type] > 0);
  const exact = { method: exactSearch(problem, dice), share: 1 };
  const swaps = (share: number) => (canSwap(problem) ? [{ method: swapSearch(problem, dice), share }] : []);
  if (!isUnlimited) {
    const isTight = problem.empty.length <= FEW_CELLS || expectedFits(problem, 2) < FEW_CHOICES;
    return isTight ? [exact, ...swaps(1 / 4)] : [...swaps(3), exact];
  }
  if (problem.typeCount > MANY_TYPES && expectedFits(problem, 4) > FEW_CHOICES) return [...swaps(3), exact];
  return [{ method: paintAndMend(problem, dice), share: 4 }, exact, ...swaps(1)];
}

export function* search(problem: Problem, dice: Dice): Search<SolveProgress, Int16Array | Impossibility> {
  const cellCount = problem.empty.length;
  if (cellCount === 0) return problem.given;
  const entrants = chooseEntrants(problem, dice).map((entrant) => ({ ...entrant, spent: 0 }));
  entrants[0].spent = -(HEAD_START * cellCount) / entrants[0].share;
  let unsettled = cellCount;
  // The exact search never gives up, so there is always an entrant.
  for (;;) {
    const entrant = entrants.reduce((first, other) => (other.spent < first.spent ? other : first));
    const next = entrant.method.next();
    if (next.done && next.value) return next.value;
    if (next.done) {
      entrants.splice(entrants.indexOf(entrant), 1);
      continue;
    }
    const { steps, progress = cellCount } = next.value;
    entrant.spent += steps / entrant.share;
    unsettled = Math.min(unsettled, progress);
    yield { steps, progress: { fraction: 1 - unsettled / cellCount, unsettled } };
  }
}
