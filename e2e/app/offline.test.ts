import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { describe, expect, onTestFinished } from 'vitest';
import { consoleText, noticeText, press, reload, shareLink, type } from './actions.ts';
import { devices, eventually, root, screenshot, test, visit } from './browser.ts';
import { expectBoard, figure, PRESET, SOLVED, tapTile } from './sliding.ts';

const AFTER_ONE_MOVE = '4 1 3/0 2 5/7 8 6';
const SUB_PATH = 'club/games/boardwright';

/** Somebody else's static host: a copy of the built app in a folder deep in a site. */
async function hostCopy() {
  const site = mkdtempSync(join(tmpdir(), 'boardwright-site-'));
  const folder = join(site, SUB_PATH);
  cpSync(join(root, 'dist/app'), folder, { recursive: true });
  const serve = sirv(site, { dev: true });
  let isPaused = false;
  const server = createServer((request, response) => (isPaused ? request.destroy() : serve(request, response)));
  server.listen(0, '127.0.0.1');
  await once(server, 'listening');

  function pause(isOn: boolean) {
    isPaused = isOn;
  }

  function stop() {
    server.close();
    server.closeAllConnections();
  }

  function edit(file: string, change: (text: string) => string) {
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  }

  /** Publishes the app anew, as a build would, with the version's name on its `<body>`. */
  function publish(version: string) {
    edit('index.html', (html) => html.replace(/<body.*?>/, `<body data-version="${version}">`));
    edit('sw.js', (code) => code.replace(/(url:.index\.html.,revision:.)\w+/, `$1${version}`));
  }

  onTestFinished(() => {
    stop();
    rmSync(site, { recursive: true });
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${SUB_PATH}/`,
    folder,
    pause,
    stop,
    publish,
  };
}

const whenCached = (page) => eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const versionOf = (page) => page.locator('body').getAttribute('data-version');

describe.each(devices)('in a folder of another host, on a %s', (device) => {
  test('one visit to the first screen is enough to play and solve every game offline', async () => {
    const host = await hostCopy();
    const page = await visit(host.url, { device, serviceWorkers: 'allow' });
    await whenCached(page);
    host.stop();
    await page.context().setOffline(true);

    await page.goto(`${host.url}?from=a-newsletter`);
    const drawnPictures = (all) => all.filter((image) => image.naturalWidth > 0).length;
    await eventually(() => page.locator('img').evaluateAll(drawnPictures)).toBe(4);
    await page.getByRole('link', { name: 'Sliding puzzles' }).click();
    await tapTile(page, 7);
    const link = await shareLink(page);
    expect(link).toBe(`${host.url}#/sliding?v=1&goal=blank-last&board=4+1+3/0+2+5/7+8+6`);
    await type(page, 'solve');
    await expectBoard(page, SOLVED);
    await page.goto(link);
    await expectBoard(page, AFTER_ONE_MOVE);

    await page.getByRole('link', { name: 'all games' }).click();
    await page.getByRole('link', { name: 'Checkers' }).click();
    await page.getByRole('tab', { name: 'Study' }).waitFor();
    await type(page, 'hint');
    await eventually(() => consoleText(page)).toMatch(/Hint: \d+-\d+/);
    await page.getByRole('link', { name: 'all games' }).click();
    await page.getByRole('link', { name: 'Carcassonne' }).click();
    await page.locator('.carc-opening').first().waitFor();
    for (const key of ['ArrowRight', 'c']) await page.keyboard.press(key);
    await eventually(() => page.locator('.carc-tile').count()).toBe(3);
    await page.getByRole('link', { name: 'all games' }).click();
    await page.getByRole('link', { name: 'Tile maps' }).click();
    await eventually(() => consoleText(page)).toMatch(/seed \d+/i);
  });
});

test('a checkers variant that was used online works offline, and another says what it needs', async () => {
  const host = await hostCopy();
  const page = await visit(`${host.url}#/checkers`, { serviceWorkers: 'allow', expected: /Failed to|net::ERR/ });
  await whenCached(page);
  for (const line of ['side both', 'new russian', 'hint']) await type(page, line);
  await eventually(() => consoleText(page)).toMatch(/Hint: [a-h]3-/);
  host.pause(true);
  await reload(page);
  await type(page, 'hint');
  await eventually(() => consoleText(page)).toMatch(/Hint: [a-h]3-/);
  for (const line of ['new international', 'hint']) await type(page, line);
  await eventually(() => consoleText(page)).toContain('The International engine is not on this device yet');
  host.pause(false);
  await type(page, 'hint');
  await eventually(() => consoleText(page)).toMatch(/Hint: 3\d-/);
});

test('a new version waits to be asked for, then replaces the cached one and keeps the work', async () => {
  const host = await hostCopy();
  const page = await visit(`${host.url}#/sliding`, { serviceWorkers: 'allow' });
  await whenCached(page);
  expect(await noticeText(page)).toBe('');

  host.publish('second');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await eventually(() => noticeText(page)).toContain('A new version of Boardwright is ready.');
  await screenshot(page, 'update');
  const otherTab = await page.context().newPage();
  await otherTab.goto(host.url);
  await eventually(() => noticeText(otherTab)).toContain('A new version');
  await page.bringToFront();
  await tapTile(page, 7);
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  expect(await versionOf(page)).toBe('second');
  await expectBoard(page, AFTER_ONE_MOVE);
  await press(page, 'Undo');
  await expectBoard(page, PRESET);

  expect(await versionOf(otherTab)).toBe(null);
  host.stop();
  await Promise.all([otherTab.waitForEvent('load'), press(otherTab, 'Reload')]);
  expect(await versionOf(otherTab)).toBe('second');
});

test('a game whose code can’t be fetched says so, and the others go on', async () => {
  const host = await hostCopy();
  const page = await visit(`${host.url}#/sliding`, { expected: /Failed to load resource|Failed to fetch/ });
  await eventually(() => figure(page, 'Par')).toBe('6');
  await tapTile(page, 7);
  rmSync(join(host.folder, 'assets'), { recursive: true });
  await page.getByRole('link', { name: 'Checkers' }).click();
  await eventually(() => page.getByRole('alert').innerText()).toContain('Checkers did not load');
  await screenshot(page, 'not-loaded');
  await page.goBack();
  await expectBoard(page, AFTER_ONE_MOVE);
});
