// My work: nothing that is made or opened displaces anything else, in one tab or in several.
import { randomBytes } from 'node:crypto';
import { Resvg } from '@resvg/resvg-js';
import { unzipSync } from 'fflate';
import { describe, expect } from 'vitest';
import { button, choose, dropFiles, noticeText, openFiles, openTab, press, reload, type } from './actions.ts';
import { devices, eventually, expectAccessible, sample, screenshot, test, visit } from './browser.ts';
import { field, leftInStudy, listedMoves, moveList, savePdn } from './checkers.ts';
import { action, downloadBy, listed, names, openThing, row, showList, storedRows } from './my-work.ts';
import { expectBoard, figure, PRESET, tapTile } from './sliding.ts';
import { expectColour, expectMap, solveBy, subtitle, visitMap } from './tiles.ts';

const AFTER_ONE_MOVE = '4 1 3/0 2 5/7 8 6';
const SNAIL = '2 8 3/1 6 4/7 0 5';
const LINK = sample('sliding-link-1.txt').trim();
const CLUB = '[Event "One"]\n1. 11-15 23-19 2. 8-11 *\n\n[Event "Two"]\n1. 9-13 *\n';

const follow = (page, address) => page.goto(new URL(address, page.url()).href);
const square = (fill) =>
  new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><path d="M0 0h32v32H0" fill="${fill}"/></svg>`,
  )
    .render()
    .asPng();
const count = async (page, table) => Object.keys(await storedRows(page, table)).length;

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  await tab.locator('h1').waitFor();
  return tab;
}

async function addFile(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Add a file')]);
  await chooser.setFiles({ name, mimeType: '', buffer });
}

describe.each(devices)('on a %s', (device) => {
  test('a link over unsaved work adds a thing, once, and things are renamed, copied, downloaded and deleted', async () => {
    const page = await visit('#/sliding', { device });
    expect(await listed(page)).toEqual([]);
    // The link arrives before the move has been written.
    await page.evaluate((link) => {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown' }));
      location.hash = link;
    }, LINK);
    await expectBoard(page, SNAIL);
    await follow(page, '#/');
    await follow(page, LINK);
    await expectBoard(page, SNAIL);
    await reload(page);
    await openThing(page, '9 Tiles');
    await expectBoard(page, AFTER_ONE_MOVE);

    await showList(page);
    expect(await names(page)).toEqual(['9 Tiles in a spiral', '9 Tiles']);
    await action(page, '9 Tiles', 'Rename').press('Enter');
    await page.keyboard.type('<b>Mine</b>\n');
    await row(page, '<b>Mine</b>').waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await eventually(() => names(page)).toEqual(['<b>Mine</b> (copy)', '9 Tiles in a spiral', '<b>Mine</b>']);
    const file = await downloadBy(action(page, '9 Tiles in a spiral', 'Download'));
    expect([file.name, String(file.bytes)]).toEqual([
      '9 Tiles in a spiral.txt',
      '# goal: snail\n2 8 3\n1 6 4\n7 0 5\n',
    ]);

    await action(page, '<b>Mine</b>', 'Delete').click();
    await eventually(() => page.locator(':focus').innerText()).toBe('Undo');
    expect(await count(page, 'saves')).toBe(2);
    await eventually(() => page.locator('.thing img').count()).toBe(2);
    await expectAccessible(page);
    await screenshot(page, 'my-work');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator(':focus').innerText()).toBe('<b>Mine</b>');
    await page.keyboard.press('Escape');
    await expectBoard(page, AFTER_ONE_MOVE);

    await showList(page);
    await press(page, 'New puzzle');
    await expectBoard(page, PRESET);
    await tapTile(page, 8);
    await follow(page, '#/');
    await page.locator('.thing-latest img').waitFor();
    await expectAccessible(page);
    await screenshot(page, 'home-latest');
    await page.getByRole('link', { name: 'Go on with 9 Tiles' }).click();
    await expectBoard(page, '4 1 3/7 2 5/8 0 6');
    expect(await count(page, 'entries')).toBe(4);
  });
});

test('a move outlives a tab that closes at once, and the browser is asked to keep it', async () => {
  const before = () => {
    if (navigator.storage) navigator.storage.persist = async () => Boolean(localStorage.setItem('asked', 'yes'));
  };
  const page = await visit('#/', { before });
  const tab = await newTab(page, '#/sliding');
  expect(await page.evaluate(() => localStorage.asked)).toBeUndefined();
  await tab.keyboard.press('ArrowDown');
  await tab.close();
  await page.getByRole('link', { name: 'Go on with' }).click();
  await expectBoard(page, AFTER_ONE_MOVE);
  expect(await page.evaluate(() => localStorage.asked)).toBe('yes');
});

test('two tabs on a puzzle stay in step, one that is only open writes nothing, and each reloads to its own', async () => {
  const first = await visit('#/sliding');
  await tapTile(first, 7);
  await eventually(() => count(first, 'saves')).toBe(1);
  const second = await newTab(first, '#/sliding');
  await expectBoard(second, AFTER_ONE_MOVE);
  await eventually(() => figure(first, 'Time')).not.toMatch(/^0:0[01]$/);
  const saves = await storedRows(first, 'saves');
  await reload(second);
  expect(await storedRows(first, 'saves')).toEqual(saves);

  await tapTile(second, 2);
  await expectBoard(first, '4 1 3/2 0 5/7 8 6');
  await follow(second, LINK);
  await expectBoard(second, SNAIL);
  for (const tab of [first, second]) await reload(tab);
  await expectBoard(first, '4 1 3/2 0 5/7 8 6');
  await expectBoard(second, SNAIL);
  expect(await listed(first)).toHaveLength(2);
});

test('in Study a second tab’s steps and files cost the first nothing, and edits that cross make a copy', async () => {
  const first = await visit('#/checkers', { before: leftInStudy });
  await openFiles(first, { 'club.pdn': CLUB });
  await first.getByRole('option', { name: 'One' }).click();
  const second = await newTab(first, '#/checkers');
  const comment = async (tab, text) => {
    await press(tab, 'Comment');
    await field(tab, 'Comment').fill(text);
  };
  await comment(first, 'From the first');
  await press(first, 'Save');
  await press(second, 'Next move');
  await eventually(() => moveList(second).innerText()).toContain('From the first');

  await comment(second, 'From the second');
  await type(first, 'end');
  await type(first, '22-17');
  await eventually(async () => String(Object.values(await storedRows(first, 'saves')))).toContain('22-17');
  await press(second, 'Save');
  await eventually(() => noticeText(second)).toContain('this tab holds a copy');
  await openFiles(second, { 'other.pdn': '[Event "Other"]\n1. 10-14 *' });
  await eventually(() => listedMoves(second)).toEqual(['10-14']);

  for (const tab of [first, second]) await reload(tab);
  expect(await savePdn(first)).toMatch(/From the first.*22-17.*"Two"/s);
  expect(await savePdn(second)).not.toContain('11-15');
  await openThing(first, 'club (copy)');
  await eventually(() => moveList(first).innerText()).toContain('From the second');
  expect(await count(first, 'attachments')).toBe(2);
});

test('pictures last through other sets, maps and reloads, and are stored once', async () => {
  const page = await visitMap('L');
  await dropFiles(page, { 'L.png': square('#f00') });
  await expectColour(page, [0.75, 0.75], 'red');
  for (const [name, fill] of [
    ['sea', '#00f'],
    ['lava', '#f00'],
  ]) {
    await dropFiles(page, { [`${name}.csv`]: `name,edges,image\n${name},XXXX,sheet.png`, 'sheet.png': square(fill) });
    await press(page, 'Use only these');
    await eventually(() => subtitle(page)).toContain(name);
    await solveBy(page, 'Fill');
  }
  await reload(page);
  await openThing(page, 'sea 1×1');
  await expectColour(page, [0.75, 0.75], 'blue');
  await solveBy(page, '7×7 challenge');
  await reload(page);
  await dropFiles(page, { 'grid.txt': 'L' });
  await expectMap(page, 'L');
  await expectColour(page, [0.75, 0.75], 'red');
  expect([await count(page, 'entries'), await count(page, 'attachments')]).toEqual([5, 2]);
  await showList(page);
  const { bytes } = await downloadBy(action(page, 'sea 1×1', 'Download'));
  expect(Object.keys(unzipSync(bytes))).toEqual(['map.json', 'sheet.png']);
});

test('release 1’s saves become things once, though two tabs find them, and all of it opens in another browser', async () => {
  const page = await visit('#/');
  const saves = Object.entries(JSON.parse(sample('checkers-saves-1.json'))).map(([key, save]) => [
    key,
    JSON.stringify(save),
  ]);
  saves.push(
    ['sliding', sample('sliding-save-1.json')],
    ['tiles', sample('tiles-save-1.json')],
    ['tiles-unreadable', '{"ver'],
  );
  await page.evaluate(
    async ([short, pictures]) => {
      for (const [key, text] of short) localStorage.setItem(`boardwright:${key}`, text);
      const opening = indexedDB.open('boardwright-work');
      await new Promise((opened) => opening.addEventListener('success', opened));
      const writing = opening.result.transaction('work', 'readwrite');
      writing.objectStore('work').put(pictures, 'tiles-pictures');
      await new Promise((written) => writing.addEventListener('complete', written));
    },
    [saves, sample('tiles-pictures-save-1.json')],
  );
  await Promise.all([newTab(page, '#/tiles'), newTab(page, '#/checkers')]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['boardwright:checkers']);
  await showList(page);
  await eventually(async () => (await names(page)).sort()).toEqual([...EVERYTHING, 'tiles-unreadable-save'].sort());
  expect(String((await downloadBy(action(page, 'tiles-unreadable-save', 'Download'))).bytes)).toBe('{"ver');
  await eventually(() => page.getByRole('dialog').locator('img').count()).toBe(5);
  await screenshot(page, 'my-work-all');
  const file = await downloadBy(button(page, 'Download all'));

  const elsewhere = await visit('#/sliding');
  await tapTile(elsewhere, 7);
  await showList(elsewhere);
  await addFile(elsewhere, 'cut.json', file.bytes.subarray(0, 900));
  await eventually(() => noticeText(elsewhere)).toContain('cut.json: The file of work is damaged');
  for (const news of ['Added 6 things', 'You had them all already']) {
    await addFile(elsewhere, file.name, file.bytes);
    await eventually(() => noticeText(elsewhere)).toContain(news);
  }
  expect(await names(elsewhere)).toHaveLength(7);
  await expectEverything(elsewhere);
});

const EVERYTHING = ['9 Tiles in a spiral', 'Against the hard engine', 'English position', 'Sample 2×2', 'club'];

/** Opens each of the samples from the list, which is showing. */
async function expectEverything(page) {
  const open = async (name) => {
    await choose(page, 'All');
    await row(page, name).getByRole('link').click();
  };
  await open('Sample 2×2');
  await expectColour(page, [1.75, 1.75], 'blue');
  await showList(page);
  await open('club');
  await eventually(() => moveList(page).innerText()).toContain('My own idea');
  await openTab(page, 'Play');
  await eventually(() => listedMoves(page)).toEqual(['11-15', '23-19']);
  await showList(page);
  await open('9 Tiles in a spiral');
  await expectBoard(page, '2 8 3/1 0 4/7 6 5');
  expect(await figure(page, 'Time')).toBe('1:23');
}

test('a file of work of version 1 still opens, on a game’s page too', async () => {
  const page = await visit('#/sliding');
  await dropFiles(page, { 'work.json': sample('my-work-1.json') });
  await expectEverything(page);
});

test('when storage is full it says so, keeps the work in reach, and saves it once there is room', async () => {
  const page = await visit('#/');
  const browser = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
  // Chromium asks for the quota anew only when its last answer runs out, so the limit comes first.
  await limit(1_000_000);
  await follow(page, '#/checkers');
  await page.locator('h1:text("Checkers")').waitFor();
  await openFiles(page, { 'small.pdn': '[Event "Small"]\n1. 10-14 *' });
  await eventually(() => count(page, 'entries')).toBe(1);
  const large = `[Event "Large"]\n1. 11-15 *\n\n[Event "Noise"]\n1. 9-13 {${randomBytes(1_500_000).toString('base64')}} *\n`;
  await openFiles(page, { 'large.pdn': large });
  await page.getByRole('option', { name: 'Large' }).click();
  await eventually(() => noticeText(page)).toContain('storage is full');
  await press(page, 'Open My work');
  expect(await row(page, 'large').innerText()).toContain('Not saved');
  await expectAccessible(page);
  await screenshot(page, 'my-work-full');
  expect(String((await downloadBy(action(page, 'large', 'Download'))).bytes) === large).toBe(true);

  await limit(100_000_000);
  await action(page, 'small', 'Delete').click();
  await eventually(() => page.getByRole('dialog').innerText()).not.toMatch(/is full|Not saved/);
  await reload(page);
  await eventually(() => listedMoves(page)).toEqual(['11-15']);
});
