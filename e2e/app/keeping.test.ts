// How work is kept, shared and opened. Every game does these through the same parts; sliding stands for them here.
import { describe, expect } from 'vitest';
import {
  button,
  consoleText,
  dropFiles,
  exportAs,
  noticeText,
  openFiles,
  pngSize,
  press,
  reload,
  shareLink,
  startFromSave,
  type,
} from './actions.ts';
import { devices, eventually, expectAccessible, sample, screenshot, test, visit } from './browser.ts';
import { listed } from './my-work.ts';
import { expectBoard, figure, PRESET, SOLVED, shownBoard, tapTile } from './sliding.ts';

const AFTER_ONE_MOVE = '4 1 3/0 2 5/7 8 6';
const MARKUP = '<img src=x onerror="alert(1)">';

const subtitle = (page) => page.locator('h1 + p').innerText();
const follow = (page, link) => page.goto(new URL(link, page.url()).href);

async function expectNotice(page, text) {
  await eventually(() => noticeText(page)).toContain(text);
  await press(page, 'Dismiss');
}

function blockStorage() {
  for (const name of ['localStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  }
}

describe.each(devices)('on a %s', (device) => {
  test('work survives a reload, and leaves as a link, a PNG, an SVG and a text that opens again', async () => {
    const page = await visit('#/sliding', { device });
    await type(page, 'board 2 8 3/1 6 4/7 0 5 goal snail');
    await tapTile(page, 6);
    await tapTile(page, 8);
    await press(page, 'Undo');
    await reload(page);
    await expectBoard(page, '2 8 3/1 0 4/7 6 5');
    expect(await figure(page, 'Moves')).toBe('1');
    await press(page, 'Redo');
    const board = '2 0 3/1 8 4/7 6 5';
    await expectBoard(page, board);
    await screenshot(page, 'sliding-snail');

    await press(page, 'Share');
    await press(page, 'Copy Link');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#/sliding?v=1');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expectAccessible(page);
    await screenshot(page, 'share');
    await press(page, 'Close');
    const [png, svg, text] = [await exportAs(page, 'PNG'), await exportAs(page, 'SVG'), await exportAs(page, 'Text')];
    expect([png.name, ...pngSize(png.bytes)]).toEqual(['sliding-3x3.png', 418, 418]);
    expect(String(svg.bytes)).toContain(`<title>3x3 sliding puzzle: ${board}</title>`);
    expect(String(text.bytes)).toBe('# goal: snail\n2 0 3\n1 8 4\n7 6 5\n');

    for (const open of [() => openFiles(page, { [text.name]: text.bytes }), () => follow(page, link)]) {
      await type(page, 'preset');
      await expectBoard(page, PRESET);
      await open();
      await expectBoard(page, board);
      expect(await subtitle(page)).toContain('in a spiral');
    }
    expect(await listed(page)).toEqual(['9 Tiles in a spiral', 'sliding-3x3', '9 Tiles']);
  });

  test('a damaged link, file or save gets a message and loses nothing else, and markup stays text', async () => {
    const page = await visit('#/sliding', { device });
    page.on('dialog', () => expect.unreachable('Markup ran.'));
    await press(page, 'Dark theme');
    await tapTile(page, 7);
    for (const [query, reason] of [
      ['v=1&goal=blank-last&board=4+1+3/7+2', 'This link could not be opened, so nothing has changed.'],
      ['v=1&board=2+1/3+0', "can't be solved"],
      ['v=1&z=AAAA', 'damaged or cut short'],
      ['v=2&board=1+2/3+0', 'newer version'],
      [`v=1&board=1+2/3+0&goal=${encodeURIComponent('<b>up</b>')}`, '<b>'],
    ]) {
      await follow(page, `#/sliding?${query}`);
      await expectNotice(page, reason);
    }
    await type(page, MARKUP);
    await eventually(() => consoleText(page)).toContain('Invalid input: "<img src=x');
    await dropFiles(page, { 'board.txt': `1 2 3\n4 5 ${MARKUP}\n7 8 0` });
    await eventually(() => page.getByRole('dialog').innerText()).toMatch(/line 2.*<img/);
    expect(await page.locator('main img, main b:text("up")').count()).toBe(0);
    await press(page, 'Cancel');
    await openFiles(page, { 'film.txt': Buffer.alloc(600_000) });
    await expectNotice(page, 'too long to be one board');
    await expectBoard(page, AFTER_ONE_MOVE);

    const damaged = sample('sliding-save-1.json').slice(0, 90);
    await startFromSave(page, 'sliding', damaged);
    await eventually(() => noticeText(page)).toContain('Your saved work could not be opened');
    await expectBoard(page, AFTER_ONE_MOVE);
    await screenshot(page, 'damaged-save');
    const [copy] = await Promise.all([page.waitForEvent('download'), press(page, 'Keep a copy')]);
    expect(String(Buffer.concat(await (await copy.createReadStream()).toArray()))).toBe(damaged);
    expect(await button(page, 'Light theme').count()).toBe(1);
  });

  test('with no storage at all it says so once, and still plays, solves and shares', async () => {
    const page = await visit('#/sliding', { device, before: blockStorage });
    await press(page, 'Dark theme');
    await tapTile(page, 7);
    await expectNotice(page, 'This browser is not letting Boardwright save.');
    expect(await shareLink(page)).toContain('board=4+1+3/0+2+5/7+8+6');
    await type(page, 'solve');
    await expectBoard(page, SOLVED);
    await page.getByRole('link', { name: 'Boardwright' }).click();
    await page.getByRole('link', { name: 'Sliding puzzles' }).click();
    await expectBoard(page, SOLVED);
    expect(await noticeText(page)).toBe('');
  });
});

test('a link and a save of version 1 still open', async () => {
  const page = await visit(sample('sliding-link-1.txt').trim());
  await expectBoard(page, '2 8 3/1 6 4/7 0 5');
  expect(await subtitle(page)).toContain('in a spiral');

  await startFromSave(page, 'sliding', sample('sliding-save-1.json'));
  await expectBoard(page, '2 8 3/1 0 4/7 6 5');
  expect(await figure(page, 'Time')).toMatch(/^1:[2-5]\d$/);
  await press(page, 'Redo');
  await expectBoard(page, '2 0 3/1 8 4/7 6 5');
  await type(page, 'undo');
  await type(page, 'undo');
  await type(page, 'undo');
  await expectBoard(page, AFTER_ONE_MOVE);
});

test('a page that breaks says so, and offers to start afresh with its work kept', async () => {
  const page = await visit('#/sliding', { expected: /Broken on purpose/ });
  await tapTile(page, 7);
  await page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    String.prototype.padStart = () => {
      throw new Error('Broken on purpose.');
    };
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown' }));
  });
  await page.locator('h1:text("This page ran into a fault")').waitFor();
  await Promise.all([page.waitForEvent('load'), page.locator('text=Start afresh').dispatchEvent('click')]);
  await expectBoard(page, PRESET);
  expect(await listed(page)).toEqual(['9 Tiles']);
});

