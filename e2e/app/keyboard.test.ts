import { describe, expect } from 'vitest';
import { announcedText, choose, consoleText } from './actions.ts';
import { devices, eventually, expectAccessible, screenshot, test, visit } from './browser.ts';
import { expectBoard, PRESET, SOLVED } from './sliding.ts';

const MOST_TAB_STOPS = 40;

const focusedName = (page) =>
  page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function tabTo(page, name) {
  for (let stop = 0; stop < MOST_TAB_STOPS; stop++) {
    await keys(page, 'Tab');
    if ((await focusedName(page)).startsWith(name)) return;
  }
  expect.unreachable(`Tab never reached "${name}".`);
}

describe.each(devices)('on a %s', (device) => {
  test('the keyboard alone goes from the first screen to a win, and a screen reader is told each step', async () => {
    const page = await visit('', { device });
    await tabTo(page, 'Sliding puzzles');
    await keys(page, 'Enter');
    await expectBoard(page, PRESET);
    await tabTo(page, '3 by 3 board: 4 1 3; 7 2 5; blank 8 6');
    await keys(page, 'ArrowDown');
    await eventually(() => announcedText(page)).toContain('7 down. Blank at row 2, column 1.');
    await keys(page, 'h');
    await eventually(() => announcedText(page)).toContain('Hint: move tile 4 down');

    await keys(page, '?');
    await page.getByRole('dialog', { name: 'How it works' }).waitFor();
    await keys(page, 'r');
    await expectAccessible(page);
    await screenshot(page, 'help');
    await keys(page, 'Escape');
    await eventually(() => focusedName(page)).toBe('3 by 3 board: 4 1 3; blank 2 5; 7 8 6');

    await tabTo(page, 'Solve');
    await keys(page, 'Space');
    await page.getByRole('slider').waitFor();
    await keys(page, 'n', 'n', 'n', 'b', '/');
    await page.keyboard.type('2 5 6\n');
    await expectBoard(page, SOLVED);
    await eventually(() => announcedText(page)).toContain('You win!');
    await page.keyboard.type('help\n');
    await eventually(() => consoleText(page)).toContain('easy, medium, hard or a number');
    await screenshot(page, 'console-help');
    await keys(page, 'ArrowUp', 'ArrowUp');
    await eventually(() => page.getByRole('textbox').inputValue()).toBe('2 5 6');
  });
});

test('arrow keys slide tiles after a choice is clicked, and change the choice after it is tabbed to', async () => {
  const page = await visit('#/sliding');
  const isChosen = (name) => page.getByRole('radio', { name }).isChecked();
  await choose(page, 'Easy');
  await keys(page, 'ArrowDown');
  await expectBoard(page, '4 1 3/0 2 5/7 8 6');
  expect(await isChosen('Easy')).toBe(true);
  await keys(page, 'Tab', 'Shift+Tab', 'ArrowDown');
  expect(await isChosen('Medium')).toBe(true);
  await expectBoard(page, '4 1 3/0 2 5/7 8 6');
});
