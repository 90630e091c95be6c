// Proofs of impossibility by Hall's condition. A layout matches each empty cell with a tile that fits its pinned
// neighbours and the border. So there is none if some cells together fit fewer tiles than they number, or some required
// tiles fewer cells. The commonest case, one cell that nothing fits, is looked for directly; the rest by maximum flow.

import { counted, listed, someOf, withCommas } from '../../../core/phrases.ts';
import type { Search } from '../../../core/search.ts';
import { cellName, choices, labelNamer } from '../../rules/names.ts';
import { SIDE_NAMES, SIDES } from '../../rules/sides.ts';
import type { Impossibility } from '../model/method.ts';
import { ANY, beside, borderAt, EMPTY, type Problem, pointOf, sum } from '../model/problem.ts';

const MOST_TILES_NAMED = 4;

/** The demand on each side of a cell, or `ANY`. The border's counts only if it `isClosed`. */
const needsAt = (problem: Problem, cell: number, isClosed: boolean): number[] =>
  SIDES.map((side) => {
    const other = problem.given[beside(problem, cell, side)];
    if (other >= 0) return problem.mates[problem.edges[other * 4 + (side ^ 2)]];
    return isClosed ? borderAt(problem, cell, side) : ANY;
  });

/** Whether some rotation of a type shows the labels that are needed. */
function hasEdges({ turns, edges, pairs }: Problem, type: number, needs: number[]): boolean {
  for (let piece = type * 4; piece < type * 4 + turns[type]; piece++) {
    let side = 0;
    while (side < 4 && (needs[side] === ANY || pairs.meets(edges[piece * 4 + side], needs[side]))) side++;
    if (side === 4) return true;
  }
  return false;
}

function typesWith(problem: Problem, needs: number[]): number[] {
  const types: number[] = [];
  for (let type = 0; type < problem.typeCount; type++) if (hasEdges(problem, type, needs)) types.push(type);
  return types;
}

function nameTypes({ layout }: Problem, types: number[], conjunction?: string): string {
  const names = types.map((type) => layout.set.tiles[type].name);
  return someOf(names, MOST_TILES_NAMED, conjunction);
}

function mayTouch(problem: Problem, type: number, cell: number): boolean {
  const { around, givenType, clashes, clashRow } = problem;
  return around.every((_, direction) => {
    const other = givenType[beside(problem, cell, direction)];
    return other === ANY || !clashes[type * clashRow + other];
  });
}

function explainDeadCell(problem: Problem, cell: number, needs: number[], types: number[]): Impossibility {
  const { layout, labels, given, home, around, givenType, most, pairs } = problem;
  const name = labelNamer(layout.set);
  const nameOf = (demand: number) => choices(pairs.suppliers[demand].map((label) => name(labels[label])));
  const sides = SIDES.filter((side) => needs[side] !== ANY).map(
    (side) => `${nameOf(needs[side])} to the ${SIDE_NAMES[side]}`,
  );
  const spent = types.filter((type) => most[type] === 0);
  const crowded = types.filter((type) => most[type] > 0);
  const causes = [
    spent.length > 0 && `there is no ${nameTypes(problem, spent, 'or')} left to lay`,
    crowded.length > 0 && `${nameTypes(problem, crowded)} would break the spacing rules`,
  ].filter((cause) => cause !== false);
  let cause = types.length > 0 ? causes.join(', and ') : 'no tile of the set has that';
  if (givenType[cell] !== ANY) cause = `no turn of its ${nameTypes(problem, [givenType[cell]])} has that`;
  const need = sides.length > 0 ? `It needs ${listed(sides)}` : 'Its edges are free';
  const neighbours = [...around.subarray(0, crowded.length > 0 ? 8 : 4)].map((offset) => home[cell + offset]);
  return {
    reason: `No tile fits cell ${cellName(pointOf(problem, cell))}. ${need}, but ${cause}.`,
    cells: [cell, ...neighbours.filter((other) => given[other] >= 0)].map((each) => pointOf(problem, each)),
  };
}

/** Finds a cell that no tile fits. It looks only at cells with up to `mostFreeSides` sides that may have any edge. */
export function findDeadCell(problem: Problem, mostFreeSides: number): Impossibility | undefined {
  const { empty, given, givenType, most, openEdges } = problem;
  const isClosed = openEdges === 0;
  /** By what a cell needs, the types that have those edges. */
  const typesFor = new Map<string, number[]>();
  const isFree = (cell: number, side: number) => {
    const other = given[beside(problem, cell, side)];
    return other === EMPTY || (other < 0 && !(isClosed && problem.borders[side] !== ANY));
  };
  for (let index = 0; index < empty.length; index++) {
    const cell = empty[index];
    let freeSides = 0;
    for (let side = 0; side < 4 && freeSides <= mostFreeSides; side++) if (isFree(cell, side)) freeSides++;
    if (freeSides > mostFreeSides) continue;
    const needs = needsAt(problem, cell, isClosed);
    if (givenType[cell] !== ANY) {
      if (hasEdges(problem, givenType[cell], needs)) continue;
      return explainDeadCell(problem, cell, needs, []);
    }
    const key = needs.join();
    const types = typesFor.get(key) ?? typesWith(problem, needs);
    typesFor.set(key, types);
    if (!types.some((type) => most[type] > 0 && mayTouch(problem, type, cell)))
      return explainDeadCell(problem, cell, needs, types);
  }
  return undefined;
}

/** With more pairs of a tile type and a kind of cell, this would take longer than it is worth. */
const MOST_PAIRS = 2 ** 20;
const MOST_CELLS_NAMED = 6;

