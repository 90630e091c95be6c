// How a set's labels look, in pictures and on a terminal alike.

import { channelsOf, colourDistance } from '../../drawing/palette.ts';
import { LABEL, SIDES } from '../rules/sides.ts';
import { isColour, type TileSet, type TileType } from '../rules/tile-set.ts';

/** Countryside for Carcassonne's letters, regions for labels such as `Sand/Water`, wedges for any others, and one colour for a sample's word. */
export type Look = 'landscape' | 'terrain' | 'pattern' | 'words';

export interface LabelStyle {
  /** `#rrggbb` */
  colour: string;
  /** The first of two mates has a point, and the second the notch that takes it. */
  shape: 'plain' | 'point' | 'notch';
}

const COLOURS = [
  '#f2b84b',
  '#6fb7d9',
  '#e9836b',
  '#8fc47c',
  '#b79bdb',
  '#f3e3a1',
  '#5cc2b0',
  '#ee9fc0',
  '#a9b4c2',
  '#c9a074',
  '#cfdd6a',
  '#8c9fe8',
];

const NATURAL_COLOURS: readonly (readonly [RegExp, string])[] = [
  [/^(grass|field|meadow|land)$/i, '#9cc267'],
  [/^(water|sea|river|lake|ocean|~)$/i, '#72b9e0'],
  [/^(sand|desert|beach)$/i, '#efd591'],
  [/^(forest|woods?|trees?)$/i, '#62a56b'],
  [/^(road|path|floor|\.)$/i, '#f6e9c3'],
  [/^(rock|(cobble)?stone|wall|mountain|#)$/i, '#aaa69d'],
  [/^(city|brick)$/i, '#dd9468'],
  [/^(dirt|earth|mud)$/i, '#bd9669'],
  [/^(snow|ice|white)$/i, '#eef4f7'],
  [/^sky$/i, '#c9e6f7'],
  [/^none$/, '#fbf7ee'],
  [/^(red|lava)$/i, '#ee7466'],
  [/^green$/i, '#79c175'],
  [/^blue$/i, '#6fa8ec'],
  [/^yellow$/i, '#f7dc5c'],
];

const MEANINGS = new Map<string, string>(Object.entries(LABEL).map(([meaning, label]) => [label, meaning]));

export const isCountryside = ({ edges }: TileType): boolean => edges.every((label) => MEANINGS.has(label));

/** The terrains along a side, clockwise. */
export const partsOf = (label: string): string[] => label.split('/');

const cornersAgree = ({ edges }: TileType) =>
  SIDES.every((side) => partsOf(edges[side]).at(-1) === partsOf(edges[(side + 1) & 3])[0]);

/** It goes by the whole set: among labels from A to F, the C is no city. */
export function lookOf({ tiles, mates = [], sample }: TileSet): Look {
  if (sample) return 'words';
  const hasKnownMates = mates.flat().some((label) => MEANINGS.has(label));
  if (!hasKnownMates && tiles.filter(isCountryside).length * 2 > tiles.length) return 'landscape';
  const hasParts = tiles.some(({ edges }) => edges.some((label) => label.includes('/')));
  return hasParts && tiles.every(cornersAgree) ? 'terrain' : 'pattern';
}

/** Steps of the golden angle keep hues far apart. */
function madeColour(index: number): string {
  const [hue, lightness] = [index * 2.39996, 165 + (index % 3) * 18];
  const channel = (third: number) => Math.round(lightness + 52 * Math.cos(hue + (third * 2 * Math.PI) / 3));
  return `#${[0, 1, 2].map((third) => channel(third).toString(16)).join('')}`;
}

/** Every label has its own colour, but mates share one, as do `sea.n` and `sea.e`. In a set of terrains, each terrain has. */
export function styleLabels(set: TileSet, look: Look = lookOf(set)): Map<string, LabelStyle> {
  const edges = set.tiles.flatMap((tile) => tile.edges);
  const labels = [...new Set(look === 'terrain' ? edges.flatMap(partsOf) : edges)];
  const ownerOf = (label: string) => (set.pairs ? label.replace(/\.[nesw]$/, '') : label);
  const colours = new Map<string | undefined, string>(
    NATURAL_COLOURS.map(([words, colour]) => [
      labels.map(ownerOf).find((label) => words.test((look === 'landscape' && MEANINGS.get(label)) || label)),
      colour,
    ]),
  );
  colours.delete(undefined);
  for (const label of look === 'words' ? labels.filter(isColour) : []) colours.set(label, label.slice(0, 7));
  const taken = [...colours.values()].map(channelsOf);
  const spare = COLOURS.filter((colour) => taken.every((natural) => colourDistance(channelsOf(colour), natural) >= 45));
  let made = 0;
  const colourFor = (label: string) => {
    const owner = ownerOf(label);
    if (!colours.has(owner)) colours.set(owner, spare.shift() ?? madeColour(++made));
    return colours.get(owner) as string;
  };
  const styles = new Map<string, LabelStyle>();
  for (const [first, second] of look === 'terrain' ? [] : (set.mates ?? [])) {
    if (first === second) continue;
    const colour = colourFor(first);
    styles.set(first, { colour, shape: 'point' }).set(second, { colour, shape: 'notch' });
  }
  for (const label of labels) {
    if (!styles.has(label)) styles.set(label, { colour: colourFor(label), shape: 'plain' });
  }
  return styles;
}
