import { describe, expect } from 'vitest';
import {
  announcedText,
  button,
  choose,
  consoleText,
  exportAs,
  named,
  pngSize,
  press,
  reload,
  type,
} from './actions.ts';
import { devices, eventually, expectAccessible, screenshot, test, visit } from './browser.ts';
import { expectBoard, figure, PRESET, SOLVED, shownBoard, swipe, tapTile, tile } from './sliding.ts';

/** Lets a test put the page's clock forward, in place of waiting. */
function allowSkippingTime() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.skipTime = (ms) => {
    skipped += ms;
  };
}

test('9 Tiles is played from the preset to the end, against the clock and the par', async () => {
  const page = await visit('#/sliding', { before: allowSkippingTime });
  const skipMinute = () => page.evaluate(() => window.skipTime(60_000));
  await expectBoard(page, PRESET);
  await eventually(() => figure(page, 'Par')).toBe('6');

  await skipMinute();
  await type(page, '3');
  await eventually(() => consoleText(page)).toContain('Tile 3 is not next to the blank');
  expect(await announcedText(page)).toContain('Tile 3 is not next to the blank');
  expect(await figure(page, 'Time')).toBe('0:00');
  await type(page, '7');
  await eventually(() => announcedText(page)).toContain('7 down. Blank at row 2, column 1.');
  await skipMinute();
  await eventually(() => figure(page, 'Time')).toMatch(/^1:/);
  for (const label of [4, 1, 2, 5, 6]) await tapTile(page, label);
  await expectBoard(page, SOLVED);
  await eventually(() => consoleText(page)).toContain('Solved in 6 moves, right on par');
  expect(await figure(page, 'Moves')).toBe('6');
  const time = await figure(page, 'Time');
  await expectAccessible(page);
  await screenshot(page, 'sliding-won');
  await skipMinute();
  await type(page, 'par');
  await eventually(() => consoleText(page)).toContain('You have made 6 moves');
  expect(await figure(page, 'Time')).toBe(time);

  await type(page, 'R');
  await eventually(() => shownBoard(page)).not.toBe(SOLVED);
  expect([await figure(page, 'Time'), await figure(page, 'Moves')]).toEqual(['0:00', '0']);
  await press(page, 'Undo');
  await expectBoard(page, SOLVED);
  expect(await figure(page, 'Time')).toBe(time);

  await type(page, 'board 1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0');
  await page.keyboard.type('1211');
  await expectBoard(page, '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12');
  // 1 waits for a second digit, and still comes before the arrow.
  await type(page, 'board 1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15 goal blank-first');
  for (const key of ['1', 'ArrowUp']) await page.keyboard.press(key);
  await expectBoard(page, '4 1 2 3/0 5 6 7/8 9 10 11/12 13 14 15');

  await type(page, 'X');
  await eventually(() => page.title()).toBe('Boardwright');
});

describe.each(devices)('sliding puzzles on a %s', (device) => {
  test('tiles move by tap, swipe, arrow key and typed number, a row at once, and back again', async () => {
    const page = await visit('#/sliding', { device });
    await screenshot(page, 'sliding');
    const [board, log] = await Promise.all([tile(page, 3).boundingBox(), page.locator('.console').boundingBox()]);
    if (device === 'desktop') expect(log.x).toBeGreaterThan(board.x + board.width);
    else expect(log.y).toBeGreaterThan(board.y + board.height);

    await tapTile(page, 6);
    await expectBoard(page, '4 1 3/7 2 5/8 6 0');
    await swipe(page, tile(page, 3), 0, 0.5);
    await expectBoard(page, '4 1 0/7 2 3/8 6 5');
    await swipe(page, tile(page, 8), 0.5, 0);
    await expectBoard(page, '4 0 1/7 2 3/8 6 5');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('7');
    await expectBoard(page, '4 2 1/0 7 3/8 6 5');
    expect(await figure(page, 'Moves')).toBe('7');

    await page.keyboard.press('Control+z');
    for (let step = 0; step < 4; step++) await press(page, 'Undo');
    await expectBoard(page, PRESET);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await press(page, 'Redo');
    await page.keyboard.press('Control+y');
    await expectBoard(page, '4 1 0/7 2 3/8 6 5');
    await press(page, 'Restart');
    await expectBoard(page, PRESET);
  });
});

