import { counted } from '../../core/phrases.ts';
import { DECISIVE, MAN, SCORE_PER_LOGIT, WIN } from '../../kernels/checkers/constants.ts';
import type { Analysis } from './types.ts';

// Scores are for the side to move. A forced win in n plies scores WIN − n, and a forced loss n − WIN.

export const isDecisive = (score: number): boolean => score > DECISIVE || score < -DECISIVE;

/** The length of the forced win or loss that a decisive score stands for. */
export const pliesOf = (score: number): number => WIN - Math.abs(score);

/** A score as it looks from `plies` earlier in the line, for the same side. */
export function seenFrom(plies: number, score: number): number {
  if (score > DECISIVE) return score - plies;
  return score < -DECISIVE ? score + plies : score;
}

/** The share of the points that a score predicts, from 0 to 1. */
export const expectation = (score: number): number => 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));

/** A score in men, with its sign: `+0.35`. */
export const formatScore = (score: number): string => `${score > 0 ? '+' : ''}${(score / MAN).toFixed(2)}`;

/** How the side to move stands, in a few words: `+0.35`, `wins in 7 plies`, `draw`. Players count the winner's moves. */
export function describeScore(
  { score, outcome, plies, within }: Pick<Analysis, 'score' | 'outcome' | 'plies' | 'within'>,
  unit: 'plies' | 'moves' = 'plies',
): string {
  if (outcome === 'draw') return 'draw';
  if (within === null) return formatScore(score);
  if (within === 0) return score > 0 ? 'won' : 'lost';
  const length = unit === 'moves' ? counted(Math.ceil(within / 2), 'move') : counted(within, 'ply', 'plies');
  return `${score > 0 ? 'wins' : 'loses'} in ${plies === null ? 'at most ' : ''}${length}`;
}
