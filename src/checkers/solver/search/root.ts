import { InputError } from '../../../core/errors.ts';
import { type Game, positionsOf } from '../../rules/game.ts';
import { isKing, origin, type Position, pieceAt } from '../../rules/position.ts';
import { type Ruleset, rulesOf } from '../../rules/variants.ts';
import { Board, hashOf, toBoard } from '../bitboard/board.ts';

/** Forty moves each with no capture and no man moved draw the game. */
export const QUIET_PLIES_TO_DRAW = 80;

/** A position to search, with what the draw rules need of the game before it. */
export interface Root {
  board: Board;
  /** The hashes of the positions since the last capture or man's move, oldest first, without this one. */
  past: number[];
}

export function rootAfter({ board, past }: Root, index: number): Root {
  board.generate();
  return { board: new Board().follow(board, index), past: board.isReversible(index) ? [...past, hashOf(board)] : [] };
}

/** Whether the game ends here by a third repetition or by the forty-move rule. */
export function isDrawnByRule({ board, past }: Root): boolean {
  const hash = hashOf(board);
  const repeats = past.filter((earlier, at) => earlier === hash && (past.length - at) % 2 === 0);
  return repeats.length >= 2 || past.length >= QUIET_PLIES_TO_DRAW;
}

/** The positions that would draw the game by coming up once more: each hash, and whether the root's mover is to move. */
export function seenTwice({ board, past }: Root): { hash: number; isSameTurn: boolean }[] {
  const hashes = [...past, hashOf(board)];
  return hashes.flatMap((hash, at) => {
    const isAgain = hashes.some((earlier, before) => before < at && earlier === hash && (at - before) % 2 === 0);
    return isAgain ? [{ hash, isSameTurn: (past.length - at) % 2 === 0 }] : [];
  });
}

export function checkEnglish(ruleset: Ruleset): void {
  if (ruleset.variant === 'english') return;
  throw new InputError(
    `The engine plays English checkers only, and this is ${rulesOf(ruleset).title}. Every variant can still be drawn, checked, and played by two people.`,
  );
}

/** The position to search, in the general rules' terms and in the engine's. */
export function readProblem(game: Game): { position: Position; root: Root; isBare: boolean } {
  checkEnglish(game.start);
  const positions = positionsOf(game);
  const position = positions[game.moves.length];
  const lastProgress = game.moves.findLastIndex(
    (move, ply) => move.captures.length > 0 || !isKing(pieceAt(positions[ply], origin(move))),
  );
  const past = positions.slice(lastProgress + 1, -1).map((earlier) => hashOf(toBoard(earlier)));
  return { position, root: { board: toBoard(position), past }, isBare: game.moves.length === 0 };
}
