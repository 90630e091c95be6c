// What the pins and the border ask of an empty cell, before any search.
import { listed } from '../../../core/words.ts';
import { SIDES } from '../../rules/sides.ts';
import { ANY, OUTSIDE, type Problem } from './problem.ts';

const MOST_TILES_NAMED = 4;

/** The label that each side of a cell must have, or `ANY`. `outward` is the label for sides that face outward. */
export const needsAt = ({ given, around, edges, mates }: Problem, cell: number, outward: number): number[] =>
  SIDES.map((side) => {
    const other = given[cell + around[side]];
    if (other >= 0) return mates[edges[other * 4 + (side ^ 2)]];
    return other === OUTSIDE ? outward : ANY;
  });

export function hasEdges({ turns, edges }: Problem, type: number, needs: number[]): boolean {
  for (let piece = type * 4; piece < type * 4 + turns[type]; piece++) {
    let side = 0;
    while (side < 4 && (needs[side] === ANY || needs[side] === edges[piece * 4 + side])) side++;
    if (side === 4) return true;
  }
  return false;
}

export function typesWith(problem: Problem, needs: number[]): number[] {
  const types: number[] = [];
  for (let type = 0; type < problem.typeCount; type++) if (hasEdges(problem, type, needs)) types.push(type);
  return types;
}

/** `a, b, c, d and 3 more`. */
export function nameTypes({ layout }: Problem, types: number[], conjunction?: string): string {
  const names = types.slice(0, MOST_TILES_NAMED).map((type) => layout.set.tiles[type].name);
  return listed(types.length > names.length ? [...names, `${types.length - names.length} more`] : names, conjunction);
}
