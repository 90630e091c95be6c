// Reads and works the list of My work.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { press } from './actions.ts';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'My work' });

export async function showList(page: Page) {
  await press(page, 'My work');
  await dialog(page).waitFor();
}

export const names = (page: Page) => dialog(page).locator('.thing-name').allTextContents();

export const row = (page: Page, name: string) =>
  dialog(page)
    .getByRole('listitem')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first();

export const action = (page: Page, name: string, label: string) => row(page, name).getByRole('button', { name: label });

/** The names of the page's things, the latest first. */
export async function listed(page: Page) {
  await showList(page);
  const found = await names(page);
  await dialog(page).getByRole('button', { name: 'Close' }).click();
  return found;
}

export async function openThing(page: Page, name: string) {
  await showList(page);
  await row(page, name).getByRole('link').click();
}

export async function downloadBy(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** A table of the database, by its keys. */
export const storedRows = (page: Page, table: string) =>
  page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('boardwright-my-work'));
    const rows = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([rows.getAllKeys(), rows.getAll()].map(answer));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, table);
