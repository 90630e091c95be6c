import { describe, expect } from 'vitest';
import { announcedText, button, consoleText, press, reload, type } from './actions.ts';
import { devices, eventually, screenshot, test, visit } from './browser.ts';
import { expectBoard, figure, PRESET, tapTile } from './sliding.ts';

// The 79th of Korf's hundred boards, whose published shortest solution is 42 moves.
const KORF_79 = '#/sliding?v=1&goal=blank-first&board=0+1+9+7/11+13+5+3/14+12+4+2/8+6+10+15';

// Only 17 boards of ten trillion are so far from the goal, so this search goes on until it is stopped.
const ENDLESS = 'size 4x4 80';

function noteTableBuilding() {
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener('message', ({ data }) => {
        window.hasBuiltTable ||= data.progress?.table !== undefined;
      });
    }
  };
}

/** Overwrites a byte in the middle of every stored table, and gives their number. */
async function damageTables() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('boardwright-tables'));
  const store = database.transaction('tables', 'readwrite').objectStore('tables');
  const keys = await done(store.getAllKeys());
  for (const key of keys) {
    const bytes = await done(store.get(key));
    bytes[bytes.length >> 1] ^= 0xff;
    await done(store.put(bytes, key));
  }
  return keys.length;
}

describe.each(devices)('on a %s', (device) => {
  test('a long search shows its progress, leaves the page working, and stops', async () => {
    const page = await visit('#/sliding', { device });
    await type(page, ENDLESS);
    await page.getByRole('progressbar').waitFor();
    await eventually(() => announcedText(page)).toContain('Press Escape to stop');
    expect(page.workers()).toHaveLength(1);
    await screenshot(page, 'working');
    await press(page, 'Help');
    await page.getByRole('dialog').waitFor();
    await press(page, 'Close');
    await (device === 'phone' ? button(page, 'Stop').tap() : page.keyboard.press('Escape'));
    await eventually(() => consoleText(page)).toContain('Stopped.');
    await eventually(() => page.getByRole('progressbar').count()).toBe(0);
    await expectBoard(page, PRESET);
    await tapTile(page, 8);
    await press(page, 'Hint');
    await eventually(() => consoleText(page)).toContain('Hint: move tile 8 right');
  });
});

test('tables are built once and kept in storage, and built again if they are damaged there', async () => {
  const page = await visit(KORF_79, { before: noteTableBuilding });
  async function buildsToFindPar() {
    await eventually(() => figure(page, 'Par')).toBe('42');
    return page.evaluate(() => window.hasBuiltTable);
  }
  expect(await buildsToFindPar()).toBe(true);
  await reload(page);
  expect(await buildsToFindPar()).toBe(false);
  expect(await page.evaluate(damageTables)).toBeGreaterThan(0);
  await reload(page);
  expect(await buildsToFindPar()).toBe(true);
});
