// Reads and works the map maker as a user does.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { parseLink } from '../../src/web/common/formats.ts';
import { LINK } from '../../src/web/tiles/stored.ts';
import { consoleText, dragBetween, named, press, setSheet, shareLink } from './actions.ts';
import { eventually, isPhone, visit } from './browser.ts';
import { storedRows } from './my-work.ts';

type Cell = [x: number, y: number];

export const map = (page: Page) => page.getByRole('application', { name: /^Map/ });
export const untilDrawn = (page: Page) => page.locator('canvas[data-camera]:not([aria-busy])').waitFor();
export { openTab } from './actions.ts';
export const subtitle = (page: Page) => page.locator('hgroup p').innerText();
export const verdict = (page: Page) => page.locator('.map-verdict').textContent();
export const trayTile = (page: Page, name: string) =>
  page.getByRole('toolbar', { name: 'Tiles in the box' }).locator(`[aria-label^="${name}, "]`);

function linkTo(cells: string, fields: object) {
  const rows = cells.split(' / ');
  return `#/tiles?${new URLSearchParams({ cells, ...fields, size: `${rows[0].split(' ').length}x${rows.length}` })}`;
}

/** Opens a map from a link, written as `RCr ? / ? .`. */
export async function visitMap(cells: string, options = {}, fields = {}) {
  const page = await visit(linkTo(cells, fields), options);
  await eventually(() => consoleText(page)).toContain('Opened the map');
  return page;
}

/** The same in a page that is open, which is much quicker than another visit. */
export async function openMap(page: Page, cells: string, fields = {}) {
  const openings = async () => (await consoleText(page)).split('Opened the map').length;
  const before = await openings();
  await page.goto(new URL(linkTo(cells, fields), page.url()).href);
  await eventually(openings).toBe(before + 1);
}

/** The map as the page saves it, written as `visitMap` takes it. The untouched first map is not saved, but is shared. */
export async function shownMap(page: Page): Promise<string> {
  const id = await page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    return sessionStorage.getItem('boardwright:open:tiles-map');
  });
  if (id) return JSON.parse((await storedRows(page, 'saves'))[id]).data.map.cells;
  return parseLink((await shareLink(page)).split('?')[1], LINK).cells;
}

export const expectMap = (page: Page, cells: string) => eventually(() => shownMap(page)).toBe(cells);
export const shownCells = async (page: Page) => (await shownMap(page)).split(' / ').map((row) => row.split(' '));

/** Saves several formats, by their buttons' labels, from one opening of the dialog. */
export async function exportAll(page: Page, ...labels: string[]) {
  await press(page, 'Share');
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  const files: { name: string; bytes: Buffer }[] = [];
  for (const label of labels) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
    files.push({ name: download.suggestedFilename(), bytes: readFileSync(await download.path()) });
  }
  await press(page, 'Close');
  return files;
}

/** Does something that starts the solver, and gives its answer. */
export async function solving(page: Page, start: () => Promise<unknown>) {
  const answers = named(page, 'log').getByText(/^(Filled|Impossible|Stopped|Nothing changed: seed)/);
  const before = await answers.count();
  await start();
  await eventually(() => answers.count()).toBe(before + 1);
  return answers.last().textContent();
}

export const solveBy = (page: Page, button: string) => solving(page, () => press(page, button));

export async function camera(page: Page) {
  await untilDrawn(page);
  const [x, y, cell] = String(await map(page).getAttribute('data-camera'))
    .split(' ')
    .map(Number);
  return { x, y, cell };
}

/** Where the middle of a cell is on the screen. */
export async function spotsOf(page: Page, ...cells: Cell[]) {
  await setSheet(page, false);
  const [box, { x, y, cell }] = [await map(page).boundingBox(), await camera(page)];
  return cells.map(([across, down]) => ({ x: box.x + x + (across + 0.5) * cell, y: box.y + y + (down + 0.5) * cell }));
}

export async function tap(page: Page, cell: Cell) {
  const [{ x, y }] = await spotsOf(page, cell);
  await (isPhone(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** A finger has to tap what a mouse only points at. */
export async function point(page: Page, cell: Cell) {
  const [{ x, y }] = await spotsOf(page, cell);
  await (isPhone(page) ? page.touchscreen.tap(x, y) : page.mouse.move(x, y));
}

/** Two fingers spread to twice as far apart. */
export async function spread(page: Page, { x, y }: { x: number; y: number }) {
  const screen = await page.context().newCDPSession(page);
  const apart = (gap: number) => [-gap, gap].map((step, id) => ({ x: x + step, y, id }));
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(30) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(60) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function drag(page: Page, from: Cell, to: Cell) {
  const [start, end] = await spotsOf(page, from, to);
  await dragBetween(page, start, end);
}

/** The red, green, blue and alpha that the canvas has at a place, which is counted in cells from the map's corner. */
export async function colourAt(page: Page, [across, down]: Cell) {
  const { x, y, cell } = await camera(page);
  return map(page).evaluate(
    (canvas: HTMLCanvasElement, spot) => [...canvas.getContext('2d').getImageData(spot[0], spot[1], 1, 1).data],
    [x + across * cell, y + down * cell],
  );
}

const KINDS = {
  clear: ([, , , alpha]) => alpha === 0,
  red: ([red, green, blue]) => red > 170 && green < 40 && blue < 90,
  gold: ([red, green, blue]) => red > 240 && green > 200 && blue < 140,
  blue: ([red, green, blue]) => red < 40 && green < 40 && blue > 220,
  other: () => true,
};

export const expectColour = (page: Page, place: Cell, kind: keyof typeof KINDS) =>
  eventually(async () => {
    const colour = await colourAt(page, place);
    return Object.keys(KINDS).find((name) => KINDS[name](colour));
  }).toBe(kind);

/** Two PNGs have one size, and their pixels differ only as two renderers' do. */
export async function expectSamePicture(page: Page, first: Buffer, second: Buffer) {
  const shareThatDiffers = await page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (file) => {
          const picture = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]),
          );
          const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
          pen.drawImage(picture, 0, 0);
          return pen.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      const differences = one.reduce((count, value, at) => count + Number(Math.abs(value - other[at]) > 48), 0);
      return one.length === other.length ? differences / one.length : 1;
    },
    [first, second].map((bytes) => bytes.toString('base64')),
  );
  expect(shareThatDiffers).toBeLessThan(0.002);
}
