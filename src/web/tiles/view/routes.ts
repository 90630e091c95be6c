// The way that each path of the rules takes over the tiles, to draw it.
import type { Layout, Path, Point } from '../../../tiles/index.ts';
import { Board, OUTSIDE } from '../../../tiles/rules/board.ts';
import { linkLabels } from '../../../tiles/rules/matching.ts';
import { opposite, SIDES } from '../../../tiles/rules/sides.ts';

/** From a cell through one of its sides into the next, which lies across the map if that side wraps. */
export type Step = readonly [from: Point, side: number, to: Point];

export interface Route extends Omit<Path, 'label'> {
  /** None while the two cells are not linked. */
  readonly steps: readonly Step[];
}

/** A breadth-first search, so the way is a shortest one. */
function shortestWay(board: Board, { label, from, to }: Path): Step[] {
  const labels = linkLabels(board.layout.set, label);
  const [start, goal] = [from, to].map((cell) => board.indexAt(...cell));
  const arrivals = new Map<number, { last: number; side: number }>([[start, { last: OUTSIDE, side: 0 }]]);
  for (const index of arrivals.keys()) {
    if (index === goal) break;
    for (const side of SIDES) {
      const other = board.beside(index, side);
      const [mine, theirs] = [board.edge(index, side), board.edge(other, opposite(side))];
      const isLinked = mine && theirs && labels.has(mine) && labels.has(theirs) && board.matches(mine, theirs);
      if (isLinked && !arrivals.has(other)) arrivals.set(other, { last: index, side });
    }
  }
  const steps: Step[] = [];
  for (let index = goal, arrival = arrivals.get(goal); arrival && index !== start; arrival = arrivals.get(index)) {
    steps.push([board.point(arrival.last), arrival.side, board.point(index)]);
    index = arrival.last;
  }
  return steps.reverse();
}

export function routesOf(layout: Layout): Route[] {
  const { paths } = layout.rules;
  if (!paths) return [];
  const board = new Board(layout);
  return paths.map((path) => ({ from: path.from, to: path.to, steps: shortestWay(board, path) }));
}
