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
  for (let joining = 0; joining < rows; joining++) {
    const slack = new Float64Array(columns + 1).fill(Infinity);
    const isReached = new Uint8Array(columns + 1);
    let column = columns;
    rowOf[column] = joining;
    while (rowOf[column] !== NONE) {
      const row = rowOf[column];
      isReached[column] = 1;
      let nearest = columns;
      for (let other = 0; other < columns; other++) {
        if (isReached[other]) continue;
        const reduced = costs[row * columns + other] - rowPotentials[row] - columnPotentials[other];
        if (reduced < slack[other]) [slack[other], cameFrom[other]] = [reduced, column];
        if (slack[other] < slack[nearest]) nearest = other;
      }
      if (nearest === columns) throw new Error('A cost is not a number');
      const least = slack[nearest];
      for (let other = 0; other <= columns; other++) {
        if (isReached[other]) {
          rowPotentials[rowOf[other]] += least;
          columnPotentials[other] -= least;
        } else slack[other] -= least;
      }
      column = nearest;
    }
    for (; column !== columns; column = cameFrom[column]) rowOf[column] = rowOf[cameFrom[column]];
  }
  const columnOf = new Int32Array(rows);
  for (let column = 0; column < columns; column++) if (rowOf[column] !== NONE) columnOf[rowOf[column]] = column;
  return columnOf;
}
