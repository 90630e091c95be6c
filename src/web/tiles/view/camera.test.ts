import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxAround } from '../../../drawing/geometry.ts';
import { fitted, framing, onMap, panned, showing, zoomed } from './camera.ts';

const frame = { window: { width: 800, height: 600 }, map: { width: 60, height: 40 } };
const middle = { x: 400, y: 300 };
const near = zoomed(fitted(frame), 8, middle, frame);
const cell = fc.tuple(fc.nat(59), fc.nat(39));

function expectInView(camera, [x, y]) {
  const [first, last] = [onMap(camera, { x: 0, y: 0 }), onMap(camera, { x: 800, y: 600 })];
  expect([first.x <= x, first.y <= y, last.x >= x + 1, last.y >= y + 1]).toEqual([true, true, true, true]);
}

test('zooming keeps the place under the pointer, and ends at the whole map', () => {
  const pointer = { x: 130, y: 470 };
  const closer = zoomed(near, 1.7, pointer, frame);
  expect(closer.cell).toBeCloseTo(near.cell * 1.7);
  expect(onMap(closer, pointer).x).toBeCloseTo(onMap(near, pointer).x);
  expect(onMap(closer, pointer).y).toBeCloseTo(onMap(near, pointer).y);
  expect(zoomed(closer, 0.01, pointer, frame)).toEqual(fitted(frame));
});

test('the map cannot be dragged out of sight', () => {
  expect(onMap(panned(near, 1e6, 1e6, frame), middle)).toEqual({ x: 0, y: 0 });
  expect(onMap(panned(near, -1e6, 0, frame), middle).x).toBeCloseTo(60);
});

test('any cell, and any area, can be brought into view', () => {
  fc.assert(
    fc.property(cell, cell, ([x1, y1], [x2, y2]) => {
      const [one, other] = [
        { x: x1, y: y1, width: 1, height: 1 },
        { x: x2, y: y2, width: 1, height: 1 },
      ];
      expectInView(showing(near, one, frame), [x1, y1]);
      for (const { x, y } of [one, other]) expectInView(framing(boxAround(one, other), frame), [x, y]);
    }),
    { seed: 1 },
  );
});
