// What the pages share: the layout for phones with its sheet, dialogs, notices and the console.

import { expect } from 'vitest';
import { button, consoleText, dragBetween, dropFiles, named, noticeText, openTab, press, type } from './actions.ts';
import { eventually, expectAccessible, test, visit } from './browser.ts';
import { field, leftInStudy, paste } from './checkers.ts';

const PHONES = [
  [320, 568],
  [390, 720],
  [568, 320],
  [844, 390],
];

/** Each screen's board, how it is reached, and its main actions. */
const SCREENS = [
  ['carcassonne', '.carc-table', (page) => page.keyboard.press('ArrowRight'), 'Hint,Pick up,Turn,Meeple,Confirm'],
  ['sliding', '.sliding-board', (page) => press(page, 'Solve'), 'Shuffle,Hint,Solve,Back,Watch,Next'],
  ['tiles', '.map', (page) => page.locator('.map').tap(), 'Fill,Another,7×7 challenge,9×8 challenge,Refill,Zoom in'],
  ['checkers', '.checkers-board', (page) => openTab(page, 'Play'), 'Take back,Hint,New game,Previous move'],
  ['checkers', '.checkers-board', (page) => paste(page, 'W:WK46,33:B5'), 'Clear,Start,Play it,Study it'],
  ['checkers', '.checkers-board', (page) => openTab(page, 'Study'), 'Games,Comment,Annotate,Save PDN,Next move'],
] as const;

/** What is off the screen, covered or too small, and how far the page can be scrolled. */
function findFaults(elements: Element[]) {
  const faults = elements.flatMap((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const isWhole = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isOnTop = element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    const isLarge = Math.min(width, height) >= (element.closest('.stage') ? 220 : 32);
    return isWhole && isOnTop && isLarge
      ? []
      : `${element.ariaLabel ?? element.textContent}: ${[left, top, width, height]}`;
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { faults, scroll: [scrollWidth - innerWidth, scrollHeight - innerHeight] };
}

test('on every phone, each board and its main actions are in sight together, and the page does not scroll', async () => {
  const page = await visit('', { device: 'phone' });
  for (const [game, board, reachScreen, actions] of SCREENS) {
    await page.goto(new URL(`#/${game}`, page.url()).href);
    await page.locator(board).waitFor();
    await reachScreen(page);
    const names = [...actions.split(','), 'Undo', 'My work', 'Share', 'More'];
    const parts = names.reduce((all, name) => all.or(button(page, name)), page.locator(board));
    for (const [width, height] of PHONES) {
      await page.setViewportSize({ width, height });
      await eventually(async () => [width, await parts.count(), await parts.evaluateAll(findFaults)]).toEqual([
        width,
        names.length + 1,
        { faults: [], scroll: [0, 0] },
      ]);
    }
  }
});

test('the sheet is worked by finger, mouse and keys, and gives way to the board', async () => {
  const page = await visit('#/sliding', { device: 'phone' });
  const expectOpen = (isOpen) => eventually(() => named(page, 'radio', '4×4').isVisible()).toBe(isOpen);
  async function fromBar(rise: number) {
    const { x, y } = await button(page, 'Help').boundingBox();
    return [0, rise].map((up) => ({ x: x + 20, y: y + 20 - up }));
  }
  await expectOpen(false);
  await dragBetween(page, ...(await fromBar(120)));
  await expectOpen(true);
  await expectAccessible(page);
  const [board, bar] = await Promise.all(['.sliding-board', '.sheet'].map((part) => page.locator(part).boundingBox()));
  expect(board.y + board.height).toBeLessThan(bar.y);

  const [start, end] = await fromBar(-120);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
  await expectOpen(false);
  expect(await page.getByRole('dialog').count()).toBe(0);

  await page.keyboard.press('/');
  await page.keyboard.type('hint\n');
  await eventually(() => consoleText(page)).toContain('move tile 7');
  await page.keyboard.press('Escape');
  await expectOpen(false);
  await page.keyboard.press('Enter');
  await expectOpen(true);
  await page.touchscreen.tap(board.x + 40, board.y + 40);
  await expectOpen(false);

  await press(page, 'Your own board');
  await press(page, 'Play this board');
  await expectOpen(false);
});

test('a dialog asks before it drops typed text, and Enter saves Details', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  const dialog = page.getByRole('dialog');
  await press(page, 'Comment');
  await field(page, 'Comment').fill('Worth a try');
  for (const leave of [() => page.mouse.click(5, 5), () => page.keyboard.press('Escape'), () => press(page, 'Close')]) {
    await leave();
    await dialog.getByText('Discard your changes?').waitFor();
    await page.keyboard.press('Enter');
    expect(await field(page, 'Comment').inputValue()).toBe('Worth a try');
  }
  await press(page, 'Close');
  await expectAccessible(page);
  await press(page, 'Discard');

  await press(page, 'Details');
  await field(page, 'Black').fill('Tinsley');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Games: Tinsley/ }).click();
  await press(page, 'Paste PDN');
  await field(page, 'PDN').fill('1. 11-15');
  await dropFiles(page, { 'other.pdn': '1. 9-14 *' });
  await dialog.getByText('Finish with this dialog first').waitFor();
  expect(await field(page, 'PDN').inputValue()).toBe('1. 11-15');
  await page.keyboard.press('Escape');
  await press(page, 'Discard');

  await page.getByRole('link', { name: 'Sliding' }).click();
  await press(page, 'Your own board');
  await dialog.getByRole('textbox').fill('1 2/3 0');
  await press(page, 'Increase Width');
  await press(page, 'Keep editing');
  expect(await dialog.getByRole('textbox').inputValue()).toBe('1 2/3 0');
  await page.mouse.click(5, 5);
  await press(page, 'Keep editing');
  await press(page, 'Increase Width');
  await press(page, 'Replace');
  await press(page, 'Increase Height');
  expect(await dialog.getByRole('textbox').inputValue()).toBe('1 2 3\n4 5 6\n7 8 0');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
});

test('an error keeps out of dialogs and goes at the next step, a warning is marked, and Esc leaves the console', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  await dropFiles(page, { 'notes.pdn': 'Dear diary' });
  await eventually(() => noticeText(page)).toContain('notes.pdn');
  const [notice, table] = await Promise.all(['.notice', '.table'].map((part) => page.locator(part).boundingBox()));
  expect(notice.x).toBeGreaterThan(table.x + table.width);
  await press(page, 'Help');
  await eventually(() => noticeText(page)).toBe('');
  await press(page, 'Close');
  await eventually(() => noticeText(page)).toContain('notes.pdn');
  await type(page, '11-15');
  await eventually(() => noticeText(page)).toBe('');

  await paste(page, 'W:WK46,33:B5');
  await eventually(() => page.locator('.console-warning').textContent()).toMatch(/^Warning: .*International/);
  await page.keyboard.press('/');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'How it works' }).waitFor();
});
