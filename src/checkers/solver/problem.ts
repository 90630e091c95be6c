import { InputError } from '../../core/errors.ts';
import { type Game, positionsOf, startGame } from '../rules/game.ts';
import { isKing, origin, type Position, pieceAt } from '../rules/position.ts';
import { type Ruleset, rulesOf } from '../rules/variants.ts';
import { toBoard } from './bitboard/convert.ts';
import { hashOf } from './bitboard/hash.ts';
import type { Root } from './search/root.ts';
import type { Problem } from './types.ts';

export function checkEnglish(ruleset: Ruleset): void {
  if (ruleset.variant === 'english') return;
  throw new InputError(
    `The engine plays English checkers only, and this is ${rulesOf(ruleset).title}. Every variant can still be drawn, checked, and played by two people.`,
  );
}

/** The position to search, in the general rules' terms and in the engine's. */
export function readProblem(problem: Problem): { position: Position; root: Root } {
  if (typeof problem !== 'object' || problem === null || !('start' in problem || 'board' in problem)) {
    throw new InputError('Give a position or a game. parsePosition and parseGame make them from text.');
  }
  const game: Game = 'start' in problem ? problem : startGame(problem);
  checkEnglish(game.start);
  const positions = positionsOf(game);
  const position = positions[game.moves.length];
  const lastProgress = game.moves.findLastIndex(
    (move, ply) => move.captures.length > 0 || !isKing(pieceAt(positions[ply], origin(move))),
  );
  const past = positions.slice(lastProgress + 1, -1).map((earlier) => hashOf(toBoard(earlier)));
  return { position, root: { board: toBoard(position), past } };
}
