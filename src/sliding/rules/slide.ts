// A slide is one tile, or several in a line, moving into the blank. It is written as the change in the
// blank's cell, so its negative undoes it.
import { InputError } from '../../core/errors.ts';
import { listed } from '../../core/phrases.ts';
import { BLANK, blankCell, isSamePosition, isSameSize, type Position, range, stepsBetween } from './position.ts';

/** The way that a tile moves: up, down, left or right. */
export type Direction = 'U' | 'D' | 'L' | 'R';

/** What counts as one move: `single` is one tile's step, and `multi` is any tiles of a line pushed together. */
export type Metric = (typeof METRICS)[number];

export const METRICS = ['single', 'multi'] as const;
export const MOVE_NAMES = { single: 'move', multi: 'multi-tile move' };

export const OPPOSITE: Record<Direction, Direction> = { U: 'D', D: 'U', L: 'R', R: 'L' };
export const DIRECTION_NAMES = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;

const isVertical = (width: number, slide: number) => Math.abs(slide) >= width;

/** How many tiles a slide moves. */
export const slideLength = (width: number, slide: number): number =>
  Math.abs(isVertical(width, slide) ? slide / width : slide);

export function slideDirection(width: number, slide: number): Direction {
  if (isVertical(width, slide)) return slide > 0 ? 'U' : 'D';
  return slide > 0 ? 'L' : 'R';
}

/** The same moves, as slides of one tile each. */
export const tileByTile = (width: number, slides: readonly number[]): number[] =>
  slides.flatMap((slide) => new Array<number>(slideLength(width, slide)).fill(slide / slideLength(width, slide)));

/** The multi-tile moves that slides of one tile each make. */
export const countRuns = (slides: readonly number[]): number =>
  slides.reduce((runs, slide, index) => runs + Number(slide !== slides[index - 1]), 0);

/** Such slides as a count of moves. */
export const countMoves = (slides: readonly number[], metric: Metric): number =>
  metric === 'multi' ? countRuns(slides) : slides.length;

/** How many of such slides make one move, going from this one to the later ones (1) or the earlier (−1). */
export function tilesInMove(slides: readonly number[], at: number, metric: Metric, way = 1): number {
  let count = 1;
  while (metric === 'multi' && at in slides && slides[at + way * count] === slides[at]) count++;
  return count;
}

/** A position that changes in place, for replaying many moves. */
export class MutablePosition {
  readonly width: number;
  readonly height: number;
  readonly tiles: number[];
  blank: number;

  constructor(position: Position) {
    this.width = position.width;
    this.height = position.height;
    this.tiles = [...position.tiles];
    this.blank = blankCell(position);
  }

  get position(): Position {
    return { width: this.width, height: this.height, tiles: [...this.tiles] };
  }

  /** Whether the slide ends on the board, in the blank's row or column. */
  allows(slide: number): boolean {
    const { width, blank } = this;
    const end = blank + slide;
    if (slide === 0 || this.tiles[end] === undefined) return false;
    return slide % width === 0 || Math.floor(end / width) === Math.floor(blank / width);
  }

  /** The slide that moves a tile and those between it and the blank, if they are in line. */
  slideOfLine(tile: number): number | undefined {
    const slides = range(this.tiles.length).map((cell) => cell - this.blank);
    return this.#onlySlideOf(tile, slides);
  }

