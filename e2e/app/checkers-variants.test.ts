import { expect } from 'vitest';
import { choose, consoleText, press, reload, setSheet, shareLink, type } from './actions.ts';
import { eventually, screenshot, test, visit } from './browser.ts';
import { cellsThat, expectPieces, listedMoves, openTab, select, standing, tap } from './checkers.ts';

test('Turkish is played on every square, and a Frisian king must rest, in a save and a link too', async () => {
  const page = await visit('#/checkers', { device: 'phone' });
  await press(page, 'New game');
  await choose(page, 'A second person');
  await select(page, 'Variant', 'Turkish');
  await screenshot(page, 'checkers-turkish-rules');
  await press(page, 'Start the game');
  await tap(page, 'd3', 'd4', 'c6', 'c5', 'd4');
  expect(await cellsThat(page, 'move here')).toEqual(['c4', 'd5', 'e4']);
  await tap(page, 'd5');
  await eventually(() => standing(page)).toMatch(/Black must capture/);
  await tap(page, 'c5');
  await screenshot(page, 'checkers-turkish');
  await tap(page, 'e5');
  await eventually(async () => (await listedMoves(page)).join()).toMatch(/d4-d5.*c5xe5/);

  await type(page, 'new frisian');
  await type(page, 'load W:WK36,45:B1:+0+236');
  await expectPieces(page, 'WK36,45:B1');
  await tap(page, 36, 47, 1, 7);
  await expectPieces(page, 'W45,K47:B7');
  await reload(page);
  await eventually(() => cellsThat(page, 'can move')).toEqual(['45']);
  const other = await visit(await shareLink(page), { device: 'phone' });
  await eventually(() => cellsThat(other, 'can move')).toEqual(['45']);
  await tap(other, 47);
  await eventually(() => consoleText(other)).toMatch(/has made 3 moves in a row/);

  await openTab(other, 'Set up');
  await setSheet(other, true);
  await select(other, 'Variant', 'Turkish');
  await eventually(() => standing(other)).toMatch(/Turkish/);
  await screenshot(other, 'checkers-turkish-set-up');
});
