// Local search: deal the tiles, then swap those in conflict until none is. It is fast, and proves nothing.
import { Box } from '../model/box.ts';
import type { Dice } from '../model/dice.ts';
import type { Method } from '../model/outcome.ts';
import type { Problem } from '../model/problem.ts';
import { adopt, deal } from './deal.ts';
import { SwapBoard } from './swap-board.ts';
import { Swapper } from './swapper.ts';

const STEPS_BETWEEN_YIELDS = 20_000;
const STEPS_PER_VISIT = 25;

function work(swapper: Swapper, budget: number): number {
  let steps = 0;
  for (; steps < budget && swapper.unsettled > 0; steps += STEPS_PER_VISIT) swapper.visit();
  return steps;
}

/** `start` is a full board to mend, in place of a fresh deal. */
export function* swapSearch(problem: Problem, dice: Dice, start?: Int16Array): Method {
  const board = new SwapBoard(problem);
  const box = new Box(problem);
  if (start) adopt(board, start, box, dice);
  else yield* deal(board, box, dice);
  for (let index = 0; index < problem.empty.length; index++) board.recount(problem.empty[index]);

  const swapper = new Swapper(board, box, dice);
  const { networks } = swapper;
  const stepsBetweenSurveys = networks ? 4 * problem.given.length : Infinity;
  for (let sinceSurvey = 0, sinceYield = 0; ; ) {
    const steps = work(swapper, Math.min(STEPS_BETWEEN_YIELDS, stepsBetweenSurveys));
    if (swapper.unsettled === 0) return board.pieces;
    sinceSurvey += steps;
    sinceYield += steps + (networks?.takeSteps() ?? 0);
    if (sinceSurvey >= stepsBetweenSurveys) {
      networks?.survey();
      sinceSurvey = 0;
    }
    if (sinceYield < STEPS_BETWEEN_YIELDS) continue;
    yield { steps: sinceYield, progress: swapper.unsettled };
    sinceYield = 0;
  }
}
