// Tries the quick proofs of impossibility, and then lets the methods that suit the problem take turns.
import { type Checkpoint, type Search, takeTurns } from '../../core/search.ts';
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

  const headStart = unsettled > FEW_CELLS ? HEAD_START + HEAD_START_PER_CELL * unsettled : 0;
  const turns = takeTurns(
    chooseMethods(problem).map(([name, share], rank) => ({
      search: METHODS[name](problem, dice),
      headStart: rank === 0 ? headStart / share : 0,
      // A turn that gains ground is free.
      charge: ({ steps, progress = unsettled }: Checkpoint<number>) => (progress < unsettled ? 0 : steps / share),
    })),
  );
  for (;;) {
    const turn = turns.next();
    // The exact search never drops out, so the turns end only with an answer.
    if (turn.done) return turn.value as Int16Array | Impossibility;
    const { steps, progress = unsettled } = turn.value;
    unsettled = Math.min(unsettled, progress);
    yield { steps, progress: unsettled };
  }
}
