import { gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { button, noticeText, press, reload } from './actions.ts';
import { devices, eventually, expectAccessible, screenshot, test, visit } from './browser.ts';

const GAMES = ['Carcassonne', 'Sliding puzzles', 'Tile maps', 'Checkers'];

describe.each(devices)('the first screen on a %s', (device) => {
  test('shows the four games with their pictures, and leads to each', async () => {
    const page = await visit('', { device, colorScheme: device === 'phone' ? 'dark' : 'light' });
    expect(await page.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(GAMES);
    expect(await page.locator('img').evaluateAll((all) => all.map((image) => image.naturalWidth > 0))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    await expectAccessible(page);
    await screenshot(page, 'home');
    for (const game of GAMES) {
      await page.getByRole('link', { name: game }).click();
      await eventually(() => page.title()).toBe(`${game} · Boardwright`);
      await page.locator('h1').waitFor();
      await page.goBack();
    }
  });
});

test('all that it loads is under 100 kB gzipped, and holds no game', async () => {
  const page = await visit('');
  await page.evaluate(() => document.fonts.ready);
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const files = [...new Set([page.url(), `${page.url()}icon.svg`, `${page.url()}manifest.webmanifest`, ...urls])];
  const bodies = await Promise.all(files.map(async (url) => (await page.request.get(url)).body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.info(`The first screen is ${bytes} bytes gzipped, in ${files.length} files.`);
  expect(files.filter((url) => url.endsWith('.woff2'))).toHaveLength(2);
  expect(bytes).toBeLessThan(100_000);
  expect(files.filter((url) => /\/page-/.test(url))).toEqual([]);
  expect(page.workers()).toEqual([]);
});

test('follows the system’s theme until another is chosen, and remembers the choice', async () => {
  const page = await visit('', { colorScheme: 'dark' });
  const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await brightness()).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: 'light' });
  await eventually(brightness).toBeGreaterThan(200);
  await press(page, 'Dark theme');
  await reload(page);
  expect(await brightness()).toBeLessThan(50);
  expect(await button(page, 'Light theme').count()).toBe(1);
});

test('fits the narrowest phone', async () => {
  await expectAccessible(await visit('', { viewport: { width: 320, height: 568 } }));
});

test('a link to no page says so, and shows the games', async () => {
  const page = await visit('#/<b>chess</b>');
  await eventually(() => noticeText(page)).toContain('there is no page called');
  expect(await page.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(GAMES);
});
