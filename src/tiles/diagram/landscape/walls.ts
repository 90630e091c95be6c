// A city's wall runs between the corners at which its sides end, so it always meets the next tile's wall there.
import type { Random } from '../../../core/random.ts';
import { blend, encloses } from '../../../drawing/geometry.ts';
import type { Markup } from '../../../drawing/svg.ts';
import { SIDES } from '../../rules/sides.ts';
import { fill, moved, stroke } from '../canvas.ts';
import { OUTLINE, PAVING, SHADOW, STONE } from './colours.ts';
import { alongside, between, bezier, CENTRE, cornerBefore, type Line, onSide, pathOf, wind } from './curves.ts';
import { marginOf } from './site.ts';

export interface City {
  readonly sides: readonly number[];
  /** The ground inside the walls. It reaches past the tile, so that no edge of it shows. */
  readonly outline: Line;
  readonly walls: readonly Line[];
}

/** Whether a city is a band from one side to the opposite one. */
export const spansTile = ({ sides }: City): boolean => sides.length === 2 && (sides[0] ^ sides[1]) === 2;

/** An arch over one side, going clockwise, which reaches three quarters of `pull` into the tile. */
function arch(side: number, pull: number, spread: number): Line {
  return bezier(cornerBefore(side), onSide(side, pull, -spread), onSide(side, pull, spread), cornerBefore(side + 1));
}

/** The wall that shuts out `length` sides, from `first` on, of a city beside which the tile has `others`. */
function wallAround(first: number, length: number, others: readonly number[], random: Random): Line {
  const hasCity = (side: number) => others.includes(side & 3);
  const sway = between(random, -1.6, 1.6);
  if (length === 1) return wind(hasCity(first) ? arch(first, 66, 8) : arch(first, 41, 22), 0, sway);
  if (length === 3) {
    const isCrowded = hasCity(first) || hasCity(first + 2);
    return wind(isCrowded ? arch(first + 3, 44, -2) : arch(first + 3, 49, 20), 0, sway).toReversed();
  }
  const [start, end, inner] = [first, first + 2, first + 3].map(cornerBefore);
  const hollow = others.length > 0 ? 0.24 : between(random, 0.05, 0.12);
  const pull = (corner: typeof start) => blend(blend(corner, CENTRE, 0.66), inner, hollow);
  return wind(bezier(start, pull(start), pull(end), end), 0, sway * 2);
}

export function planCity(sides: readonly number[], citySides: readonly number[], random: Random): City {
  const others = citySides.filter((side) => !sides.includes(side));
  const walls: Line[] = [];
  const outline = SIDES.filter((side) => sides.includes(side)).flatMap((side) => {
    const rim = [onSide(side, 0, -60), onSide(side, -4, -64), onSide(side, -4, 64), onSide(side, 0, 60)];
    let gap = 0;
    while (!sides.includes((side + 1 + gap) & 3)) gap++;
    if (gap === 0) return rim;
    const wall = wallAround(side + 1, gap, others, random);
    walls.push(wall);
    return [...rim, ...wall];
  });
  return { sides, outline, walls };
}

export function drawCityGround({ outline, walls }: City): Markup[] {
  return [
    ...walls.map((wall) => stroke(pathOf(wall), PAVING.dark, 13, { opacity: 0.3 })),
    fill(`${pathOf(outline)}z`, PAVING.plain),
  ];
}

/** Where one city passes over another, the lower one's walls stop. */
export function passUnder(lower: City, upper: City): City {
  const walls = lower.walls.flatMap((wall) => {
    const hidden = wall.map((spot) => marginOf(spot) > 8 && encloses(upper.outline, spot));
    return hidden.includes(true)
      ? [wall.slice(0, hidden.indexOf(true)), wall.slice(hidden.lastIndexOf(true) + 1)]
      : [wall];
  });
  return { ...lower, walls };
}

const lifted = (line: Line, height: number): Line => line.map(({ x, y }) => ({ x, y: y - height }));

/** A wall is its own course drawn again and again, each time a little higher. Its battlements face the fields. */
export function drawWall(wall: Line): Markup[] {
  const course = pathOf(wall);
  const top = lifted(wall, 3.4);
  const face = `${pathOf([...top, ...lifted(wall, -3).toReversed()])}z`;
  const parapet = alongside(top, -1.6);
  const merlons = (height: number, colour: string, width: number) =>
    moved(0, -height, stroke(pathOf(parapet), colour, width, { dashes: '3 2.2', cap: 'butt' }));
  return [
    moved(2.6, 4.4, stroke(course, SHADOW, 7, { opacity: 0.26 })),
    stroke(face, OUTLINE, 6.1),
    fill(face, STONE.wall),
    stroke(face, STONE.wall, 4.6),
    moved(0, 4.4, stroke(course, STONE.dark, 1.8, { opacity: 0.7 })),
    moved(0, 2.2, stroke(course, STONE.lit, 1.1, { dashes: '2.6 4.1 1.6 5.3', cap: 'butt' })),
    moved(0, 0.7, stroke(pathOf(top), STONE.dark, 4.6)),
    stroke(pathOf(top), STONE.lit, 4.6),
    merlons(0.2, STONE.dark, 2.6),
    merlons(1.5, OUTLINE, 2.9),
    merlons(1.5, STONE.top, 2),
  ];
}
