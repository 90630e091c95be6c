// A game is a start and its moves. It ends by its last position alone, or by one of the draw rules.
import { capitalised } from '../../core/phrases.ts';
import { countMove, type DrawCounts, drawByCount, noDrawCounts } from './draws.ts';
import { canMove } from './moves.ts';
import {
  countPieces,
  isSamePosition,
  kingOf,
  type Move,
  opponent,
  type Position,
  play,
  startPosition,
} from './position.ts';
import { type Colour, rulesOf } from './variants.ts';

/** A position with the moves that led to it, which the draw rules need. */
export interface Game {
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** A game in which nobody has moved yet. */
export const startGame = (start: Position = startPosition()): Game => ({ start, moves: [] });

/** The game after a move, which must come from `legalMoves` or `parseMove` for its current position. */
export const playMove = ({ start, moves }: Game, move: Move): Game => ({ start, moves: [...moves, move] });

/** The game without its last moves. */
export const takeBack = ({ start, moves }: Game, plies = 1): Game => ({
  start,
  moves: moves.slice(0, Math.max(0, moves.length - plies)),
});

/** The position after the game's last move. */
export const currentPosition = ({ start, moves }: Game): Position => moves.reduce(play, start);

/** The start, then the position after each move. */
export function positionsOf({ start, moves }: Game): Position[] {
  const positions = [start];
  for (const [ply, move] of moves.entries()) positions.push(play(positions[ply], move));
  return positions;
}

/** How a game ended. */
export interface GameEnd {
  /** Null for a draw. */
  winner: Colour | null;
  /** In words, such as "White has no move". */
  reason: string;
}

/** What the draw rules have counted in a game so far. */
export function drawCountsOf(game: Game, positions = positionsOf(game)): DrawCounts {
  return game.moves.reduce((counts, move, ply) => countMove(counts, positions[ply], move), noDrawCounts(game.start));
}

function reasonForDraw(game: Game, positions: Position[]): string | undefined {
  const { repetitions } = rulesOf(game.start);
  const now = positions[game.moves.length];
  if (positions.filter((earlier) => isSamePosition(earlier, now)).length >= repetitions) {
    return `the same position has come up ${repetitions === 3 ? 'three' : 'four'} times`;
  }
  return drawByCount(drawCountsOf(game, positions), now);
}

/** How a game ends by a position alone, whatever moves led to it. */
export function positionEnd(position: Position): GameEnd | undefined {
  const { noMoveWins, firstKingWins, onePieceEachDraws, mutualBlockDraws } = rulesOf(position);
  const { board, turn } = position;
  const other = opponent(turn);
  const piecesOf = (colour: Colour) => countPieces(position, colour);
  const crowned = firstKingWins && [other, turn].find((colour) => board.includes(kingOf(colour)));
  if (crowned) return { winner: crowned, reason: `${capitalised(crowned)} has made a king` };
  if (onePieceEachDraws && piecesOf(turn) === 1 && piecesOf(other) === 1) {
    return { winner: null, reason: 'each side has one piece left' };
  }
  if (canMove(position)) return undefined;
  if (mutualBlockDraws && piecesOf(turn) * piecesOf(other) > 0 && !canMove({ ...position, turn: other })) {
    return { winner: null, reason: 'neither side has a move' };
  }
  const lack = piecesOf(turn) > 0 ? 'no move' : 'no pieces left';
  return { winner: noMoveWins ? turn : other, reason: `${capitalised(turn)} has ${lack}` };
}

/** How the game stands after its last move: won, drawn by one of its variant's rules, or undefined if it goes on. */
export function gameEnd(game: Game): GameEnd | undefined {
  const positions = positionsOf(game);
  const end = positionEnd(positions[game.moves.length]);
  if (end) return end;
  const reason = reasonForDraw(game, positions);
  return reason === undefined ? undefined : { winner: null, reason };
}
