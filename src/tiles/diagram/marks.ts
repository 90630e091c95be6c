// What is drawn in place of a tile, or on top of one.
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { SIDES, STEP_X, STEP_Y } from '../rules/sides.ts';
import { backdrop, box, Canvas, fill, moved, oval, stroke, TILE } from './canvas.ts';
import type { DrawOptions } from './options.ts';

const MIDDLE = TILE / 2;
const FAULTY_CELL = 1 << SIDES.length;

export function drawVacancy(): Canvas {
  return new Canvas().add(
    backdrop(PALETTE.paper),
    stroke(box(0, 0, TILE, TILE), '#d9ccb4', 2),
    lettering('?', { x: MIDDLE, y: MIDDLE, size: 26, colour: '#c4b597', weight: 0.16 }),
  );
}

export const drawOutline = (): Canvas =>
  new Canvas().add(
    stroke(box(0, 0, TILE, TILE), '#fff', 5, { opacity: 0.35 }),
    stroke(box(0, 0, TILE, TILE), PALETTE.ink, 2, { opacity: 0.75 }),
  );

/** A circling arrow, for a tile whose rotation is left to the solver. */
export function drawAnyRotation(): Canvas {
  const arrow = stroke('M7 -4.5A8.3 8.3 0 1 0 8 2.5M8 -10v6.5h-6.5', PALETTE.ink, 2.4);
  return new Canvas().add(moved(TILE - 23, 23, fill(oval(0, 0, 16), PALETTE.paper, 0.92), arrow));
}

/** For each faulty cell, by its index, a bit for itself and one for each side that doesn't match its neighbour. */
export function faultMarks(faults: DrawOptions['faults'] = [], width: number): Map<number, number> {
  const marks = new Map<number, number>();
  for (const { rule, cells } of faults) {
    for (const [x, y] of cells) {
      const clashes = (side: number) =>
        cells.some(([otherX, otherY]) => otherX === x + STEP_X[side] && otherY === y + STEP_Y[side]);
      const side = rule === 'edge' ? SIDES.find(clashes) : undefined;
      const index = y * width + x;
      marks.set(index, (marks.get(index) ?? FAULTY_CELL) | (side === undefined ? 0 : 1 << side));
    }
  }
  return marks;
}

export function drawFault(marks: number): Canvas {
  const frame = box(4.5, 4.5, TILE - 9, TILE - 9);
  const crosses = SIDES.filter((side) => marks & (1 << side)).map((side) =>
    moved(
      MIDDLE * (1 + STEP_X[side]),
      MIDDLE * (1 + STEP_Y[side]),
      fill(oval(0, 0, 17), '#fff'),
      fill(oval(0, 0, 14.5), PALETTE.fault),
      stroke('M-5.5 -5.5l11 11m0 -11l-11 11', '#fff', 3.6),
    ),
  );
  return new Canvas().add(
    fill(frame, PALETTE.fault, 0.07),
    stroke(frame, '#fff', 7.5),
    stroke(frame, PALETTE.fault, 4.5),
    ...crosses,
  );
}
