import { element, type Markup } from '../../../drawing/svg.ts';
import { box, fill, moved, oval, type Sprite, stroke } from '../canvas.ts';
import {
  AZURE,
  CRIMSON,
  GOLD,
  GRASS,
  OPENING,
  OUTLINE,
  PAVING,
  PLASTERS,
  ROAD,
  SLATE,
  STONE,
  TERRACOTTAS,
  THATCH,
  type Tones,
  WATER,
} from './colours.ts';
import { archway, castShadow, cross, gable, hall, outlined, pennant, steeple, turret } from './masonry.ts';

/** Something that stands on a tile, drawn around its own middle. */
export interface Prop extends Sprite {
  /** How much room it takes. */
  readonly radius: number;
  /** How far below its middle it touches the ground. What stands lower hides what stands higher. */
  readonly foot: number;
}

/** `draw` draws it with its foot at the origin. */
export function prop(id: string, radius: number, foot: number, draw: () => (Markup | Markup[])[]): Prop {
  return { id, radius, foot, draw: () => [moved(0, foot, ...draw())] };
}

const chimney = (x: number, y: number) => outlined(box(x, y, 1.8, 3), STONE.lit, 0.4);
const WHITEWASH = PLASTERS[0];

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

function houses(name: string, roofs: readonly Tones[]): Prop[] {
  return HOUSE_SHAPES.flatMap(({ radius, draw }, shape) =>
    roofs.map((roof, colour) =>
      prop(`${name}${shape}${colour}`, radius, 6.5, () => draw(PLASTERS[(shape + colour) % 2], roof)),
    ),
  );
}

export const TOWN_HOUSES: readonly Prop[] = houses('house', TERRACOTTAS);
export const COTTAGES: readonly Prop[] = houses('cottage', [TERRACOTTAS[0], TERRACOTTAS[1], THATCH]);

