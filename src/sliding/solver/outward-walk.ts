// Finds a board at an exact distance with no search for its solution. If a lower bound rises with every move of a
// walk from the goal, the walk is a shortest one.
import type { Random } from '../../core/random.ts';
import type { Search } from '../../core/search.ts';
import { LineEstimate } from './line-estimate.ts';
import { goalOf, NO_CELL, neighboursOf, type Shape } from './puzzle.ts';

const STEPS_A_CHECKPOINT = 10_000;

/** The board's tiles, or undefined if this attempt got stuck. */
export function* walkOutward(shape: Shape, distance: number, random: Random): Search<never, Uint16Array | undefined> {
  const board = new LineEstimate(goalOf(shape));
  const neighbours = neighboursOf(shape);
  const trail: { from: number; firstDirection: number; tried: number }[] = [];
  let [firstDirection, tried] = [random.below(4), 0];
  const patience = 200_000 + 100 * distance;
  for (let steps = 1; trail.length < distance; steps++) {
    if (steps % STEPS_A_CHECKPOINT === 0) yield { steps: STEPS_A_CHECKPOINT };
    if (tried === 4) {
      const last = trail.pop();
      if (!last || steps > patience) {
        yield { steps: steps % STEPS_A_CHECKPOINT };
        return undefined;
      }
      board.step(last.from);
      ({ firstDirection, tried } = last);
      continue;
    }
    const from = board.blankCell;
    const cell = neighbours[from * 4 + ((firstDirection + tried++) % 4)];
    if (cell === NO_CELL) continue;
    board.step(cell);
    if (board.value > trail.length) {
      trail.push({ from, firstDirection, tried });
      [firstDirection, tried] = [random.bits() & 3, 0];
    } else board.step(from);
  }
  return board.tiles;
}
