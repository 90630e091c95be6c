// The one table of what differs between the variants. docs/checkers.md names the source of each one's draw rules.
import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/phrases.ts';

/** The names of the variants that can be played. */
export const VARIANTS = ['english', 'pool', 'russian', 'brazilian', 'international', 'italian', 'czech'] as const;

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

/** What makes one capture go before another. */
export type Priority = 'mostPieces' | 'byKing' | 'mostKings' | 'kingSoonest';

/** The endings that are drawn when they last too long. `draws.ts` knows each by its name. */
export type Endgame =
  | 'threeAgainstKing'
  | 'twoAgainstKing'
  | 'threeKingsAgainstKing'
  | 'kingOnLongDiagonal'
  | 'twoEach'
  | 'upToFivePieces'
  | 'upToSevenPieces';

export interface Rules {
  readonly title: string;
  /** The number that names the variant in PDN. */
  readonly gameType: number;
  readonly size: 8 | 10;
  /** Whether each player's bottom left corner is light. */
  readonly mirrored: boolean;
  readonly firstMover: Colour;
  readonly notation: 'numeric' | 'algebraic';
  readonly captureSign: 'x' | ':';
  readonly flyingKings: boolean;
  readonly menCaptureBackward: boolean;
  readonly menCaptureKings: boolean;
  /** Whether a man who reaches the far row during a capture goes on as a king. */
  readonly crownsInPassing: boolean;
  /** Weightiest first. With none, any capture may be chosen. */
  readonly priorities: readonly Priority[];
  /** How many times a position comes up to draw the game. */
  readonly repetitions: 3 | 4;
  /** The moves each, with no capture and no man moved, that draw the game. */
  readonly idleMoves: number;
  /** The moves each that an ending may last. */
  readonly endgameMoves: Readonly<Partial<Record<Endgame, number>>>;
}

const english: Rules = {
  title: 'English',
  gameType: 21,
  size: 8,
  mirrored: false,
  firstMover: 'black',
  notation: 'numeric',
  captureSign: 'x',
  flyingKings: false,
  menCaptureBackward: false,
  menCaptureKings: true,
  crownsInPassing: false,
  priorities: [],
  repetitions: 3,
  idleMoves: 40,
  endgameMoves: {},
};

const flying = { flyingKings: true, menCaptureBackward: true };
const likeChess = { firstMover: 'white', notation: 'algebraic' } as const;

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
  international: {
    ...english,
    ...flying,
    title: 'International',
    gameType: 20,
    size: 10,
    firstMover: 'white',
    priorities: ['mostPieces'],
    idleMoves: 25,
    endgameMoves: { threeAgainstKing: 16, twoAgainstKing: 5 },
  },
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
};

const ALGEBRAIC_POOL: Rules = { ...RULES.pool, ...likeChess };

export const rulesOf = ({ variant, algebraic }: Ruleset): Rules => (algebraic ? ALGEBRAIC_POOL : RULES[variant]);

/** Checks a variant's name where it enters. `isAlgebraic` tells how the text at hand names its squares. */
export function chooseRuleset(name = 'english', isAlgebraic = false): Ruleset {
  const variant = VARIANTS.find((known) => known === name.trim().toLowerCase());
  if (!variant) throw new InputError(`There is no variant ${quote(name)}. Choose ${listed(VARIANTS, 'or')}.`);
  return variant === 'pool' && isAlgebraic ? { variant, algebraic: true } : { variant };
}
