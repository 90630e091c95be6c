// The commonest reason that a half-made board can't be finished: one cell that no tile fits.
import { listed } from '../../../core/words.ts';
import { cellName, labelNamer } from '../../rules/names.ts';
import { SIDE_NAMES, SIDES } from '../../rules/sides.ts';
import { hasEdges, nameTypes, needsAt, typesWith } from '../model/needs.ts';
import type { Impossibility } from '../model/outcome.ts';
import { ANY, EMPTY, OUTSIDE, type Problem, pointOf } from '../model/problem.ts';

function mayTouch({ around, givenType, clashes, typeCount }: Problem, type: number, cell: number): boolean {
  return around.every(
    (offset) => givenType[cell + offset] === ANY || !clashes[type * (typeCount + 1) + givenType[cell + offset]],
  );
}

function explain(problem: Problem, cell: number, needs: number[], types: number[]): Impossibility {
  const { layout, labels, given, around, givenType, most } = problem;
  const name = labelNamer(layout.set);
  const sides = SIDES.filter((side) => needs[side] !== ANY).map(
    (side) => `${name(labels[needs[side]])} to the ${SIDE_NAMES[side]}`,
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
  const neighbours = [...around.subarray(0, crowded.length > 0 ? 8 : 4)].map((offset) => cell + offset);
  return {
    reason: `No tile fits cell ${cellName(pointOf(problem, cell))}. ${need}, but ${cause}.`,
    cells: [cell, ...neighbours.filter((other) => given[other] >= 0)].map((each) => pointOf(problem, each)),
  };
}

/** Looks only at cells with up to `mostFreeSides` sides that may have any edge. */
export function findDeadCell(problem: Problem, mostFreeSides: number): Impossibility | undefined {
  const { empty, given, givenType, around, most, border, openEdges } = problem;
  const outward = openEdges === 0 ? border : ANY;
  /** By what a cell needs, the types that have those edges. */
  const typesFor = new Map<string, number[]>();
  const isFree = (other: number) => other === EMPTY || (other === OUTSIDE && outward === ANY);
  for (let index = 0; index < empty.length; index++) {
    const cell = empty[index];
    let freeSides = 0;
    for (let side = 0; side < 4; side++) if (isFree(given[cell + around[side]])) freeSides++;
    if (freeSides > mostFreeSides) continue;
    const needs = needsAt(problem, cell, outward);
    if (givenType[cell] !== ANY) {
      if (hasEdges(problem, givenType[cell], needs)) continue;
      return explain(problem, cell, needs, []);
    }
    const key = needs.join();
    const types = typesFor.get(key) ?? typesWith(problem, needs);
    typesFor.set(key, types);
    if (!types.some((type) => most[type] > 0 && mayTouch(problem, type, cell)))
      return explain(problem, cell, needs, types);
  }
  return undefined;
}
