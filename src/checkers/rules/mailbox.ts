// The moves of every variant, on a board that changes in place.
// The board is an array of flags, laid out so that a step in one direction is always the same stride: between the rows
// are slots of wall, and there is more above and below. So no step needs a bounds check.
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/phrases.ts';
import { type Direction, geometryOf, isBackward } from './geometry.ts';
import { isCrowningSquare, type Move, type Position, restingKing, type Square } from './position.ts';
import { type Colour, type Priority, type Rules, type Ruleset, rulesOf } from './variants.ts';

/** The edge, or a piece that has been jumped and stays until the move ends. */
const WALL = 0;
const VACANT = 1;
const WHITE = 2;
const BLACK = 4;
const KING = 8;

const FLAGS_BY_LETTER = new Uint8Array(128).fill(VACANT);
for (const [letter, flags] of Object.entries({ w: WHITE, W: WHITE | KING, b: BLACK, B: BLACK | KING })) {
  FLAGS_BY_LETTER[letter.charCodeAt(0)] = flags;
}

/** A Frisian or Turkish king among scattered pieces can have more paths than memory holds. No game comes near this. */
const MOST_CAPTURES = 500_000;

const NO_CAPTURES: readonly Square[] = Object.freeze([]);

/** How a capture ranks under each priority. Higher goes first. */
const RANKS: Record<Priority, (move: Move, kingOn: (square: Square) => number) => number> = {
  mostPieces: ({ captures }) => captures.length,
  mostValue: ({ captures }, kingOn) => captures.reduce((rank, square) => rank + (kingOn(square) ? 199 : 100), 0),
  byKing: ({ path }, kingOn) => kingOn(path[0]),
  mostKings: ({ captures }, kingOn) => captures.reduce((rank, square) => rank + kingOn(square), 0),
  kingSoonest: ({ captures }, kingOn) => captures.reduce((rank, square) => 2 * rank + kingOn(square), 0),
};

/** The flags of the neighbour one stride away, if the slot behind it is vacant. It has no branch to mispredict. */
const jumpable = (cells: Uint8Array, from: number, stride: number) =>
  cells[from + stride] & -(cells[from + 2 * stride] & VACANT);

/** How one side's pieces go, as strides. */
interface Side {
  manSteps: Int8Array;
  manJumps: Int8Array;
  kingSteps: Int8Array;
  kingJumps: Int8Array;
  /** By slot, 1 on the far row. */
  crowning: Uint8Array;
}

/** The slots, which rise with the squares' numbers, and each side's strides between them. */
function layoutOf(ruleset: Ruleset) {
  const { usesAllCells, menCaptureBackward } = rulesOf(ruleset);
  const { squares, cellOf, size, steps, jumps } = geometryOf(ruleset);
  // An odd width puts the dark cells at every second place, so the light ones can be left out.
  const width = (size + Math.max(...jumps.map(({ across }) => across))) | 1;
  const first = cellOf(1);
  const scale = (first.row === 0 ? 1 : -1) / (usesAllCells ? 1 : 2);
  const strideOf = ({ across, down }: Direction) => scale * (width * down + across);
  const margin = 2 * Math.max(...jumps.map(strideOf));
  const slots = squares
    .map(cellOf)
    .map(({ column, row }) => margin + strideOf({ across: column - first.column, down: row - first.row }));
  const squareOf = new Uint8Array(Math.max(...slots) + margin + 1).map((_, slot) => slots.indexOf(slot) + 1);
  const sideOf = (colour: Colour): Side => {
    const onward = (directions: readonly Direction[]) => directions.filter((way) => !isBackward(colour, way));
    return {
      manSteps: Int8Array.from(onward(steps), strideOf),
      manJumps: Int8Array.from(menCaptureBackward ? jumps : onward(jumps), strideOf),
      kingSteps: Int8Array.from(steps, strideOf),
      kingJumps: Int8Array.from(jumps, strideOf),
      crowning: squareOf.map((square) => Number(square > 0 && isCrowningSquare(ruleset, colour, square))),
    };
  };
  return { slotOf: Uint8Array.of(0, ...slots), squareOf, white: sideOf('white'), black: sideOf('black') };
}

export class Mailbox {
  private readonly rules: Rules;
  private readonly cells: Uint8Array;
  private readonly slotOf: Uint8Array;
  private readonly squareOf: Uint8Array;
  private readonly white: Side;
  private readonly black: Side;
  /** The slots of the mover's pieces. */
  private readonly movers: Uint8Array;
  private moverCount = 0;
  private own = WHITE;
  private foe = BLACK;
  private side: Side;
  /** The square of a king that may not step, or 0. */
  private resting = 0;
  /** The search for captures stops when it has found more than this. */
  private enough = 0;
  /** The capture being followed. */
  private readonly path: Square[] = [];
  private readonly taken: Square[] = [];

  constructor(ruleset: Ruleset) {
    const { slotOf, squareOf, white, black } = layoutOf(ruleset);
    this.rules = rulesOf(ruleset);
    this.cells = new Uint8Array(squareOf.length);
    this.slotOf = slotOf;
    this.squareOf = squareOf;
    this.white = white;
    this.black = black;
    this.side = white;
    this.movers = new Uint8Array(slotOf.length);
  }

  load(position: Position): this {
    const { cells, slotOf } = this;
    const { board, turn } = position;
    for (let index = 0; index < board.length; index++)
      cells[slotOf[index + 1]] = FLAGS_BY_LETTER[board.charCodeAt(index)];
    this.resting = restingKing(position);
    this.own = turn === 'white' ? WHITE : BLACK;
    this.foe = this.own ^ (WHITE | BLACK);
    this.side = turn === 'white' ? this.white : this.black;
    // Once the game is won, no piece is anybody's to move.
    if (this.rules.firstKingWins && /[WB]/.test(board)) this.own = WALL;
    this.findMovers();
    return this;
  }

