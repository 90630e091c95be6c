import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { layer, map as tiledMap, tileset } from '../../src/tiles/notation/tiled/files.fixture.ts';
import { read, run, scratch, write } from '../cli/run.ts';
import {
  button,
  consoleText,
  dropFiles,
  exportAs,
  noticeText,
  openFiles,
  press,
  reload,
  shareLink,
  startFromSave,
} from './actions.ts';
import { eventually, expectAccessible, sample, screenshot, test, visit } from './browser.ts';
import {
  expectColour,
  expectMap,
  expectSamePicture,
  exportAll,
  openTab,
  shownCells,
  solveBy,
  subtitle,
  trayTile,
  visitMap,
} from './tiles.ts';

const picture = (side: number, shapes: string) =>
  new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${shapes}</svg>`)
    .render()
    .asPng();

/** Red above, blue below. */
const FLAG = picture(240, '<rect width="240" height="240" fill="#00f"/><rect width="240" height="120" fill="#f00"/>');
/** For the fixture's tileset: the first tile is red and the others blue. */
const SHEET = picture(
  72,
  '<rect width="72" height="72" fill="#00f"/><rect x="1" y="1" width="16" height="16" fill="#f00"/>',
);

const RIVERS = `<defs><tiles>
  <tile id="XX/well" group="river-start"><river>S</river></tile>
  <tile id="XX/ford"><road inn="true">N S</road><river>E W</river></tile>
  <tile id="XX/bend"><river>N E</river><city>S W</city></tile>
  <tile id="XX/pool" group="river-lake"><river>N</river></tile>
</tiles><sets>
  <tile-set id="puddle"><ref tile="XX/pool"/></tile-set>
  <tile-set id="brook"><ref tile="XX/well"/><ref tile="XX/ford"/><ref tile="XX/bend"/><ref tile="XX/pool"/></tile-set>
