import { expect } from 'vitest';
import { parsePdn } from '../../src/checkers/index.ts';
import {
  announcedText,
  choose,
  click,
  consoleText,
  dropFiles,
  named,
  noticeText,
  openFiles,
  press,
  reload,
  shareLink,
  type,
} from './actions.ts';
import { eventually, expectAccessible, screenshot, test, visit } from './browser.ts';
import {
  cell,
  expectPieces,
  field,
  leftInStudy,
  listedMoves,
  moveList,
  paste,
  START,
  savePdn,
  select,
  standing,
  tap,
} from './checkers.ts';
import { listed, openThing } from './my-work.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const NOTED = `[Event "Café final"]
[Black "First player"]
[White "${MARKUP}"]
[Round "3"]

1. 11-15 {A <b>strong</b> start.} 23-19 (1... 22-18 2. 15x22 25x18 $1) 2. 8-11 22-17 1-0`;
const ILLEGAL = '[Event "Misprint"]\n\n1. 11-15 23-19 2. 15-11 *';
const plain = (index) =>
  `[Event "League ${index}"]\n[Black "Club A"]\n[White "Club B"]\n1.9-13  22-18 2.10-15 25-22 0-1`;
const fileOf = (count) =>
  ['% Kept by the club', ...Array.from({ length: count }, (_, index) => plain(index)), NOTED, ILLEGAL, ''].join('\n\n');

const search = (page) => page.getByRole('combobox', { name: 'Find a game' });
const gameRows = (page) => page.getByRole('listbox').getByRole('option');
const currentMove = (page) => moveList(page).locator('[aria-current]').textContent();
const bestMoves = (page) => page.getByRole('list', { name: 'Best moves' }).getByRole('listitem');
const analysis = (page) => page.getByRole('region', { name: 'Analysis' }).innerText();

test('a game is found among a thousand, stepped through, added to, and saved with nothing lost', async () => {
  const file = fileOf(1000);
  const page = await visit('#/checkers', { device: 'phone', before: leftInStudy });
  await dropFiles(page, { 'club.pdn': Buffer.from(file.replaceAll('\n', '\r\n'), 'latin1') });
  await eventually(() => page.getByRole('dialog').innerText()).toContain('1,002 games');
  expect(await gameRows(page).count()).toBeLessThan(40);
  await page.getByRole('listbox').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.getByRole('option', { name: /Misprint/ }).waitFor();
  await search(page).fill('CAFE first');
  await eventually(() => gameRows(page).allInnerTexts()).toEqual([expect.stringContaining(MARKUP)]);
  await expectAccessible(page);
  await screenshot(page, 'checkers-games');
  await gameRows(page).click();

  await press(page, 'Next move');
  await eventually(() => announcedText(page)).toContain('Black: 11-15. A <b>strong</b> start.');
  expect(await moveList(page).textContent()).toContain('A <b>strong</b> start.');
  for (const key of ['ArrowRight', 'ArrowDown', 'End']) await page.keyboard.press(key);
  await expectPieces(page, 'W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12');
  expect(await currentMove(page)).toBe('25x18!');

  await click(moveList(page).getByText('23-19'));
  await tap(page, 9, 14);
  await eventually(() => currentMove(page)).toBe('2. 9-14');
  await press(page, 'Comment');
  await field(page, 'Comment').fill('Worth a try');
  await choose(page, '!?');
  await press(page, 'Save');
  await press(page, 'Promote');
  await press(page, 'Details');
  await field(page, 'Site').fill('The "Old" Hall');
  await press(page, 'Save');
  await press(page, 'Delete');
  await press(page, 'Undo');
  await eventually(() => currentMove(page)).toBe('9-14!?');
  await expectAccessible(page);
  await screenshot(page, 'checkers-study');

  const linked = await visit(await shareLink(page), { before: leftInStudy });
  await eventually(() => listedMoves(linked)).toEqual(await listedMoves(page));
  expect(await currentMove(linked)).toBe('9-14!?');

  await press(page, 'Next game');
  await eventually(() => named(page, 'tabpanel').textContent()).toMatch(/can't be shown.*15-11/s);
  await press(page, 'Previous game');
  await reload(page);
  const saved = await savePdn(page);
  const [before, after] = file.split(NOTED);
  expect(saved.startsWith(before) && saved.endsWith(`${after.trimEnd()}\n`)).toBe(true);
  const changed = saved.slice(before.length, saved.indexOf(ILLEGAL));
  expect(parsePdn(changed)[0].pdn.tags).toMatchObject({
    Event: 'Café final',
    White: MARKUP,
    Round: '3',
    Site: 'The "Old" Hall',
    Result: '1-0',
  });
  expect(changed.replace(/\s+/g, ' ')).toContain(
    '1. 11-15 {A <b>strong</b> start.} 1... 23-19 (1... 22-18 2. 15x22 25x18 $1) 2. 9-14!? {Worth a try} (2. 8-11 22-17) *',
  );
});

test('the engine judges each position, annotates a blunder, and proves an ending', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  await paste(page, '1. 11-15 22-17 2. 8-11 25-22 3. 4-8 17-14');
  await press(page, 'Annotate');
  await eventually(() => consoleText(page)).toContain('White made 1 mistake');
  expect(await currentMove(page)).toBe('17-14??');
  expect(await savePdn(page)).toMatch(/17-14\?\?\s+\{Blunder[^}]*\}\s+\(3\.\.\. /);

  await page.getByRole('checkbox', { name: 'Engine' }).check();
  await eventually(() => analysis(page)).toMatch(/Black \+[12]\.\d\d\s+depth \d+\s+9x18x25/);
  await screenshot(page, 'checkers-engine');
  await page.keyboard.press('b');
  await eventually(() => currentMove(page)).toBe('9x25');

  await paste(page, '[FEN "B:WK4:BK14"] *');
  await eventually(() => analysis(page)).toMatch(/Black wins in \d moves\s+proven/);
  await paste(page, '[FEN "B:WK1:BK32"] *');
  await eventually(() => analysis(page)).toMatch(/Draw\s+proven/);
});

test('the best three moves can be played, and a long build of tables is asked for and stopped', async () => {
  const page = await visit('#/checkers', { device: 'phone', before: leftInStudy });
  await page.getByRole('checkbox', { name: 'Engine' }).check();
  await paste(page, '[GameType "20"] 1. 32-28 *');
  await eventually(() => bestMoves(page).count()).toBe(3);
  await page.keyboard.press('Escape');
  await named(page, 'button', 'Think deeper').waitFor();
  await screenshot(page, 'checkers-lines');
  const third = bestMoves(page).last().getByRole('button').first();
  const [move] = (await third.innerText()).split(/\s/);
  await click(third);
  await eventually(() => currentMove(page)).toContain(move);

  await paste(page, '[GameType "20"][FEN "W:W31,42:B9,20"] *');
  await eventually(() => analysis(page)).toMatch(/tables of \d+ MB would prove this/);
  await expectAccessible(page);
  await screenshot(page, 'checkers-tables-offer');
  await press(page, 'Build them');
  await eventually(() => analysis(page)).toContain('Working out the endgames');
  await press(page, 'Stop thinking');
  await eventually(() => analysis(page)).toContain('Build them');
});

test('a comment that is begun while Annotate runs stays on its move, beside the analysis', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  await page.evaluate(() => {
    // The engine hears nothing until the test lets it.
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (globalThis.release = resolve));
    Worker.prototype.postMessage = function (request) {
      void released.then(() => postMessage.call(this, request));
    };
  });
  await paste(page, '1. 11-15 22-17 2. 8-11 25-22 3. 4-8 17-14 4. 9x25');
  for (const name of ['Annotate', 'To the end', 'Delete']) await press(page, name);
  await eventually(() => listedMoves(page)).toHaveLength(6);
  await click(moveList(page).getByText('22-17'));
  await press(page, 'Comment');
  await field(page, 'Comment').fill('Mine');
  await page.evaluate(() => globalThis.release());
  await eventually(() => consoleText(page)).toContain('White made 1 mistake');
  await press(page, 'Save');
  expect(await savePdn(page)).toMatch(/22-17\s+\{Mine\}.*17-14\?\?\s+\{Blunder/s);
});

test('a problem keeps its numbers, its letters in a chosen encoding, and its side in a link', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  const text = '[Event "\xdd\xf2\xfe\xe4"]\n[FEN "W:W21:B1"]\n1. 21-17 1-5 2. 17-13 *';
  await openFiles(page, { 'problem.pdn': Buffer.from(text, 'latin1') });
  await eventually(() => noticeText(page)).toContain('problem.pdn is not UTF-8, so it is read as Windows-1252');
  await eventually(() => moveList(page).textContent()).toBe('121-171-5217-13');
  await press(page, 'Change');
  await select(page, 'Encoding', 'Cyrillic (Windows-1251)');
  await eventually(() => named(page, 'status', 'Sample').innerText()).toBe('[Event "Этюд"]');
  await expectAccessible(page);
  await screenshot(page, 'checkers-encoding');
  await press(page, 'Read it again');
  await eventually(() => named(page, 'tabpanel').textContent()).toContain('Этюд');
  expect([await listed(page), await noticeText(page)]).toEqual([['problem'], '']);

  await press(page, 'Flip the board');
  const linked = await visit(await shareLink(page), { before: leftInStudy });
  await eventually(() => moveList(linked).textContent()).toBe('121-171-5217-13');
  await eventually(async () => (await cell(linked, 1).boundingBox()).y > (await cell(linked, 32).boundingBox()).y).toBe(
    true,
  );

  for (const name of ['To the end', 'Play on']) await press(page, name);
  await choose(page, 'A second person');
  await press(page, 'Start the game');
  await eventually(() => standing(page)).toBe('Black to move · English');
  await reload(page);
  await eventually(() => moveList(page).textContent()).toBe('121-171-5217-13');
  expect(await named(page, 'button', 'Take back').isDisabled()).toBe(true);
});

test('a bad game is mended, and a wrong file or a stopped one loses nothing', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  await openFiles(page, { 'one.pdn': ILLEGAL });
  await press(page, 'Mend its text');
  await field(page, 'PDN').fill(ILLEGAL.replace('15-11', '8-11'));
  await press(page, 'Read it again');
  await eventually(() => listedMoves(page)).toEqual(['11-15', '23-19', '8-11']);

  await openFiles(page, { 'letter.txt': 'Dear members,\nthe club meets on Friday.' });
  await eventually(() => noticeText(page)).toContain('letter.txt: It holds no game');

  // That the button can be pressed before the end shows that reading leaves the page free.
  await page.evaluate(() => {
    const pressStop = () => document.querySelector<HTMLElement>('.working button')?.click();
    new MutationObserver(pressStop).observe(document.body, { subtree: true, childList: true });
  });
  await openFiles(page, { 'large.pdn': fileOf(12_000) });
  await eventually(() => consoleText(page)).toContain('large.pdn was not opened');
  expect(await standing(page)).toContain('one.pdn');

  await openFiles(page, { 'russian.pdn': '1. c3-d4 f6-e5 2. d4:f6 g7:e5 *' });
  await eventually(() => consoleText(page)).toContain('its moves fit Russian');
  await page.keyboard.press('g');
  await select(page, 'Read as', 'Brazilian');
  await press(page, 'Close');
  await eventually(() => standing(page)).toBe('White to move · Brazilian · russian.pdn');
  await openFiles(page, { 'problems.fen': 'W:W21:B1\r\n\r\nB:W22:BK2 # the second\r\n' });
  await page.getByRole('option', { name: 'Position 2' }).click();
  await expectPieces(page, 'W22:BK2');
  await openThing(page, 'one');
  await eventually(() => listedMoves(page)).toEqual(['11-15', '23-19', '8-11']);
  await expectPieces(page, START);

  await type(page, 'end');
  await press(page, 'Play on');
  await choose(page, 'A second person');
  await press(page, 'Start the game');
  await eventually(() => standing(page)).toBe('White to move · English');
  await tap(page, 22, 17);
  await press(page, 'Study it');
  await eventually(() => listedMoves(page)).toHaveLength(4);
  expect(parsePdn(await savePdn(page)).map(({ pdn }) => pdn.line.nodes.length)).toEqual([4]);
  expect(await listed(page)).toEqual(expect.arrayContaining(['one', 'russian', 'problems']));
});
