// Each game's main flow in the browsers that are not Chromium: mouse and keys, workers, drawing, saving and the sheet.
import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serveApp } from '../../dist/node/server.js';
import type { Browser, Driver, Spot } from './drivers.ts';

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });

/** The middle of what a selector finds, or of the one with this name, once it is still and nothing covers it. */
function findSpot(selector: string, name?: string) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) => !name || (each.getAttribute('aria-label') ?? each.textContent) === name,
  );
  const isMoving = document
    .getAnimations()
    .some((each) => each.playState === 'running' && each.effect.target.contains(element));
  if (!element || isMoving) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function watchErrors() {
  window.errors = [];
  addEventListener('error', (event) => window.errors.push(event.message));
  addEventListener('unhandledrejection', (event) => window.errors.push(String(event.reason)));
}

function countColours(selector: string) {
  const picture = document.querySelector<HTMLImageElement>(selector);
  if (!picture || picture.complete === false) return 0;
  const pen = document.createElement('canvas').getContext('2d');
  pen.drawImage(picture, 0, 0, 40, 40);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 40, 40).data.buffer)).size;
}

export function testFlows({ name, program, start }: Browser) {
  const missing = `The tests in ${name} need Debian's firefox-esr, webkit2gtk-driver and xvfb.`;
  if (!program && process.env.CI === 'true') throw new Error(missing);
  if (!program) console.warn(`SKIPPED: ${missing}`);

  describe.skipIf(!program)(name, () => {
    let browser: Driver;
    let server: { url: string; close(): Promise<void> };

    beforeAll(async () => {
      server = await serveApp();
      browser = await start(program);
      await browser.resize(1280, 800);
    });

    afterAll(async () => {
      await browser?.close();
      await server?.close();
    });

    async function spotOf(selector: string, label?: string) {
      let spot: Spot;
      await expect
        .poll(async () => (spot = await browser.run(findSpot, selector, label ?? '')), {
          timeout: 30_000,
          message: label ?? selector,
        })
        .not.toBeNull();
      return spot;
    }

    const click = async (selector: string, label?: string) => browser.drag(await spotOf(selector, label));
    const press = (label: string) => click('button', label);
    const textOf = (selector: string) => browser.run((all) => document.querySelector(all)?.textContent ?? '', selector);
    const expectText = (selector: string, text: string | RegExp) => eventually(() => textOf(selector)).toMatch(text);
    const expectSaid = (text: string | RegExp) => expectText('.console-log', text);

    async function visit(route: string) {
      await browser.open(`${server.url}?${Math.random()}#/${route}`);
      await browser.run(watchErrors);
      await expectText('main', /Share/);
    }

    /** Nothing was thrown or complained of. With SCREENSHOTS=1 it also saves a picture. */
    async function expectNoTrouble(picture: string) {
      expect([await browser.run(() => window.errors), await textOf('.notice-error')]).toEqual([[], '']);
      if (!process.env.SCREENSHOTS) return;
      mkdirSync('screenshots', { recursive: true });
      writeFileSync(`screenshots/${picture}-${name}.png`, await browser.screenshot());
    }

    /** Makes a PNG as Share does, and reads its size in place of saving it. */
    async function exportPng() {
      await press('Share');
      await eventually(() => browser.run(countColours, '.share-preview img')).toBeGreaterThan(20);
      await browser.run(() => {
        HTMLAnchorElement.prototype.click = function () {
          window.saved = Object.assign(new Image(), { src: this.href });
        };
      });
      await press('PNG');
      await eventually(() => browser.run(() => window.saved?.naturalWidth ?? 0)).toBeGreaterThan(0);
      await browser.type('\x1b');
      return browser.run(() => window.saved.naturalWidth);
    }

    test('sliding: tiles move by click and key, and a 15-puzzle is solved, shared and kept', async () => {
      const board = () => browser.run(() => document.querySelector('.sliding-board')?.getAttribute('aria-label'));
      await visit('sliding');
      await click('[data-tile="7"]');
      await browser.type('41256');
      await expectSaid('Solved in 6 moves, right on par');
      await browser.type('/board 5 1 2 3/9 6 7 4/13 10 11 8/0 14 15 12\n');
      await press('Solve');
      await expectText('.panel', '0 of 9 moves');
      await press('Next');
      await eventually(board).toContain('blank 10 11 8; 13 14 15 12');
      expect(await exportPng()).toBeGreaterThan(300);
      await expectNoTrouble('sliding');
      await visit('sliding');
      await eventually(board).toContain('blank 10 11 8; 13 14 15 12');
    });

    test('tiles: a challenge is solved and drawn, and a tile is removed and filled in again', async () => {
      await visit('tiles');
      await expectSaid('Filled 48 cells');
      await spotOf('canvas[data-camera]:not([aria-busy])');
      expect(await browser.run(countColours, '.map canvas')).toBeGreaterThan(200);
      const { x, y } = await spotOf('.map canvas');
      await browser.drag({ x: x + 90, y });
      await press('Remove');
      await press('Fill');
      await expectSaid('Filled 1 cell');
      await expectText('.map-verdict', 'No faults');
      expect(await exportPng()).toBe(840);
      await expectNoTrouble('tiles');
    });

    test('checkers: the engine answers a dragged move, and Study judges the game and guards a comment', async () => {
      await visit('checkers');
      await browser.drag(await spotOf('[aria-label^="11,"]'), await spotOf('[aria-label^="15,"]'));
      await expectSaid(/White plays 2\d-\d\d/);
      await press('Study it');
      await expectText('.checkers-engine', /depth \d+/);
      await press('Comment');
      await eventually(() => browser.run(() => document.activeElement.localName)).toBe('textarea');
      await browser.type('a fair start');
      await browser.type('\x1b');
      await press('Keep editing');
      await press('Save');
      await expectText('.checkers-moves', 'a fair start');
      expect(await exportPng()).toBe(880);
      await expectNoTrouble('checkers');
    });

    test('carcassonne: a tile is laid, the computer answers, and the game is shared and kept', async () => {
      const laid = () => browser.run(() => document.querySelectorAll('.carc-tile').length);
      await visit('carcassonne');
      await eventually(() => browser.run(() => document.querySelectorAll('.carc-opening').length)).toBeGreaterThan(0);
      // The table takes every click itself, so an opening is never what is on top.
      const opening = await browser.run(() => {
        const { x, y, width, height } = document.querySelector('.carc-opening').getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
      await browser.drag(opening);
      await click('.carc-actions .button-primary');
      await eventually(laid).toBe(3);
      expect(await exportPng()).toBeGreaterThan(100);
      await expectNoTrouble('carcassonne');
      await visit('carcassonne');
      await eventually(laid).toBe(3);
    });

    test('on a small screen the page does not scroll, and the sheet rises and gives way', async () => {
      await browser.resize(500, 720);
      await visit('sliding');
      await spotOf('.main-actions button', 'Shuffle');
      expect(await browser.run(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
      const bar = await spotOf('.sheet-handle');
      await browser.drag(bar, { x: bar.x, y: bar.y - 150 });
      await spotOf('button', 'Teach me');
      await expectNoTrouble('sheet');
      await browser.run(() =>
        [...document.querySelectorAll('button')]
          .find(({ textContent }) => textContent.includes('9 Tiles preset'))
          .scrollIntoView({ block: 'center' }),
      );
      await press('9 Tiles preset');
      await press('Hint');
      await expectSaid('move tile 7 down');
      await expectNoTrouble('phone');
    });
  });
}