</sets></defs>`;

const SAMPLE_MAP = 'bridge@90 ? / . meadow';

/** The page's pictures are those that the command line draws of its JSON. Gives that JSON, and any other formats. */
async function expectCommandLinesPictures(page, options: string[] = [], ...others: string[]) {
  const [json, png, svg, ...files] = await exportAll(page, 'JSON', 'PNG', 'SVG', ...others);
  run(['tiles', 'draw', write('saved.json', json.bytes), '-o', 'drawn.png', '-o', 'drawn.svg', ...options]);
  await expectSamePicture(page, png.bytes, readFileSync(scratch('drawn.png')));
  expect(String(svg.bytes)).toBe(read('drawn.svg'));
  return [json, ...files];
}

test('an expansion joins the open set, and the map is saved in every format and read back', async () => {
  const tiles = ['FFFF', 'RFFF', 'CFFF'].map((edges) => ({ name: edges, edges }));
  const page = await visitMap('? ? ? ? / ? ? ? ? / ? ? ? ?', {}, { set: JSON.stringify({ tiles }) });
  await openFiles(page, { 'rivers.xml': RIVERS });
  await page.getByLabel('Set of rivers.xml').selectOption({ label: 'brook' });
  await expectAccessible(page);
  await screenshot(page, 'tiles-open');
  await press(page, 'Add to my tiles');
  await openTab(page, 'Rules');
  await page.getByLabel('Connected').selectOption({ label: 'One river' });
  await page.getByLabel('Must all be used').selectOption({ label: 'Every river tile' });
  expect(await solveBy(page, 'Fill')).toContain('Filled 12 cells');
  const cells = await shownCells(page);
  expect(cells.flat().filter((cell) => cell.startsWith('XX/'))).toHaveLength(4);

  const [json, text, tiled] = await expectCommandLinesPictures(page, [], 'Text', 'Tiled');
  expect([text.name, tiled.name]).toEqual(['tiles-4x3.txt', 'tiles-4x3.zip']);
  expect(Object.keys(unzipSync(tiled.bytes))).toEqual(['tiles-4x3.tmj', 'tiles-4x3.tiles.tsj', 'tiles-4x3.tiles.png']);

  for (const files of [{ 'a.txt': text.bytes }, { 'a.zip': tiled.bytes }, { 'a.json': json.bytes }]) {
    await press(page, 'Clear');
    await eventually(() => shownCells(page)).not.toEqual(cells);
    await dropFiles(page, files);
    await eventually(() => shownCells(page)).toEqual(cells);
  }
  await openTab(page, 'Set');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'JSON')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).tiles).toHaveLength(7);
  await press(page, 'Use the base set');
  expect(await subtitle(page)).toBe('4×3, Carcassonne');
});

test('on a phone, a Tiled map asks for its tileset and picture, is filled, and goes back with its other layers', async () => {
  const page = await visitMap('?', { device: 'phone' });
  const rows = [
    [1, 0, 0],
    [0, 0, 16],
  ];
  const layers =
    layer(rows) +
    layer(
      [
        [0, 0, 0],
        [0, 2, 0],
      ],
      { name: 'Trim' },
    );
  await openFiles(page, {
    'level.tmx': tiledMap(rows, { layers, tilesets: '<tileset firstgid="1" source="../sets/land.tsx"/>' }),
  });
  await page.getByText('The map needs land.tsx').waitFor();
  expect(await button(page, 'Open').isDisabled()).toBe(true);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose')]);
  await chooser.setFiles({ name: 'land.tsx', mimeType: '', buffer: Buffer.from(tileset()) });
  await page.getByText('The pictures are in sheet.png').waitFor();
  await screenshot(page, 'tiles-tiled');
  await dropFiles(page, { 'sheet.png': SHEET });
  await page.getByText('The pictures are in').waitFor({ state: 'detached' });
  await press(page, 'Open');
  expect(await solveBy(page, 'Fill')).toContain('Filled 4 cells');

  await reload(page);
  await expectColour(page, [0.6, 0.6], 'red');
  await expectColour(page, [2.6, 1.6], 'blue');
  const saved = await exportAs(page, 'Tiled');
  const {
    layers: [ground, trim],
    tilesets,
  } = JSON.parse(String(saved.bytes));
  expect([saved.name, tilesets[0].source, trim.name]).toEqual(['tiles-3x2.tmj', '../sets/land.tsx', 'Trim']);
  expect(ground.data).toEqual((await shownCells(page)).flat().map((name) => Number(name) + 1));
});

test('pictures named after tiles dress the map, turned as it needs, and a broken one is named', async () => {
  const page = await visitMap('L@90 RFr');
  await dropFiles(page, { 'L.png': FLAG, 'RFr.png': FLAG.subarray(0, 60) });
  await eventually(() => noticeText(page)).toContain('RFr.png: The picture is damaged');
  await press(page, 'Dismiss');
  await expectColour(page, [0.2, 0.8], 'other');
  await dropFiles(page, { 'art.zip': Buffer.from(zipSync({ 'art/L.png': FLAG, 'art/RFr.png': FLAG })) });
  await eventually(() => noticeText(page)).toContain('There is no picture for C, CC.2');
  await expectColour(page, [0.75, 0.75], 'red');
  await expectColour(page, [1.75, 0.75], 'blue');
  for (const name of ['L', 'RFr']) write(`art/${name}.png`, FLAG);
  await expectCommandLinesPictures(page, ['--images', 'art']);
  await openTab(page, 'Set');
  await press(page, 'Use the built-in art');
  await expectColour(page, [1.75, 0.75], 'other');
});

test('names stay text in any encoding, and a set with edges of its own is drawn as the command line draws it', async () => {
  const page = await visitMap('? ?');
  const name = '<img src=x onerror=alert(1)> "3,2"';
  const table = `Name;North;East;South;West\r\n"${name.replaceAll('"', '""')}";none;sea;none;sea\r\n`;
  await dropFiles(page, { '<b>.csv': Buffer.from(`\ufeff${table}`, 'utf16le') });
  await press(page, 'Use only these');
  expect(await subtitle(page)).toBe('2×1, <b>');
  await page.locator('.tray-tile').click();
  await page.getByRole('group', { name: 'Tile in hand' }).getByText(name).waitFor();
  await openTab(page, 'Rules');
  await page.getByLabel('Connected').selectOption({ label: 'One none' });
  expect(await solveBy(page, 'Fill')).toContain('Filled 2 cells');
  expect(await page.locator('main img').count()).toBe(0);
  await expectCommandLinesPictures(page);
  expect(JSON.parse(read('saved.json')).rules.connected).toBe('none');

  await openTab(page, 'Set');
  const [sheet] = await Promise.all([page.waitForEvent('download'), press(page, 'PNG')]);
  run(['tiles', 'list', '--set', 'saved.json', '-o', 'sheet.png']);
  await expectSamePicture(page, readFileSync(await sheet.path()), readFileSync(scratch('sheet.png')));

  await openTab(page, 'Tray');
  await dropFiles(page, { 'old.csv': Buffer.from('name,edges\nforêt,FFFF', 'latin1') });
  await press(page, 'Use only these');
  await trayTile(page, 'forêt').waitFor();
  expect(await consoleText(page)).toContain('old.csv is not UTF-8');
  await press(page, 'Change');
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption({ label: 'Central European (Windows-1250)' });
  await press(page, 'Read it again');
  await press(page, 'Use only these');
  await trayTile(page, 'foręt').waitFor();
});

