import type { Markup } from '../../../drawing/svg.ts';
import { fill, oval, stroke } from '../canvas.ts';
import { GRASS, OUTLINE, PLASTERS, STONE, TERRACOTTAS, THATCH, WATER } from './colours.ts';
import { archway, castShadow, outlined } from './masonry.ts';
import { type Prop, prop } from './site.ts';

type Foliage = readonly [edge: string, shade: string, leaf: string, glint: string];
type Clump = readonly [x: number, y: number, radius: number];

const GREEN: Foliage = ['#2c4d2b', '#3d7039', '#58913f', '#86b650'];
const DEEP: Foliage = ['#244329', '#2f5f38', '#457e42', '#6ca251'];
const LIME: Foliage = ['#3c5a2a', '#588437', '#7fa83f', '#b2cc5c'];
const AUTUMN: Foliage = ['#6a4a22', '#b0762c', '#d9a03a', '#f2cb62'];

const CROWNS: readonly (readonly Clump[])[] = [
  [
    [-3.4, -6, 3.5],
    [3.4, -6, 3.5],
    [0, -5, 3.4],
    [-1.8, -10, 3.6],
    [2.2, -9.6, 3.4],
  ],
  [
    [-2.6, -5.6, 3.4],
    [2.8, -6, 3.3],
    [0, -9.6, 4],
  ],
];

/** Each layer of leaves is smaller than the last and nearer to the sun. */
function leaves(clumps: readonly Clump[], [edge, shade, leaf, glint]: Foliage): Markup[] {
  const layer = (toSun: number, scale: number, extra = 0) =>
    clumps.map(([x, y, radius]) => oval(x - toSun, y - toSun, radius * scale + extra)).join('');
  const sunny = clumps.filter(([x, y]) => x < 0 || y < -8);
  return [
    fill(layer(0, 1, 0.5), edge),
    fill(layer(0, 1), shade),
    fill(layer(0.65, 0.74), leaf),
    fill(sunny.map(([x, y, radius]) => oval(x - 1.1, y - 1.3, radius * 0.42, radius * 0.34)).join(''), glint),
  ];
}

function tree(name: string, foliage: Foliage, crown: number, fruit?: string): Prop {
  return prop(
    `${name}${crown}`,
    7,
    6,
    () => [
      castShadow(oval(2.4, -0.6, 6.4, 3)),
      stroke('M0 0v-4', '#5c4029', 1.7),
      leaves(CROWNS[crown], foliage),
      fruit ? stroke('M-3 -5h0M2.4 -4.6h0M3.4 -7.6h0M-.4 -7.6h0M1 -11h0M-2.4 -10h0', fruit, 1.4) : [],
    ],
    1.1,
  );
}

export const TREES: readonly Prop[] = [0, 1].flatMap((crown) => [
  tree('oak', GREEN, crown),
  tree('beech', DEEP, crown),
  tree('lime', LIME, crown),
]);
export const FRUIT_TREES: readonly Prop[] = [tree('apple', GREEN, 1, '#ef6a4c'), tree('cherry', LIME, 1, '#fff3ee')];
export const AUTUMN_TREE = tree('maple', AUTUMN, 0);

export const CYPRESS = prop('cypress', 5, 8, () => [
  castShadow(oval(3, 0, 4.4, 1.7)),
  stroke('M0 0v-2', '#5c4029', 1.2),
  outlined('M0 -17C2 -13 5.4 -1.2 0 -1.2S-2 -13 0 -17z', DEEP[1], 0.4),
  fill('M-.2 -15.4C.6 -10 .6 -4 -.8 -2.2C-3.6 -3 -1.8 -11 -.2 -15.4z', DEEP[2]),
  stroke('M-1 -10l-.5 2.4M-1.4 -5.6v1', DEEP[3], 0.7),
]);

export const BUSHES: readonly Prop[] = [GREEN, LIME].map((foliage, index) =>
  prop(`bush${index}`, 3.6, 1.6, () => [
    castShadow(oval(1.2, 0, 4, 1.6)),
    leaves(
      [
        [-1.7, -1.3, 1.8],
        [1.7, -1.2, 1.7],
        [-0.1, -2.4, 2],
      ],
      foliage,
    ),
  ]),
);

function grazers(name: string, draw: (facing: number) => Markup[]): Prop[] {
  return [-1, 1].map((facing) => prop(`${name}${facing + 1}`, 4.2, 2, () => draw(facing)));
}

export const SHEEP = grazers('sheep', (facing) => [
  castShadow(oval(0.8, 0.1, 3.4, 1.2)),
  stroke('M-1.5 0v-2M1.5 0v-2', OUTLINE, 0.7),
  outlined(oval(0, -2.6, 3, 2), '#fffdf5', 0.35),
  fill(oval(facing * 3, -2 + facing * -0.7, 1.15, 1), OUTLINE),
]);

