import { counted } from '../../core/words.ts';
import { MAN } from './scores.ts';
import type { Analysis } from './types.ts';

/** A score in men, with its sign: `+0.35`. */
export const formatScore = (score: number): string => `${score > 0 ? '+' : ''}${(score / MAN).toFixed(2)}`;

/** How the side to move stands, in a few words: `+0.35`, `wins in 7 plies`, `draw`. */
export function describeScore({
  score,
  outcome,
  plies,
  within,
}: Pick<Analysis, 'score' | 'outcome' | 'plies' | 'within'>): string {
  if (outcome === 'draw') return 'draw';
  if (within === null) return formatScore(score);
  if (within === 0) return 'lost';
  return `${score > 0 ? 'wins' : 'loses'} in ${plies === null ? 'at most ' : ''}${counted(within, 'ply', 'plies')}`;
}
