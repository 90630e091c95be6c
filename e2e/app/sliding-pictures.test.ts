import { expect } from 'vitest';
import { button, click, dragBetween, dropFiles, exportAs, press, reload, shareLink, type } from './actions.ts';
import { eventually, expectAccessible, sample, screenshot, test, visit } from './browser.ts';
import { expectBoard, figure, tile } from './sliding.ts';

const SHUFFLED = '8 6 7/2 5 4/3 0 1';

test('a picture puzzle is kept, read from its screenshot, mended and taught, on a phone', async () => {
  const page = await visit('#/sliding?v=1&board=1+2+3/4+5+6/7+8+0', { device: 'phone' });
  await press(page, 'A new map');
  const picture = page.locator('.sliding-view image');
  const whole = Buffer.from((await picture.getAttribute('href')).split(',')[1], 'base64');
  await type(page, `board ${SHUFFLED}`);
  await reload(page);
  await picture.waitFor({ state: 'attached' });
  await expectBoard(page, SHUFFLED);
  await screenshot(page, 'sliding-picture');
  const shot = await page.screenshot({ type: 'jpeg', quality: 70 });
  const [board, viewport] = [await page.locator('.sliding-board').boundingBox(), page.viewportSize()];

  await press(page, '9 Tiles preset');
  await press(page, 'Screenshot');
  const dialog = page.getByRole('dialog');
  for (const [index, buffer] of [shot, whole].entries())
    await dialog
      .locator('input[type=file]')
      .nth(index)
      .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await dialog.locator('.sliding-arranged').waitFor();
  async function frame({ x, y, width, height }) {
    const box = await dialog.locator('.sliding-shot').boundingBox();
    const scale = box.width / viewport.width;
    const spot = (right, down) => ({ x: box.x + right * scale, y: box.y + down * scale });
    await dragBetween(page, spot(x, y), spot(x + width, y + height));
  }
  await frame({ x: 20, y: viewport.height - 120, width: viewport.width - 40, height: 110 });
  await dialog.getByText('No 3x3 puzzle of that picture').waitFor();
  await frame(board);
  await dialog.locator('.sliding-arranged').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'sliding-reader');
  const swap = async () => {
    for (const label of [8, 6]) await dialog.locator(`[data-tile="${label}"]`).click();
  };
  await swap();
  await dialog.getByText('This board can’t be solved').waitFor();
  await swap();
  await press(page, 'Play this board');
  await expectBoard(page, SHUFFLED);

  await press(page, 'Teach me');
  const instruction = () => page.locator('.sliding-instruction').textContent();
  await eventually(instruction).toBe('Bring 1 to row 1, column 1.');
  for (const speed of [1, 2, 4]) await press(page, `Speed ${speed}×`);
  await press(page, 'Show me');
  await eventually(instruction).toContain('Bring 2 to');
  await button(page, 'Show me').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'sliding-lesson');
  await click(button(page, 'Last square'));
  await eventually(instruction).toContain('round the square');
});

test('repeated tiles and a partial goal are played, linked to and kept, and a save of version 2 opens', async () => {
  const page = await visit('#/sliding?v=1&goal=1+1+1/%3F+%3F+%3F/%3F+%3F+%3F&board=1+0+1/2+1+2/2+2+3');
  await eventually(() => figure(page, 'Par')).toBe('1');
  await screenshot(page, 'sliding-repeats');
  await type(page, '1');
  await page.locator('.console-log').getByText('More than one tile 1 can move').waitFor();
  const link = await shareLink(page);
  await tile(page, 1).nth(2).click();
  await page.getByText('Solved, right on par').first().waitFor();
  await reload(page);
  await expectBoard(page, '1 1 1/2 0 2/2 2 3');
  expect(String((await exportAs(page, 'Text')).bytes)).toContain('# goal: 1 1 1/? ? ?/? ? ?');
  await page.goto(link);
  await expectBoard(page, '1 0 1/2 1 2/2 2 3');

  // The save is in a file of work, which also holds its picture.
  await dropFiles(page, { 'work.json': sample('sliding-save-2.json') });
  await page.getByRole('dialog').getByText('9 Tiles with a picture').first().click();
  await expectBoard(page, '2 0 2/1 1 2/1 1 2');
  await page.locator('.sliding-view image').waitFor({ state: 'attached' });
  expect(await figure(page, 'Multi-tile')).toBe('1');
  expect(await page.locator('.sliding-instruction').textContent()).toBe('Bring 1 to row 1, column 1.');
});