export const LANDMARKS: readonly Prop[] = [
  prop('belfry', 8, 10, () => steeple({ width: 8, height: 14, rise: 9, walls: WHITEWASH, roof: TERRACOTTAS[1] })),
  prop('guildhall', 11.5, 8, () => [
    hall({ x: 2, width: 18, height: 8, rise: 8, walls: WHITEWASH, roof: SLATE }),
    turret(-7, -0.5, 3.4, 12, SLATE),
  ]),
  prop('fountain', 8, 0, () => [
    fill(oval(0, 0, 8.5, 7), PAVING.light),
    outlined(oval(0, 0.8, 4.6, 3.4), STONE.shaded),
    outlined(oval(0, 0, 4.6, 3.4), STONE.top),
    fill(oval(0, 0, 3.3, 2.3), WATER.deep),
    stroke('M0 0v-3.4M-1.7 -1q.6 -3.6 1.7 -2q1.1 -1.6 1.7 2', WATER.foam, 0.7),
  ]),
  prop('market', 9, 3, () => [
    fill(oval(0, -2, 10, 7.5), PAVING.light),
    stall(-4, -2, AZURE),
    stall(3.6, 1.4, CRIMSON),
  ]),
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

export const WALL_TOWERS: readonly Prop[] = [
  prop('tower-slate', 6.5, 3, () => turret(0, 0, 4.6, 8.5, SLATE)),
  prop('tower-open', 6.5, 3, () => turret(0, 0, 4.8, 9.5)),
];

export const CORNER_TOWER = prop('tower-corner', 10, 5, () => [turret(0, 0, 7, 10.5, SLATE), pennant(0, -23, CRIMSON)]);

export const GATE = prop('gate', 11, 5, () => [
  castShadow(box(-6, -4, 14, 6)),
  outlined('M-6 0v-13h2.4v1.6h2.4v-1.6h2.4v1.6h2.4v-1.6h2.4v13z', STONE.lit),
  outlined(archway(0, 0, 6, 8), OPENING),
  stroke('M-1.4 -7.4v3M0 -7.8v3.4M1.4 -7.4v3M-2.6 -5.4h5.2', STONE.shaded, 0.4),
  turret(-7.2, -0.6, 3.4, 11, SLATE),
  turret(7.2, -0.6, 3.4, 11, SLATE),
]);

export const WELL = prop('well', 3, 1, () => [
  castShadow(oval(1.2, 0.8, 3.2, 2)),
  outlined(oval(0, 0, 2.6, 1.9), STONE.lit, 0.45),
  fill(oval(0, -0.3, 1.6, 1), WATER.edge),
  stroke('M-2.2 0v-4M2.2 0v-4', OUTLINE, 0.6),
  outlined('M-3.2 -3.4l1 -2.4h4.4l1 2.4z', TERRACOTTAS[1].lit, 0.45),
]);

const arcade = (middles: number[], y: number, width: number, height: number) =>
  fill(middles.map((x) => archway(x, y, width, height)).join(''), OPENING);

function churchFront(x: number, y: number, windowHeight: number, radius: number): Markup {
  return element(
    'g',
    {},
    outlined(archway(x, y, radius * 2.1, radius * 3.2), '#7a4a2c'),
    outlined(oval(x, y - windowHeight, radius), AZURE),
    stroke(oval(x, y - windowHeight, radius * 0.5), GOLD, radius * 0.35, { dashes: '0.6 0.5', cap: 'butt' }),
  );
}

const CLOISTER_WALL = 'M-4 3H-21q-6 0 -6 -6V-19q0 -6 6 -6H21q6 0 6 6V-3q0 6 -6 6H4';

export const MONASTERY = prop('monastery', 30, 18, () => {
  const stone = { walls: WHITEWASH, roof: TERRACOTTAS[1] };
  return [
    fill(`${CLOISTER_WALL}z`, GRASS.light),
    moved(1.6, 1.6, stroke(CLOISTER_WALL, '#23301f', 3, { opacity: 0.22 })),
    fill('M-4 4.5V-1l-5 -5h18l-5 5v5.5z', ROAD.surface),
    fill(box(9, -5, 14, 4.6) + box(-23, -5, 13, 4.6), '#a9814f'),
    stroke('M10.6 -3.9h12M10.6 -1.6h12', '#4f8a3d', 1.7, { dashes: '0 2.2' }),
    stroke('M-21.6 -3.9h11M-21.6 -1.6h11', '#9a7fd0', 1.7, { dashes: '0 2' }),
    moved(0, 0.6, stroke(CLOISTER_WALL, OUTLINE, 3.6), stroke(CLOISTER_WALL, STONE.shaded, 2.6)),
    stroke(CLOISTER_WALL, STONE.top, 1.5),
    hall({ x: 14, y: -8, width: 20, height: 7.5, rise: 10, ...stone }, arcade([10, 13.8, 17.6, 21.4], -8, 2.4, 4.8)),
    hall({ x: -17, y: -9, width: 13, height: 6, rise: 8, ...stone }),
    steeple({ x: -11.5, y: -8, width: 9.5, height: 23, rise: 12, walls: WHITEWASH, roof: SLATE }),
    cross(-11.5, -42.4),
    gable({ y: -5.5, width: 16, height: 11.5, rise: 7, ...stone }, 14, churchFront(0, -5.5, 11.4, 2.3)),
  ];
});

export const CATHEDRAL = prop('cathedral', 27, 23, () => {
  const stone = { walls: { lit: STONE.top, shaded: '#c9bba0' }, roof: SLATE };
  const spire = (x: number) => [...steeple({ x, width: 10, height: 28, rise: 17, ...stone }), ...cross(x, -44.4)];
  return [
    fill(oval(0, -10, 29, 17), PAVING.light),
    hall({ y: -8, width: 50, height: 11, rise: 11, ...stone }, arcade([-22, -18.4, 18.4, 22], -10, 2, 6.4)),
    gable({ width: 17, height: 19, rise: 8, ...stone }, 18, churchFront(0, 0, 16.6, 3.5)),
    spire(-12.5),
    spire(12.5),
    outlined(box(-7, 0, 14, 1.5) + box(-9, 1.5, 18, 1.5), STONE.lit, 0.4),
  ];
});

/** Half-timbered, with its sign and its pond. */
export const INN = prop('inn', 18, 3, () => [
  fill(oval(3, 6.5, 14.5, 7.5), WATER.bank),
  element('path', { d: oval(3, 7, 12.5, 5.6), fill: WATER.deep, stroke: WATER.edge, 'stroke-width': 0.7 }),
  stroke('M-3 7q1.5 -1 3 0t3 0M6 9.4q1.5 -1 3 0', WATER.foam, 0.6),
  hall({ x: -2, width: 21, height: 10, rise: 9.5, walls: WHITEWASH, roof: { lit: '#dc3b34', shaded: '#9c2425' } }),
  stroke('M-12.4 -5h20.8M-6.8 -10v10M-2 -10v10M2.8 -10v10', '#7a4a2c', 0.7, { cap: 'butt' }),
  chimney(-7, -20),
  stroke('M8.5 -9h7M11 -9v1.4M14.4 -9v1.4', OUTLINE, 0.7),
  outlined(box(10.2, -7.8, 5, 4.4), GOLD, 0.45),
  fill(box(11.6, -6.8, 2.2, 2.6), CRIMSON),
]);

const SHIELD = 'M-9 -10.5q9 -2.4 18 0V-1q0 8.6 -9 12.6q-9 -4 -9 -12.6z';

/** Its foot is far below it, so that no roof ever hides it. */
export const COAT_OF_ARMS: Prop = {
  id: 'arms',
  radius: 11,
  foot: 40,
  draw: () => [
    moved(1.8, 1.8, fill(SHIELD, '#23301f', 0.4)),
    stroke(SHIELD, OUTLINE, 3),
    fill(SHIELD, '#fffaf0'),
    fill('M-9 -10.5q4.5 -1.2 9 -1.2V-1h-9zM0 -1h9q0 8.6 -9 12.6z', AZURE),
    fill('M-4.4 -9l2 3l-2 3l-2 -3zM4 .6l2 3l-2 3l-2 -3z', GOLD),
    stroke(SHIELD, GOLD, 1.7),
  ],
};
