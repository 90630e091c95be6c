// What the expansions put in the fields.
import { box, fill, moved, oval, stroke } from '../canvas.ts';
import { CRIMSON, GOLD, GRASS, OPENING, OUTLINE, ROAD, SHADOW, STONE, WATER, WHITEWASH } from './colours.ts';
import { archway, castShadow, chimney, gable, hall, outlined, turret } from './masonry.ts';
import { type Prop, prop } from './prop.ts';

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
