// A city's wall runs between the corners at which its sides end, so it always meets the next tile's wall there.
import type { Random } from '../../../core/random.ts';
import type { Markup } from '../../../drawing/svg.ts';
import { SIDES } from '../../sides.ts';
import { fill, moved, stroke } from '../canvas.ts';
import { OUTLINE, PAVING, SHADOW, STONE } from './colours.ts';
import { between, bezier, blend, CENTRE, cornerBefore, type Line, onSide, pathOf, wind } from './curves.ts';

export interface City {
  readonly sides: readonly number[];
  /** The ground inside the walls. It reaches past the tile, so that no edge of it shows. */
  readonly outline: Line;
  readonly walls: readonly Line[];
}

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
    return wind(isCrowded ? arch(first + 3, 38, 4) : arch(first + 3, 49, 20), 0, sway).toReversed();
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

/** A wall is its own course drawn again and again, each time a little higher. */
export function drawWall(wall: Line): Markup[] {
  const course = pathOf(wall);
  const raised = wall.map(({ x, y }) => ({ x, y: y - 3 }));
  const face = `${pathOf([...raised, ...wall.map(({ x, y }) => ({ x, y: y + 2.6 })).reverse()])}z`;
  const walk = pathOf(raised);
  return [
    moved(2.2, 3.8, stroke(course, SHADOW, 6, { opacity: 0.26 })),
    stroke(face, OUTLINE, 5.2),
    fill(face, STONE.shaded),
    stroke(face, STONE.shaded, 4),
    moved(0, 3.6, stroke(course, STONE.dark, 1.6, { opacity: 0.55 })),
    moved(0, 1.2, stroke(course, STONE.lit, 0.9, { opacity: 0.7, dashes: '2.4 3.1 1.4 4.3', cap: 'butt' })),
    stroke(walk, STONE.lit, 4),
    stroke(walk, STONE.dark, 1.3, { opacity: 0.5 }),
    moved(0, 0.9, stroke(walk, STONE.dark, 3.2, { dashes: '2.6 2', cap: 'butt' })),
    moved(
      0,
      -0.7,
      stroke(walk, OUTLINE, 4.6, { dashes: '2.6 2', cap: 'butt' }),
      stroke(walk, STONE.top, 3.7, { dashes: '2.6 2', cap: 'butt' }),
    ),
  ];
}
