import type { Markup } from '../../../drawing/svg.ts';
import { box, fill, moved, oval, stroke } from '../canvas.ts';
import {
  AZURE,
  CRIMSON,
  OUTLINE,
  PAVING,
  PLASTERS,
  SLATE,
  STONE,
  TERRACOTTAS,
  THATCH,
  type Tones,
  WATER,
  WHITEWASH,
} from './colours.ts';
import { castShadow, chimney, gable, hall, outlined, steeple, turret } from './masonry.ts';

import { type Prop, prop } from './site.ts';

const HOUSE_SHAPES: readonly { radius: number; draw(walls: Tones, roof: Tones): (Markup | Markup[])[] }[] = [
  { radius: 8, draw: (walls, roof) => [hall({ width: 15, height: 5.5, rise: 8, walls, roof }), chimney(2, -14)] },
  { radius: 6.5, draw: (walls, roof) => gable({ width: 9.5, height: 5.5, rise: 4, walls, roof }, 7) },
  { radius: 7, draw: (walls, roof) => hall({ width: 11.5, height: 8.5, rise: 7, walls, roof }) },
  { radius: 7, draw: (walls, roof) => gable({ width: 10.5, height: 8, rise: 4.2, walls, roof }, 5.5) },
  {
    radius: 8.5,
    draw: (walls, roof) => [
      hall({ x: 2.5, y: -1.5, width: 12, height: 5, rise: 7, walls, roof }),
      gable({ x: -4, width: 8, height: 5.5, rise: 3.6, walls, roof }, 7),
    ],
  },
  { radius: 6, draw: (walls, roof) => hall({ width: 9.5, height: 5, rise: 6.5, walls, roof }) },
];

function houses(name: string, roofs: readonly Tones[], scale: number): Prop[] {
  return HOUSE_SHAPES.flatMap(({ radius, draw }, shape) =>
    roofs.map((roof, colour) =>
      prop(`${name}${shape}${colour}`, radius, 6.5, () => draw(PLASTERS[(shape + colour) % 2], roof), scale),
    ),
  );
}

export const TOWN_HOUSES: readonly Prop[] = houses('house', TERRACOTTAS, 1.18);
export const COTTAGES: readonly Prop[] = houses(
  'cottage',
  [TERRACOTTAS[0], TERRACOTTAS[1], TERRACOTTAS[2], THATCH],
  1.08,
);

export const FOUNTAIN = prop('fountain', 8, 0, () => [
  outlined(oval(0, 0.8, 5, 3.6), STONE.shaded),
  outlined(oval(0, 0, 5, 3.6), STONE.top),
  fill(oval(0, 0, 3.7, 2.5), WATER.deep),
  stroke('M0 0v-3.4M-1.7 -1q.6 -3.6 1.7 -2q1.1 -1.6 1.7 2', WATER.foam, 0.7),
]);

const ASHLAR: Tones = { lit: STONE.lit, shaded: STONE.shaded };

export const PUBLIC_BUILDINGS: readonly Prop[] = [
  prop(
    'belfry',
    8.5,
    11,
    () => steeple({ width: 8.5, height: 15, rise: 10, walls: WHITEWASH, roof: TERRACOTTAS[1] }),
    1.2,
  ),
  prop(
    'guildhall',
    11.5,
    8,
    () => [
      hall({ x: 2, width: 18, height: 8, rise: 8, walls: WHITEWASH, roof: SLATE }),
      turret(-7, -0.5, 3.4, 12, SLATE),
    ],
    1.2,
  ),
  prop(
    'keep',
    14,
    11,
    () => [
      steeple({ y: -6, width: 10, height: 14, rise: 9, walls: ASHLAR, roof: SLATE }),
      hall({ width: 20, height: 8, rise: 6, walls: ASHLAR, roof: SLATE }),
      turret(-10, 0, 3.6, 11, SLATE),
      turret(10, 0, 3.6, 11, SLATE),
    ],
    1.1,
  ),
  prop(
    'market',
    10,
    4,
    () => [fill(oval(0, -3, 11, 8.5), PAVING.light), stall(-4.5, -3, AZURE), stall(4, 1, CRIMSON)],
    1.2,
  ),
];

function stall(x: number, y: number, colour: string): Markup {
  return moved(
    x,
    y,
    castShadow(box(-2, -3, 7, 4)),
    outlined(box(-2.8, -2, 5.6, 2), '#9a6a3c', 0.4),
    outlined(box(-3.5, -6, 7, 4), WHITEWASH.lit, 0.4),
    stroke('M-3.5 -4h7', colour, 3.6, { dashes: '1.4', cap: 'butt' }),
  );
}

export const WELL = prop('well', 3, 1, () => [
  castShadow(oval(1.2, 0.8, 3.2, 2)),
  outlined(oval(0, 0, 2.6, 1.9), STONE.lit, 0.45),
  fill(oval(0, -0.3, 1.6, 1), WATER.edge),
  stroke('M-2.2 0v-4M2.2 0v-4', OUTLINE, 0.6),
  outlined('M-3.2 -3.4l1 -2.4h4.4l1 2.4z', TERRACOTTAS[1].lit, 0.45),
]);
