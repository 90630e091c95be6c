import { expect, test } from 'vitest';
import { formatFen, startPosition, toPosition, toSetup, VARIANTS } from '../../../checkers/index.ts';
import { notationOf } from '../../../checkers/notation/detect.ts';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { restoreSetup, SETUP_SAVE, storeSetup } from '../stored.ts';
import { hasPieceList, judge, pieceListLoss, pieceListOf, readSetup, textBoardOf, withCell } from './editor.ts';

const ENGLISH = toSetup(startPosition());

test.each(VARIANTS)('every text that is offered for %s reads back as the same board', (variant) => {
  const setup = toSetup(startPosition(variant));
  const texts = [
    formatFen(toPosition(setup)),
    ...(hasPieceList(setup) ? [pieceListOf(setup), textBoardOf(setup)] : []),
  ];
  for (const text of texts)
    expect([['fen', 'pieces'].includes(notationOf(text)), readSetup(text, setup).setup]).toEqual([true, setup]);
  expect(restoreSetup(storeSetup(setup))).toEqual(setup);
});

test('a text that fits only the other size of board changes the variant, and says so', () => {
  const large = readSetup('W:W46:B5', ENGLISH);
  expect(large.warnings[0]).toBe('It does not fit the English board, so it is read as International.');
  expect(readSetup('WHITE B2', large.setup).setup.variant).toBe('english');
  expect(() => readSetup('W:W51:B5', ENGLISH)).toThrow('32');
  expect(() => readSetup('32-28', ENGLISH)).toThrow('illegal');
});

test("a Frisian king's count of moves is kept through edits and a link, for as long as the king stays", () => {
  const { setup, warnings } = readSetup('W:W45,K47:B1:+0+347', toSetup(startPosition('frisian')));
  const fenOf = (edited) => formatFen(toPosition(restoreSetup(SETUP_SAVE.read(storeSetup(edited)))));
  expect([warnings, fenOf(withCell(setup, 3, 'b'))]).toEqual([[], 'W:W45,K47:B1,2:+0+347']);
  expect(fenOf(withCell(setup, setup.cells.indexOf('W'), 'w'))).toBe('W:W45,47:B1');
  expect(() => toPosition({ ...setup, kingRuns: { white: { square: 47, moves: 4 } } })).toThrow('kingRuns');
});

test('what a piece list leaves out is said', () => {
  expect(['B:W21:B1', 'B:WK21:B1', 'W:W21:BK1'].map((fen) => pieceListLoss(readSetup(fen, ENGLISH).setup))).toEqual([
    undefined,
    'The piece list writes kings as men.',
    'The piece list writes kings as men, and does not say that White is to move.',
  ]);
});

test('the ranges of a FEN are not taken for moves', () => {
  const fens = ['B:W21-32:B1-12', 'B: W 21-32: B 1-4, 9', 'W:WK 1-4:B20'];
  const games = ['B:W21-32:B1-12 11-15', 'B:W21:B1.\n1. 1-5', 'W:Wa1:Bh8 a1-b2'];
  const isFenWithMoves = (text) => notationOf(text) === 'fen+moves';
  expect([fens.filter(isFenWithMoves), games.filter(isFenWithMoves)]).toEqual([[], games]);
});

test('a damaged text or link gives a board or an input error', async () => {
  const texts = [textBoardOf(ENGLISH), pieceListOf(ENGLISH), 'W:WK46,33:B5', 'B:W21:B1 1-5'];
  await fuzzParser((text) => judge(readSetup(text, ENGLISH).setup), texts);
  await fuzzParser(
    (query) => judge(restoreSetup(SETUP_SAVE.read(Object.fromEntries(new URLSearchParams(query))))),
    [String(new URLSearchParams(storeSetup(ENGLISH)))],
  );
});
