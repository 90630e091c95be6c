// Maps that are learned from a sample: painted in the page, or opened from a file.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { check, learnSample, parseLayout } from '../../src/tiles/index.ts';
import { layer, map, tileset } from '../../src/tiles/notation/tiled/files.fixture.ts';
import { choose, dragBetween, dropFiles, named, pngSize, press, reach, reload, setSheet } from './actions.ts';
import { eventually, expectAccessible, screenshot, test } from './browser.ts';
import { drag, exportAll, openTab, solveBy, solving, subtitle, trayTile, untilDrawn, visitMap } from './tiles.ts';

const [SEA, FOREST] = ['#4f9cc9', '#3f7d4a'];

const savedLayout = async (page) => parseLayout(String((await exportAll(page, 'JSON'))[0].bytes));

async function saveSample(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the sample')]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('a sample is painted on a phone, and its map is remade, kept and saved', async () => {
  const page = await visitMap('?', { device: 'phone' });
  await openTab(page, 'Sample');
  await screenshot(page, 'tiles-starters');
  await solveBy(page, 'Islands');
  await choose(page, `dark green ${FOREST}`);
  const easel = await reach(named(page, 'application', /^Sample/));
  await easel.scrollIntoViewIfNeeded();
  const box = await easel.boundingBox();
  const spot = (x, y) => ({ x: box.x + ((x + 0.5) * box.width) / 18, y: box.y + ((y + 0.5) * box.height) / 16 });
  expect(await solving(page, () => dragBetween(page, spot(12, 13), spot(15, 13)))).toContain('Filled 3,072 cells');
  await expectAccessible(page);
  await untilDrawn(page);
  await screenshot(page, 'tiles-sample');
  await solving(page, () => choose(page, '2×2'));
  await setSheet(page, false);
  await trayTile(page, SEA).click();
  await solving(page, () => drag(page, [20, 20], [29, 20]));

  await reload(page);
  const layout = await savedLayout(page);
  expect(layout.set.sample.rows[13].slice(11, 17)).toEqual([SEA, FOREST, FOREST, FOREST, FOREST, SEA]);
  expect([layout.set.sample.pattern, check(layout).status]).toEqual([2, 'legal']);
  expect(new Set(layout.cells[20].slice(20, 30).map(({ tile }) => tile))).toEqual(new Set([SEA]));

  expect(pngSize((await exportAll(page, 'PNG'))[0].bytes)).toEqual([64, 48]);
  await dropFiles(page, { 'mine.png': (await saveSample(page)).bytes });
  await solveBy(page, 'Make a map like it');
  expect((await savedLayout(page)).set.sample.rows).toEqual(layout.set.sample.rows);
});

test('a text grid and a Tiled map are samples too, and one with too many patterns is told what fits', async () => {
  const page = await visitMap('?');
  const words = Array.from({ length: 64 }, (_, y) =>
    Array.from({ length: 64 }, (_, x) => 'abcd'[Math.floor(1e4 * Math.abs(Math.sin(x * 120 + y))) % 4]),
  );
  await dropFiles(page, { 'noise.txt': words.map((row) => row.join('')).join('\n') });
  await choose(page, '3×3');
  await choose(page, 'Both');
  await page.getByText('It fits with a pattern of 2x2.').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'tiles-sample-refused');
  await press(page, 'Close');

  const cave = ['######', '#..#.#', '#....#', '##..##', '######'];
  await dropFiles(page, { 'cave.txt': cave.join('\n') });
  await solveBy(page, 'Make a map like it');
  const text = String((await exportAll(page, 'Text'))[0].bytes);
  expect(text).toMatch(/^([#.]{40}\n){30}$/);
  expect(check(parseLayout(text, { set: learnSample(cave.map((row) => [...row])) })).status).toBe('legal');

  const rows = [0, 1, 2].map((y) => [0, 1, 2].map((x) => 1 + ((x + y) % 2)));
  await dropFiles(page, { 'floor.tmx': map(rows, { layers: layer(rows) }), 'land.tsx': tileset({ sets: '' }) });
  await page.getByText('The pictures are in sheet.png').waitFor();
  await solveBy(page, 'Make a map like it');
  await eventually(() => subtitle(page)).toBe('40×30, floor');
  await reload(page);
  const { layers, tilesets } = JSON.parse(String((await exportAll(page, 'Tiled'))[0].bytes));
  expect([tilesets[0].source, layers[0].data.slice(0, 2).sort()]).toEqual(['land.tsx', [1, 2]]);
  expect(String((await saveSample(page)).bytes)).toMatch(/1,2,1,\s*2,1,2,\s*1,2,1/);
});