test('any size is shuffled, at a chosen difficulty', async () => {
  const page = await visit('#/sliding', { device: 'phone' });
  await choose(page, 'Exact');
  await page.getByRole('spinbutton', { name: 'Moves from the goal' }).fill('12');
  await press(page, 'Shuffle');
  await eventually(() => figure(page, 'Par')).toBe('12');
  await reload(page);
  await type(page, 'r');
  await eventually(() => consoleText(page)).toContain('Shuffled to 12 moves');
  await type(page, 'size 2x2');
  await eventually(() => consoleText(page)).toContain('12 moves is too far for 2x2');
  await eventually(() => page.locator('h1').innerText()).toBe('3 Puzzle');
  await choose(page, 'Easy');
  await page.getByRole('radio', { name: '5×5' }).click();
  await eventually(() => page.locator('h1').innerText()).toBe('24 Puzzle');
  // On a board this large, Easy is a random walk of 18 moves, which may have a short cut.
  await eventually(() => figure(page, 'Par')).toMatch(/^([2468]|1[02468])$/);
  await choose(page, 'Other');
  await press(page, 'Decrease Height');
  await eventually(() => shownBoard(page)).toMatch(/^((\d+ ){4}\d+(\/|$)){4}$/);
  await screenshot(page, 'sliding-size');

  await press(page, '9 Tiles preset');
  await expectBoard(page, PRESET);
});

test('a hint shows the next tile, and a solution is stepped through and watched', async () => {
  const page = await visit('#/sliding');
  await press(page, 'Hint');
  await eventually(() => consoleText(page)).toContain('move tile 7 down');
  expect(await page.locator('.sliding-highlighted').getAttribute('data-tile')).toBe('7');
  await press(page, 'Solve');
  await press(page, 'Next');
  await press(page, 'Next');
  await press(page, 'Back');
  await expectBoard(page, '4 1 3/0 2 5/7 8 6');
  await expectAccessible(page);
  await screenshot(page, 'sliding-solution');
  await page.getByRole('slider', { name: 'Step' }).fill('3');
  await expectBoard(page, '1 0 3/4 2 5/7 8 6');
  await reload(page);
  for (const speed of [1, 2, 4]) await press(page, `Speed ${speed}×`);
  await press(page, 'Watch');
  await expectBoard(page, SOLVED);
  await button(page, 'Watch').waitFor();
  await reload(page);
  await eventually(() => figure(page, 'Par')).toBe('6');
  expect(await page.locator('.sliding-verdict').textContent()).toBe('Solved with help');
});

test('your own board and goal are typed and arranged, and an unsolvable one is explained', async () => {
  const page = await visit('#/sliding', { device: 'phone' });
  const dialog = page.getByRole('dialog');
  const text = dialog.getByRole('textbox');
  const editorTile = (label) => dialog.locator(`[data-tile="${label}"]`);
  await press(page, 'Your own board');
  await text.fill('1 2 3\n4 5 6\n7 7 0');
  await dialog.getByText('Tile 7 appears more than once').waitFor();
  await text.fill('1,2,3\n4,5,6\n8,7,_');
  await dialog.getByText('This board can’t be solved').waitFor();
  expect(await button(page, 'Play this board').isDisabled()).toBe(true);
  await expectAccessible(page);
  await screenshot(page, 'sliding-editor');
  await press(page, 'Swap 8 and 7');
  await dialog.getByText('This board can be solved').waitFor();

  await editorTile(1).click();
  await editorTile(5).click();
  await swipe(page, editorTile(2), 1, 0);
  await eventually(() => text.inputValue()).toBe('5 3 2\n4 1 6\n7 8 0');

  await page.getByRole('tab', { name: 'Goal' }).click();
  await choose(page, 'Snail');
  await dialog.getByText('This board can’t be solved').waitFor();
  await dialog.getByRole('application').focus();
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await eventually(() => text.inputValue()).toBe('2 1 3\n8 0 4\n7 6 5');
  await screenshot(page, 'sliding-goal');
  await press(page, 'Play this board');
  await expectBoard(page, '5 3 2/4 1 6/7 8 0');
  await type(page, 'solve');
  await expectBoard(page, '2 1 3/8 0 4/7 6 5');

  await press(page, 'Share');
  expect(await named(page, 'textbox', 'Board').inputValue()).toBe('2 1 3/8 0 4/7 6 5 goal 2 1 3/8 0 4/7 6 5');
  await press(page, 'Close');
  await press(page, 'Your own board');
  await named(page, 'tab', 'Goal: your own').waitFor();
  await text.fill('1 2/0 3');
  await named(page, 'tab', 'Goal: blank last').waitFor();
  await dialog.getByText('This board can be solved').waitFor();
});

