// The moves of every variant, on a board that changes in place. The engine has a faster generator for English alone.
// The board is an array of flags, laid out so that a diagonal step is always the same stride: between each pair of
// rows is one slot of wall, and there is more above and below. So no step needs a bounds check.
import { geometryOf } from './geometry.ts';
import { isCrowningSquare, type Move, type Square } from './position.ts';
import { type Colour, type Priority, type Rules, type Ruleset, rulesOf } from './variants.ts';

/** The edge, or a piece that has been jumped: it stays until the move ends, and blocks. */
const WALL = 0;
const VACANT = 1;
const WHITE = 2;
const BLACK = 4;
const KING = 8;

const FLAGS_BY_LETTER = new Uint8Array(128).fill(VACANT);
for (const [letter, flags] of Object.entries({ w: WHITE, W: WHITE | KING, b: BLACK, B: BLACK | KING })) {
  FLAGS_BY_LETTER[letter.charCodeAt(0)] = flags;
}

const NO_CAPTURES: readonly Square[] = Object.freeze([]);

/** How a capture ranks under each priority. Higher goes first. */
const RANKS: Record<Priority, (move: Move, kingOn: (square: Square) => number) => number> = {
  mostPieces: ({ captures }) => captures.length,
  byKing: ({ path }, kingOn) => kingOn(path[0]),
  mostKings: ({ captures }, kingOn) => captures.reduce((rank, square) => rank + kingOn(square), 0),
  kingSoonest: ({ captures }, kingOn) => captures.reduce((rank, square) => 2 * rank + kingOn(square), 0),
};

/** The flags of the neighbour one stride away, if the slot behind it is vacant. It has no branch to mispredict. */
const jumpable = (cells: Uint8Array, from: number, stride: number) =>
  cells[from + stride] & -(cells[from + 2 * stride] & VACANT);

export class Mailbox {
  private readonly rules: Rules;
  private readonly cells: Uint8Array;
  private readonly slotOf: Uint8Array;
  private readonly squareOf: Uint8Array;
  /** Up and left, up and right, down and left, down and right. */
  private readonly strides: Int8Array;
  /** The slots of the mover's pieces. */
  private readonly movers: Uint8Array;
  private moverCount = 0;
  private own = WHITE;
  private foe = BLACK;
  /** The first of the two directions in which the mover's men go. */
  private forward = 0;
  /** The capture being followed. */
  private readonly path: Square[] = [];
  private readonly taken: Square[] = [];

  constructor(ruleset: Ruleset) {
    const { squares, cellOf, size } = geometryOf(ruleset);
    const half = size / 2;
    const margin = size + 2;
    this.rules = rulesOf(ruleset);
    this.cells = new Uint8Array(squares.length + half + 2 * margin);
    const slots = squares.map(cellOf).map(({ column, row }) => margin + (((size + 1) * row + column) >> 1));
    this.slotOf = Uint8Array.of(0, ...slots);
    this.squareOf = this.cells.map((_, slot) => Math.max(0, this.slotOf.indexOf(slot)));
    this.strides = Int8Array.of(-half - 1, -half, half, half + 1);
    this.movers = new Uint8Array(squares.length + 1);
  }

  load({ board, turn }: { board: string; turn: Colour }): this {
    const { cells, slotOf } = this;
    for (let index = 0; index < board.length; index++)
      cells[slotOf[index + 1]] = FLAGS_BY_LETTER[board.charCodeAt(index)];
    return this.giveTurn(turn === 'white' ? WHITE : BLACK);
  }

  /** Becomes the board after a move on another. */
  follow(parent: Mailbox, { path, captures, crowns }: Move): this {
    const { cells, slotOf } = this;
    cells.set(parent.cells);
    const piece = cells[slotOf[path[0]]];
    cells[slotOf[path[0]]] = VACANT;
    if (captures !== NO_CAPTURES) for (const square of captures) cells[slotOf[square]] = VACANT;
    cells[slotOf[path[path.length - 1]]] = crowns ? piece | KING : piece;
    return this.giveTurn(parent.foe);
  }

