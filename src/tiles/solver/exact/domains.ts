// The pieces that each cell may still take, with a trail to undo every change.
//
// A cell has no list until something narrows its choice, so memory follows the search and not cells × pieces. The
// lists lie end to end in one array. A piece is dropped by moving it past its list's end, so undoing is just a size.
export const UNLISTED = -1;

export class Domains {
  pieces = new Uint16Array(1 << 12);
  readonly starts: Int32Array;
  readonly sizes: Int32Array;
  /** The cells that have a list and no tile. */
  readonly frontier: number[] = [];
  readonly #frontierPlaces: Int32Array;
  /** Pairs of a cell and the size that it had. */
  readonly #trail: number[] = [];
  #end = 0;

  constructor(area: number) {
    this.starts = new Int32Array(area);
    this.sizes = new Int32Array(area).fill(UNLISTED);
    this.#frontierPlaces = new Int32Array(area).fill(-1);
  }

  /** A moment that `undoTo` can return to. */
  get mark(): number {
    return this.#trail.length;
  }

  /** Gives a cell an empty list, which `append` then fills with up to `room` pieces. */
  open(cell: number, room: number): void {
    if (this.#end + room > this.pieces.length) {
      const larger = new Uint16Array(2 * (this.#end + room));
      larger.set(this.pieces);
      this.pieces = larger;
    }
    this.#trail.push(cell, UNLISTED);
    this.starts[cell] = this.#end;
    this.sizes[cell] = 0;
    this.joinFrontier(cell);
  }

  append(cell: number, piece: number): void {
    this.pieces[this.#end++] = piece;
    this.sizes[cell]++;
  }

  /** Keeps the pieces whose `keys[piece * 4 + side]` is stamped. Returns whether any was dropped. */
  keepStamped(cell: number, keys: Uint16Array, side: number, stamps: Float64Array, stamp: number): boolean {
    const { pieces } = this;
    const start = this.starts[cell];
    let end = start + this.sizes[cell];
    for (let at = end - 1; at >= start; at--) {
      const piece = pieces[at];
      if (stamps[keys[piece * 4 + side]] === stamp) continue;
      pieces[at] = pieces[--end];
      pieces[end] = piece;
    }
    return this.#shrink(cell, end - start);
  }

  /** Returns whether any piece was dropped. */
  keep(cell: number, isKept: (piece: number, cell: number) => boolean): boolean {
    const { pieces } = this;
    const start = this.starts[cell];
    let end = start + this.sizes[cell];
    for (let at = end - 1; at >= start; at--) {
      const piece = pieces[at];
      if (isKept(piece, cell)) continue;
      pieces[at] = pieces[--end];
      pieces[end] = piece;
    }
    return this.#shrink(cell, end - start);
  }

  undoTo(mark: number): void {
    const trail = this.#trail;
    while (trail.length > mark) {
      const size = trail.pop() as number;
      const cell = trail.pop() as number;
      this.sizes[cell] = size;
      if (size !== UNLISTED) continue;
      this.#end = this.starts[cell];
      this.leaveFrontier(cell);
    }
  }

  joinFrontier(cell: number): void {
    this.#frontierPlaces[cell] = this.frontier.push(cell) - 1;
  }

  leaveFrontier(cell: number): void {
    const place = this.#frontierPlaces[cell];
    if (place < 0) return;
    const last = this.frontier.pop() as number;
    if (last !== cell) this.frontier[place] = last;
    this.#frontierPlaces[last] = place;
    this.#frontierPlaces[cell] = -1;
  }

  #shrink(cell: number, size: number): boolean {
    if (size === this.sizes[cell]) return false;
    this.#trail.push(cell, this.sizes[cell]);
    this.sizes[cell] = size;
    return true;
  }
}
