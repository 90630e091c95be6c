import { capitalised } from '../../core/words.ts';
import { type Game, positionsOf } from './game.ts';
import { geometryOf } from './geometry.ts';
import { legalMoves } from './moves.ts';
import { isKing, isSamePosition, kingOf, manOf, opponent, origin, type Position, pieceAt } from './position.ts';
import { type Colour, type Endgame, rulesOf } from './variants.ts';

/** How a game ended. */
export interface GameEnd {
  /** Null for a draw. */
  winner: Colour | null;
  /** In words, such as "White has no move". */
  reason: string;
}

interface Army {
  colour: Colour;
  kings: number;
  pieces: number;
}

interface EndgameRule {
  title: string;
  /** Both sides have a king, and `larger` has at least as many pieces as `smaller`. */
  applies(larger: Army, smaller: Army, position: Position): boolean;
  /** Whether a capture or a new king starts the count again. */
  restarts?: boolean;
}

function armyOf({ board }: Position, colour: Colour): Army {
  const kings = board.split(kingOf(colour)).length - 1;
  return { colour, kings, pieces: kings + board.split(manOf(colour)).length - 1 };
}

function holdsLongDiagonal(position: Position, { colour }: Army): boolean {
  const { cellOf, size } = geometryOf(position);
  const { column, row } = cellOf(position.board.indexOf(kingOf(colour)) + 1);
  return column + row === size - 1;
}

const upTo = (most: number): EndgameRule => ({
  title: `no capture and no new king in an ending of up to ${most} pieces`,
  applies: (larger, smaller) => larger.pieces + smaller.pieces <= most,
  restarts: true,
});

const ENDGAMES: Record<Endgame, EndgameRule> = {
  threeAgainstKing: {
    title: 'three pieces against a lone king',
    applies: (larger, smaller) => larger.pieces <= 3 && smaller.pieces === 1,
  },
  twoAgainstKing: {
    title: 'one or two pieces against a lone king',
    applies: (larger, smaller) => larger.pieces <= 2 && smaller.pieces === 1,
  },
  threeKingsAgainstKing: {
    title: 'three kings against a lone king',
    applies: (larger, smaller) => larger.kings >= 3 && smaller.pieces === 1,
  },
  kingOnLongDiagonal: {
    title: 'three pieces against a lone king on the long diagonal',
    applies: (larger, smaller, position) =>
      larger.pieces === 3 && smaller.pieces === 1 && holdsLongDiagonal(position, smaller),
  },
  twoEach: {
    title: 'at most two pieces a side',
    applies: (larger, smaller) =>
      larger.pieces <= 2 && larger.pieces + smaller.pieces <= larger.kings + smaller.kings + 1,
  },
  upToThreePieces: upTo(3),
  upToFivePieces: upTo(5),
  upToSevenPieces: upTo(7),
};

function isIn(rule: EndgameRule, position: Position): boolean {
  const [white, black] = [armyOf(position, 'white'), armyOf(position, 'black')];
  if (white.kings === 0 || black.kings === 0) return false;
  return white.pieces >= black.pieces ? rule.applies(white, black, position) : rule.applies(black, white, position);
}

function reasonForDraw({ start, moves }: Game, positions: Position[]): string | undefined {
  const now = positions[moves.length];
  if (positions.filter((earlier) => isSamePosition(earlier, now)).length >= 3) {
    return 'the same position has come up three times';
  }
  const heldFor = (movesEach: number, holds: (ply: number) => boolean) =>
    moves.length >= 2 * movesEach && moves.findLastIndex((_, ply) => !holds(ply)) < moves.length - 2 * movesEach;

  const { idleMoves, endgameMoves } = rulesOf(start);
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
    const lack = armyOf(now, now.turn).pieces === 0 ? 'no pieces left' : 'no move';
    return { winner: opponent(now.turn), reason: `${capitalised(now.turn)} has ${lack}` };
  }
  const reason = reasonForDraw(game, positions);
  return reason === undefined ? undefined : { winner: null, reason };
}