export const COWS = grazers('cow', (facing) => [
  castShadow(oval(0.8, 0.1, 4, 1.3)),
  stroke('M-2.4 0v-2M2.4 0v-2M-1.4 -.2v-2M1.4 -.2v-2', OUTLINE, 0.6),
  outlined('M-2.2 -5h4.4q1.2 0 1.2 1.7t-1.2 1.7h-4.4q-1.2 0 -1.2 -1.7t1.2 -1.7z', '#a9622f', 0.35),
  fill(oval(-facing * 0.8, -3.6, 1.3, 1.1), '#fff6e0'),
  outlined(oval(facing * 3.8, -2.6, 1.1, 1.4), '#fff6e0', 0.35),
]);

export const HAYSTACK = prop('hay', 4.4, 3, () => [
  castShadow(oval(1.6, 0, 4.2, 1.7)),
  outlined('M-3.4 0C-3.6 -8 3.6 -8 3.4 0q-3.4 1.6 -6.8 0z', THATCH.lit, 0.4),
  fill('M.6 -5.8Q3.4 -4.6 3.2 -.1l-2.2 .7q1 -3.6 -.4 -6.4z', THATCH.shaded),
  stroke('M0 -6v-1.4', OUTLINE, 0.5),
]);

const SAILS = 'M0 -12l-7 -7M0 -12l7 -7M0 -12l7 7M0 -12l-7 7';

export const WINDMILL = prop('windmill', 11, 9, () => [
  castShadow(oval(3.4, 0, 6.6, 2.6)),
  outlined('M-4.4 0l1.2 -11h6.4l1.2 11q-4.4 2 -8.8 0z', PLASTERS[0].lit),
  fill('M1.4 -11h1.6l1.1 10.8l-2.1 .7z', PLASTERS[0].shaded),
  fill(archway(-0.4, 0.8, 2.2, 3.8), OUTLINE),
  outlined('M-4 -11l4 -5.4l4 5.4z', TERRACOTTAS[3].lit),
  outlined(
    'M-2 -14l-5.6 -5.6l2 -2l5.6 5.6zM2 -14l5.6 -5.6l2 2l-5.6 5.6zM2 -10l5.6 5.6l-2 2l-5.6 -5.6zM-2 -10l-5.6 5.6l-2 -2l5.6 -5.6z',
    '#fffaf0',
    0.4,
  ),
  stroke(SAILS, OUTLINE, 0.7),
]);

function boulder(x: number, y: number, size: number): Markup[] {
  const corners = (points: number[]) =>
    `M${points.map((value, index) => (value * size + (index % 2 ? y : x)).toFixed(1)).join(' ')}z`;
  return [
    castShadow(oval(x + size * 0.4, y, size * 1.1, size * 0.4)),
    outlined(corners([-1, 0, -0.8, -0.8, -0.1, -1.3, 0.7, -0.9, 1, 0, 0.1, 0.2]), '#cfcabb', 0.45),
    fill(corners([-0.1, -1.25, 0.66, -0.88, 0.94, -0.04, 0.1, 0.15, 0.25, -0.6]), STONE.dark, 0.75),
  ];
}

export const ROCKS = prop('rocks', 4, 1.5, () => [boulder(-1, 0, 2.6), boulder(2.4, 0.8, 1.5)]);

/** Water that falls from a cleft in the rocks. */
export const SPRING = prop('spring', 17, 0, () => [
  boulder(-7, -6, 8),
  boulder(6, -6, 9.5),
  boulder(-1, -5, 7),
  outlined(archway(0, -3, 6.4, 8), '#33414d'),
  fill('M-2.2 -7.4h4.4l1.8 9h-8z', WATER.shallow),
  stroke('M-1.2 -7l-.8 7M.2 -6v7M1.4 -7l.9 6', WATER.foam, 0.7),
  stroke('M-4.4 1.6q4.4 2.6 8.8 0', WATER.foam, 1.9, { dashes: '0 1.5' }),
  boulder(-11, 0, 4.4),
  boulder(11.5, 0, 3.8),
]);

export const BOAT = prop('boat', 6, 3, () => [
  stroke('M-7 1.4q2 1 4 0t4 0t4 0', WATER.foam, 0.6),
  outlined('M-5.4 -2h11q-1 3 -3.4 3h-5q-2 0 -2.6 -3z', '#9a6237'),
  outlined('M0 -3v-9q5 4 4.6 9zM-1 -3v-7l-3.4 7z', '#fffaf0', 0.4),
]);

export const REEDS = prop('reeds', 2.5, 2, () => [
  stroke('M0 0v-4M-1 0l-1.2 -3.4M1 0l1.2 -3', GREEN[1], 0.6),
  stroke('M0 -4v-1.2M-2.2 -3.4l-.3 -1', '#6b4526', 1),
]);

export const TUFT = prop('tuft', 2, 1, () => [
  stroke('M0 0v-2.2M-1 0l-.9 -1.7M1 0l.9 -1.6', GRASS.tuft, 0.55, { opacity: 0.75 }),
]);

export const FLOWERS: readonly Prop[] = ['#fffbe8', '#e5493a', '#ffdf5a'].map((colour, index) =>
  prop(`flowers${index}`, 4, 0, () => [stroke('M-3 0h0M-.6 -1.8h0M.4 1.4h0M2.8 -.6h0M-2 2.4h0', colour, 1.15)]),
);