test('multi-tile moves are counted and solved for, in later puzzles too', async () => {
  const page = await visit('#/sliding', { device: 'phone' });
  await type(page, 'board 8 7 2/6 1 0/4 5 3');
  await choose(page, 'Multi-tile');
  await eventually(() => figure(page, 'Par')).toBe('13');
  await screenshot(page, 'sliding-metric');
  await press(page, 'Solve');
  await press(page, 'Next');
  await eventually(() => figure(page, 'Multi-tile')).toBe('1');
  await screenshot(page, 'sliding-multi-tile');
  for (const speed of [1, 2, 4]) await press(page, `Speed ${speed}×`);
  await press(page, 'Watch');
  await expectBoard(page, SOLVED);
  expect(await figure(page, 'Multi-tile')).toBe('13');

  await page.goto(page.url().replace(/#.*/, '#/sliding?new=puzzle'));
  await expectBoard(page, PRESET);
  expect(await figure(page, 'Multi-tile')).toBe('0');
});

test('the largest board opens zoomed on its blank with only the tiles in sight, and a dense one is seen whole and saved', async () => {
  const page = await visit('#/sliding');
  await type(page, 'size 100x100 3');
  await eventually(() => page.locator('h1').innerText()).toBe('9999 Puzzle');
  await press(page, 'Hint');
  const hinted = page.locator('.sliding-highlighted');
  expect((await hinted.boundingBox()).width).toBeGreaterThan(40);
  expect(await page.locator('[data-tile]').count()).toBeLessThan(500);
  await screenshot(page, 'sliding-zoomed');
  await hinted.click();
  await eventually(() => figure(page, 'Moves')).toBe('1');
  await page.locator('.sliding-view').evaluate((view) => view.scrollTo(0, 0));
  await tile(page, 1).waitFor();
  await press(page, 'Zoom in');
  await eventually(() => page.locator('[data-tile]').count()).toBe(0);
  await screenshot(page, 'sliding-overview');
  // The whole drawing is megabytes, and takes seconds to paint.
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      window.previewBytes ??= blob.size;
      return createObjectURL(blob);
    };
  });
  await press(page, 'Share');
  await eventually(() => page.evaluate(() => window.previewBytes)).toBeLessThan(500_000);
  await press(page, 'Close');
  await type(page, 'solve');
  await page.locator('.sliding-verdict').waitFor();

  await type(page, 'size 33x4 easy');
  await eventually(() => page.locator('h1').innerText()).toBe('131 Puzzle');
  expect(pngSize((await exportAs(page, 'PNG')).bytes)).toEqual([1205, 161]);
});

test('a solution of a thousand moves can be watched many moves at a time', async () => {
  const page = await visit('#/sliding');
  await type(page, 'size 12x12');
  await press(page, 'Solve');
  await press(page, 'Stop looking');
  await press(page, 'Look further');
  await eventually(() => consoleText(page)).toContain('shorter');
  await button(page, 'Look further').waitFor();
  await screenshot(page, 'sliding-improving');
  for (const speed of [1, 2, 4, 16]) await press(page, `Speed ${speed}×`);
  const slider = page.getByRole('slider');
  const length = Number(await slider.getAttribute('max'));
  await slider.fill(String(length - 40));
  await slider.evaluate((input) => {
    const moves = document.querySelectorAll('dd')[1];
    window.shown = [];
    new MutationObserver(() => window.shown.push(input.max - input.value)).observe(moves, {
      characterData: true,
      subtree: true,
    });
  });
  await press(page, 'Watch');
  await eventually(() => page.evaluate(() => window.shown.slice(-3))).toEqual([24, 8, 0]);
});

test('tiles glide to their place, unless motion is to be reduced', async () => {
  const page = await visit('#/sliding', { reducedMotion: 'no-preference' });
  const glides = [];
  await page.exposeFunction('noteGlide', (label) => glides.push(label));
  await page.evaluate(() =>
    addEventListener('transitionend', ({ target, propertyName }) => {
      if (propertyName === 'transform') window.noteGlide(target.dataset.tile);
    }),
  );
  await page.keyboard.press('7');
  await eventually(() => glides).toEqual(['7']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.keyboard.press('4');
  await expectBoard(page, '0 1 3/4 2 5/7 8 6');
  // Glides end in the order of their starts, so one of tile 4 would come before this one.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.keyboard.press('1');
  await eventually(() => glides).toEqual(['7', '1']);
  await type(page, 'solve');
  await eventually(() => glides.slice(2)).toEqual(['2', '5', '6']);
});