/** Some sources and all the sinks that they have arcs to. Hall's condition fails if more is wanted than can be given. */
interface MinCut {
  readonly sources: number[];
  readonly sinks: number[];
  readonly wanted: number;
  readonly given: number;
}

/**
 * Maximum flow from sources to sinks, by shortest augmenting paths. Afterwards, whatever can be reached from a source
 * with unmet demand is one side of a minimum cut: every sink there is used up, and only by the sources there.
 */
function* maxFlow(demands: number[], capacities: number[], arcs: number[][]): Search<number, MinCut> {
  const unmet = [...demands];
  const left = [...capacities];
  /** By sink, how much of it each source has. */
  const flows = capacities.map(() => new Map<number, number>());
  const push = (sink: number, source: number, amount: number) => {
    const held = (flows[sink].get(source) ?? 0) + amount;
    if (held > 0) flows[sink].set(source, held);
    else flows[sink].delete(source);
    left[sink] -= amount;
    unmet[source] -= amount;
  };
  /** Breadth-first search of the residual graph, until a sink has capacity left. The maps hold each node's parent. */
  const searchResidual = (firsts: number[]) => {
    const sinkParents = new Map<number, number>();
    const sourceParents = new Map(firsts.map((source) => [source, -1]));
    for (const source of sourceParents.keys()) {
      for (const sink of arcs[source].filter((end) => !sinkParents.has(end))) {
        sinkParents.set(sink, source);
        if (left[sink] > 0) return { sinkParents, sourceParents, free: sink };
        for (const holder of flows[sink].keys()) if (!sourceParents.has(holder)) sourceParents.set(holder, sink);
      }
    }
    return { sinkParents, sourceParents, free: -1 };
  };

  for (let first = 0; first < demands.length; first++) {
    while (unmet[first] > 0) {
      const { sinkParents, sourceParents, free } = searchResidual([first]);
      yield { steps: sum([...sourceParents.keys()].map((source) => arcs[source].length)) };
      if (free < 0) break;
      const path: [source: number, taken: number, given: number][] = [];
      for (let taken = free; taken >= 0; taken = path[path.length - 1][2]) {
        const source = sinkParents.get(taken) as number;
        path.push([source, taken, sourceParents.get(source) as number]);
      }
      const limits = path.map(([source, , given]) => flows[given]?.get(source) ?? unmet[first]);
      const amount = Math.min(left[free], ...limits);
      for (const [source, taken, given] of path) {
        push(taken, source, amount);
        if (given >= 0) push(given, source, -amount);
      }
    }
  }
  const { sinkParents, sourceParents } = searchResidual([...unmet.keys()].filter((source) => unmet[source] > 0));
  const [sources, sinks] = [sourceParents, sinkParents].map((map) =>
    [...map.keys()].sort((first, second) => first - second),
  );
  const wanted = sum(sources.map((source) => demands[source]));
  return { sources, sinks, wanted, given: sum(sinks.map((sink) => capacities[sink])) };
}

/** The free cells, in groups that have the same needs. */
function groupCells(problem: Problem): { needs: number[]; cells: number[] }[] {
  const groups = new Map<string, { needs: number[]; cells: number[] }>();
  for (const cell of problem.free) {
    const needs = needsAt(problem, cell, true);
    if (!groups.get(needs.join())?.cells.push(cell)) groups.set(needs.join(), { needs, cells: [cell] });
  }
  return [...groups.values()];
}

export function* refuteByMatching(problem: Problem): Search<number, Impossibility | undefined> {
  const { least, most, typeCount, openEdges } = problem;
  const groups = groupCells(problem);
  if (groups.length * typeCount > MOST_PAIRS) return undefined;
  const sizes = groups.map(({ cells }) => cells.length);
  const typesFor = groups.map(({ needs }) => typesWith(problem, needs).filter((type) => most[type] > 0));
  const pointsOf = (some: number[]) =>
    some.flatMap((group) => groups[group].cells).map((cell) => pointOf(problem, cell));
  // An open edge frees one cell from the border's needs.
  const leeway = openEdges > 0 ? ` Open edges allow only ${withCommas(openEdges)} more.` : '';

  const forCells = yield* maxFlow(sizes, [...most], typesFor);
  if (forCells.wanted > forCells.given + openEdges) {
    const { sources, sinks, wanted, given } = forCells;
    const cells = pointsOf(sources);
    const where = wanted > MOST_CELLS_NAMED ? `${counted(wanted, 'cell')}, such as ${cellName(cells[0])},` : '';
    const subject = where || `${wanted === 1 ? 'Cell' : 'Cells'} ${listed(cells.map(cellName))}`;
    const stock = given > 0 ? `only ${nameTypes(problem, sinks, 'or')}, and the box has only ${withCommas(given)}` : '';
    return { reason: `${subject} can take ${stock || 'no tile that is left'}.${leeway}`, cells };
  }

  const groupsFor = Array.from(least, (): number[] => []);
  for (const [group, types] of typesFor.entries()) for (const type of types) groupsFor[type].push(group);
  const { sources, sinks, wanted, given } = yield* maxFlow([...least], sizes, groupsFor);
  if (wanted <= given + openEdges) return undefined;
  const tiles = `${counted(wanted, 'more tile')} must be laid (${nameTypes(problem, sources)})`;
  const room = given === 0 ? 'no empty cell has' : `only ${counted(given, 'empty cell has', 'empty cells have')}`;
  return {
    reason: `${tiles}, but ${room} the edges for ${wanted === 1 ? 'it' : 'them'}.${leeway}`,
    cells: pointsOf(sinks),
  };
}
