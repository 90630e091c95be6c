import { argument, SEED } from '../../core/arguments.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { goalArgument, problemArgument, TILE } from '../arguments.ts';
import { toText } from '../diagram/text.ts';
import { type Goal, goalOfBoard, meetsGoal, randomPosition } from '../rules/goal.ts';
import type { Position } from '../rules/position.ts';
import { MutablePosition } from '../rules/slide.ts';

/** Where 9 Tiles always starts: six moves from the goal. */
export const PRESET: Position = Object.freeze({
  width: 3,
  height: 3,
  tiles: Object.freeze([4, 1, 3, 7, 2, 5, 0, 8, 6]),
});

/** The board of 9 Tiles, or of any sliding puzzle, as an object that changes. */
export class Board {
  #position: Position;
  readonly #goal: Position;

  /** By default, the preset position of 9 Tiles. */
  constructor(position: Position = PRESET, goal?: Goal) {
    const problem = problemArgument(position, 'position', goal);
    this.#position = problem.position;
    this.#goal = goalOfBoard(goalArgument(goal, this.#position) ?? problem.goal, this.#position);
  }

  /** The tiles as they should end. */
  get goal(): Position {
    return this.#goal;
  }

  /** The tiles as they stand. */
  get position(): Position {
    return this.#position;
  }

  /** Whether every tile is where the goal wants it. */
  get solved(): boolean {
    return meetsGoal(this.#position, this.#goal);
  }

  /** Slides a tile into the blank, and says whether it could: only the blank's neighbours can. */
  move(tile: number): boolean {
    const board = new MutablePosition(this.#position);
    const slide = board.slideOfTile(argument('tile', TILE, tile));
    if (slide !== undefined) this.#position = board.slide(slide).position;
    return slide !== undefined;
  }

  /** Shuffles the tiles, uniformly among the boards that can be solved. */
  randomize(seed?: number): void {
    this.#position = randomPosition(
      this.#goal,
      createRandom(argument('seed', SEED, seed ?? chooseSeed())),
      this.#position,
    );
  }

  /** The board as a grid of text. */
  toString(): string {
    return toText(this.#position);
  }
}