  /** A number that could mean several tiles throws an `InputError`. */
  #onlySlideOf(tile: number, slides: number[]): number | undefined {
    const found = slides.filter((slide) => this.tiles[this.blank + slide] === tile && this.allows(slide));
    if (found.length < 2) return found[0];
    const ways = found.map((slide) => `${slideDirection(this.width, slide)}${slideLength(this.width, slide)}`);
    throw new InputError(`More than one tile ${tile} can move. Give a direction instead: ${listed(ways, 'or')}.`);
  }

  slideOfCell(cell: number): number | undefined {
    return this.tiles[cell] && stepsBetween(this.width, cell, this.blank) === 1 ? cell - this.blank : undefined;
  }

  /** The slide that moves just this tile, if it is next to the blank. */
  slideOfTile(tile: number): number | undefined {
    return this.#onlySlideOf(tile, [-this.width, -1, 1, this.width]);
  }

  /** The slide that moves `count` tiles one way, if there are so many. */
  slideToward(direction: Direction, count: number): number | undefined {
    const slide = count * { U: this.width, D: -this.width, L: 1, R: -1 }[direction];
    return this.allows(slide) && slideDirection(this.width, slide) === direction ? slide : undefined;
  }

  /** Makes a slide that the board allows. */
  slide(slide: number): this {
    const step = slide / slideLength(this.width, slide);
    for (const end = this.blank + slide; this.blank !== end; this.blank += step) {
      this.tiles[this.blank] = this.tiles[this.blank + step];
    }
    this.tiles[this.blank] = BLANK;
    return this;
  }

  /** Moves the one tile of this number, which is known to be next to the blank, and returns its slide. */
  move(tile: number): number {
    const { width, tiles, blank } = this;
    const slide = [-width, -1, 1, width].find((step) => tiles[blank + step] === tile && this.allows(step));
    if (slide === undefined) throw new Error(`Tile ${tile} is not next to the blank`);
    this.slide(slide);
    return slide;
  }
}

export function afterSlides(position: Position, slides: readonly number[]): Position {
  const board = new MutablePosition(position);
  for (const slide of slides) board.slide(slide);
  return board.position;
}

export function isOneSlide(before: Position, after: Position): boolean {
  if (!isSameSize(before, after)) return false;
  const board = new MutablePosition(before);
  const slide = blankCell(after) - board.blank;
  return board.allows(slide) && isSamePosition(board.slide(slide), after);
}

/** The slides that move these tiles, in order. */
export function slidesOfTiles(position: Position, tiles: readonly number[]): number[] {
  const board = new MutablePosition(position);
  return tiles.map((tile) => board.move(tile));
}

/** The tile that each of these slides moves, where each moves one. */
export function tilesOfSlides(position: Position, slides: readonly number[]): number[] {
  const board = new MutablePosition(position);
  return slides.map((slide) => board.slide(slide).tiles[board.blank - slide]);
}

/** The tiles that are next to the blank, in ascending order. */
export function movableTiles(position: Position): number[] {
  const blank = blankCell(position);
  const tiles = position.tiles.filter((_, cell) => stepsBetween(position.width, cell, blank) === 1);
  return tiles.sort((one, other) => one - other);
}

/** A tile that is next to the blank. */
export interface LegalMove {
  tile: number;
  /** The way that the tile goes. */
  direction: 'up' | 'down' | 'left' | 'right';
}

/** In the order up, down, left, right. */
export function legalMoves(position: Position): LegalMove[] {
  const board = new MutablePosition(position);
  return (['U', 'D', 'L', 'R'] as const).flatMap((letter) => {
    const slide = board.slideToward(letter, 1);
    return slide === undefined ? [] : { tile: board.tiles[board.blank + slide], direction: DIRECTION_NAMES[letter] };
  });
}

/** One move of a tile. */
export interface TracedMove {
  tile: number;
  /** The way that the tile goes. */
  direction: 'up' | 'down' | 'left' | 'right';
  /** The board after the move. */
  position: Position;
}

/** Makes these slides of one tile each, which must be legal, and yields each move. */
export function* traceSlides(position: Position, slides: Iterable<number>): Generator<TracedMove> {
  const board = new MutablePosition(position);
  for (const slide of slides) {
    const tile = board.tiles[board.blank + slide];
    yield {
      tile,
      direction: DIRECTION_NAMES[slideDirection(board.width, slide)],
      position: board.slide(slide).position,
    };
  }
}
