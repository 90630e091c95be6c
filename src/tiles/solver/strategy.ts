// Which methods work on a problem, and how they share the steps. Turns go by steps and never by the clock, so that a
// seed gives one result on every machine.
import type { Search } from '../../core/search.ts';
import { countLaid, refuteByTiles, sum } from './counts.ts';
import { findDeadCell } from './dead-cell.ts';
import type { Dice } from './dice.ts';
import { refuteByEdges } from './edge-counts.ts';
import { exactSearch } from './exact-search.ts';
import { findGrounds } from './grounds.ts';
import type { Impossibility, Method } from './outcome.ts';
import { paint } from './paint.ts';
import type { Problem } from './problem.ts';
import { linkedTypes } from './river.ts';
import { riverFirst } from './river-first.ts';
import { canScan, scanSearch } from './scan-search.ts';
import { canSwap } from './swap-board.ts';
import { swapSearch } from './swap-search.ts';

/** The first method works alone for so many steps, and so many more a cell: most problems need no other. */
const HEAD_START = 600_000;
const HEAD_START_PER_CELL = 500;
/** On a board this small most cells touch, and such cells never swap. */
const FEW_CELLS = 12;
/** Swaps stall when a cell with three sides given has fewer pieces than this to choose from. */
const FEW_CHOICES = 1;
/** With more types than this, listing those that fit each cell is slow. */
const MANY_TYPES = 256;
/** A network with no more than this part of the tiles is laid first. */
const SPARSE = 1 / 3;

/** A method, and its part of the steps beside the others'. */
type Entrant = readonly [start: (problem: Problem, dice: Dice) => Method, share: number];

/** How many pieces there are, on average, that fit a cell with some of its sides given. */
function expectedFits({ typeCount, turns, edges, mates, shares, most }: Problem, sides: number): number {
  const frequencies = new Float64Array(mates.length);
  let pieces = 0;
  for (let type = 0; type < typeCount; type++) {
    if (most[type] > 0) pieces += turns[type];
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

const layRiverFirst = (problem: Problem, dice: Dice): Method => riverFirst(problem, dice, (land) => search(land, dice));

function forCountedTiles(problem: Problem): Entrant[] {
  if (problem.empty.length <= FEW_CELLS)
    return [
      [exactSearch, 1],
      [swapSearch, 1],
    ];
  if (expectedFits(problem, 3) >= FEW_CHOICES)
    return [
      [swapSearch, 4],
      [scanSearch, 2],
      [exactSearch, 1],
    ];
  if (canScan(problem))
    return [
      [scanSearch, 6],
      [swapSearch, expectedFits(problem, 2) < 3 ? 0.2 : 3],
      [exactSearch, 1],
    ];
  return [
    [exactSearch, 1],
    [swapSearch, 1],
  ];
}

function forUnlimitedTiles(problem: Problem): Entrant[] {
  if (problem.typeCount > MANY_TYPES && expectedFits(problem, 4) > 3)
    return [
      [swapSearch, 3],
      [exactSearch, 1],
    ];
  return [
    [paintAndMend, 4],
    [exactSearch, 1],
    [swapSearch, 1],
  ];
}

/** The first is the most likely to win. */
function chooseEntrants(problem: Problem): Entrant[] {
  const { layout, most, shares } = problem;
  const isUnlimited = (type: number) => layout.set.tiles[type].count === undefined && most[type] > 0;
  const entrants = most.some((_, type) => isUnlimited(type)) ? forUnlimitedTiles(problem) : forCountedTiles(problem);
  const linked = layout.rules.connected === null ? [] : linkedTypes(problem);
  if (linked.length > 0 && sum(linked.map((type) => shares[type])) <= SPARSE && !findGrounds(problem)) {
    entrants.splice(linked.every(isUnlimited) ? 1 : 0, 0, [layRiverFirst, 6]);
  }
  return entrants.filter(
    ([start]) => (start !== swapSearch || canSwap(problem)) && (start !== scanSearch || canScan(problem)),
  );
}

/** Counts, and if that proves nothing, searches. Its progress is the fewest cells that were ever unsettled. */
export function* search(problem: Problem, dice: Dice): Search<number, Int16Array | Impossibility> {
  const laid = countLaid(problem);
  const reason = refuteByTiles(problem, laid) ?? refuteByEdges(problem, laid);
  if (reason) return { reason, cells: [] };
  let unsettled = problem.empty.length;
  if (unsettled === 0) return problem.given;
  const deadCell = findDeadCell(problem, 2);
  if (deadCell) return deadCell;

  const runs = chooseEntrants(problem).map(([start, share]) => ({ method: start(problem, dice), share, spent: 0 }));
  runs[0].spent = unsettled > FEW_CELLS ? -(HEAD_START + HEAD_START_PER_CELL * unsettled) / runs[0].share : 0;
  // The exact search never gives up, so there is always a run.
  for (;;) {
    let run = runs[0];
    for (const other of runs) if (other.spent < run.spent) run = other;
    const next = run.method.next();
    if (!next.done) {
      run.spent += next.value.steps / run.share;
      unsettled = Math.min(unsettled, next.value.progress ?? unsettled);
      yield { steps: next.value.steps, progress: unsettled };
    } else if (next.value) return next.value;
    else runs.splice(runs.indexOf(run), 1);
  }
}
