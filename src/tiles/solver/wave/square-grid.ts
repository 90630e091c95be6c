// The squares of a problem whose set has a sample: where they lie, which are neighbours, and how those overlap. Squares
// are numbered row by row. They need not agree about a hole.
import { wrapsAt } from '../../rules/layout.ts';
import { type Pattern, patternsOf, type Sample, squareStarts } from '../../rules/sample.ts';
import { OUTSIDE, type Problem } from '../model/problem.ts';
import { type Overlap, overlapsOf } from './overlap.ts';

export const NO_SQUARE = -1;

/** The squares along one side of the board. */
class Axis {
  readonly first: number;
  readonly count: number;
  readonly wraps: boolean;
  readonly #length: number;

  constructor(length: number, side: number, wraps: boolean) {
    ({ first: this.first, count: this.count } = squareStarts(length, side, wraps));
    this.wraps = wraps;
    this.#length = length;
  }

  /** The square that is some places on from another, or `NO_SQUARE`. */
  step(square: number, by: number): number {
    const to = square + by;
    if (this.wraps) return ((to % this.count) + this.count) % this.count;
    return to >= 0 && to < this.count ? to : NO_SQUARE;
  }

  /** The row or column of the board at an offset in a square. It is −1 if the square sticks out there. */
  lineAt(square: number, offset: number): number {
    const line = this.first + square + offset;
    return line < 0 ? -1 : line % this.#length;
  }

  /** The last square that has a row or column. */
  squareAt(line: number): number {
    return Math.min(line - this.first, this.count - 1);
  }

  /** The squares within some places of one, each once. */
  near(square: number, reach: number): number[] {
    const places = Array.from({ length: Math.min(2 * reach + 1, 2 * this.count + 1) }, (_, place) => place);
    const from = -Math.min(reach, this.count);
    return [...new Set(places.map((place) => this.step(square, from + place)))].filter((each) => each !== NO_SQUARE);
  }
}

export class SquareGrid {
  readonly problem: Problem;
  readonly side: number;
  readonly patterns: readonly Pattern[];
  /** By word of the patterns, its type. */
  readonly types: Int32Array;
  readonly across: Axis;
  readonly down: Axis;
  readonly count: number;
  /** By `square * 4 + side`: the neighbour, and its place in `overlaps`. */
  readonly neighbours: Int32Array;
  readonly links: Int32Array;
  readonly overlaps: Overlap[] = [];
  readonly hasHoles: boolean;

  constructor(problem: Problem) {
    const { width, height, set, rules } = problem.layout;
    const sample = set.sample as Sample;
    const { words, list } = patternsOf(sample);
    const typesByName = new Map(set.tiles.map(({ name }, type) => [name, type]));
    this.problem = problem;
    this.side = sample.pattern;
    this.patterns = list;
    this.types = Int32Array.from(words, (word) => typesByName.get(word) as number);
    this.across = new Axis(width, this.side, wrapsAt(rules, 1));
    this.down = new Axis(height, this.side, wrapsAt(rules, 0));
    this.count = this.across.count * this.down.count;
    this.neighbours = new Int32Array(this.count * 4).fill(NO_SQUARE);
    this.links = new Int32Array(this.count * 4);
    this.hasHoles =
      this.across.first < 0 || this.down.first < 0 || problem.layout.cells.some((row) => row.includes(null));
    this.#link(1, 1);
    this.#link(2, this.side);
  }

  /** The problem's cell at an offset in a square, which counts row by row. */
  cellIn(square: number, offset: number): number {
    const { across, down, side } = this;
    const x = across.lineAt(square % across.count, offset % side);
    const y = down.lineAt(Math.floor(square / across.count), Math.floor(offset / side));
    return x < 0 || y < 0 ? 0 : (y + 1) * this.problem.stride + x + 1;
  }

  /** The offsets in a square that are no holes. */
  offsetsIn(square: number): number[] {
    const offsets = [...Array(this.side * this.side).keys()];
    return offsets.filter((offset) => this.problem.given[this.cellIn(square, offset)] !== OUTSIDE);
  }

  /** One square that has a cell. */
  squareAt(cell: number): number {
    const { stride } = this.problem;
    return (
      this.down.squareAt(Math.floor(cell / stride) - 1) * this.across.count + this.across.squareAt((cell % stride) - 1)
    );
  }

  /** Where a cell is in that square. */
  offsetOf(cell: number): number {
    const { across, down, problem } = this;
    const x = (cell % problem.stride) - 1;
    const y = Math.floor(cell / problem.stride) - 1;
    return (y - down.first - down.squareAt(y)) * this.side + x - across.first - across.squareAt(x);
  }

  /** The square that is some columns and rows on from another, or `NO_SQUARE`. */
  moved(square: number, right: number, below: number): number {
    const x = this.across.step(square % this.across.count, right);
    const y = this.down.step(Math.floor(square / this.across.count), below);
    return x === NO_SQUARE || y === NO_SQUARE ? NO_SQUARE : y * this.across.count + x;
  }

  /** The squares within some rows and columns of one. */
  near(square: number, reach: number): number[] {
    const { across, down } = this;
    const columns = across.near(square % across.count, reach);
    return down.near(Math.floor(square / across.count), reach).flatMap((y) => columns.map((x) => y * across.count + x));
  }

  /** Links each square with its neighbour to the east or the south, which is `shift` offsets on. */
  #link(side: number, shift: number): void {
    const isShared = (offset: number) => (shift === 1 ? offset % this.side > 0 : offset >= shift);
    const whole = [...Array(this.side * this.side).keys()].filter(isShared);
    const known = new Map<string, number>();
    const linkOver = (offsets: number[]) => {
      const key = offsets.join();
      if (!known.has(key)) known.set(key, this.overlaps.push(...overlapsOf(this.patterns, offsets, shift)) - 2);
      return known.get(key) as number;
    };
    const usual = linkOver(whole);
    const isNearHole = this.#findNearHoles();
    for (let square = 0; square < this.count; square++) {
      const other = this.moved(square, side & 1, side >> 1);
      if (other === NO_SQUARE) continue;
      const link = isNearHole?.[square] ? linkOver(this.offsetsIn(square).filter(isShared)) : usual;
      this.neighbours[square * 4 + side] = other;
      this.neighbours[other * 4 + (side ^ 2)] = square;
      this.links[square * 4 + side] = link;
      this.links[other * 4 + (side ^ 2)] = link + 1;
    }
  }

  #findNearHoles(): Uint8Array | undefined {
    if (!this.hasHoles) return undefined;
    return new Uint8Array(this.count).map((_, square) => {
      for (let offset = 0; offset < this.side * this.side; offset++) {
        if (this.problem.given[this.cellIn(square, offset)] === OUTSIDE) return 1;
      }
      return 0;
    });
  }
}
