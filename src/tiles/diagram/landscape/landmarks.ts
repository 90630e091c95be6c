import { element, geometry, type Markup } from '../../../drawing/svg.ts';
import { box, fill, moved, oval, stroke } from '../canvas.ts';
import {
  AZURE,
  CRIMSON,
  GOLD,
  GRASS,
  OPENING,
  OUTLINE,
  PAVING,
  ROAD,
  SHADOW,
  SLATE,
  STONE,
  TERRACOTTAS,
  type Tones,
  WATER,
  WHITEWASH,
} from './colours.ts';
import { archway, castShadow, chimney, cross, gable, hall, outlined, pennant, steeple, turret } from './masonry.ts';

import { type Prop, prop } from './site.ts';

export const WALL_TOWERS: readonly Prop[] = [
  prop('tower-slate', 6.5, 3, () => turret(0, 0, 4.6, 9, SLATE), 1.15),
  prop('tower-open', 6.5, 3, () => turret(0, 0, 4.8, 9.5), 1.15),
];

export const CORNER_TOWER = prop('tower-corner', 10, 5, () => [turret(0, 0, 7, 10.5, SLATE), pennant(0, -23, CRIMSON)]);

export const GATE = prop(
  'gate',
  11,
  5,
  () => [
    castShadow(box(-6, -4, 14, 6)),
    outlined('M-6 0v-13h2.4v1.6h2.4v-1.6h2.4v1.6h2.4v-1.6h2.4v13z', STONE.lit),
    outlined(archway(0, 0, 6, 8), OPENING),
    stroke('M-1.4 -7.4v3M0 -7.8v3.4M1.4 -7.4v3M-2.6 -5.4h5.2', STONE.shaded, 0.4),
    turret(-7.2, -0.6, 3.4, 11, SLATE),
    turret(7.2, -0.6, 3.4, 11, SLATE),
  ],
  1.15,
);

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

const PRECINCT = 'M-4 3.4C-19 3.4 -28 1 -28 -9S-20 -25 0 -25S28 -19 28 -9S19 3.4 4 3.4';

/** A church in a walled garden, with its cloister to the east (`hand` 1) or the west (−1). */
function monastery(hand: number, roof: Tones, spire: Tones): (Markup | Markup[])[] {
  const style = { walls: WHITEWASH, roof };
  const bed = (x: number, colour: string) =>
    stroke(geometry`M${x - 5} -3.6h11M${x - 4} -1.2h9`, colour, 2, { dashes: '0 2.2' });
  const arches = [10, 13.8, 17.6, 21.4].map((x) => x * hand);
  return [
    fill(oval(0, -8, 33, 17), GRASS.light, 0.4),
    moved(1.6, 1.8, stroke(PRECINCT, SHADOW, 3.4, { opacity: 0.22 })),
    fill(`${PRECINCT}z`, '#c3bd7c'),
    fill('M-3.6 4V-1l-5 -5h17l-4.8 5v5z', ROAD.surface),
    bed(14 * hand, '#4f8a3d'),
    bed(-14 * hand, '#8a6fc4'),
    moved(0, 0.5, stroke(PRECINCT, OUTLINE, 3.4), stroke(PRECINCT, STONE.shaded, 2.5)),
    moved(0, -0.2, stroke(PRECINCT, STONE.lit, 1.3, { dashes: '3 .7', cap: 'butt' })),
    hall({ x: 14 * hand, y: -8, width: 20, height: 7.5, rise: 10, ...style }, arcade(arches, -8, 2.4, 4.8)),
    hall({ x: -17 * hand, y: -9, width: 13, height: 6, rise: 8, ...style }),
    steeple({ x: -11.5 * hand, y: -8, width: 9.5, height: 23, rise: 12, walls: WHITEWASH, roof: spire }),
    cross(-11.5 * hand, -42.4),
    gable({ y: -5.5, width: 16, height: 11.5, rise: 7, ...style }, 14, churchFront(0, -5.5, 11.4, 2.3)),
  ];
}

export const MONASTERIES: readonly Prop[] = [1, -1].flatMap((hand) =>
  [
    [TERRACOTTAS[1], SLATE],
    [TERRACOTTAS[0], TERRACOTTAS[1]],
    [SLATE, SLATE],
  ].map(([roof, spire], look) => prop(`monastery${hand + 1}${look}`, 30, 18, () => monastery(hand, roof, spire))),
);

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

const SHIELD = 'M-9 -10.5q9 -2.4 18 0V-1q0 8.6 -9 12.6q-9 -4 -9 -12.6z';

/** Its foot is far below it, so that no roof ever hides it. */
export const COAT_OF_ARMS: Prop = {
  id: 'arms',
  radius: 11,
  foot: 40,
  draw: () => [
    moved(1.8, 1.8, fill(SHIELD, SHADOW, 0.4)),
    stroke(SHIELD, OUTLINE, 3),
    fill(SHIELD, '#fffaf0'),
    fill('M-9 -10.5q4.5 -1.2 9 -1.2V-1h-9zM0 -1h9q0 8.6 -9 12.6z', AZURE),
    fill('M-4.4 -9l2 3l-2 3l-2 -3zM4 .6l2 3l-2 3l-2 -3z', GOLD),
    stroke(SHIELD, GOLD, 1.7),
  ],
};

