// Meadows, trees and houses run across the edges between tiles, so that no grid shows. Two neighbours agree on them
// without knowing each other: each cell has one of five phases, which step by 1 to the east and 2 to the south.
// Equal phases are then a knight's move apart, where the eye doesn't find the repeat.
import { createRandom } from '../../../core/random.ts';
import type { Markup } from '../../../drawing/svg.ts';
import { STEP_X, STEP_Y } from '../../rules/sides.ts';
import { fill, type Sprite, TILE } from '../canvas.ts';
import { TOWN_HOUSES } from './buildings.ts';
import { GRASS } from './colours.ts';
import { between, blob, oneOf, pathOf } from './curves.ts';
import { BUSHES, TREES } from './nature.ts';
import { marginOf, type PlacedProp } from './site.ts';

export const PHASES = 5;

export const phaseAt = (x: number, y: number): number => (x + 2 * y + 3 * PHASES) % PHASES;

const PATCH_COLOURS = [GRASS.light, GRASS.dark, GRASS.light, GRASS.dark];

/** The patches of lighter and darker grass that belong to a neighbour and reach into this cell. */
function patchesFrom(phase: number, across: number, down: number): Markup[] {
  return PATCH_COLOURS.flatMap((colour, index) => {
    const random = createRandom(phaseAt(phase + across, down) * PATCH_COLOURS.length + index + 60);
    const centre = { x: (across + random.fraction()) * TILE, y: (down + random.fraction()) * TILE };
    const size = between(random, 30, 58);
    if (-marginOf(centre) > size * 1.5) return [];
    return [1, 0.7, 0.4].map((scale) =>
      fill(`${pathOf(blob(random, centre, size * scale, size * scale * 0.66))}z`, colour, 0.13),
    );
  });
}

export const MEADOWS: readonly Sprite[] = Array.from({ length: PHASES }, (_, phase) => ({
  id: `meadow${phase}`,
  draw: () => [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((across) => patchesFrom(phase, across, down))),
}));

const COPSE = [
  [0, 0],
  [10, 3],
  [-17, 2],
  [-8, -4],
  [4, -9],
  [-4, 8],
  [17, -3],
];
const COPSE_SIZES = [0, 7, 1, 0, 6, 0, 0, 3, 4, 0];

/** What stands on a city's or a field's side, half on this tile and half on the next. */
export function edgeProps(phase: number, side: number, isCity: boolean): PlacedProp[] {
  const isLevel = STEP_X[side] === 0;
  const [across, down] = [Math.max(STEP_X[side], 0), Math.max(STEP_Y[side], 0)];
  const edge = phaseAt(phase + across, down) * 2 + Number(isLevel);
  const random = createRandom(edge + 7);
  const at = (along: number, off: number) =>
    isLevel ? { x: along, y: down * TILE + off } : { x: across * TILE + off, y: along };
  if (isCity) {
    return [33, 51, 69, 87].map((along) => ({
      prop: oneOf(random, TOWN_HOUSES),
      ...at(along + between(random, -1.5, 1.5), between(random, -1, 1) * (Math.abs(along - 60) > 10 ? 1.5 : 5)),
    }));
  }
  const middle = between(random, 54, 66);
  return COPSE.slice(0, COPSE_SIZES[edge]).map(([along, off], index) => ({
    prop: oneOf(random, index === 2 ? BUSHES : TREES),
    scale: between(random, 0.9, 1.2),
    ...at(middle + along + between(random, -2, 2), off + between(random, -2, 2)),
  }));
}
