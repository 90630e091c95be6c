import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, type Markup } from '../../drawing/svg.ts';
import { diagonalTo, geometryOf, type Square } from '../rules/geometry.ts';
import { rulesOf } from '../rules/variants.ts';
import { boardSide, CELL, centreOf, FRAME, type Point, type Theme } from './layout.ts';
import { type Arrows, edgeLabels, quadrant, type View } from './view.ts';

/** The corner that holds a square's number, and the way from it to the square's middle: 1 or -1 on each axis. */
export interface NumberSpot extends Point {
  inward: Point;
}

/** Each square's number goes in the first of its corners, in reading order, that no arrow crosses. */
export function numberSpots(view: View, arrows: Arrows = []): NumberSpot[] {
  const board = geometryOf(view);
  const crossed = new Set<number>();
  const cross = (from: Square, to: Square) => crossed.add(4 * from + quadrant(view, from, to));
  for (const path of arrows) {
    const way = path.flatMap((to, index) => (index === 0 ? to : diagonalTo(board, path[index - 1], to)));
    for (const [index, square] of way.slice(1).entries()) {
      cross(way[index], square);
      cross(square, way[index]);
    }
  }
  return board.squares.map((square) => {
    const corner = [0, 1, 2, 3].find((candidate) => !crossed.has(4 * square + candidate)) ?? 0;
    const inward = { x: corner & 1 ? -1 : 1, y: corner & 2 ? -1 : 1 };
    const { x, y } = centreOf(view, square);
    return { x: x - (inward.x * CELL) / 2, y: y - (inward.y * CELL) / 2, inward };
  });
}

/** A number in a corner of each square, or letters and ranks on the frame. */
export function drawNumbers(view: View, theme: Theme = 'colour', spots = numberSpots(view)): Markup {
  const colour = theme === 'print' ? '#000' : PALETTE.paper;
  if (rulesOf(view).notation === 'numeric') {
    const numbers = spots.map(({ x, y, inward }, index) => {
      const place = { x: x + 4.5 * inward.x, y: y + 12.5 * inward.y, anchor: inward.x > 0 ? 'start' : 'end' } as const;
      return lettering(`${index + 1}`, { ...place, size: 14, colour, weight: 0.14 });
    });
    return element('g', {}, numbers);
  }
  const { files, ranks } = edgeLabels(view);
  const along = (index: number) => FRAME + (index + 0.5) * CELL;
  return element(
    'g',
    {},
    files.map((file, index) => lettering(file, { x: along(index), y: boardSide(view) - 18, size: 17, colour })),
    ranks.map((rank, index) => lettering(rank, { x: 17, y: along(index), size: 17, colour })),
  );
}
