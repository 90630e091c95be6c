import { currentPosition, type Problem, type Solver } from '../../../checkers/index.ts';
import { isNearEndgame } from '../../../checkers/play/match.ts';
import { isMotionWanted, MS_PER_HOP } from '../board/pieces.tsx';
import { smallEndgames, solver } from '../solver.ts';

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
    // Full strength uses the endgame tables once they are there, and never waits for them.
    const position = 'moves' in problem ? currentPosition(problem) : problem;
    if (options.level === 'master' && isNearEndgame(position)) {
      solver.prepare(smallEndgames(position.variant)).catch(() => undefined);
    }
    const [result] = await Promise.all([
      solver.solve(problem, options),
      rest(msToSeeLastMove(problem), options.signal),
    ]);
    return result;
  },
};
