// Meadows, trees and houses run across the edges between tiles, so that no grid shows. Two neighbours agree on them
// without knowing each other: each cell has one of five phases, which step by 1 to the east and 2 to the south.
// Equal phases are then a knight's move apart, where the eye doesn't find the repeat.
import { createRandom } from '../../../core/random.ts';
import { STEP_X, STEP_Y } from '../../sides.ts';
import { type Canvas, fill, type Sprite, TILE } from '../canvas.ts';
import { TOWN_HOUSES } from './buildings.ts';
import { GRASS } from './colours.ts';
import { between, blob, oneOf, pathOf } from './curves.ts';
import { BUSHES, TREES } from './nature.ts';
import type { Standing } from './site.ts';

const PHASES = 5;

export const phaseAt = (x: number, y: number): number => (x + 2 * y + 3 * PHASES) % PHASES;

function meadow(phase: number): Sprite {
  const draw = () => {
    const random = createRandom(phase + 40);
    return [GRASS.light, GRASS.dark, GRASS.light, GRASS.dark, GRASS.light].flatMap((colour) => {
      const centre = { x: between(random, 0, TILE), y: between(random, 0, TILE) };
      const size = between(random, 22, 44);
      return [1, 0.62].map((scale) =>
        fill(`${pathOf(blob(random, centre, size * scale, size * scale * 0.7))}z`, colour, 0.15),
      );
    });
  };
  return { id: `meadow${phase}`, draw };
}

/** Patches of lighter and darker grass: a cell's own, and those that reach in from the eight around it. */
export function drawMeadows(canvas: Canvas, phase: number): void {
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) canvas.stamp(meadow(phaseAt(phase + across, down)), across * TILE, down * TILE);
  }
}

/** What stands on a city's or a field's side, half on this tile and half on the next. */
export function straddlers(phase: number, side: number, isCity: boolean): Standing[] {
  const isLevel = STEP_X[side] === 0;
  const [across, down] = [Math.max(STEP_X[side], 0), Math.max(STEP_Y[side], 0)];
  const edge = phaseAt(phase + across, down) * 2 + Number(isLevel);
  const random = createRandom(edge + 7);
  const at = (along: number, off: number) =>
    isLevel ? { x: along, y: down * TILE + off } : { x: across * TILE + off, y: along };
  if (isCity) {
    return [36, 52, 68, 84].map((along) => ({
      prop: oneOf(random, TOWN_HOUSES),
      ...at(along + between(random, -1.5, 1.5), between(random, -1, 1) * (Math.abs(along - 60) > 10 ? 2 : 5)),
    }));
  }
  const middle = between(random, 50, 70);
  return Array.from({ length: edge % 3 === 0 ? 0 : 1 + (edge % 4) }, (_, index) => ({
    prop: oneOf(random, index === 2 ? BUSHES : TREES),
    scale: between(random, 0.85, 1.1),
    ...at(middle + [0, 9, -10, -5][index], between(random, -2, 2) + [0, 4, 3, -6][index]),
  }));
}
