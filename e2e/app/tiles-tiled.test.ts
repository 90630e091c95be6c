// Tiled's own renderer must draw the maps that the page saves as the page draws them.
import { existsSync, readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { baseSet } from '../../src/tiles/index.ts';
import { layer, map, tileset } from '../../src/tiles/notation/tiled/files.fixture.ts';
import { read, run, scratch, write } from '../cli/run.ts';
import { expectTiledToDraw, lacksTiled } from '../cli/tiled.ts';
import { consoleText, dropFiles, named, noticeText, pngSize, press, reload, shareLink, type } from './actions.ts';
import { eventually, test } from './browser.ts';
import { expectMap, exportAll, solveBy, subtitle, tap, visitMap } from './tiles.ts';

const GROUND = [
  [1, 0, 0],
  [0, 0, 16],
];
const TRIM = [
  [0, 0, 0],
  [0, 2, 7],
];
const THINGS = '<objectgroup name="Things"><object id="1" name="chest" x="4" y="4"/></objectgroup>';
const LEVEL = map(GROUND, {
  layers: layer(GROUND) + layer(TRIM, { name: 'Trim' }) + THINGS,
  tilesets: '<tileset firstgid="1" source="../sets/land.tsx"/>',
});

/** Writes a designer's folders, and gives their files. */
function writeProject() {
  // No two parts of this picture are alike, so a wrong tile shows.
  if (!existsSync(scratch('game/sets/sheet.png')))
    run(['tiles', 'solve', '--size', '3x3', '--tile-size', 24, '--seed', 1, '-o', 'game/sets/sheet.png']);
  const names = [write('game/maps/level.tmx', LEVEL), write('game/sets/land.tsx', tileset()), 'game/sets/sheet.png'];
  return Object.fromEntries(names.map((name) => [name, readFileSync(scratch(name))]));
}

const loose = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name.split('/').at(-1), bytes]));
const zipped = (files) => ({ 'game.zip': Buffer.from(zipSync(files)) });

async function openLevel(files) {
  const page = await visitMap('?');
  await dropFiles(page, files);
  await press(page, 'Open');
  await eventually(() => subtitle(page)).toContain('3×2');
  return page;
}

/** Saves the map beside the level, has Tiled draw it, and gives its layers. */
async function saveAndDraw(page, ...options: string[]) {
  const [tiled, png] = await exportAll(page, 'Tiled', 'PNG');
  await expectTiledToDraw(write('game/maps/saved.tmj', tiled.bytes), write('page.png', png.bytes), ...options);
  return JSON.parse(read('game/maps/saved.tmj')).layers;
}

test.skipIf(lacksTiled())(
  'a zipped Tiled level keeps its layers and its tileset after a resize, and only its tileset after New',
  async () => {
    const page = await openLevel(zipped(writeProject()));
    await type(page, 'size 4x3');
    await solveBy(page, 'Fill');
    await reload(page);
    const [, trim, things] = await saveAndDraw(page, '--show-layer', 'Ground');
    expect([trim.data, things.objects[0].name]).toEqual([[0, 0, 0, 0, 0, 2, 7, 0, 0, 0, 0, 0], 'chest']);

    await type(page, 'size 2x3');
    await exportAll(page, 'Tiled');
    expect(await noticeText(page)).toContain('no room for 1 tile of the layer "Trim"');

    await type(page, 'new 3x2');
    await solveBy(page, 'Fill');
    expect(await saveAndDraw(page)).toHaveLength(1);

    // Back to the level, at its own size.
    await press(page, 'Undo');
    await press(page, 'Undo');
    await type(page, 'size 3x2');
    await press(page, 'New');
    await solveBy(page, 'Fill it for me');
    await reload(page);
    expect(await saveAndDraw(page)).toHaveLength(1);
  },
);

test.skipIf(lacksTiled())(
  'an isometric level takes clicks on its diamonds, and is saved as XML and for Phaser',
  async () => {
    const files = { ...writeProject(), 'game/maps/level.tmx': Buffer.from(LEVEL.replace('orthogonal', 'isometric')) };
    const page = await openLevel(loose(files));
    // The lowest diamond of the picture is the last cell.
    await tap(page, [1, 1.5]);
    await page.keyboard.press('Delete');
    await expectMap(page, '0 ? ? / ? ? ?');
    await solveBy(page, 'Fill');
    await reload(page);
    const [xml, phaser, png] = await exportAll(page, 'Tiled XML', 'Phaser', 'PNG');
    expect(JSON.parse(String(phaser.bytes)).tilesets).toMatchObject([{ image: '../sets/sheet.png' }]);
    for (const { name, bytes } of [xml, phaser]) {
      await expectTiledToDraw(
        write(`game/maps/${name}`, bytes),
        write('page.png', png.bytes),
        '--show-layer',
        'Ground',
      );
    }
  },
);

test("a level's link says that it has no pictures, and its tile size stays with it", async () => {
  const page = await openLevel(loose(writeProject()));
  const link = await shareLink(page);

  await press(page, 'Share');
  await page
    .getByText('does not carry your pictures or the other layers. Put the Tiled map beside level.tmx')
    .waitFor();
  await named(page, 'spinbutton', 'Pixels a tile').fill('32');
  await page.keyboard.press('Enter');
  await page.getByText('96×64 pixels').waitFor();
  await press(page, 'Close');
  await solveBy(page, '7×7 challenge');
  expect(pngSize((await exportAll(page, 'PNG'))[0].bytes)).toEqual([840, 840]);

  // The challenge's map has left the level's picture behind.
  await page.goto(link);
  await eventually(() => consoleText(page)).toMatch(/A link carries no pictures.*sheet\.png/);
});

test.skipIf(lacksTiled())('an exported zip is drawn by Tiled, and opens again with its art and its set', async () => {
  const set = JSON.stringify({ name: 'Two', tiles: baseSet.tiles.filter(({ name }) => ['L', 'RFr'].includes(name)) });
  const page = await visitMap('L RFr', {}, { set });
  const picture = writeProject()['game/sets/sheet.png'];
  await dropFiles(page, { 'l.png': picture, 'rfr.png': picture });
  await eventually(() => consoleText(page)).toContain('Your pictures now show 2 types');
  const [zip, png] = await exportAll(page, 'Tiled', 'PNG');
  for (const [name, bytes] of Object.entries(unzipSync(zip.bytes))) write(`unpacked/${name}`, bytes);
  await expectTiledToDraw('unpacked/tiles-2x1.tmj', write('page.png', png.bytes));

  const friend = await visitMap('?');
  await dropFiles(friend, { 'map.zip': zip.bytes });
  await eventually(() => subtitle(friend)).toBe('2×1, Two');
  expect((await exportAll(friend, 'PNG'))[0].bytes.equals(png.bytes)).toBe(true);
});
