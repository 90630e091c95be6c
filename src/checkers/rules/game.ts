// A game is a start and its moves. It ends when a side has no move, or by one of the draw rules.
import { capitalised } from '../../core/phrases.ts';
import { geometryOf } from './geometry.ts';
import { legalMoves } from './moves.ts';
import {
  isKing,
  isSamePosition,
  kingOf,
  type Move,
  manOf,
  opponent,
  origin,
  type Position,
  pieceAt,
  play,
  startPosition,
} from './position.ts';
import { type Colour, type Endgame, rulesOf } from './variants.ts';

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

interface Material {
  colour: Colour;
  kings: number;
  pieces: number;
}

interface EndgameRule {
  title: string;
  /** Both sides have a king, and `larger` has at least as many pieces as `smaller`. */
  applies(larger: Material, smaller: Material, position: Position): boolean;
  /** Whether a capture or a new king starts the count again. */
  restarts?: boolean;
}

function materialOf({ board }: Position, colour: Colour): Material {
  const kings = board.split(kingOf(colour)).length - 1;
  return { colour, kings, pieces: kings + board.split(manOf(colour)).length - 1 };
}

/** Whether a side's lone king is the only piece on the long diagonal. */
function holdsLongDiagonal(position: Position, { colour }: Material): boolean {
  const { squares, cellOf, size } = geometryOf(position);
  const diagonal = squares.filter((square) => cellOf(square).column + cellOf(square).row === size - 1);
  return diagonal.flatMap((square) => pieceAt(position, square) ?? []).join() === kingOf(colour);
}

const upTo = (most: number): EndgameRule => ({
  title: `no capture and no new king in an ending of up to ${most} pieces`,
  applies: (larger, smaller) => larger.pieces + smaller.pieces <= most,
  restarts: true,
});

const ENDGAMES: Record<Endgame, EndgameRule> = {
  threeAgainstKing: {
    title: 'three pieces against a lone king',
    applies: (larger, smaller) => larger.pieces === 3 && smaller.pieces === 1,
  },
  twoAgainstKing: {
    title: 'one or two pieces against a lone king',
    applies: (larger, smaller) => larger.pieces <= 2 && smaller.pieces === 1,
  },
  threeKingsAgainstKing: {
    title: 'three kings against a lone king',
    applies: (larger, smaller) => larger.kings === 3 && larger.pieces === 3 && smaller.pieces === 1,
  },
  kingOnLongDiagonal: {
    title: 'three pieces against a lone king that holds the long diagonal',
    applies: (larger, smaller, position) =>
      larger.pieces === 3 && smaller.pieces === 1 && holdsLongDiagonal(position, smaller),
  },
  twoEach: {
    title: 'at most two pieces a side',
    applies: (larger, smaller) =>
      larger.pieces <= 2 && larger.pieces + smaller.pieces <= larger.kings + smaller.kings + 1,
  },
  upToFivePieces: upTo(5),
  upToSevenPieces: upTo(7),
};

function isIn(rule: EndgameRule, position: Position): boolean {
  const [white, black] = [materialOf(position, 'white'), materialOf(position, 'black')];
  if (white.kings === 0 || black.kings === 0) return false;
  return white.pieces >= black.pieces ? rule.applies(white, black, position) : rule.applies(black, white, position);
}

function reasonForDraw({ start, moves }: Game, positions: Position[]): string | undefined {
  const { repetitions, idleMoves, endgameMoves } = rulesOf(start);
  const now = positions[moves.length];
  if (positions.filter((earlier) => isSamePosition(earlier, now)).length >= repetitions) {
    return `the same position has come up ${repetitions === 3 ? 'three' : 'four'} times`;
  }
  const heldFor = (movesEach: number, holds: (ply: number) => boolean) =>
    moves.length >= 2 * movesEach && moves.findLastIndex((_, ply) => !holds(ply)) < moves.length - 2 * movesEach;

  const takesNothing = (ply: number) => moves[ply].captures.length === 0;
  if (heldFor(idleMoves, (ply) => takesNothing(ply) && isKing(pieceAt(positions[ply], origin(moves[ply]))))) {
    return `${idleMoves} moves each with no capture and no man moved`;
  }
  for (const [name, movesEach] of Object.entries(endgameMoves)) {
    const rule = ENDGAMES[name as Endgame];
    const counts = (ply: number) =>
      isIn(rule, positions[ply]) && (!rule.restarts || (takesNothing(ply) && !moves[ply].crowns));
    if (isIn(rule, now) && heldFor(movesEach, counts)) return `${movesEach} moves each with ${rule.title}`;
  }
  return undefined;
}

/** How the game stands after its last move: won, drawn by one of its variant's rules, or undefined if it goes on. */
export function gameEnd(game: Game): GameEnd | undefined {
  const positions = positionsOf(game);
  const now = positions[game.moves.length];
  if (legalMoves(now).length === 0) {
    const lack = materialOf(now, now.turn).pieces === 0 ? 'no pieces left' : 'no move';
    return { winner: opponent(now.turn), reason: `${capitalised(now.turn)} has ${lack}` };
  }
  const reason = reasonForDraw(game, positions);
  return reason === undefined ? undefined : { winner: null, reason };
}
