// A tile as a few coloured dots. Colours are numbers in a terminal's palette of 256.

import { edgeAt, LABEL, linkedSides, opposite, SIDES } from '../../rules/sides.ts';
import type { TileSet, TileType } from '../../rules/tile-set.ts';
import { channelsOf } from '../canvas.ts';
import { colourDistance, isCountryside, type LabelStyle, lookOf, partsOf, styleLabels } from '../labels.ts';

const COLOUR = { field: 107, city: 173, road: 230, river: 74, monastery: 124, arms: 26, village: 95 };

/** The palette's colours from 16 on are a cube with these levels of red, green and blue. */
const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
const CUBE_START = 16;

/** A dot's place in its tile, each from −1 to 1. */
type Dot = readonly [x: number, y: number];

/** How far out towards a side a dot is, and how far along that side, clockwise. */
const seenFrom = (side: number, [x, y]: Dot) => ({ out: [-y, x, y, -x][side], along: [x, y, -x, -y][side] });

const isMiddle = ([x, y]: Dot) => x === 0 && y === 0;

function isInCity(sides: readonly number[], dot: Dot): boolean {
  if (isMiddle(dot)) return sides.length > 1;
  const nearest = (isCity: boolean) =>
    Math.max(-1, ...SIDES.filter((side) => sides.includes(side) === isCity).map((side) => seenFrom(side, dot).out));
  return sides.length > 1 ? nearest(true) >= nearest(false) : nearest(true) > nearest(false);
}

/** A bend leaves out the middle dot if it has others, which rounds it and keeps two bends apart. */
function isOnWay(sides: readonly number[], dot: Dot, size: number): boolean {
  if (isMiddle(dot)) return size < 5 || sides.length !== 2 || sides[0] === opposite(sides[1]);
  return sides.some((side) => seenFrom(side, dot).along === 0 && seenFrom(side, dot).out > 0);
}

function landscapeColour(tile: TileType, rotation: number, dot: Dot, size: number): number {
  const groupsOf = (label: string) =>
    linkedSides(tile)
      .filter(([side]) => tile.edges[side] === label)
      .map((sides) => sides.map((side) => (side + rotation / 90) & 3));
  const isMarked = (tag: string) => isMiddle(dot) && size > 1 && tile.tags?.includes(tag);
  const reaches = (label: string) => groupsOf(label).some((sides) => isOnWay(sides, dot, size));
  if (isMarked('monastery')) return COLOUR.monastery;
  if (groupsOf(LABEL.city).some((sides) => isInCity(sides, dot))) return isMarked('arms') ? COLOUR.arms : COLOUR.city;
  const roadEnds = groupsOf(LABEL.road).filter((sides) => sides.length === 1);
  if (isMiddle(dot) && size > 1 && roadEnds.length > 2) return COLOUR.village;
  if (reaches(LABEL.river) && size === 1) return COLOUR.river;
  if (reaches(LABEL.road)) return COLOUR.road;
  return reaches(LABEL.river) ? COLOUR.river : COLOUR.field;
}

/** Gives each colour the palette's nearest one that is still free, while any is. */
function paletteFor(styles: Iterable<LabelStyle>): Map<string, number> {
  const palette = new Map<string, number>();
  const free = new Set<number>();
  for (const { colour } of styles) {
    if (palette.has(colour)) continue;
    if (free.size === 0) for (const index of CUBE.keys()) free.add(index);
    const channels = channelsOf(colour);
    const gap = (index: number) => colourDistance(CUBE[index], channels);
    const nearest = [...free].reduce((best, next) => (gap(next) < gap(best) ? next : best));
    free.delete(nearest);
    palette.set(colour, CUBE_START + nearest);
  }
  return palette;
}

/** Makes a function that gives a tile's `size` by `size` dots, row by row. The size is odd. */
export function tileDots(set: TileSet, size: number): (tile: TileType, rotation: number) => number[] {
  const look = lookOf(set);
  const styles = styleLabels(set, look);
  const palette = paletteFor(styles.values());
  const colourOf = (tile: TileType, rotation: number, dot: Dot) => {
    if (look === 'landscape' && isCountryside(tile)) return landscapeColour(tile, rotation, dot, size);
    const side = SIDES.reduce((best, next) => (seenFrom(next, dot).out > seenFrom(best, dot).out ? next : best));
    const label = edgeAt(tile, rotation, side);
    const parts = look === 'terrain' ? partsOf(label) : [label];
    const part = parts[Math.round(((seenFrom(side, dot).along + 1) / 2) * (parts.length - 1))];
    return palette.get((styles.get(part) as LabelStyle).colour) as number;
  };
  const reach = (size - 1) / 2;
  const dots = Array.from({ length: size * size }, (_, index): Dot => {
    const [x, y] = [(index % size) - reach, Math.floor(index / size) - reach];
    return [x / (reach || 1), y / (reach || 1)];
  });
  const known = new Map<string, number[]>();
  return (tile, rotation) => {
    const key = `${rotation} ${tile.name}`;
    const colours = known.get(key) ?? dots.map((dot) => colourOf(tile, rotation, dot));
    known.set(key, colours);
    return colours;
  };
}
