import { expect, test } from 'vitest';
import { InputError, TextBoard } from '../index.ts';

const draw = (pieces) => new TextBoard().draw(pieces);

test('an empty board has A1 dark at the top left', () => {
  expect(draw([])).toEqual(Array(4).fill(['#.#.#.#.', '.#.#.#.#']).flat());
});

test('each piece is drawn on its cell, dark or light, and nowhere else', () => {
  const empty = draw([]).join('');
  for (let cell = 0; cell < 64; cell++) {
    const colour = cell % 3 === 0 ? 'WHITE' : 'BLACK';
    const rows = draw([`${colour} ${'ABCDEFGH'[cell % 8]}${(cell >> 3) + 1}`]);
    expect(rows.join('')).toBe(empty.slice(0, cell) + colour[0] + empty.slice(cell + 1));
  }
});

test('a side may have any number of pieces', () => {
  const everywhere = [...'ABCDEFGH'].flatMap((column) => [...'12345678'].map((row) => `WHITE ${column}${row}`));
  expect(draw(everywhere)).toEqual(Array(8).fill('WWWWWWWW'));
});

test('a board keeps nothing from one drawing to the next', () => {
  const board = new TextBoard();
  board.draw(['WHITE B2']);
  expect(board.draw([' black  b2 '])[1]).toBe('.B.#.#.#');
});

test.each(['WHITE I1', 'WHITE A9', 'WHITE A0', 'RED A1', 'WHITE', 'WHITE A11', ''])(
  '"%s" is refused by name',
  (piece) => {
    expect(() => draw(['BLACK C3', piece])).toThrow(InputError);
    expect(() => draw(['BLACK C3', piece])).toThrow(`"${piece}" is not a piece`);
  },
);

test('two pieces on one cell are refused', () => {
  expect(() => draw(['WHITE B2', 'BLACK B2'])).toThrow('"BLACK B2" is a second piece on B2');
});

test('pieces that are not in a list are refused', () => {
  for (const wrong of ['WHITE B2', undefined]) expect(() => draw(wrong)).toThrow(/as a list/);
});