const TIMBER = '#7a4a2c';
const POND = 'M-12 7.5c0 -4 6 -4.6 11 -4s9 -2 13.6 .4s2 7.4 -4.6 8s-7 -.6 -11 0s-9 -.8 -9 -4.4z';

/** Half-timbered, with its sign and its pond. */
export const INN = prop('inn', 18, 3, () => {
  const style = { walls: WHITEWASH, roof: { lit: '#d8402f', shaded: '#98281f' } };
  return [
    stroke(POND, WATER.bank, 4.4),
    stroke(POND, WATER.edge, 1.4),
    fill(POND, WATER.shallow),
    fill(oval(1.5, 7.8, 10.5, 2.8), WATER.deep),
    stroke('M-6 7.6q1.5 -1 3 0t3 0M9 6.4h2', WATER.foam, 0.6),
    outlined('M3 8.4q.4 1.4 2 1.4t1.8 -1.2v-2h-1v1.8z', '#fffdf5', 0.3),
    stroke('M-13 7v-4M-14 7l-1.2 -3.4M-12 7l1 -3', GRASS.tuft, 0.8),
    hall({ x: 0, y: -1.5, width: 18, height: 9.5, rise: 9, ...style }),
    stroke('M-8.8 -6.2h17.6M1.8 -11v9.4M5.6 -11v4.8l3.2 -4.8', TIMBER, 0.6, { cap: 'butt' }),
    chimney(3, -21),
    gable({ x: -7, y: 0.5, width: 11, height: 10.5, rise: 5.5, ...style }, 7),
    stroke('M-12.4 -4.4h10.8M-11.6 -9.8h9.2M-7 -14v9.6', TIMBER, 0.6, { cap: 'butt' }),
    stroke('M9 -9.6h7M11.5 -9.6v1.4M14.9 -9.6v1.4', OUTLINE, 0.7),
    outlined(box(10.7, -8.4, 5, 4.4), GOLD, 0.45),
    fill(box(12.1, -7.4, 2.2, 2.6), CRIMSON),
  ];
});

const HEDGE = 'M-3 0h-8q-3 0 -3 -3v-13q0 -3 3 -3h22q3 0 3 3v13q0 3 -3 3h-8';

/** Four flower beds inside a clipped hedge, with a summer house. */
const GARDEN = prop('garden', 16, 10, () => {
  const bed = (x: number, y: number, colour: string) =>
    moved(
      x,
      y,
      outlined(box(-4.2, -2.4, 8.4, 4.8), '#4f8a3d', 0.3),
      stroke('M-2.8 -1h6M-2.8 1h6', colour, 1.6, { dashes: '0 1.85' }),
    );
  return [
    moved(1.6, 1.6, stroke(HEDGE, SHADOW, 3.6, { opacity: 0.25 })),
    fill(`${HEDGE}z`, ROAD.surface),
    stroke('M0 0v2', ROAD.surface, 4),
    bed(-6.8, -13.6, '#f6d64f'),
    bed(6.8, -13.6, '#ef6a7c'),
    bed(-6.8, -6, '#fff3ee'),
    bed(6.8, -6, '#b49be6'),
    stroke(HEDGE, '#2c4d2b', 3.8),
    moved(0, -0.6, stroke(HEDGE, '#58913f', 2.2), stroke(HEDGE, '#86b650', 1, { dashes: '1 2.2' })),
    turret(0, -8.6, 2.6, 4.6, { lit: '#6fb5a4', shaded: '#3f8578' }),
    fill(archway(-0.3, -7.4, 1.8, 3.4), OPENING),
  ];
});

const CONE = 'M-21 0C-13 -5 -8 -14 -5.5 -23h11C8 -14 13 -5 21 0Q12 5.5 0 5.5T-21 0z';

const VOLCANO = prop('volcano', 21, 12, () => [
  fill(oval(0, 0.5, 24, 7.5), GRASS.dark, 0.5),
  castShadow('M4 5.5Q20 5 26 -1L9 -12z'),
  outlined(CONE, '#9b8773'),
  fill('M2 -23h3.5C8 -14 13 -5 20.6 0Q14 4.4 6 5.2l2 -7l-4.4 -5l1 -6z', '#6f5f54'),
  stroke('M-6.6 -15l-2.6 7l-4.4 4.6M-6 -5l-2 6', STONE.lit, 0.8, { opacity: 0.6 }),
  stroke('M-1.5 -22l-1 6l2 5l-1.4 7M2.6 -22l1 5l3 5', '#d8402f', 2.2),
  stroke('M-1.5 -22l-1 6l2 5M2.6 -22l1 5', GOLD, 0.8),
  outlined(oval(0, -23, 5.6, 2), '#d8402f'),
  fill(oval(0, -22.8, 3.4, 1), GOLD),
  fill(oval(1, -26.6, 2.4, 1.8) + oval(4, -29, 3.4, 2.4) + oval(9, -30, 4, 2.6), '#f1ede6', 0.85),
]);

/** By the tag that calls for each. */
export const SIGHTS: ReadonlyMap<string, Prop> = new Map([
  ['garden', GARDEN],
  ['volcano', VOLCANO],
]);
