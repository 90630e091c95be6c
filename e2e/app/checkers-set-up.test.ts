import { expect } from 'vitest';
import {
  button,
  choose,
  exportAs,
  named,
  noticeText,
  openFiles,
  pngSize,
  press,
  reach,
  reload,
  setSheet,
  shareLink,
} from './actions.ts';
import { eventually, expectAccessible, screenshot, test, visit } from './browser.ts';
import { cellsThat, drag, expectPieces, field, openTab, paste, START, select, standing, tap } from './checkers.ts';

const TEXT_BOARD = ['#.#.#.#.', '.W.#.#.#', 'B.#.#.#.', '.#.#.#.#', '#.#.#.#.', '.#.#.#.#', '#.#.#.#.', '.#.#.#.#'];

const panelText = (page) => named(page, 'tabpanel').textContent();
const typePosition = async (page, text) => (await reach(field(page, 'Type a FEN, a piece list or moves'))).fill(text);

test('a typed piece list or FEN is drawn three ways, and one that cannot be played says why', async () => {
  const page = await visit('#/checkers');
  await openTab(page, 'Set up');
  await typePosition(page, '{"WHITE B2", "BLACK A3"}');
  await expectPieces(page, 'W8:B12');
  expect(await field(page, 'Text board').inputValue()).toBe(TEXT_BOARD.join('\n'));
  await press(page, 'Copy FEN');
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe('B:W8:B12');
  await press(page, 'Copy diagram');
  await eventually(() => noticeText(page)).toContain('The diagram is copied');
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(['image/png']);

  await typePosition(page, '"WHITE B2" "BLACK B2"');
  await eventually(() => panelText(page)).toMatch(/B2/);
  await expectPieces(page, 'W8:B12');
  await typePosition(page, 'white b2, black a2');
  await eventually(() => panelText(page)).toContain('A2 is on a light cell');
  expect(await field(page, 'Text board').inputValue()).toContain('\nBW.#.#.#\n');
  expect(await cellsThat(page, 'not playable')).toEqual(['A2']);
  expect([await button(page, 'Play it').isDisabled(), await field(page, 'FEN').count()]).toEqual([true, 0]);
  await expectAccessible(page);
  await screenshot(page, 'checkers-set-up');

  const link = await shareLink(page);
  await expectPieces(await visit(link), 'W8:Blight');
  await typePosition(page, 'B:W29:B');
  await eventually(() => panelText(page)).toContain('Black has no pieces left, so there is nothing to play');
  await typePosition(page, 'W:WK46,33:B5');
  await expectPieces(page, 'W33,K46:B5');
  expect(await standing(page)).toBe('White to move · International');
  await screenshot(page, 'checkers-set-up-large');
  await press(page, 'Undo');
  await expectPieces(page, START);

  await press(page, 'Clear');
  await tap(page, 'A1', 'C3', 'E5', 'E5');
  await choose(page, 'White king');
  await tap(page, 'B8', 'D8');
  await drag(page, 'C3', 'D4');
  await drag(page, 'D8');
  await choose(page, 'White');
  await reload(page);
  await expectPieces(page, 'WK32:B4,15');
  expect(await field(page, 'Piece list').inputValue()).toBe('{"BLACK A1", "BLACK D4", "WHITE B8"}');
  expect(String((await exportAs(page, 'FEN')).bytes)).toBe('W:WK32:B4,15\n');
  expect(pngSize((await exportAs(page, 'PNG')).bytes)).toEqual([880, 880]);
  expect(String((await exportAs(page, 'SVG')).bytes)).toContain('1 white piece and 2 black pieces');

  await press(page, 'Play it');
  await press(page, 'Start the game');
  await expectPieces(page, 'WK32:B4,15');
  expect([await standing(page), await cellsThat(page, 'can move')]).toEqual(['Your move · English', ['32']]);
});

test('a position opens from a file or a paste, and a bad one changes nothing', async () => {
  const page = await visit('#/checkers', { device: 'phone' });
  await openFiles(page, { 'pieces.txt': Buffer.from('\ufeffMy board\r\n“White” ; B2\r\nblack;A3\r\n', 'utf16le') });
  await expectPieces(page, 'W8:B12');
  await paste(page, 'W:W21-23, K30:B1-2.');
  await expectPieces(page, 'W21,22,23,K30:B1,2');
  await openFiles(page, { 'bad.fen': 'W:W21:B21' });
  await eventually(() => noticeText(page)).toMatch(/bad\.fen.*21/);
  await paste(page, 'Dear club members');
  await eventually(() => noticeText(page)).toContain('"Dear club members" is not a move');
  await expectPieces(page, 'W21,22,23,K30:B1,2');
  await paste(page, TEXT_BOARD.join('\r\n'));
  await expectPieces(page, 'W8:B12');
  expect(String((await exportAs(page, 'SVG for print')).bytes)).not.toMatch(/#(?!000"|fff")/);
  await setSheet(page, true);
  await expectAccessible(page);
  await select(page, 'Variant', 'Russian');
  await expectPieces(page, 'Wg7:Bh6');
});
