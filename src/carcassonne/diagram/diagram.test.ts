import { expect, test } from 'vitest';
import { encloses } from '../../drawing/geometry.ts';
import { distanceToLine } from '../../tiles/diagram/landscape/curves.ts';
import { baseSet } from '../../tiles/index.ts';
import { gameOf } from '../games.fixture.ts';
import { ROTATIONS, segmentsOf } from '../rules/segments.ts';
import { basePainter, meeplePoint, phaseOf, surveyOf } from './spots.ts';
import { toSvg } from './svg.ts';
import { toText } from './text.ts';

test.each(baseSet.tiles.map(({ name }) => name))('every meeple on %s stands on its own feature', (tile) => {
  for (const laid of ROTATIONS.map((rotation, turns) => ({ tile, rotation, x: turns - tile.length, y: 0 }))) {
    const { cities, roads, monastery } = basePainter().plan(tile, laid.rotation, phaseOf(laid));
    const kindAt = (point) => {
      if (cities.some(({ outline }) => encloses(outline, point))) return 'city';
      if (monastery && Math.hypot(point.x - monastery.centre.x, point.y - monastery.centre.y) < 20) return 'monastery';
      return roads.flat().some((road) => distanceToLine(road, point) < 6) ? 'road' : 'field';
    };
    const { points, squares } = surveyOf(laid);
    expect(points.map(kindAt)).toEqual(segmentsOf(laid).map(({ kind }) => kind));
    expect(points.map(({ x, y }) => squares[30 * (y >> 2) + (x >> 2)])).toEqual([...points.keys()]);
  }
});

test('a farmer stands on the side of the road that its half-side names', () => {
  const [north, south] = ['field:ENE', 'field:WSW'].map((spot) =>
    meeplePoint({ tile: 'RCr', rotation: 0, x: 0, y: 0 }, spot),
  );
  expect([north.y < 60, south.y > 60]).toEqual([true, true]);
});

const game = { ...gameOf(['RFr@0 1,0 road:E', 'C@180 0,-1 field:NNW']), names: ['<Ann>', 'hard'], tile: 'Cccc+' };

test('the text has coordinates, meeples and scores without colour', () => {
  expect(toText(game).split('\n')).toEqual([
    '       0      1',
    '    .b.....',
    ' -1 .......',
    '    .#####.',
    '    .#####........',
    '  0 -------------R',
    '    ..............',
    '',
    '> R <Ann>   0  6 meeples in hand',
    '  B Hard    0  6 meeples in hand',
  ]);
});

test('a name stays text in a picture', () => {
  expect(toSvg(game)).toContain('<title>Carcassonne with 3 tiles laid: &lt;Ann&gt; 0, Hard 0</title>');
});
