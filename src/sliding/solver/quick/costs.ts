// What makes a board look far from solved, as a guide for the beam search. The costs are no bound, only a good guess.
// They were fitted by logistic regression on random boards of 5×5 to 7×7, to tell the board that led to a beam's
// solution from the others at its depth.
import { stepsBetween } from '../../rules/position.ts';
import type { Shape } from '../puzzle.ts';

const TILE = {
  misplaced: 11.4,
  step: -9.9,
  squaredOffset: 13,
  offsetsMultiplied: 3.4,
  /** For each step, from nothing in the middle of the board to this at the far end from the blank's home. */
  remoteStep: 2.8,
  homeOnRim: 23.8,
  homeInCorner: 18.1,
  stepAlongRim: 3.1,
  inHomeLine: -10.9,
  inHomeRim: -30.1,
};
const BLANK = { byDepth: [36.1, 11.4], inCorner: 17.2 };
const PAIR = {
  parted: 5.6,
  error: 2.9,
  mostError: 4,
  along: -0.6,
  aside: -2.3,
  level: 3.8,
  reversed: 11.6,
  touching: -3.2,
};
const CONFLICT = { inside: 29, onRim: 79 };

/** A cell's column and row, each with how many lie between it and the nearer rim. */
function linesOf(cell: number, { width, height }: Shape) {
  const line = (at: number, side: number) => ({ at, depth: Math.min(at, side - 1 - at) });
  return [line(cell % width, width), line(Math.floor(cell / width), height)];
}

const isCorner = (lines: { depth: number }[]) => lines.every(({ depth }) => depth === 0);

/** A misplaced tile costs the more the further it is from home, and most if its home is hard to reach. */
export function tileCost(home: number, cell: number, shape: Shape): number {
  if (home === cell) return 0;
  const { width, height, blank } = shape;
  const homeLines = linesOf(home, shape);
  const lines = linesOf(cell, shape);
  const offsets = lines.map(({ at }, axis) => Math.abs(at - homeLines[axis].at));
  const remoteness = (stepsBetween(width, home, blank) + stepsBetween(width, cell, blank)) / (width + height - 2) - 1;
  let cost = TILE.misplaced + TILE.offsetsMultiplied * offsets[0] * offsets[1];
  offsets.forEach((offset, axis) => {
    const homeOnRim = Number(homeLines[axis].depth === 0);
    const onRim = Number(lines[axis].depth === 0);
    cost += offset * (TILE.step + TILE.remoteStep * remoteness + TILE.squaredOffset * offset);
    cost += TILE.homeOnRim * homeOnRim + TILE.stepAlongRim * (homeOnRim + onRim) * offsets[1 - axis];
    if (offset === 0) cost += TILE.inHomeLine + TILE.inHomeRim * onRim;
  });
  return isCorner(homeLines) ? cost + TILE.homeInCorner : cost;
}

/** The blank has most to choose from in the middle. */
export function blankCost(cell: number, shape: Shape): number {
  const lines = linesOf(cell, shape);
  return lines.reduce((cost, { depth }) => cost + (BLANK.byDepth[depth] ?? 0), isCorner(lines) ? BLANK.inCorner : 0);
}

/** For two tiles that belong side by side, by where the second is: `along` the line between their homes, and `aside`. */
export function pairCost(along: number, aside: number): number {
  const errorAlong = Math.abs(along - 1);
  if (errorAlong + aside === 0) return 0;
  const error =
    PAIR.error * Math.min(errorAlong + aside, PAIR.mostError) + PAIR.along * errorAlong + PAIR.aside * aside;
  if (along > 0) return PAIR.parted + error;
  return PAIR.parted + error + (along < 0 ? PAIR.reversed : PAIR.level) + (aside - along === 1 ? PAIR.touching : 0);
}

/** For two tiles in their home line, in the wrong order. */
export const conflictCost = (onRim: boolean): number => (onRim ? CONFLICT.onRim : CONFLICT.inside);