  /** Every finished capture, before the variant says which must be taken. */
  allCaptures(): Move[] {
    const moves = this.findCaptures(MOST_CAPTURES);
    if (moves.length <= MOST_CAPTURES) return moves;
    const most = withCommas(MOST_CAPTURES);
    throw new InputError(`The position has over ${most} ways to capture, which is the limit. Take some pieces off.`);
  }

  canMove(): boolean {
    const moves = this.findCaptures(0);
    if (moves.length === 0) this.addSteps(moves);
    return moves.length > 0;
  }

  private findCaptures(enough: number): Move[] {
    this.enough = enough;
    const { cells, foe } = this;
    const { manJumps } = this.side;
    const moves: Move[] = [];
    for (let index = 0; index < this.moverCount; index++) {
      const from = this.movers[index];
      const piece = cells[from];
      let prey = 0;
      for (let way = 0; way < manJumps.length; way++) prey |= jumpable(cells, from, manJumps[way]);
      if (((prey & foe) | (piece & KING)) === 0) continue;
      // The square that it leaves is free to land on again.
      cells[from] = VACANT;
      this.addJumps(moves, from, piece > KING, piece < KING, 0, 0);
      cells[from] = piece;
    }
    return moves;
  }

  rank(priority: Priority, capture: Move): number {
    return RANKS[priority](capture, (square) => this.cells[this.slotOf[square]] & KING);
  }

  /** The captures that may be chosen. */
  captures(): Move[] {
    let captures = this.allCaptures();
    const { priorities } = this.rules;
    for (let index = 0; captures.length > 1 && index < priorities.length; index++) {
      const ranks = captures.map((move) => this.rank(priorities[index], move));
      const highest = ranks.reduce((most, rank) => Math.max(most, rank));
      captures = captures.filter((_, at) => ranks[at] === highest);
    }
    return captures;
  }

  /** Adds the moves that take nothing, whether or not a capture rules them out. */
  addSteps(moves: Move[]): void {
    for (let index = 0; index < this.moverCount; index++) this.addStepsFrom(this.squareOf[this.movers[index]], moves);
  }

  addStepsFrom(square: Square, moves: Move[]): void {
    const { cells, side } = this;
    const from = this.slotOf[square];
    if ((cells[from] & this.own) === 0 || square === this.resting) return;
    const king = cells[from] > KING;
    const flies = king && this.rules.flyingKings;
    const strides = king ? side.kingSteps : side.manSteps;
    for (let way = 0; way < strides.length; way++) {
      const stride = strides[way];
      for (let to = from + stride; cells[to] === VACANT; to = flies ? to + stride : 0) {
        moves.push({ path: [square, this.squareOf[to]], captures: NO_CAPTURES, crowns: !king && this.crownsOn(to) });
      }
    }
  }

  private findMovers(): void {
    const { cells, movers, slotOf, own } = this;
    let count = 0;
    for (let slot = slotOf[1], last = slotOf[slotOf.length - 1]; slot <= last; slot++) {
      // Every slot is written, and only the mover's are kept: that is quicker than a branch.
      movers[count] = slot;
      count += -(cells[slot] & own) >>> 31;
    }
    this.moverCount = count;
  }

  private crownsOn(slot: number): boolean {
    return this.side.crowning[slot] === 1;
  }

  /** Adds every way to finish a capture from a slot, but along the strides `back` and `barred`. */
  private addJumps(
    moves: Move[],
    from: number,
    king: boolean,
    beganAsMan: boolean,
    back: number,
    barred: number,
  ): void {
    const { cells, rules } = this;
    const strides = king ? this.side.kingJumps : this.side.manJumps;
    for (let way = 0; way < strides.length && moves.length <= this.enough; way++) {
      const stride = strides[way];
      if (stride === back || stride === barred) continue;
      let over = from + stride;
      if (king && rules.flyingKings) while (cells[over] === VACANT) over += stride;
      const prey = cells[over];
      if ((prey & this.foe) === 0 || cells[over + stride] !== VACANT) continue;
      if (prey > KING && !king && !rules.menCaptureKings) continue;
      cells[over] = rules.removesAtOnce ? VACANT : WALL;
      this.path.push(this.squareOf[from]);
      this.taken.push(this.squareOf[over]);
      const isCrowned = king || (rules.crownsInPassing && this.crownsOn(over + stride));
      this.land(moves, over + stride, stride, isCrowned, beganAsMan);
      this.path.pop();
      this.taken.pop();
      cells[over] = prey;
    }
  }

  /** Goes on from behind a jumped piece. The capture ends only if it can go on from no landing square. */
  private land(moves: Move[], behind: number, stride: number, king: boolean, beganAsMan: boolean): void {
    const { cells } = this;
    const flies = king && this.rules.flyingKings;
    const found = moves.length;
    for (let to = behind; cells[to] === VACANT; to = flies ? to + stride : 0) {
      // Going straight on is one move wherever the king pauses, so it is tried from the first square alone.
      this.addJumps(moves, to, king, beganAsMan, -stride, to === behind ? 0 : stride);
    }
    if (moves.length > found) return;
    const captures = this.taken.slice();
    for (let to = behind; cells[to] === VACANT; to = flies ? to + stride : 0) {
      this.path.push(this.squareOf[to]);
      moves.push({ path: this.path.slice(), captures, crowns: beganAsMan && (king || this.crownsOn(to)) });
      this.path.pop();
    }
  }
}
