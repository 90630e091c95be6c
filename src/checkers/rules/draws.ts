// The draws by a count of moves, kept a move at a time so that a search can carry them along a line.
import { geometryOf } from './geometry.ts';
import { isKing, kingOf, type Move, origin, type Position, pieceAt } from './position.ts';
import { type Colour, type Endgame, type Rules, type Ruleset, rulesOf } from './variants.ts';

/** The plies counted so far under each rule of a variant: the idle rule, then its `endgameMoves` in their order. */
export type DrawCounts = readonly number[];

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

/** The letters of the pieces on the long diagonal. */
function onLongDiagonal(position: Position): string {
  const { squareAt, size } = geometryOf(position);
  const { mirrored } = rulesOf(position);
  let pieces = '';
  for (let row = 0; row < size; row++) {
    pieces += pieceAt(position, squareAt(mirrored ? row : size - 1 - row, row) ?? 0) ?? '';
  }
  return pieces;
}

const kingsAgainstKing = (kings: number) => (larger: Material, smaller: Material) =>
  larger.kings === kings && larger.pieces === kings && smaller.pieces === 1;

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
  threeKingsAgainstKing: { title: 'three kings against a lone king', applies: kingsAgainstKing(3) },
  twoKingsAgainstKing: { title: 'two kings against a lone king', applies: kingsAgainstKing(2) },
  kingEach: { title: 'one king against one', applies: kingsAgainstKing(1) },
  threeKingsOnLongDiagonal: {
    title: 'three kings, one of them on the long diagonal, against a lone king',
    applies: (larger, smaller, position) =>
      kingsAgainstKing(3)(larger, smaller) && onLongDiagonal(position).includes(kingOf(larger.colour)),
  },
  kingOnLongDiagonal: {
    title: 'three pieces against a lone king that holds the long diagonal',
    applies: (larger, smaller, position) =>
      larger.pieces === 3 && smaller.pieces === 1 && onLongDiagonal(position) === kingOf(smaller.colour),
  },
  twoEach: {
    title: 'at most two pieces a side',
    applies: (larger, smaller) =>
      larger.pieces <= 2 && larger.pieces + smaller.pieces <= larger.kings + smaller.kings + 1,
  },
  upToFivePieces: upTo(5),
  upToSevenPieces: upTo(7),
};

type Limit = EndgameRule & { movesEach: number };

const LIMITS = new Map<Rules, Limit[]>();

function limitsOf(ruleset: Ruleset): Limit[] {
  const rules = rulesOf(ruleset);
  let limits = LIMITS.get(rules);
  if (!limits) {
    limits = Object.entries(rules.endgameMoves).map(([name, movesEach]) => ({
      ...ENDGAMES[name as Endgame],
      movesEach,
    }));
    LIMITS.set(rules, limits);
  }
  return limits;
}

/** The larger side, then the smaller. Undefined unless both have a king, since no ending is counted until then. */
function sidesOf({ board }: Position): [Material, Material] | undefined {
  if (!board.includes('W') || !board.includes('B')) return undefined;
  const white: Material = { colour: 'white', kings: 0, pieces: 0 };
  const black: Material = { colour: 'black', kings: 0, pieces: 0 };
  for (let index = 0; index < board.length; index++) {
    const letter = board[index];
    if (letter === '.') continue;
    const side = letter === 'w' || letter === 'W' ? white : black;
    side.pieces++;
    if (letter === 'W' || letter === 'B') side.kings++;
  }
  return white.pieces >= black.pieces ? [white, black] : [black, white];
}

/** The counts of a game in which nobody has moved yet. */
export const noDrawCounts = (ruleset: Ruleset): DrawCounts => [0, ...limitsOf(ruleset).map(() => 0)];

/** The counts after a move. An ending counts the moves that are made from a position to which it applies. */
export function countMove(counts: DrawCounts, before: Position, move: Move): DrawCounts {
  const takesNothing = move.captures.length === 0;
  const isIdle = takesNothing && (rulesOf(before).menMoveIdly || isKing(pieceAt(before, origin(move))));
  const next = [isIdle ? counts[0] + 1 : 0];
  const limits = limitsOf(before);
  const sides = limits.length > 0 ? sidesOf(before) : undefined;
  for (const { applies, restarts } of limits) {
    const goesOn = sides && applies(sides[0], sides[1], before) && (!restarts || (takesNothing && !move.crowns));
    next.push(goesOn ? counts[next.length] + 1 : 0);
  }
  return next;
}

/** Of the endings that apply to a position, the one that draws soonest. */
function soonestEnding(counts: DrawCounts, position: Position): { limit: Limit; plies: number } | undefined {
  const limits = limitsOf(position);
  const sides = limits.length > 0 ? sidesOf(position) : undefined;
  let soonest: { limit: Limit; plies: number } | undefined;
  for (let index = 0; sides && index < limits.length; index++) {
    const limit = limits[index];
    const plies = Math.max(0, 2 * limit.movesEach - counts[index + 1]);
    if (plies < (soonest?.plies ?? Infinity) && limit.applies(sides[0], sides[1], position)) soonest = { limit, plies };
  }
  return soonest;
}

/** The plies until the idle rule, and the soonest ending that applies, would draw. Infinity where there is none. */
export function pliesLeft(counts: DrawCounts, position: Position): { idle: number; ending: number } {
  return {
    idle: Math.max(0, 2 * rulesOf(position).idleMoves - counts[0]),
    ending: soonestEnding(counts, position)?.plies ?? Infinity,
  };
}

/** Why the counts draw the game, if they do. A side with no move has lost all the same. */
export function drawByCount(counts: DrawCounts, position: Position): string | undefined {
  const { idleMoves, menMoveIdly } = rulesOf(position);
  if (counts[0] >= 2 * idleMoves)
    return `${idleMoves} moves each with no capture${menMoveIdly ? '' : ' and no man moved'}`;
  const ending = soonestEnding(counts, position);
  return ending?.plies === 0 ? `${ending.limit.movesEach} moves each with ${ending.limit.title}` : undefined;
}
