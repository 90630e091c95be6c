// Reads and works the checkers page as a player does.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { dragBetween, named, press, setSheet } from './actions.ts';
import { eventually, isPhone } from './browser.ts';

export const START = 'W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12';

/** A cell of the board, by the name that a screen reader gives it first. */
export const cell = (page: Page, name: string | number) => page.locator(`[role="grid"] [aria-label^="${name},"]`);

/** The names of the cells of which a screen reader says some words, such as "must capture". */
export const cellsThat = (page: Page, words: string) =>
  page
    .locator(`[role="grid"] [aria-label*="${words}"]`)
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]).sort());

/** The pieces as a FEN lists them, read from where they are on the screen and not from the game's state. */
export const shownPieces = (page: Page) =>
  page.locator('.checkers-board').evaluate((board) => {
    const cells = [...board.querySelectorAll('[role="grid"] button')].map((element) => ({
      name: /(?:^|square )([a-h]?\d+),/.exec(element.ariaLabel)?.[1] ?? 'light',
      box: element.getBoundingClientRect(),
    }));
    const pieces = [...board.querySelectorAll<HTMLElement>('[data-piece]:not([data-state="gone"])')].map((element) => {
      const { x, y } = element.getBoundingClientRect();
      const under = cells.find(({ box }) => Math.hypot(box.x - x, box.y - y) < 2);
      return { letter: element.dataset.piece, name: under?.name ?? 'moving' };
    });
    pieces.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
    const list = (side: string) =>
      pieces.flatMap(({ letter, name }) => ({ [side]: `K${name}`, [side.toLowerCase()]: name })[letter] ?? []);
    return `W${list('W')}:B${list('B')}`;
  });

export const expectPieces = (page: Page, pieces: string) => eventually(() => shownPieces(page)).toBe(pieces);

export const standing = (page: Page) => page.locator('hgroup p').textContent();
export const moveList = (page: Page) => named(page, 'region', 'Moves');
export const listedMoves = (page: Page) => moveList(page).locator('button').allTextContents();
export { openTab } from './actions.ts';
export const field = (page: Page, name: string) => named(page, 'textbox', name);
export const select = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name }).selectOption({ label });

async function centresOf(page: Page, names: (string | number)[]) {
  await setSheet(page, false);
  return page.locator('[role="grid"]').evaluate((grid, names) => {
    return names.map((name) => {
      const { x, y, width } = grid.querySelector(`[aria-label^="${name},"]`).getBoundingClientRect();
      return { x: x + width / 2, y: y + width / 2 };
    });
  }, names);
}

/** With a finger on a phone, and the mouse elsewhere. */
export async function tap(page: Page, ...names: (string | number)[]) {
  for (const { x, y } of await centresOf(page, names)) {
    await (isPhone(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
}

/** With no `to`, the piece is dropped beside the board. */
export async function drag(page: Page, from: string | number, to?: string | number) {
  const [start, end = { x: 2, y: start.y }] = await centresOf(page, to ? [from, to] : [from]);
  await dragBetween(page, start, end);
}

export const paste = (page: Page, text: string) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

export async function savePdn(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save PDN')]);
  return readFileSync(await download.path(), 'utf8');
}

/** For `visit`'s `before`: a user who left the page in Study with the engine off, which spares the processor. */
export function leftInStudy() {
  const data = { mode: 'study', bottom: 'white', numbers: true, engine: false };
  if (location.protocol === 'http:') localStorage['boardwright:checkers'] ??= JSON.stringify({ version: 1, data });
}
