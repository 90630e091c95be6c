// What a user does on any game's page.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { isPhone } from './browser.ts';

// What is in a phone's closed sheet is found too.
export const named = (page: Page, role: Parameters<Page['getByRole']>[0], name?: string | RegExp) =>
  page.getByRole(role, { name, exact: true, includeHidden: true });

export const button = (page: Page, name: string) => named(page, 'button', name);

export async function setSheet(page: Page, isOpen: boolean) {
  const handle = page.locator(`.sheet-handle[aria-expanded="${!isOpen}"]`);
  if (isPhone(page) && (await handle.count()) > 0) await handle.click();
}

/** On a phone, raises or lowers the sheet as a control needs. */
export async function reach(control: Locator) {
  const page = control.page();
  if (!isPhone(page)) return control;
  const place = await control.evaluate((element) => element.closest('dialog, .panel, .dock, .stage')?.className);
  if (place && !place.includes('dialog')) await setSheet(page, place === 'panel');
  return control;
}

export const click = async (control: Locator) => (await reach(control)).click();
export const press = (page: Page, name: string) => click(button(page, name));
export const choose = async (page: Page, name: string) => (await reach(named(page, 'radio', name))).check();
export const openTab = (page: Page, name: string) => click(named(page, 'tab', name));

export const consoleText = async (page: Page) => (await page.locator('.console-log p').allTextContents()).join('\n');
export const noticeText = (page: Page) => page.getByRole('region', { name: 'Notices' }).innerText();
export const announcedText = (page: Page) => page.getByRole('status', { name: 'Announcements' }).textContent();

/** Types a line in the console, and leaves the field so that the page's keys work again. */
export async function type(page: Page, line: string) {
  const field = await reach(named(page, 'textbox', 'Command'));
  await field.fill(line);
  await page.keyboard.press('Enter');
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  // A line may leave the page, and its sheet.
  if (isPhone(page)) await page.evaluate(() => document.querySelector<HTMLElement>('.sheet-cover')?.click());
}

type Spot = { x: number; y: number };

/** With a finger on a phone, and the mouse elsewhere. */
export async function dragBetween(page: Page, start: Spot, end: Spot) {
  if (isPhone(page)) {
    const screen = await page.context().newCDPSession(page);
    // A flick, however slow the machine is: the tap after one is the easiest to lose.
    const began = Date.now() / 1000 - 0.03;
    const touch = (type, touchPoints, seconds) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + seconds });
    await touch('touchStart', [start], 0);
    await touch('touchMove', [end], 0.02);
    await touch('touchEnd', [], 0.03);
    return;
  }
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

export async function reload(page: Page) {
  await page.reload();
  await page.locator('h1').waitFor();
}

export async function shareLink(page: Page) {
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  return link;
}

/** Saves the format whose button has this label, and gives the file. */
export async function exportAs(page: Page, label: string) {
  await press(page, 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  await press(page, 'Close');
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const pngSize = (bytes: Buffer) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

type Files = Record<string, string | Buffer>;

export async function openFiles(page: Page, files: Files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

export async function dropFiles(page: Page, files: Files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of dropped) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    for (const name of ['dragenter', 'dragover', 'drop']) {
      document.body.dispatchEvent(new DragEvent(name, { dataTransfer, bubbles: true, cancelable: true }));
    }
  }, encoded);
}

/** Puts a text where release 1 kept a page's save, and loads that page afresh. */
export async function startFromSave(page: Page, name: string, text: string) {
  await page.goto(new URL('#/', page.url()).href);
  await page.locator('.home').waitFor();
  await page.evaluate(
    ([key, value]) => {
      localStorage.setItem(`boardwright:${key}`, value);
      history.replaceState(null, '', `#/${key}`);
    },
    [name, text],
  );
  await reload(page);
}
