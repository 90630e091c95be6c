// The rules that are set on the map itself, and the questions that a puzzle's maker asks.
import { expect } from 'vitest';
import { check, parseLayout } from '../../src/tiles/index.ts';
import { choose, exportAs, named, press, reach, reload } from './actions.ts';
import { eventually, expectAccessible, screenshot, test } from './browser.ts';
import { expectMap, openTab, shownMap, solveBy, tap, untilDrawn, verdict, visitMap } from './tiles.ts';

const select = async (page, label: string, option: string) =>
  (await reach(page.getByLabel(label, { exact: true }))).selectOption({ label: option });

test('on a phone, borders by side, wrapping and paths are set, undone and kept', async () => {
  const page = await visitMap(Array(4).fill('? ? ? ? ? ?').join(' / '), { device: 'phone' });
  await openTab(page, 'Rules');
  await select(page, 'Border', 'By side');
  await select(page, 'North', 'City');
  await select(page, 'West', 'Field');
  await choose(page, 'Across');
  for (const ends of [
    [
      [0, 1],
      [1, 1],
    ],
    [
      [0, 3],
      [4, 1],
    ],
  ]) {
    await select(page, 'Link two cells', 'By road');
    for (const end of ends) await tap(page, end);
  }
  await press(page, 'Remove path 1');
  await press(page, 'Undo');
  await eventually(() => named(page, 'list', 'Paths').textContent()).toContain('2 Road from 0,3 to 4,1');
  await untilDrawn(page);
  await screenshot(page, 'tiles-paths');
  await press(page, 'Remove path 1');
  await expectAccessible(page);
  expect(await solveBy(page, 'Fill')).toContain('Filled 24 cells');
  await untilDrawn(page);
  await screenshot(page, 'tiles-wrap');

  await reload(page);
  const layout = parseLayout(String((await exportAs(page, 'JSON')).bytes));
  expect(layout.rules).toMatchObject({ wrap: 'x', paths: [{ label: 'R', from: [0, 3], to: [4, 1] }] });
  expect(layout.rules.borders).toEqual({ north: 'C' });
  expect(check(layout)).toMatchObject({ status: 'legal', unfilled: 0 });
});

test('the page says when a solution is the only one; otherwise it shows another, and counts them', async () => {
  const rules = JSON.stringify({ border: 'F', apart: [] });
  const page = await visitMap('C@90 ?', {}, { rules, pins: '10' });
  await solveBy(page, 'Fill');
  await eventually(() => verdict(page)).toBe('One solution');
  await expectMap(page, 'C@90 C@270');

  await openTab(page, 'Rules');
  await select(page, 'Border', 'Anything');
  await openTab(page, 'Check');
  await page.getByText('There is more than one solution').waitFor();
  await press(page, 'Show another');
  await eventually(() => shownMap(page)).toMatch(/^C@90 (?!C@270$)/);
  await press(page, 'Count them');
  // The ways in which a tile of the base set can face west with a city.
  await named(page, 'tabpanel', 'Check').getByText('The cell can be filled in 31 ways.').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'tiles-solutions');
});
