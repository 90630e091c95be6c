import { legalMoves, type PlayState } from '../../../checkers/index.ts';
import { capitalised } from '../../../core/words.ts';
import { verdictOf } from '../moves/words.ts';

/** How the game stands, in a few words. */
export function describeStanding({ position, engine, end, thinking }: PlayState): string {
  if (end?.winner && engine) return end.winner === engine ? 'The engine wins' : 'You win';
  if (end) return verdictOf(end);
  if (position.turn === engine) return thinking ? 'Thinking…' : 'The engine’s turn';
  const isCaptureDue = legalMoves(position)[0].captures.length > 0;
  if (engine) return isCaptureDue ? 'You must capture' : 'Your move';
  return `${capitalised(position.turn)} ${isCaptureDue ? 'must capture' : 'to move'}`;
}
