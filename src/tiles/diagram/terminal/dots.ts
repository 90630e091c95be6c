// A tile as a few coloured dots. Colours are numbers in a terminal's palette of 256.

import { distinctColours } from '../../../drawing/terminal.ts';
import { edgeAt, LABEL, linkedSides, opposite, SIDES } from '../../rules/sides.ts';
import type { TileSet, TileType } from '../../rules/tile-set.ts';
import { isCountryside, type LabelStyle, lookOf, partsOf, styleLabels } from '../labels.ts';

const COLOUR = { field: 107, city: 173, road: 230, river: 74, monastery: 124, arms: 26, village: 95 };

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

/** Makes a function that gives a tile's `size` by `size` dots, row by row. The size is odd. */
export function tileDots(set: TileSet, size: number): (tile: TileType, rotation: number) => number[] {
  const look = lookOf(set);
  const styles = styleLabels(set, look);
  const palette = distinctColours([...styles.values()].map(({ colour }) => colour));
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