  /** Every finished capture, before the variant says which must be taken. */
  allCaptures(): Move[] {
    const { cells, strides, foe } = this;
    const moves: Move[] = [];
    const left = strides[this.forward];
    const right = strides[this.forward + 1];
    const foeBehind = this.rules.menCaptureBackward ? foe : 0;
    for (let index = 0; index < this.moverCount; index++) {
      const from = this.movers[index];
      const piece = cells[from];
      const ahead = jumpable(cells, from, left) | jumpable(cells, from, right);
      const behind = jumpable(cells, from, -left) | jumpable(cells, from, -right);
      if (((ahead & foe) | (behind & foeBehind) | (piece & KING)) === 0) continue;
      // The square that it leaves is free to land on again.
      cells[from] = VACANT;
      this.addJumps(moves, from, piece > KING, piece < KING, 0);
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

  countSteps(): number {
    const { cells, strides } = this;
    const left = strides[this.forward];
    const right = strides[this.forward + 1];
    let count = 0;
    for (let index = 0; index < this.moverCount; index++) {
      const from = this.movers[index];
      if (cells[from] > KING) count += this.addStepsFrom(this.squareOf[from]);
      else count += (cells[from + left] & VACANT) + (cells[from + right] & VACANT);
    }
    return count;
  }

  /** Adds the moves that take nothing, whether or not a capture rules them out. */
  addSteps(moves: Move[]): void {
    for (let index = 0; index < this.moverCount; index++) this.addStepsFrom(this.squareOf[this.movers[index]], moves);
  }

  /** Counts one piece's steps, and adds them to any list given. */
  addStepsFrom(square: Square, moves?: Move[]): number {
    const { cells, forward } = this;
    const from = this.slotOf[square];
    if ((cells[from] & this.own) === 0) return 0;
    const king = cells[from] > KING;
    const flies = king && this.rules.flyingKings;
    let count = 0;
    for (let direction = king ? 0 : forward; direction < (king ? 4 : forward + 2); direction++) {
      const stride = this.strides[direction];
      for (let to = from + stride; cells[to] === VACANT; to = flies ? to + stride : 0) {
        count++;
        moves?.push({ path: [square, this.squareOf[to]], captures: NO_CAPTURES, crowns: !king && this.crownsOn(to) });
      }
    }
    return count;
  }

  private giveTurn(own: number): this {
    const { cells, movers, slotOf } = this;
    let count = 0;
    for (let slot = slotOf[1], last = slotOf[slotOf.length - 1]; slot <= last; slot++) {
      // Every slot is written, and only the mover's are kept: that is quicker than a branch.
      movers[count] = slot;
      count += -(cells[slot] & own) >>> 31;
    }
    this.moverCount = count;
    this.own = own;
    this.foe = own ^ (WHITE | BLACK);
    this.forward = own === WHITE ? 0 : 2;
    return this;
  }

  private crownsOn(slot: number): boolean {
    return isCrowningSquare(this.rules.size, this.own === WHITE ? 'white' : 'black', this.squareOf[slot]);
  }

  /** Adds every way to finish a capture from a slot, but along the `barred` stride. */
  private addJumps(moves: Move[], from: number, king: boolean, beganAsMan: boolean, barred: number): void {
    const { cells, rules } = this;
    const isForwardOnly = !king && !rules.menCaptureBackward;
    const first = isForwardOnly ? this.forward : 0;
    for (let direction = first; direction < first + (isForwardOnly ? 2 : 4); direction++) {
      const stride = this.strides[direction];
      let over = from + stride;
      if (king && rules.flyingKings) while (cells[over] === VACANT) over += stride;
      const prey = cells[over];
      if ((prey & this.foe) === 0 || cells[over + stride] !== VACANT || stride === barred) continue;
      if (prey > KING && !king && !rules.menCaptureKings) continue;
      cells[over] = WALL;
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
      this.addJumps(moves, to, king, beganAsMan, to === behind ? 0 : stride);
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
