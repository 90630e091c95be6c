import type { Layout, Point } from '../../tiles/index.ts';
import { cellName } from '../../tiles/rules/names.ts';

/** A rectangle of cells: the corner where it was begun, and the one that was moved last. */
export type Area = readonly [anchor: Point, cursor: Point];

/** The top left, and the bottom right. */
export const cornersOf = ([[x1, y1], [x2, y2]]: Area): Area => [
  [Math.min(x1, x2), Math.min(y1, y2)],
  [Math.max(x1, x2), Math.max(y1, y2)],
];

export const isSameCell = (first?: Point, second?: Point): boolean =>
  first?.[0] === second?.[0] && first?.[1] === second?.[1];

/** The cell, if the area has only one. */
export const onlyCell = (area?: Area): Point | undefined => (area && isSameCell(...area) ? area[0] : undefined);

export const isOnMap = ({ width, height }: Layout, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export function contains(area: Area, [x, y]: Point): boolean {
  const [[left, top], [right, bottom]] = cornersOf(area);
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function contentsOf({ cells }: Layout, area: Area) {
  const [[left, top], [right, bottom]] = cornersOf(area);
  return cells.slice(top, bottom + 1).flatMap((row) => row.slice(left, right + 1));
}

/** As the game's commands take it: `3,2` or `0,0-3,2`. */
export const areaName = (area: Area): string => [...new Set(cornersOf(area).map(cellName))].join('-');

/** The cells on a straight way after one cell, up to another, so that a quick stroke leaves no gaps. */
export function cellsBetween([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(x1, x2, step), along(y1, y2, step)]);
}
