import type { Problem, Solver } from '../../../checkers/index.ts';
import { isMotionWanted, MS_PER_HOP } from '../board/pieces.tsx';
import { prepareNearEndgame, solver } from '../solver.ts';

const MS_BETWEEN_MOVES = 300;

function msToSeeLastMove(problem: Problem): number {
  const path = ('moves' in problem && problem.moves.at(-1)?.path) || [];
  return MS_BETWEEN_MOVES + (isMotionWanted() ? MS_PER_HOP * Math.max(0, path.length - 1) : 0);
}

function rest(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    setTimeout(resume, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', () => resume(), { once: true });
  });
}

/** The engine at a person's pace. Most levels answer at once, and two moves at once can't be followed. */
export const opponentSolver: Pick<Solver, 'solve'> = {
  async solve(problem, options = {}) {
    if (options.level === 'master') prepareNearEndgame(problem);
    const [result] = await Promise.all([
      solver.solve(problem, options),
      rest(msToSeeLastMove(problem), options.signal),
    ]);
    return result;
  },
};
