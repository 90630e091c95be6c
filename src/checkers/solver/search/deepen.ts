import type { Search } from '../../../core/search.ts';
import { INFINITE, isDecisive } from '../scores.ts';
import type { AlphaBeta } from './alpha-beta.ts';

export const MAX_DEPTH = 99;

const NODES_PER_CHECKPOINT = 1024;
const FIRST_WINDOW = 8;

/** The best that a search has found so far. */
export interface Finding {
  score: number;
  /** The last depth that was finished. */
  depth: number;
  /** Indices of listed moves, from the root on. */
  line: number[];
}

export const nothingFound = (): Finding => ({ score: 0, depth: 0, line: [] });

/** Takes over a root move that has proved itself, even in a depth that is not finished. */
function adopt({ root }: AlphaBeta, finding: Finding): void {
  if (!root.hasRaised) return;
  finding.score = root.best;
  finding.line = Array.from(root.line.subarray(0, root.lineLength));
}

/**
 * Searches the root one ply deeper, first in a narrow window round the last score, and updates `finding`
 * as it goes. Depth 1 never pauses, so a stopped search always has a move.
 */
export function* deepen(search: AlphaBeta, finding: Finding): Search<never> {
  const depth = finding.depth + 1;
  let window = depth < 4 || isDecisive(finding.score) ? 2 * INFINITE : FIRST_WINDOW;
  let alpha = Math.max(finding.score - window, -INFINITE);
  let beta = Math.min(finding.score + window, INFINITE);
  search.begin(depth, alpha, beta);
  for (;;) {
    const before = search.nodes;
    const score = search.run(before + NODES_PER_CHECKPOINT);
    const isInside = score !== undefined && score > alpha && score < beta;
    if (score !== undefined || search.root.bestIndex !== finding.line[0]) adopt(search, finding);
    if (isInside) {
      finding.score = score;
      finding.depth = depth;
    }
    if (depth > 1) yield { steps: search.nodes - before };
    if (isInside) return;
    if (score === undefined) continue;
    window *= 2;
    if (score <= alpha) alpha = Math.max(score - window, -INFINITE);
    else beta = Math.min(score + window, INFINITE);
    search.begin(depth, alpha, beta);
  }
}
