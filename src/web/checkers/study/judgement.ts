import type { Analysis, Colour, GameEnd } from '../../../checkers/index.ts';
import { opponent } from '../../../checkers/rules/position.ts';
import { expectation, formatScore } from '../../../checkers/solver/scores.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { verdictOf } from '../moves/words.ts';

/** How a position stands, by naming a side: a sign alone would leave the reader to guess whose it is. */
export interface Judgement {
  headline: string;
  basis: string;
  /** White's share of the points to be expected, from 0 to 1. */
  whiteShare: number;
}

/** Only a forced result fills the whole bar. */
const LEAST_HOPE = 0.06;

export const judgeEnd = (end: GameEnd): Judgement => ({
  headline: verdictOf(end),
  basis: 'game over',
  whiteShare: end.winner ? Number(end.winner === 'white') : 0.5,
});

export function judgeAnalysis({ score, outcome, plies, within, depth }: Analysis, turn: Colour): Judgement {
  const leader = score > 0 ? turn : opponent(turn);
  const name = capitalised(leader);
  if (outcome === 'draw') return { headline: 'Draw', basis: 'proven', whiteShare: 0.5 };
  if (within !== null) {
    const headline = `${name} wins ${plies === null ? 'within' : 'in'} ${counted(Math.ceil(within / 2), 'move')}`;
    return { headline, basis: outcome ? 'proven' : `depth ${depth}`, whiteShare: Number(leader === 'white') };
  }
  const headline = score === 0 ? 'Even' : `${name} ${formatScore(Math.abs(score))}`;
  const share = expectation(turn === 'white' ? score : -score);
  return { headline, basis: `depth ${depth}`, whiteShare: LEAST_HOPE + (1 - 2 * LEAST_HOPE) * share };
}
