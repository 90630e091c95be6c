// The one table of what differs between the variants. docs/checkers/reference.md names the source of each one's rules.
import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/phrases.ts';

/** The names of the variants that can be played. */
export const VARIANTS = [
  'english',
  'pool',
  'russian',
  'brazilian',
  'international',
  'italian',
  'czech',
  'spanish',
  'portuguese',
  'frisian',
  'frysk',
  'antidraughts',
  'breakthrough',
  'turkish',
] as const;

/** A set of rules. */
export type Variant = (typeof VARIANTS)[number];

/** A side. Red is Black. */
export type Colour = 'white' | 'black';

/** Which rules a position is under. */
export interface Ruleset {
  readonly variant: Variant;
  /** Marks Pool as it is played outside America: White moves first, and squares are named a1 to h8. */
  readonly algebraic?: true;
}

/**
 * What makes one capture go before another. For `mostValue` a man is worth 100 and a king 199, so that n kings are
 * worth less than 2n men and more than 2n - 1.
 */
export type Priority = 'mostPieces' | 'mostValue' | 'byKing' | 'mostKings' | 'kingSoonest';

/**
 * Four directions. `straight` is along rows and columns, from one playing square to the next, so it passes over the
 * light cells where they are not played on. `geometry.ts` turns lines into steps.
 */
export type Lines = 'diagonal' | 'straight';

/** The endings that are drawn when they last too long. `draws.ts` knows each by its name. */
export type Endgame =
  | 'threeAgainstKing'
  | 'twoAgainstKing'
  | 'threeKingsAgainstKing'
  | 'kingOnLongDiagonal'
  | 'twoEach'
  | 'twoKingsAgainstKing'
  | 'kingEach'
  | 'threeKingsOnLongDiagonal'
  | 'upToFivePieces'
  | 'upToSevenPieces';

export interface Rules {
  readonly title: string;
  /** Whether the title names the game with no "checkers" after it. */
  readonly standsAlone?: true;
  /** The number that names the variant in PDN. */
  readonly gameType: number;
  /** What a win scores in PDN: `1-0` or `2-0`. */
  readonly winPoints: 1 | 2;
  readonly size: 8 | 10;
  /** Whether the light cells are played on too. */
  readonly usesAllCells: boolean;
  /** Whether each player's bottom left corner is light. */
  readonly mirrored: boolean;
  /** Who starts on the low numbers. With White at the bottom, square 1 is the top left one or the bottom right one. */
  readonly lowNumbers: Colour;
  /** The rows that a side's men fill at the start, counted from 0 at its own edge. */
  readonly startRows: readonly number[];
  readonly firstMover: Colour;
  readonly notation: 'numeric' | 'algebraic';
  readonly captureSign: 'x' | ':';

  /** How pieces move when they take nothing. A man goes one square in any of these directions but backward. */
  readonly stepLines: Lines;
  /** How men and kings capture. A capture may turn from any of these lines to any other. */
  readonly captureLines: readonly Lines[];
  readonly flyingKings: boolean;
  /** Sideways is not backward. */
  readonly menCaptureBackward: boolean;
  readonly menCaptureKings: boolean;
  /**
   * Whether a man who reaches the far row during a capture goes on as a king. Otherwise he goes on as a man if he can,
   * and is crowned only if he ends there.
   */
  readonly crownsInPassing: boolean;
  /**
   * Whether each piece leaves the board as it is jumped, so that the capture may cross or land on its square later. It
   * may never turn straight back between two jumps. Otherwise jumped pieces stay, and block, until the move ends.
   */
  readonly removesAtOnce: boolean;
  /** Weightiest first. With none, any capture may be chosen. */
  readonly priorities: readonly Priority[];
  /**
   * How many steps (moves that take nothing) in a row one king may make while its side has a man, or Infinity. A
   * king's step counts 1, or one more if that king also made the side's last move as a step. Any other move of the
   * side clears its count, as does the loss of that king or of its last man. At the limit that king may only capture,
   * even if that leaves the side with no move. `Position.kingRuns` holds the counts.
   */
  readonly kingStepLimit: number;

  /** Whether a side with no move, or no pieces, on its turn has won. Otherwise it has lost. */
  readonly noMoveWins: boolean;
  /**
   * Whether a king on the board ends the game, so that there is no legal move. Its side has won. If a position is set
   * up with kings on both sides, the side that is not to move has won.
   */
  readonly firstKingWins: boolean;
  /** Whether one piece each, of any kind, is a draw at once, even with a capture on offer. Moves stay legal. */
  readonly onePieceEachDraws: boolean;
  /** Whether a side with no move draws if both sides have pieces and the other would have no move either. */
  readonly mutualBlockDraws: boolean;
  /** How many times a position comes up to draw the game, or Infinity. */
  readonly repetitions: number;
  /** The idle moves each that draw the game, or Infinity. A king's move that takes nothing is idle. */
  readonly idleMoves: number;
  /** Whether a man's move that takes nothing is idle too, even if it crowns him. */
  readonly menMoveIdly: boolean;
  /** The moves each that an ending may last. */
  readonly endgameMoves: Readonly<Partial<Record<Endgame, number>>>;
}