test('a board opens as Windows and spreadsheets save it, or when it is pasted', async () => {
  const page = await visit('#/sliding');
  await openFiles(page, { 'board.txt': Buffer.from('\ufeff1\t2\t3\r\n4\t5\t6\r\n7\t\t8\r\n\r\n', 'utf16le') });
  await expectBoard(page, '1 2 3/4 5 6/7 0 8');
  await dropFiles(page, { 'board.csv': '\ufeff"1";"2";"3"\r\n"4";"";"6"\r\n"7";"5";"8"\r\n' });
  await expectBoard(page, '1 2 3/4 0 6/7 5 8');
  await page.evaluate(() => navigator.clipboard.writeText('[[1, 2, 3], [4, 0, 5]]'));
  await page.keyboard.press('ControlOrMeta+v');
  await expectBoard(page, '1 2 3/4 0 5');
});

test('a save of 200,000 moves survives a reload too', async () => {
  const page = await visit('#/sliding');
  const save = JSON.parse(sample('sliding-save-1.json'));
  const round = save.data.game.history.entries.at(-1);
  round.slides = Array.from({ length: 200_000 }, (_, turn) => (turn % 2 ? 3 : -3));
  round.played = round.slides.length;
  await startFromSave(page, 'sliding', JSON.stringify(save));
  await tapTile(page, 7);
  await eventually(() => figure(page, 'Moves')).toBe('200,001');
  const board = await shownBoard(page);
  await reload(page);
  await expectBoard(page, board);
  expect(await figure(page, 'Moves')).toBe('200,001');
});
