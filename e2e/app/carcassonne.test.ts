import { expect } from 'vitest';
import { check, parseGame } from '../../src/carcassonne/index.ts';
import { button, dropFiles, exportAs, openFiles, openTab, press, reload, shareLink } from './actions.ts';
import { eventually, expectAccessible, sample, screenshot, test, visit } from './browser.ts';
import { row } from './my-work.ts';

const scores = async (page) => (await page.locator('.carc-seat b').allTextContents()).map(Number);
const caption = (page) => page.locator('.carc-caption').textContent();
const laid = (page) => page.locator('.carc-tile').count();

/** The table takes every tap itself, so its parts are found by where they show. */
const middleOf = (page, selector: string): Promise<[number, number] | null> =>
  page.evaluate((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  }, selector);

test('a whole game for five is played by touch on a phone, counted and replayed', async () => {
  const page = await visit(sample('carcassonne-link-1.txt').trim(), { device: 'phone' });
  await eventually(() => caption(page)).toContain('Ann’s turn');
  const tap = async (selector: string) => {
    const middle = await middleOf(page, selector);
    if (middle) await page.touchscreen.tap(...middle);
  };
  for (let turn = 0; !/won|shared/.test(await caption(page)); turn++) {
    const before = await laid(page);
    await tap('.carc-opening');
    await page.locator('.carc-tried').waitFor();
    if (turn % 2 === 0) await tap('.carc-spot');
    if (turn === 2) await expectAccessible(page);
    await tap('.carc-actions .button-primary');
    await page.waitForFunction(
      (count) =>
        document.querySelectorAll('.carc-tile').length > count &&
        (document.querySelector('.carc-opening') || !document.querySelector('.carc-hand')),
      before,
    );
  }
  const game = parseGame(String((await exportAs(page, 'Text')).bytes));
  const { over, final } = check(game);
  expect([over, await scores(page)]).toEqual([true, final]);
  expect(final[0]).toBeGreaterThan(0);
  await page.getByText('The final count', { exact: true }).waitFor({ state: 'attached' });
  await screenshot(page, 'carcassonne-end');

  await page.keyboard.press('ArrowLeft');
  await eventually(() => caption(page)).toBe('After 70 of 71 turns.');
});

test('keys play a turn, the pointer and the coach explain, and the game is shared and kept', async () => {
  const page = await visit('#/carcassonne');
  await page.getByText('not affiliated').waitFor();
  await openFiles(page, { 'friends.txt': 'players 2\nplayer 1 Ann\nplayer 2 Bob\nseed 7\nRFr@0 1,0 road:E\ntile C\n' });
  await eventually(() => caption(page)).toContain('Bob’s turn');
  await page.mouse.move(...(await middleOf(page, '.carc-marks .carc-figure')));
  await eventually(() => caption(page)).toBe('Open road of 2 tiles: 2 points for Ann.');
  await page.mouse.move(...(await middleOf(page, '.carc-opening')));
  await eventually(() => caption(page)).toMatch(/of 69 tiles left would fit here.*Ann \d+%, Bob 100%/);
  await page.mouse.move(0, 0);

  for (const key of ['ArrowRight', 'm', 'c']) await page.keyboard.press(key);
  await eventually(() => scores(page)).toEqual([0, 4]);
  await press(page, 'Undo');
  await eventually(() => scores(page)).toEqual([0, 0]);
  expect(await page.locator('.carc-tried').count()).toBe(0);

  await openTab(page, 'Coach');
  await press(page, 'Best turns');
  await eventually(() => page.locator('.carc-list button').count()).toBe(5);
  await expectAccessible(page);
  await button(page, 'Confirm').click();
  await eventually(() => laid(page)).toBe(3);
  await openTab(page, 'Tiles left');
  await screenshot(page, 'carcassonne');

  const { bytes } = await exportAs(page, 'GIF');
  expect([bytes.toString('latin1', 0, 6), bytes.readUInt16LE(6)]).toEqual(['GIF89a', 210]);

  const link = await shareLink(page);
  await press(page, 'New game');
  await page.getByLabel('Red', { exact: true }).selectOption({ label: 'Computer: beginner' });
  await expectAccessible(page);
  await press(page, 'Start');
  await eventually(() => laid(page)).toBe(2);
  await page.goto(link);
  await eventually(() => laid(page)).toBe(3);

  await press(page, 'Undo');
  await eventually(() => laid(page)).toBe(2);
  await reload(page);
  await press(page, 'Redo');
  await eventually(() => laid(page)).toBe(3);

  const save = sample('carcassonne-save-1.json');
  const thing = {
    game: 'carcassonne',
    kind: 'game',
    name: 'Old',
    isNamed: true,
    changed: new Date(),
    save,
    attached: [],
  };
  const work = { format: 'boardwright-work', version: 1, things: [thing], attachments: {} };
  await dropFiles(page, { 'work.json': JSON.stringify(work) });
  await row(page, 'Old').getByRole('link').click();
  await eventually(() => caption(page)).toContain('Zoë’s turn');
  await press(page, 'Redo');
  await eventually(() => laid(page)).toBe(5);
});
