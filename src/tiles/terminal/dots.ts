// A tile as a few coloured dots. Colours are numbers in a terminal's palette of 256.
import { edgeAt, LABEL, linkedSides, SIDES } from '../sides.ts';
import type { TileSet, TileType } from '../tile-set.ts';

const COLOUR = { field: 107, city: 173, road: 230, river: 74, monastery: 124, arms: 26, village: 95 };

const NATURAL_COLOURS: readonly (readonly [RegExp, number])[] = [
  [/^(grass|field|meadow|land|green)$/i, 107],
  [/^(water|sea|river|lake|ocean|blue)$/i, 74],
  [/^(sand|desert|beach|yellow)$/i, 222],
  [/^(forest|woods?|trees?)$/i, 65],
  [/^(road|path)$/i, 230],
  [/^(rock|(cobble)?stone|wall|mountain)$/i, 246],
  [/^(city|brick|red|lava)$/i, 167],
  [/^(dirt|earth|mud)$/i, 137],
];
const OTHER_COLOURS = [215, 110, 174, 150, 140, 229, 79, 218, 103, 180, 185, 69, 131, 30, 97, 252];

const LANDSCAPE_LABELS: string[] = Object.values(LABEL);

/** A dot's place in its tile, each from −1 to 1. */
type Dot = readonly [x: number, y: number];

/** How far out towards a side a dot is, and how far along that side, clockwise. */
const seenFrom = (side: number, [x, y]: Dot) => ({ out: [-y, x, y, -x][side], along: [x, y, -x, -y][side] });

function landscapeColour(tile: TileType, rotation: number, dot: Dot, size: number): number {
  const label = (side: number) => edgeAt(tile, rotation, side);
  const has = (tag: string) => tile.tags?.includes(tag);
  const groups = linkedSides(tile).map((sides) => sides.map((side) => (side + rotation / 90) & 3));
  const reaches = (wanted: string) =>
    SIDES.some((side) => label(side) === wanted && seenFrom(side, dot).along === 0 && seenFrom(side, dot).out >= 0);
  const isMiddle = dot[0] === 0 && dot[1] === 0;
  const isInCity = (sides: number[]) => {
    const views = SIDES.map((side) => ({ isCity: sides.includes(side), ...seenFrom(side, dot) }));
    const nearest = (isCity: boolean) =>
      Math.max(-1, ...views.flatMap((view) => (view.isCity === isCity ? view.out : [])));
    if (isMiddle) return sides.length > 1;
    return sides.length > 1 ? nearest(true) >= nearest(false) : nearest(true) > nearest(false) && nearest(true) > 0.5;
  };
  if (isMiddle && has('monastery')) return COLOUR.monastery;
  if (groups.some((sides) => label(sides[0]) === LABEL.city && isInCity(sides))) {
    return isMiddle && size > 1 && has('arms') ? COLOUR.arms : COLOUR.city;
  }
  const roadEnds = groups.filter((sides) => sides.length === 1 && label(sides[0]) === LABEL.road);
  if (isMiddle && size > 1 && roadEnds.length > 2) return COLOUR.village;
  if (reaches(LABEL.river) && size === 1) return COLOUR.river;
  if (reaches(LABEL.road)) return COLOUR.road;
  return reaches(LABEL.river) ? COLOUR.river : COLOUR.field;
}

/** Mates share a colour. A label of a Wang set, such as `Sand/Water`, has one for each of its parts. */
function paletteOf({ tiles, mates = [] }: TileSet): Map<string, number> {
  const palette = new Map<string, number>();
  const mateOf = new Map(mates.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]));
  const naturals = new Set<number>();
  let picked = 0;
  for (const part of tiles.flatMap(({ edges }) => edges.flatMap((label) => label.split('/')))) {
    if (palette.has(part)) continue;
    const natural = NATURAL_COLOURS.find(([words, colour]) => words.test(part) && !naturals.has(colour))?.[1];
    const colour = palette.get(mateOf.get(part) ?? part) ?? natural ?? OTHER_COLOURS[picked++ % OTHER_COLOURS.length];
    naturals.add(colour);
    palette.set(part, colour);
  }
  return palette;
}

/** Makes a function that gives a tile's `size` by `size` dots, row by row. The size is odd. */
export function tileDots(set: TileSet, size: number): (tile: TileType, rotation: number) => number[] {
  const isLandscape = set.tiles.every(({ edges }) => edges.every((label) => LANDSCAPE_LABELS.includes(label)));
  const palette = paletteOf(set);
  const patternColour = (tile: TileType, rotation: number, dot: Dot) => {
    const side = SIDES.reduce((best, next) => (seenFrom(next, dot).out > seenFrom(best, dot).out ? next : best));
    const parts = edgeAt(tile, rotation, side).split('/');
    return palette.get(parts[Math.round(((seenFrom(side, dot).along + 1) / 2) * (parts.length - 1))]) ?? COLOUR.field;
  };
  const reach = (size - 1) / 2;
  const dots = Array.from({ length: size * size }, (_, index): Dot => {
    const [x, y] = [(index % size) - reach, Math.floor(index / size) - reach];
    return [x / (reach || 1), y / (reach || 1)];
  });
  const known = new Map<string, number[]>();
  return (tile, rotation) => {
    const key = `${rotation} ${tile.name}`;
    const colours =
      known.get(key) ?? dots.map((dot) => (isLandscape ? landscapeColour : patternColour)(tile, rotation, dot, size));
    known.set(key, colours);
    return colours;
  };
}
