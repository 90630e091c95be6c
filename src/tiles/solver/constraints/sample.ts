// The rule of a set that was learned from a sample: every square of the layout stands in the sample.
import { finish } from '../../../core/search.ts';
import type { Propagator } from '../exact/propagator.ts';
import { Wave } from '../wave/wave.ts';
import type { Constraint } from './constraints.ts';

/** The exact search lays words, so that it meets each layout once. A wave follows it, and sees dead ends from afar. */
function createTest(propagator: Propagator): () => boolean {
  const { problem, pieces } = propagator.board;
  const wave = new Wave(problem);
  const isOpen = finish(wave.open());
  /** What the wave has been told, in order, and the same by cell. */
  const told: { cell: number; mark: number }[] = [];
  const known = problem.given.slice();
  return () => {
    if (!isOpen) return false;
    const stale = told.findIndex(({ cell }) => known[cell] !== pieces[cell]);
    if (stale >= 0) wave.undoTo(told[stale].mark);
    for (const { cell } of stale >= 0 ? told.splice(stale) : []) known[cell] = problem.given[cell];
    wave.tidy();
    const fits = problem.empty.every((cell) => {
      if (known[cell] === pieces[cell]) return true;
      const { mark } = wave;
      if (!wave.tryToLay(cell, pieces[cell] >> 2)) return false;
      known[cell] = pieces[cell];
      return told.push({ cell, mark });
    });
    propagator.work += 2 * problem.empty.length + 4 * wave.takeSteps();
    return fits;
  };
}

export const SAMPLE_RULE: Constraint = {
  phrase: 'has only squares of the sample',
  notKeptBy: ['swap', 'scan', 'learning', 'sweep', 'paint', 'river', 'route'],
  createTest,
};
