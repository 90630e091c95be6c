// The assignment problem, by the Hungarian method: rows join one at a time, each along the shortest augmenting path.
// Potentials keep every reduced cost from being negative, so that path is found as in Dijkstra's algorithm.

const NONE = -1;

/** The column for each row that makes the least sum. `costs` is row by row, and there are no more rows than columns. */
export function assign(costs: ArrayLike<number>, rows: number, columns: number): Int32Array {
  const rowPotentials = new Float64Array(rows);
  // One more column stands for the row that is joining.
  const columnPotentials = new Float64Array(columns + 1);
  const rowOf = new Int32Array(columns + 1).fill(NONE);
  const cameFrom = new Int32Array(columns);
  const slack = new Float64Array(columns + 1);
  const isReached = new Uint8Array(columns + 1);

  /** Reaches a column, and returns the nearest of those not yet reached. */
  function reach(column: number): number {
    const row = rowOf[column];
    isReached[column] = 1;
    let nearest = NONE;
    for (let other = 0; other < columns; other++) {
      if (isReached[other]) continue;
      const reduced = costs[row * columns + other] - rowPotentials[row] - columnPotentials[other];
      if (reduced < slack[other]) {
        slack[other] = reduced;
        cameFrom[other] = column;
      }
      if (nearest === NONE || slack[other] < slack[nearest]) nearest = other;
    }
    const least = slack[nearest];
    if (!Number.isFinite(least)) throw new Error('A cost is not a finite number');
    for (let other = 0; other <= columns; other++) {
      if (isReached[other]) {
        rowPotentials[rowOf[other]] += least;
        columnPotentials[other] -= least;
      } else slack[other] -= least;
    }
    return nearest;
  }

  for (let joining = 0; joining < rows; joining++) {
    slack.fill(Infinity);
    isReached.fill(0);
    let column = columns;
    rowOf[column] = joining;
    while (rowOf[column] !== NONE) column = reach(column);
    for (; column !== columns; column = cameFrom[column]) rowOf[column] = rowOf[cameFrom[column]];
  }
  const columnOf = new Int32Array(rows);
  for (let column = 0; column < columns; column++) if (rowOf[column] !== NONE) columnOf[rowOf[column]] = column;
  return columnOf;
}
