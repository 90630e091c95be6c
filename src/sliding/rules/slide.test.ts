import { expect, test } from 'vitest';
import { parseBoard, traceMoves } from '../index.ts';
import { formatBoard } from './position.ts';
import { movableTiles } from './slide.ts';

test("only the blank's neighbours can move, and none round an edge", () => {
  expect(movableTiles(parseBoard('4 1 3/7 0 5/2 8 6'))).toEqual([1, 5, 7, 8]);
  expect(movableTiles(parseBoard('4 1 3/0 2 5'))).toEqual([2, 4]);
});

test('traced moves each keep their own board, and an illegal one is named', () => {
  const start = parseBoard('0 1/3 2');
  const moves = [...traceMoves(start, [1, 2])];
  expect(moves.map(({ tile, direction, position }) => [tile, direction, formatBoard(position)])).toEqual([
    [1, 'left', '1 0/3 2'],
    [2, 'up', '1 2/3 0'],
  ]);
  expect(() => [...traceMoves(start, [1, 3])]).toThrow(/Move 2 is illegal: tile 3/);
});
