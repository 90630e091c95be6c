// Random walks of the blank, from which shuffles are made.
import type { Random } from '../../core/random.ts';
import type { Search } from '../../core/search.ts';
import { LineEstimate } from './line-estimate.ts';
import { goalOf, NO_CELL, neighboursOf, type Puzzle, type Shape, Walk } from './puzzle.ts';

const STEPS_A_CHECKPOINT = 10_000;
const STEPS_OF_PATIENCE = 300;

/** Makes moves at random, but never one that undoes the last. */
export function wander(puzzle: Puzzle, moves: number, random: Random): Puzzle {
  const neighbours = neighboursOf(puzzle);
  const walk = new Walk(puzzle);
  for (let cameFrom = NO_CELL; walk.length < moves; ) {
    const cell = neighbours[walk.blankCell * 4 + random.below(4)];
    if (cell === NO_CELL || cell === cameFrom) continue;
    cameFrom = walk.blankCell;
    walk.step(cell);
  }
  return { ...puzzle, tiles: walk.tiles };
}

/**
 * The tiles of a board at an exact distance, found with no search for its solution: if a lower bound rises with every
 * move of a walk from the goal, the walk is a shortest one. It goes on until it has one.
 */
export function* walkOutward(shape: Shape, distance: number, random: Random): Search<never, Uint16Array> {
  const board = new LineEstimate(goalOf(shape));
  const neighbours = neighboursOf(shape);
  const trail: { from: number; firstDirection: number; tried: number }[] = [];
  let [firstDirection, tried] = [random.below(4), 0];
  let record = { length: 0, step: 0 };
  for (let step = 1; trail.length < distance; step++) {
    if (step % STEPS_A_CHECKPOINT === 0) yield { steps: STEPS_A_CHECKPOINT };
    if (trail.length > record.length) record = { length: trail.length, step };
    if (step > record.step + STEPS_OF_PATIENCE) {
      // A dead end may be of any size, so a retreat twice as long is made half as often.
      const retreat = Math.min(trail.length, Math.floor(8 / (1 - random.fraction())));
      for (const { from } of trail.splice(trail.length - retreat).reverse()) board.step(from);
      [firstDirection, tried, record] = [random.below(4), 0, { length: trail.length, step }];
    } else if (tried === 4) {
      const last = trail.pop();
      if (last) board.step(last.from);
      ({ firstDirection, tried } = last ?? { firstDirection, tried: 0 });
    } else {
      const from = board.blankCell;
      const cell = neighbours[from * 4 + ((firstDirection + tried++) % 4)];
      if (cell === NO_CELL) continue;
      board.step(cell);
      if (board.value <= trail.length) board.step(from);
      else {
        trail.push({ from, firstDirection, tried });
        [firstDirection, tried] = [random.bits() & 3, 0];
      }
    }
  }
  return board.tiles;
}
