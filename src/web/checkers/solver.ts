import { createWorkerSolver } from '../../browser/index.ts';
import { currentPosition, type Problem } from '../../checkers/index.ts';
import { EMPTY } from '../../checkers/rules/position.ts';

export const solver = createWorkerSolver('checkers');

/** From here down, searches reach the endgame tables often enough to be worth the seconds that building them takes. */
const FEW_PIECES = 7;

export function isNearEndgame(problem: Problem): boolean {
  const { board } = 'moves' in problem ? currentPosition(problem) : problem;
  return board.replaceAll(EMPTY, '').length <= FEW_PIECES;
}
