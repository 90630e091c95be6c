import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { toText } from '../diagram/text.ts';
import { anyPosition, anySize } from '../rules/oracle.fixture.ts';
import { formatBoard } from '../rules/position.ts';
import { parseBoard, parseBoards, parseGoal } from './board.ts';

const FORMS = [
  '8 6 7/2 5 4/3 0 1',
  '8,6,7,2,5,4,3,0,1',
  '867254301',
  '867/254/3_1',
  '[[8, 6, 7], [2, 5, 4], [3, null, 1]]',
  '(8, 6, 7, 2, 5, 4, 3, 0, 1)',
  '3x3:8,6,7,2,5,4,3,0,1',
  '3\n 8 6 7\n 2 5 4\n 3 0 1\n',
  '# This puzzle is solvable\n3\n8 6 7 # top\n2 5 4\n3 - 1\n',
  '\ufeff8;6;7\r\n2;5;4\r\n3;;1\r\n;;\r\n',
  'My puzzle,,\n,,\n"8","6","7"\n"2","5","4"\n"3","","1"\n',
  '8\t6\t7\n\n2\t5\t4\n\n3\tX\t1',
  '8 6 7 2 5 4 3 9 1',
  '| 8 | 6 | 7 |\n|---|---|---|\n| 2 | 5 | 4 |\n| 3 |   | 1 |',
  JSON.stringify(
    [
      [8, 6, 7],
      [2, 5, 4],
      [3, 0, 1],
    ],
    null,
    2,
  ),
  '{"width":3,"height":3,"tiles":[8,6,7,2,5,4,3,0,1]}',
  '８ ６ ７/２ ５ ４/３ ０ １',
  '{"board":"8 6 7/2 5 4/3 0 1","seed":7}',
];

describe('a board', () => {
  test.each(FORMS)('%j', (form) => {
    expect(parseBoard(form)).toEqual({ width: 3, height: 3, tiles: [8, 6, 7, 2, 5, 4, 3, 0, 1] });
    expect([...parseBoards(form)]).toEqual([parseBoard(form)]);
  });

  test('reads back from its line, its drawing and a table with an empty cell', () => {
    const property = fc.property(anySize(12).chain(anyPosition), (position) => {
      const table = formatBoard(position).replaceAll(' ', ',').replaceAll('/', '\n').replace(/\b0\b/, '');
      for (const text of [formatBoard(position), toText(position), table])
        expect([...parseBoards(text)]).toEqual([position]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('a flat list takes the size that is given', () => {
    expect(formatBoard(parseBoard('1 2 3 4 5 0', { size: { width: 2, height: 3 } }))).toBe('1 2/3 4/5 0');
  });

  test.each([
    ['1 2 3\n4 5 6\n7 7 0', /Tile 7 appears more than once and tile 8 is missing/, { line: 3, column: 3 }],
    ['1 2 3\n4 5\n6 7 0', /Row 2 has 2 cells/, { line: 2 }],
    ['1 2/3 9', /Tile 9 does not belong/i, { column: 7 }],
    ['1 2/3 q', /"q" is not a tile/, { column: 7 }],
    ['1 2 3 4 5 0', /no square board/, { line: 1 }],
    ['NaN,6,7\n2,5,4\n3,0,1', /"NaN" is not a tile/, { line: 1 }],
    ['#REF!,6,7\n2,5,4\n3,0,1', /"#REF!" is not a tile/, { line: 1 }],
    ['# nothing', /no board/, {}],
    ['101x2:1', /100x100/, {}],
  ])('%j is refused', (text, message, place) => {
    expect(() => parseBoard(text)).toThrow(
      expect.objectContaining({ ...place, message: expect.stringMatching(message) }),
    );
  });
});

describe('a batch', () => {
  const read = (text) =>
    [...parseBoards(text)].map((board) => (board instanceof InputError ? board.line : formatBoard(board)));

  test.each([
    '1 2/3 0\n1 2/0 3',
    '1 2 3 0 # first\n\n1 2 0 3\n',
    '1 2\n3 0\n\n1 2\n0 3\n',
    'My boards\n1 2/3 0\n1 2/0 3',
    'a,b,c,d\n1,2,3,0\n1,2,0,3',
    '[[[1,2],[3,0]],[[1,2],[0,3]]]',
    '[\n  "1 2/3 0",\n  "1 2/0 3"\n]',
  ])('%j', (text) => expect(read(text)).toEqual(['1 2/3 0', '1 2/0 3']));

  test('a bad board has its line, and the rest go on', () => {
    expect(read('1 2/3 0\n1 1/2 0\noops\n1 2/0 3')).toEqual(['1 2/3 0', 2, 3, '1 2/0 3']);
  });
});

test('damaged text gives a value or an InputError', async () => {
  await fuzzParser(
    (text) => [...parseBoards(text)],
    [...FORMS, '1 2/3 0\n1 2/0 3', '1 2\n3 0\n\n1 2\n0 3\n', '[[1,2,3,0],[1,2,0,3]]'],
  );
  await fuzzParser(parseGoal, ['blank-first', 'Snail', '1 2/3 0']);
});
