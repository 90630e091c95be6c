// The order in which the scan fills the cells: always one with the most sides given, so that few tiles fit it.
import { ANY, EMPTY, OUTSIDE, type Problem, pointOf } from '../model/problem.ts';

/** Row by row along a border, which gives a row's first cell two sides. Without one, in ever larger squares. */
function byPreference(problem: Problem): number[] {
  const { layout, border, empty } = problem;
  const side = Math.max(layout.width, layout.height);
  const rankOf = (cell: number) => {
    const [x, y] = pointOf(problem, cell);
    const line = layout.width <= layout.height ? y * side + x : x * side + y;
    return border === ANY ? Math.max(x, y) * side * side + line : line;
  };
  return [...empty]
    .map((cell) => ({ cell, rank: rankOf(cell) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ cell }) => cell);
}

export function scanOrder(problem: Problem): Int32Array {
  const { given, around, border } = problem;
  const isKnown = Uint8Array.from(given, (piece) => +(piece >= 0 || (piece === OUTSIDE && border !== ANY)));
  const knownSides = (cell: number) => around.subarray(0, 4).reduce((count, step) => count + isKnown[cell + step], 0);
  const order: number[] = [];
  const take = (first: number) => {
    // Cells that are all but enclosed come at once, since they are the first to fail.
    const pending = [first];
    for (const cell of pending) {
      if (isKnown[cell]) continue;
      isKnown[cell] = 1;
      order.push(cell);
      for (const step of around.subarray(0, 4)) {
        const next = cell + step;
        if (given[next] === EMPTY && knownSides(next) >= (border === ANY ? 2 : 3)) pending.push(next);
      }
    }
  };
  const cells = byPreference(problem);
  for (const cell of cells) if (knownSides(cell) >= 3) take(cell);
  for (const cell of cells) take(cell);
  return Int32Array.from(order);
}
