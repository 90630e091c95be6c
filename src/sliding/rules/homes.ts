// Where tiles repeat, or a goal has `?`, a tile has a choice of homes. Choosing one for each makes an ordinary puzzle.
import { assign } from './assignment.ts';
import { ANY, BLANK, blankCell, cellsOfEachTile, type Position, range, stepsBetween } from './position.ts';

/** For each cell, the cell where what it holds is to end. */
export type Homes = number[];

/** The Hungarian method takes cubic time. */
const MOST_MATCHED_EXACTLY = 300;
/** More than any sum of squared distances, which only break ties. */
const COST_OF_A_STEP = 1e8;

/** For each of `homes`, one of `cells`, of which there are as many or more, with the fewest steps in all. */
function matchExactly(width: number, homes: number[], cells: number[]): number[] {
  const costs = homes.flatMap((home) =>
    cells.map((cell) => {
      const steps = stepsBetween(width, home, cell);
      return steps * COST_OF_A_STEP + steps * steps;
    }),
  );
  return Array.from(assign(costs, homes.length, cells.length), (index) => cells[index]);
}

/** Pairs of a home and a cell. Too many for an exact match are halved, across and down in turn. */
function match(width: number, homes: number[], cells: number[], isAcross = false): [home: number, cell: number][] {
  if (homes.length === 1 && cells.length === 1) return [[homes[0], cells[0]]];
  if (homes.length <= MOST_MATCHED_EXACTLY)
    return matchExactly(width, homes, cells).map((cell, index) => [homes[index], cell]);
  const order = (one: number, other: number) => (isAcross && (one % width) - (other % width)) || one - other;
  const [sortedHomes, sortedCells] = [homes.toSorted(order), cells.toSorted(order)];
  const half = homes.length >> 1;
  const share = half + ((cells.length - homes.length) >> 1);
  return [
    ...match(width, sortedHomes.slice(0, half), sortedCells.slice(0, share), !isAcross),
    ...match(width, sortedHomes.slice(half), sortedCells.slice(share), !isAcross),
  ];
}

/** No match of these is shorter. Of too many to match exactly, each empty home needs at least one step. */
function leastSteps(width: number, homes: number[], cells: number[]): number {
  if (homes.length <= MOST_MATCHED_EXACTLY)
    return match(width, homes, cells).reduce((sum, [home, cell]) => sum + stepsBetween(width, home, cell), 0);
  const filled = new Set(cells);
  return homes.filter((home) => !filled.has(home)).length;
}

/** The Manhattan distance, when equal tiles share out their homes in the best way. */
export function leastManhattan(position: Position, goal: Position): number {
  const cells = cellsOfEachTile(position);
  let sum = 0;
  for (const [tile, homes] of cellsOfEachTile(goal))
    if (tile !== ANY && tile !== BLANK) sum += leastSteps(goal.width, homes, cells.get(tile) ?? []);
  return sum;
}

/** The tiles that the goal names get the nearest homes, and then the rest get the nearest of the cells with `?`. */
export function nearestHomes(position: Position, goal: Position): Homes {
  const cells = cellsOfEachTile(position);
  const wanted = cellsOfEachTile(goal);
  const homes = position.tiles.map(() => ANY);
  const settle = (among: number[] = [], from: number[] = []) => {
    for (const [home, cell] of match(goal.width, among, from)) homes[cell] = home;
  };
  for (const [tile, among] of wanted) if (tile !== ANY) settle(among, cells.get(tile));
  const homeless = range(homes.length).filter((cell) => homes[cell] === ANY);
  settle(wanted.get(ANY), homeless);
  return homes;
}

/** The fewest swaps of two cells' contents, the blank's included, that take everything home. */
export function swapsFromHomes(homes: ArrayLike<number>): number {
  const visited = new Uint8Array(homes.length);
  let cycles = 0;
  for (let first = 0; first < homes.length; first++) {
    if (!visited[first]) cycles++;
    for (let cell = first; !visited[cell]; cell = homes[cell]) visited[cell] = 1;
  }
  return homes.length - cycles;
}

// A move is one swap and one step of the blank, so the sum of the two keeps its parity, and is 0 at the goal.
// That every board with an even sum can be solved is Johnson and Story's theorem (1879).
export function canReach(position: Position, homes: ArrayLike<number>): boolean {
  const blank = blankCell(position);
  return (swapsFromHomes(homes) + stepsBetween(position.width, blank, homes[blank])) % 2 === 0;
}

/** A tile's partner in a swap is sought among this many of those that follow it. */
const PARTNERS_TRIED = 200;

/**
 * The nearest homes that moves can reach, if any. Where the nearest have the wrong parity, the two equal tiles, or two
 * that the goal leaves free, that lose least by it swap homes.
 */
export function reachableHomes(position: Position, goal: Position): Homes | undefined {
  const homes = nearestHomes(position, goal);
  if (canReach(position, homes)) return homes;
  const { width, tiles } = position;
  const steps = (cell: number, home: number) => stepsBetween(width, cell, home);
  const free = range(tiles.length).filter((cell) => goal.tiles[homes[cell]] === ANY);
  let best: { one: number; other: number; loss: number } | undefined;
  for (const group of [free, ...cellsOfEachTile(position).values()]) {
    for (const [index, one] of group.entries()) {
      for (const other of group.slice(index + 1, index + PARTNERS_TRIED)) {
        // If the blank's home moves by an odd number of steps, that undoes the swap's change of parity.
        if ((tiles[one] === BLANK || tiles[other] === BLANK) && steps(homes[one], homes[other]) % 2) continue;
        const loss =
          steps(one, homes[other]) + steps(other, homes[one]) - steps(one, homes[one]) - steps(other, homes[other]);
        if (!best || loss < best.loss) best = { one, other, loss };
      }
    }
  }
  return best && homes.with(best.one, homes[best.other]).with(best.other, homes[best.one]);
}

/** The ordinary puzzle that these homes make: its goal is in order, around the blank's home. */
export function numberedByHomes(position: Position, homes: Homes): { position: Position; goal: Position } {
  const { width, height } = position;
  const blankHome = homes[blankCell(position)];
  const numberOf = (home: number) => (home === blankHome ? BLANK : home < blankHome ? home + 1 : home);
  return {
    position: { width, height, tiles: homes.map(numberOf) },
    goal: { width, height, tiles: range(homes.length).map(numberOf) },
  };
}
