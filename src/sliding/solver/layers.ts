// Every position of a tiny board, by its distance from the goal.
import type { Search } from '../../core/search.ts';
import { NO_CELL, neighboursOf, type Shape } from './puzzle.ts';

/** 181,440 positions. */
export const MOST_CELLS_LISTED = 9;

const STEPS_A_CHECKPOINT = 10_000;

/** A position is packed as a digit in base 9 for each cell. */
const PLACE_VALUES = Int32Array.from({ length: MOST_CELLS_LISTED }, (_, cell) => MOST_CELLS_LISTED ** cell);
const tileAt = (packed: number, cell: number) => Math.floor(packed / PLACE_VALUES[cell]) % MOST_CELLS_LISTED;

export const unpack = (packed: number, { width, height }: Shape): Uint16Array =>
  new Uint16Array(width * height).map((_, cell) => tileAt(packed, cell));

/** A breadth-first search. Moves lead only to the layer before or the layer after. */
export function* listLayers(shape: Shape): Search<never, number[][]> {
  const neighbours = neighboursOf(shape);
  const goal = PLACE_VALUES.subarray(0, shape.width * shape.height).reduce((sum, value, cell) => sum + value * cell, 0);
  const layers: number[][] = [];
  let steps = 0;
  for (let before = new Set<number>(), layer = new Set([goal]); layer.size > 0; ) {
    const after = new Set<number>();
    for (const packed of layer) {
      let blankCell = 0;
      while (tileAt(packed, blankCell) !== shape.blank) blankCell++;
      for (let direction = 0; direction < 4; direction++) {
        const cell = neighbours[blankCell * 4 + direction];
        if (cell === NO_CELL) continue;
        const moved = packed + (tileAt(packed, cell) - shape.blank) * (PLACE_VALUES[blankCell] - PLACE_VALUES[cell]);
        if (!before.has(moved)) after.add(moved);
      }
      if (++steps % STEPS_A_CHECKPOINT === 0) yield { steps: STEPS_A_CHECKPOINT };
    }
    layers.push([...layer]);
    [before, layer] = [layer, after];
  }
  return layers;
}
