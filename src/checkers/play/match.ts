// One game in play and who is playing it: the value that undo and redo move between.
import type { History } from '../../core/history.ts';
import { capitalised } from '../../core/words.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import { type GameEnd, gameEnd } from '../rules/ending.ts';
import { currentPosition, type Game, takeBack } from '../rules/game.ts';
import { type Colour, opponent } from '../rules/position.ts';

export interface Match {
  game: Game;
  /** The engine's side whenever the game is English. Null for two people. */
  engine: Colour | null;
  /** An ending that the board doesn't show: a resignation, or a draw that was agreed. */
  conceded?: GameEnd;
  /** The PDN that the game was taken up from, whose tags and notes a save keeps. */
  source?: PdnGame;
}

const MOST_UNDOS = 1000;

export const engineSide = ({ game, engine }: Match): Colour | null =>
  game.start.variant === 'english' ? engine : null;

export const endOf = ({ game, conceded }: Match): GameEnd | null => conceded ?? gameEnd(game) ?? null;

export const isEngineToMove = (match: Match): boolean =>
  engineSide(match) === currentPosition(match.game).turn && !endOf(match);

export const resignation = (loser: Colour): GameEnd => ({
  winner: opponent(loser),
  reason: `${capitalised(loser)} resigned`,
});

export const AGREED_DRAW: GameEnd = { winner: null, reason: 'both players agreed' };

export const describeEnd = ({ winner, reason }: GameEnd): string =>
  `${winner ? `${capitalised(winner)} wins` : 'The game is drawn'}: ${reason}.`;

/** The match as it stood before a person's last move. Undefined if no person has moved. */
export function beforeLastTurn(match: Match): Match | undefined {
  if (match.conceded) return { ...match, conceded: undefined };
  const { start, moves } = match.game;
  const lastMover = moves.length % 2 === 1 ? start.turn : opponent(start.turn);
  const plies = lastMover === engineSide(match) ? 2 : 1;
  return plies > moves.length ? undefined : { ...match, game: takeBack(match.game, plies) };
}

/** A history in which each turn so far can be undone. */
export function historyOf(match: Match): History<Match> {
  const entries: Match[] = [];
  for (let entry: Match | undefined = match; entry && entries.length < MOST_UNDOS; entry = beforeLastTurn(entry)) {
    entries.push(entry);
  }
  return { entries: entries.reverse(), index: entries.length - 1 };
}
