// Counts first, and then lets the methods take turns. Turns go by steps and never by the clock, so that a seed gives one
// result on every machine.
import type { Search } from '../../core/search.ts';
import { exactSearch } from './exact/exact-search.ts';
import type { Dice } from './model/dice.ts';
import type { Impossibility, Method } from './model/outcome.ts';
import type { Problem } from './model/problem.ts';
import { countLaid, refuteByTiles } from './proofs/counts.ts';
import { findDeadCell } from './proofs/dead-cell.ts';
import { refuteByEdges } from './proofs/edge-counts.ts';
import { riverFirst } from './river/river-first.ts';
import { scanSearch } from './scan/scan-search.ts';
import { chooseMethods, FEW_CELLS, type MethodName } from './strategy.ts';
import { canSwap } from './swap/swap-board.ts';
import { swapSearch } from './swap/swap-search.ts';
import { paint } from './terrain/paint.ts';

/** The first method works alone until it has gained nothing in so many steps, and so many more for each cell. */
const HEAD_START = 1_000_000;
const HEAD_START_PER_CELL = 1000;

function* paintAndMend(problem: Problem, dice: Dice): Method {
  const painted = yield* paint(problem, dice);
  const { connected, require } = problem.layout.rules;
  if (!painted || (connected === null && require.length === 0)) return painted;
  return canSwap(problem) ? yield* swapSearch(problem, dice, painted) : undefined;
}

const METHODS: Record<MethodName, (problem: Problem, dice: Dice) => Method> = {
  swap: swapSearch,
  scan: scanSearch,
  exact: exactSearch,
  paint: paintAndMend,
  river: (problem, dice) => riverFirst(problem, dice, (land) => search(land, dice)),
};

/** Its progress is the fewest cells that were ever unsettled. */
export function* search(problem: Problem, dice: Dice): Search<number, Int16Array | Impossibility> {
  const laid = countLaid(problem);
  const reason = refuteByTiles(problem, laid) ?? refuteByEdges(problem, laid);
  if (reason) return { reason, cells: [] };
  let unsettled = problem.empty.length;
  if (unsettled === 0) return problem.given;
  const deadCell = findDeadCell(problem, 2);
  if (deadCell) return deadCell;

  const runs = chooseMethods(problem).map(([name, share]) => ({
    method: METHODS[name](problem, dice),
    share,
    spent: 0,
  }));
  if (unsettled > FEW_CELLS) runs[0].spent = -(HEAD_START + HEAD_START_PER_CELL * unsettled) / runs[0].share;
  // The exact search never gives up, so there is always a run.
  for (;;) {
    let run = runs[0];
    for (const other of runs) if (other.spent < run.spent) run = other;
    const next = run.method.next();
    if (next.done) {
      if (next.value) return next.value;
      runs.splice(runs.indexOf(run), 1);
      continue;
    }
    const { steps, progress = unsettled } = next.value;
    if (progress < unsettled) unsettled = progress;
    else run.spent += steps / run.share;
    yield { steps, progress: unsettled };
  }
}