test('JSON keeps its pins, a pasted grid opens, and a damaged file, link or save gets a message and loses nothing', async () => {
  const page = await visitMap('L L ?', {}, { pins: '010' });
  await dropFiles(page, { 'pins.json': (await exportAs(page, 'JSON')).bytes });
  await eventually(() => consoleText(page)).toContain('Opened pins.json');
  await press(page, 'Clear');
  await expectMap(page, '? L ?');

  await page.evaluate(() => navigator.clipboard.writeText('| rcr | ? |\r\n| . | L |\r\n'));
  await page.keyboard.press('Control+v');
  await eventually(() => subtitle(page)).toBe('2×2, Carcassonne');
  const link = await shareLink(page);
  const damages = {
    'bad.txt, line 1, column 5: The set has no tile "Zed"': () => dropFiles(page, { 'bad.txt': 'RCr Zed' }),
    'bad.zip: The archive is damaged': () => dropFiles(page, { 'bad.zip': 'PK\x03\x04 and no more' }),
    'Open one at a time': () => dropFiles(page, { 'a.txt': 'L', 'b.txt': 'C' }),
    'damaged or cut short': () => page.goto(link.replace('RCr', 'C').replace(/&size.*/, '')),
    'newer version': () => page.goto(link.replace('v=1', 'v=9')),
  };
  for (const [message, damage] of Object.entries(damages)) {
    await damage();
    await eventually(() => noticeText(page)).toContain(message);
    await press(page, 'Dismiss');
  }
  await expectMap(page, 'RCr ? / . L');

  await startFromSave(page, 'tiles', sample('tiles-save-1.json').replace('meadow"', 'heath"'));
  await eventually(() => noticeText(page)).toContain('Your saved work could not be opened');
});

test('a link and a save of version 1 still open', async () => {
  async function expectSample(page) {
    await eventually(() => subtitle(page)).toBe('2×2, Sample');
    await expectMap(page, SAMPLE_MAP);
    expect(await trayTile(page, 'bridge').getAttribute('aria-label')).toBe('bridge, 3 left');
    await press(page, 'Clear');
    await expectMap(page, 'bridge@90 ? / . ?');
  }
  const page = await visit(sample('tiles-link-1.txt').trim());
  await expectSample(page);
  await page.evaluate(
    (text) => localStorage.setItem('boardwright:tiles-pictures', text),
    sample('tiles-pictures-save-1.json'),
  );
  await startFromSave(page, 'tiles', sample('tiles-save-1.json'));
  await expectColour(page, [1.75, 1.75], 'blue');
  await expectSample(page);
});