const english: Rules = {
  title: 'English',
  gameType: 21,
  winPoints: 1,
  size: 8,
  usesAllCells: false,
  mirrored: false,
  lowNumbers: 'black',
  startRows: [0, 1, 2],
  firstMover: 'black',
  notation: 'numeric',
  captureSign: 'x',
  stepLines: 'diagonal',
  captureLines: ['diagonal'],
  flyingKings: false,
  menCaptureBackward: false,
  menCaptureKings: true,
  crownsInPassing: false,
  removesAtOnce: false,
  priorities: [],
  kingStepLimit: Infinity,
  noMoveWins: false,
  firstKingWins: false,
  onePieceEachDraws: false,
  mutualBlockDraws: false,
  repetitions: 3,
  idleMoves: 40,
  menMoveIdly: false,
  endgameMoves: {},
};

const flying = { flyingKings: true, menCaptureBackward: true };
const likeChess = { firstMover: 'white', notation: 'algebraic' } as const;

const international: Rules = {
  ...english,
  ...flying,
  title: 'International',
  gameType: 20,
  winPoints: 2,
  size: 10,
  startRows: [0, 1, 2, 3],
  firstMover: 'white',
  priorities: ['mostPieces'],
  idleMoves: 25,
  endgameMoves: { threeAgainstKing: 16, twoAgainstKing: 5 },
};

const spanish: Rules = {
  ...english,
  title: 'Spanish',
  gameType: 24,
  mirrored: true,
  lowNumbers: 'white',
  firstMover: 'white',
  flyingKings: true,
  priorities: ['mostPieces', 'mostKings'],
  idleMoves: 20,
  endgameMoves: { threeKingsOnLongDiagonal: 12 },
};

const frisian: Rules = {
  ...international,
  title: 'Frisian',
  gameType: 40,
  winPoints: 1,
  captureLines: ['diagonal', 'straight'],
  priorities: ['mostValue', 'byKing'],
  kingStepLimit: 3,
  repetitions: Infinity,
  idleMoves: Infinity,
  // A king each is a draw unless one is about to be lost, and two moves each are enough to show that.
  endgameMoves: { twoKingsAgainstKing: 7, kingEach: 2 },
};

const noCounts = { idleMoves: Infinity, endgameMoves: {} };

const RULES: Record<Variant, Rules> = {
  english,
  pool: {
    ...english,
    ...flying,
    title: 'Pool',
    gameType: 23,
    idleMoves: 30,
    endgameMoves: { threeKingsAgainstKing: 13 },
  },
  russian: {
    ...english,
    ...flying,
    ...likeChess,
    title: 'Russian',
    gameType: 25,
    captureSign: ':',
    crownsInPassing: true,
    // This covers the 15 moves allowed to three kings or more against one, since only kings are left to move.
    idleMoves: 15,
    endgameMoves: {
      kingOnLongDiagonal: 5,
      twoAgainstKing: 5,
      upToFivePieces: 30,
      upToSevenPieces: 60,
    },
  },
  brazilian: {
    ...english,
    ...flying,
    ...likeChess,
    title: 'Brazilian',
    gameType: 26,
    priorities: ['mostPieces'],
    idleMoves: 20,
    endgameMoves: { twoEach: 5, kingOnLongDiagonal: 5 },
  },
  international,
  italian: {
    ...english,
    title: 'Italian',
    gameType: 22,
    mirrored: true,
    firstMover: 'white',
    menCaptureKings: false,
    priorities: ['mostPieces', 'byKing', 'mostKings', 'kingSoonest'],
    repetitions: 4,
  },
  czech: {
    ...english,
    ...likeChess,
    title: 'Czech',
    gameType: 29,
    flyingKings: true,
    priorities: ['byKing'],
    idleMoves: 15,
  },
  spanish,
  // PDN gives it the same board and numbers as Spanish.
  portuguese: { ...spanish, title: 'Portuguese', gameType: 28 },
  frisian,
  frysk: { ...frisian, title: 'Frysk!', standsAlone: true, gameType: 97, startRows: [0] },
  antidraughts: {
    ...international,
    ...noCounts,
    title: 'Antidraughts',
    standsAlone: true,
    gameType: 98,
    noMoveWins: true,
  },
  breakthrough: {
    ...international,
    ...noCounts,
    title: 'Breakthrough',
    standsAlone: true,
    gameType: 96,
    firstKingWins: true,
  },
  turkish: {
    ...english,
    ...likeChess,
    title: 'Turkish',
    gameType: 30,
    usesAllCells: true,
    startRows: [1, 2],
    stepLines: 'straight',
    captureLines: ['straight'],
    flyingKings: true,
    removesAtOnce: true,
    priorities: ['mostPieces'],
    onePieceEachDraws: true,
    mutualBlockDraws: true,
    idleMoves: 25,
    menMoveIdly: true,
  },
};

const ALGEBRAIC_POOL: Rules = { ...RULES.pool, ...likeChess };

export const rulesOf = ({ variant, algebraic }: Ruleset): Rules => (algebraic ? ALGEBRAIC_POOL : RULES[variant]);

/** The game's name in a sentence: "Russian checkers", "Antidraughts". */
export function gameName(ruleset: Ruleset): string {
  const { title, standsAlone } = rulesOf(ruleset);
  return standsAlone ? title : `${title} checkers`;
}

/** Checks a variant's name where it enters. `isAlgebraic` tells how the text at hand names its squares. */
export function chooseRuleset(name = 'english', isAlgebraic = false): Ruleset {
  const variant = VARIANTS.find(
    (known) =>
      known ===
      name
        .trim()
        .toLowerCase()
        .replace(/^frysk!$/, 'frysk'),
  );
  if (!variant) throw new InputError(`There is no variant ${quote(name)}. Choose ${listed(VARIANTS, 'or')}.`);
  return variant === 'pool' && isAlgebraic ? { variant, algebraic: true } : { variant };
}
