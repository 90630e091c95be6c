// Reads and works the sliding page as a player does.
import type { Page } from 'playwright-core';
import { dragBetween } from './actions.ts';
import { eventually, isPhone } from './browser.ts';

export const PRESET = '4 1 3/7 2 5/0 8 6';
export const SOLVED = '1 2 3/4 5 6/7 8 0';

const boardOf = (page: Page) => page.locator('.sliding-view');

export const tile = (page: Page, label: number) => boardOf(page).locator(`[data-tile="${label}"]`);

/** The board as it is drawn: read from where the tiles are on the screen, not from the game's state. */
export const shownBoard = (page: Page) =>
  boardOf(page).evaluate((view) => {
    const places = [...view.querySelectorAll<SVGElement>('[data-tile]')].map((element) => {
      const { x, y } = element.getBoundingClientRect();
      return { label: element.dataset.tile, x: Math.round(x), y: Math.round(y) };
    });
    const [columns, rows] = (['x', 'y'] as const).map((axis) =>
      [...new Set(places.map((place) => place[axis]))].sort((one, other) => one - other),
    );
    const labelAt = (x, y) => places.find((place) => place.x === x && place.y === y)?.label ?? 0;
    return rows.map((y) => columns.map((x) => labelAt(x, y)).join(' ')).join('/');
  });

export const expectBoard = (page: Page, board: string) => eventually(() => shownBoard(page)).toBe(board);

export const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`).textContent();

export async function tapTile(page: Page, label: number) {
  await (isPhone(page) ? tile(page, label).tap() : tile(page, label).click());
}

/** By so many of the element's own widths and heights. */
export async function swipe(page: Page, from, right: number, down: number) {
  await from.scrollIntoViewIfNeeded();
  const box = await from.boundingBox();
  const start = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const end = { x: start.x + right * box.width, y: start.y + down * box.height };
  await dragBetween(page, start, end);
}
