import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { grid, setOf } from '../solver/problems.fixture.ts';
import { createLayout } from './create-layout.ts';

test('the default is the 7×7 challenge, and given cells have no start', () => {
  const { width, height, rules } = createLayout();
  expect([width, height, rules.start, rules.apart]).toEqual([7, 7, [3, 3], ['same', 'monastery', 'arms']]);
  expect(createLayout({ width: 9, height: 8 }).rules.start).toEqual([4, 3]);
  expect(grid('? ?').rules.start).toBeNull();
});

test('words are spelt as the set has them', () => {
  const { cells, rules } = grid('lr ?', { border: 'f', require: ['ARMS'] });
  expect([cells[0][0].tile, rules.border, rules.require]).toEqual(['LR', 'F', ['arms']]);
});

test.each([
  [{ width: 501 }, /500x500/],
  [{ width: 0 }, /whole numbers from 1/],
  [{ cells: [['?'], []] }, /Row 1 has 0 cells/],
  [{ cells: [[{ tile: 'L', rotation: 45 }]] }, /rotation of 0, 90/],
  [
    {
      cells: [
        [
          { tile: 'rrc', rotation: 0 },
          { tile: 'Zzz', rotation: 0 },
        ],
      ],
    },
    /no tile "Zzz"/,
  ],
  [{ rules: { start: [7, 0] } }, /off the board/],
  [{ rules: { openEdges: 1 } }, /gaps in a border/],
  [{ rules: { connected: 'I' } }, /No tile has an edge "I"/],
  [{ rules: { copies: 1.5 } }, /whole number/],
  [{ set: setOf({ a: ['FFFF', { weight: -1 }] }) }, /weight -1/],
  [{ set: setOf({ a: 'FFF' }) }, /four edges/],
])('%j is refused', (options, message) => {
  expect(() => createLayout(options)).toThrow(InputError);
  expect(() => createLayout(options)).toThrow(message);
});

test('text or a bare grid is refused, not taken for the default board', () => {
  for (const wrong of ['? ?', [['?', '?']], 9]) expect(() => createLayout(wrong)).toThrow(/parseLayout/);
});
