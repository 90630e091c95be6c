import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { checkGame, parsePdn, readPositions, toRecord } from '../index.ts';
import { tokenize } from './tokenizer.ts';

async function read(input, options = {}) {
  const entries = [];
  for await (const entry of readPositions(input, options)) entries.push({ ...entry, fen: checkGame(entry).fen });
  return entries;
}

test('the tokenizer names words and punctuation', () => {
  const kinds = (text) =>
    tokenize(text)
      .map(({ kind }) => kind)
      .join(' ');
  expect(kinds('B:W21,K30:B1 1. 1-5')).toBe('name : cell , cell : cell moveNumber move');
  expect(kinds('{"WHITE B2"} 7 ?')).toBe('{ " colour cell " } number other');
});

describe('the notation is told by the text', () => {
  test.each([
    ['WHITE B2\nBLACK A3\n', 'pieces', 'B:W8:B12'],
    ['B: W 21-22: B 1-2, 9', 'fen', 'B:W21,22:B1,2,9'],
    ['W:WK 1-4:B20', 'fen', 'W:WK1,K2,K3,K4:B20'],
    ['"B:W21:B1";;', 'fen', 'B:W21:B1'],
    ['B:W21:B1-2 1-5', 'fen+moves', 'W:W21:B2,5'],
    ['W:W21:B 21-17', 'fen+moves', 'B:W17:B'],
    ['11-15 {not WHITE B2} 22-18 15x22', 'moves', expect.stringMatching(/,22$/)],
    ['1. 11-15 22-18 2. 15x22', 'pdn', expect.stringMatching(/,22$/)],
    ['[FEN "B:W21:B1"] 1-5', 'pdn', 'W:W21:B5'],
    ['{"fen": "B:W21:B1"}', 'json', 'B:W21:B1'],
  ])('%j', async (text, notation, fen) => {
    expect(await read(text)).toMatchObject([{ status: 'legal', notation, fen }]);
  });

  test('`untagged` settles what bare moves are', async () => {
    expect(await read('1. 11-15', { untagged: 'position' })).toMatchObject([{ notation: 'moves', isListed: false }]);
    expect(await read('32-28', { untagged: 'pdn' })).toMatchObject([{ pdn: { start: { variant: 'international' } } }]);
  });

  test('blank text holds nothing', async () => {
    expect(await read(' \n')).toEqual([]);
    expect(await read('# to do\n')).toEqual([]);
  });

  test.each([
    ['W:B:W21:B1', 'B:W21:B1', /side to move twice/],
    ['W:Wh6:Bg7,c5', 'W:W12:B8,14', /read as English/],
    ['f6-e5', expect.stringMatching(/,15$/), /read as English/],
    ['{"fen": "B:W21:B1", "moves": ["11-15"]}', expect.stringMatching(/,15$/), /name it "start"/],
  ])('%j is read with a warning', async (text, fen, message) => {
    expect(await read(text)).toMatchObject([{ fen, warnings: [{ message: expect.stringMatching(message) }] }]);
  });

  test('short moves run on from a FEN, and a mistyped first FEN is no title', async () => {
    expect(await read('X:W21:B1\nW:Wc3:Bh8\ncd4 hg7', { variant: 'russian' })).toMatchObject([
      { status: 'invalid', line: 1 },
      { fen: 'W:W18:B8', warnings: [] },
    ]);
    expect(await read('W:Wc3:Bh8\ncd hg\nde Jong', { variant: 'russian' })).toMatchObject([
      { fen: 'W:W18:B8' },
      { status: 'invalid', line: 3 },
    ]);
  });
});

describe('a list', () => {
  const LIST = 'Problems\r\nB:W21:B1 # “one”\r\n1-5\r\n\r\nB:W40:B1\r\nnonsense\r\n{"WHITE B1"}\r\n';

  test('keeps each entry as written, with its line, and a bad one costs only itself', async () => {
    expect(await read(LIST)).toMatchObject([
      { game: 1, line: 2, text: 'B:W21:B1 # “one”\n1-5', fen: 'W:W21:B5', isListed: true },
      { game: 2, line: 5, text: 'B:W40:B1', status: 'invalid', place: { line: 5 } },
      { game: 3, line: 6, text: 'nonsense', status: 'invalid' },
      { game: 4, line: 7, status: 'invalid', setup: { cells: expect.stringContaining('w') } },
    ]);
  });

  test('reads the same however its bytes arrive', async () => {
    async function* trickle() {
      for (const byte of new TextEncoder().encode(LIST)) yield Uint8Array.of(byte);
    }
    expect(await read(trickle())).toEqual(await read(LIST));
  });

  test.each([
    [{}, 'B:W21:B1\n', 1000],
    [{}, '{"fen": "B:W21:B1"}\n', 1000],
    [{ byLine: true }, '11-15\n', 1],
  ])('streams, and its source is closed when the reader leaves: %j %j', async (options, line, mostAhead) => {
    let sent = 0;
    let isClosed = false;
    async function* endless() {
      try {
        while (++sent) yield line;
      } finally {
        isClosed = true;
      }
    }
    for await (const { game } of readPositions(endless(), options)) {
      expect(sent - game).toBeLessThan(mostAhead);
      if (game === 200 + mostAhead) break;
    }
    expect(isClosed).toBe(true);
  });

  test('is judged by the rules of PDN when asked', async () => {
    expect(await read('W:W46:B5 46-41\nW:W50:B1 50-40', { asPdn: true })).toMatchObject([
      { status: 'legal', fen: 'B:W41:B5' },
      { status: 'illegal', variant: 'international', line: 2 },
    ]);
  });
});

test('JSON records are read one a line or laid out, and a newer one is refused', async () => {
  const record = toRecord(parsePdn('[Event "Club A"] 1. 11-15 {good} *')[0].pdn);
  const text = [JSON.stringify({ ...record, version: 2 }), '{"fen": 7}', JSON.stringify(record, null, 2)].join('\n');
  expect(await read(text)).toMatchObject([
    { line: 1, reason: expect.stringMatching(/version 2.*newer/) },
    { line: 2, reason: expect.stringMatching(/"fen"/) },
    { line: 3, pdn: { tags: { Event: 'Club A' }, line: { nodes: [{ comments: ['good'] }] } } },
  ]);
});

test.each([{}, { byLine: true }, { asPdn: true }])('damaged text is read or refused: %j', (options) =>
  fuzzParser(
    (text) => read(text, options),
    ['Title\nB:W21,K30:B1-4 1-5 {a\nb}\n["WHITE B2", "BLACK A3"]\n', '{"moves": ["11-15"]}\n{"fen": "W:W21:B1"}'],
  ),
);
