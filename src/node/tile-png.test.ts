import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { misuses } from '../core/arguments.fixture.ts';
import { InputError, withPlace } from '../core/errors.ts';
import { createRandom } from '../core/random.ts';
import { layoutOf } from '../tiles/diagram/layouts.fixture.ts';
import { readPicture } from '../tiles/diagram/picture.ts';
import { toSvg } from '../tiles/diagram/svg.ts';
import { openLayout } from '../tiles/notation/read.ts';
import { map, tileset } from '../tiles/notation/tiled/files.fixture.ts';
import { baseSet } from '../tiles/rules/tile-set.ts';
import { rasterise, toPng } from './raster.ts';
import { joinChunks } from './read.ts';
import { decodePicture, loadTileImages } from './tile-images.ts';
import { layoutToAtlas, layoutToPng } from './tile-png.ts';
import { layoutToTiled } from './tiled-files.ts';

const root = await mkdtemp(join(tmpdir(), 'pictures-'));
afterAll(() => rm(root, { recursive: true }));

const decoded = async (png) => decodePicture(readPicture(await joinChunks(png)));
const pixelAt = ({ pixels, width }, x, y) => [...pixels.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
const squareAt = (raster, column, row, size) =>
  Array.from({ length: size * size }, (_, at) =>
    pixelAt(raster, column * size + (at % size), row * size + Math.floor(at / size)),
  );

const COLOURS = { r: 'ff0000', g: '00ff00', b: '0000ff', w: 'ffffff', k: '000000', m: 'ff00ff' };

/** A PNG from rows of letters, a pixel each. */
function pngOf(...rows) {
  const pixels = rows.flatMap((row, y) =>
    [...row].map(
      (letter, x) =>
        `<rect x="${x}" y="${y}" width="1" height="1" fill="${letter === '.' ? 'none' : `#${COLOURS[letter]}`}"/>`,
    ),
  );
  return toPng(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${rows[0].length}" height="${rows.length}">${pixels.join('')}</svg>`,
  );
}

function lettersOf(raster) {
  const letterOf = (pixel) =>
    Object.keys(COLOURS).find(
      (letter) => `${COLOURS[letter]}ff` === Buffer.from(pixel.map((value) => (value > 127 ? 255 : 0))).toString('hex'),
    );
  return Array.from({ length: raster.height }, (_, y) =>
    Array.from({ length: raster.width }, (_, x) =>
      pixelAt(raster, x, y)[3] === 0 ? '.' : letterOf(pixelAt(raster, x, y)),
    ).join(''),
  );
}

async function folderOf(files) {
  const folder = await mkdtemp(join(root, 'set-'));
  for (const [name, bytes] of Object.entries(files)) {
    await mkdir(join(folder, name, '..'), { recursive: true });
    await writeFile(join(folder, name), await bytes);
  }
  return folder;
}

const setOf = (...tiles) => ({ tiles: tiles.map((tile) => ({ edges: [...'FFFF'], ...tile })) });
const refusal = (promise) => promise.then(() => 'accepted', withPlace);

describe('built-in art', () => {
  const village = layoutOf('C@90 CRr@270 RFr\nL ? .\nCccR+ Cc.1 Rr');

  test('the PNG shows what the SVG shows', async () => {
    const options = {
      tileSize: 60,
      faults: [
        {
          rule: 'edge',
          cells: [
            [0, 2],
            [0, 1],
          ],
        },
      ],
    };
    const [copied, drawn] = [await decoded(layoutToPng(village, options)), await rasterise(toSvg(village, options))];
    const different = copied.pixels.filter((value, at) => Math.abs(value - drawn.pixels[at]) > 24);
    expect([copied.width, copied.height]).toEqual([180, 180]);
    expect(different.length / copied.pixels.length).toBeLessThan(0.005);
    expect(pixelAt(copied, 150, 90)).toEqual([0, 0, 0, 0]);
    expect(pixelAt(copied, 2, 90)).toEqual([0xd6, 0x1f, 0x3c, 255]);
  });

  test('reports each row that is drawn', async () => {
    const shares = [];
    await joinChunks(layoutToPng(layoutOf('L\nL'), { tileSize: 8, onProgress: (share) => shares.push(share) }));
    expect(shares).toEqual([0.5, 1]);
  });

  test('a grid darkens the edges between tiles and nothing else', async () => {
    const [plain, ruled] = await Promise.all(
      [false, true].map((grid) => decoded(layoutToPng(layoutOf('L L'), { grid }))),
    );
    expect(pixelAt(ruled, 120, 10)[1]).toBeLessThan(pixelAt(plain, 120, 10)[1] - 40);
    expect(pixelAt(ruled, 110, 10)).toEqual(pixelAt(plain, 110, 10));
  });

  test('each side of each base tile looks like its label', async () => {
    const kindOf = ([red, green, blue]) => (red > 210 && green > 185 && blue > 130 ? 'R' : green > red ? 'F' : 'C');
    const rows = baseSet.tiles.map(({ name }, index) => `${name}@${(index % 4) * 90}`);
    const picture = await decoded(layoutToPng(layoutOf(rows.join('\n'))));
    for (const [index, { name, edges }] of baseSet.tiles.entries()) {
      const at = (side, along) => {
        const [x, y] = [
          [along, 0],
          [119, along],
          [along, 119],
          [0, along],
        ][(side + index) % 4];
        return kindOf(pixelAt(picture, x, index * 120 + y));
      };
      for (const [side, label] of edges.entries()) {
        const span = Array.from({ length: 60 }, (_, step) => at(side, 30 + step));
        const isMostlyGreen = span.filter((kind) => kind === 'F').length > 40;
        const seen = isMostlyGreen ? (span.slice(27, 33).every((kind) => kind === 'R') ? 'R' : 'F') : 'C';
        expect(seen, `${name}, side ${side}`).toBe(label);
      }
    }
  });

  test('a Wang set with no pictures shows each terrain where it lies', async () => {
    const tiles = [
      { name: 'cove', edges: ['Water/Grass', 'Grass', 'Grass', 'Grass/Water'] },
      { name: 'brook', edges: ['Grass/Water/Grass', 'Grass', 'Grass/Water/Grass', 'Grass'] },
    ];
    const picture = await decoded(layoutToPng(layoutOf('cove@90 brook', { tiles })));
    const terrainAt = ([red, , blue]) => (blue > red ? 'w' : '.');
    const rows = [25, 60, 95].map((y) => [25, 60, 100, 140, 180, 220].map((x) => terrainAt(pixelAt(picture, x, y))));
    expect(rows.map((row) => row.join(''))).toEqual(['..w.w.', '....w.', '....w.']);
  });

  test("an atlas holds every cell's exact pixels", async () => {
    const set = { tiles: baseSet.tiles.filter(({ name }) => ['C', 'L'].includes(name)) };
    const layout = layoutOf('C@90 C@270 .\nL C ?', set);
    const { ids, columns, tiles, png } = layoutToAtlas(layout, { tileSize: 16 });
    const [sheet, map] = [await decoded(png), await decoded(layoutToPng(layout, { tileSize: 16 }))];
    expect(ids.map((row) => row[2])).toEqual([null, null]);
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ]) {
      const id = ids[y][x];
      expect(tiles[id]).toEqual(layout.cells[y][x]);
      expect(squareAt(sheet, id % columns, Math.floor(id / columns), 16)).toEqual(squareAt(map, x, y, 16));
    }
  });
});

describe("users' pictures", () => {
  async function expectDrawn(layout, options, rows) {
    expect(lettersOf(await decoded(layoutToPng(layout, options)))).toEqual(rows);
    expect(lettersOf(await rasterise(toSvg(layout, options)))).toEqual(rows);
  }

  test('are turned clockwise', async () => {
    const set = setOf({ name: 'a' });
    const images = await loadTileImages(set, { folder: await folderOf({ 'a.PNG': pngOf('rg', 'wb') }) });
    await expectDrawn(layoutOf('a a@90 a@180 a@270', set), { images, tileSize: 2 }, ['rgwrbwgb', 'wbbggrrw']);
  });

  test('are cut from a sheet, mirrored, turned, keyed and enlarged with no blur', async () => {
    const image = { file: 'sheet.png', crop: { x: 1, y: 1, width: 2, height: 2 }, transparent: '#ff00ff' };
    const set = setOf({ name: 'a', image }, { name: 'b', image: { ...image, mirror: true, turn: 90 } });
    const images = await loadTileImages(set, {
      base: await folderOf({ 'sheet.png': pngOf('kkkk', 'krgk', 'kmbk', 'kkkk') }),
    });
    await expectDrawn(layoutOf('a b', set), { images, tileSize: 4 }, ['rrggbbgg', 'rrggbbgg', '..bb..rr', '..bb..rr']);
  });

  test('keep every value at their own size', async () => {
    const bytes = await joinChunks(layoutToPng(layoutOf('LR'), { tileSize: 32 }));
    const images = new Map([['a', readPicture(bytes)]]);
    expect(await joinChunks(layoutToPng(layoutOf('a', setOf({ name: 'a' })), { images, tileSize: 32 }))).toEqual(bytes);
  });

  test('are averaged when they shrink', async () => {
    const images = new Map([['a', readPicture(await pngOf('wk', 'kw'))]]);
    const picture = await decoded(layoutToPng(layoutOf('a', setOf({ name: 'a' })), { images, tileSize: 1 }));
    expect(pixelAt(picture, 0, 0)).toEqual([128, 128, 128, 255]);
  });

  test('are found by their whole name first, in their own case, and never outside the folder', async () => {
    const files = { 'in/BA/a.png': pngOf('r'), 'in/a.png': pngOf('gg'), 'in/A.jpg': pngOf('...'), 'b.png': pngOf('b') };
    const folder = join(await folderOf(files), 'in');
    const images = await loadTileImages(setOf({ name: 'BA/a' }, { name: 'IC/a' }, { name: 'A' }), { folder });
    expect([...images.values()].map(({ width }) => width)).toEqual([1, 2, 3]);
    expect(await refusal(loadTileImages(setOf({ name: '../b' }), { folder }))).toMatch(/no picture for "..\/b"/);
  });

  const sampleJpeg = () => readFile(new URL('../../e2e/samples/tile-quarters.jpg', import.meta.url));
  function withOrientation(jpeg, orientation) {
    const tiff = `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
    const exif = Buffer.from(`ffd8 ffe1 0022 457869660000 ${tiff}`.replaceAll(' ', ''), 'hex');
    return Buffer.concat([exif, jpeg.subarray(2)]);
  }

  // For each of EXIF's orientations, the stored quarters that show at the top left and the top right.
  test.each([
    [1, '00 10'],
    [2, '10 00'],
    [3, '11 01'],
    [4, '01 11'],
    [5, '00 01'],
    [6, '01 00'],
    [7, '11 10'],
    [8, '10 11'],
  ])('a photograph with orientation %i shows as in a viewer, whole or cropped', async (orientation, quarters) => {
    const jpeg = await sampleJpeg();
    const base = await folderOf({ 'plain.jpg': jpeg, 'held.jpg': withOrientation(jpeg, orientation) });
    async function drawn(image, tileSize) {
      const set = setOf({ name: 'a', image });
      return decoded(layoutToPng(layoutOf('a', set), { tileSize, images: await loadTileImages(set, { base }) }));
    }
    const [plain, held] = [await drawn({ file: 'plain.jpg' }, 2), await drawn({ file: 'held.jpg' }, 2)];
    const wanted = quarters.split(' ').map(([x, y]) => pixelAt(plain, Number(x), Number(y)));
    expect(wanted[0]).not.toEqual(wanted[1]);
    expect([pixelAt(held, 0, 0), pixelAt(held, 1, 0)]).toEqual(wanted);
    expect(pixelAt(await drawn({ file: 'held.jpg', mirror: true }, 2), 0, 0)).toEqual(wanted[1]);
    const half = readPicture(jpeg).width / 2;
    const part = await drawn({ file: 'held.jpg', crop: { x: half, y: 0, width: half, height: half } }, 1);
    expect(lettersOf(part)).toEqual([lettersOf(held)[0][1]]);
    const { url, ...facts } = readPicture(withOrientation(jpeg, orientation));
    expect(readPicture(Buffer.from(url.split(',')[1], 'base64'))).toMatchObject(facts);
  });

  test('a JPEG of a kind that the renderer lacks is refused by that name', async () => {
    const jpeg = await sampleJpeg();
    const folder = await folderOf({ 'a.jpg': jpeg.with(jpeg.indexOf('ffc0', 0, 'hex') + 9, 4) });
    expect(await refusal(loadTileImages(setOf({ name: 'a' }), { folder }))).toMatch(/a\.jpg: .*CMYK/);
  });

  test('may be JPEGs', async () => {
    const jpeg = await readFile(new URL('../../e2e/samples/tile-picture.jpg', import.meta.url));
    const set = setOf({ name: 'a' });
    const images = await loadTileImages(set, { folder: await folderOf({ 'a.jpg': jpeg }) });
    const picture = await decoded(layoutToPng(layoutOf('a@180', set), { images, tileSize: 2 }));
    expect([0, 1].map((y) => pixelAt(picture, 0, y).map((value) => Math.round(value / 255)))).toEqual([
      [0, 0, 1, 1],
      [1, 0, 0, 1],
    ]);
    const folder = await folderOf({ 'a.jpg': jpeg.subarray(0, -60) });
    expect(await refusal(loadTileImages(set, { folder }))).toMatch(/a\.jpg.*damaged/);
  });

  test('that are missing, broken or too small are named', async () => {
    const png = await pngOf('rgbw', 'wbgr');
    const garbled = Uint8Array.from(png).fill(7, png.length - 30, png.length - 20);
    const folder = await folderOf({
      'text.png': 'Not found',
      'cut.png': png.subarray(0, 50),
      'garbled.png': garbled,
      'ok.png': png,
    });
    const load = (...names) => refusal(loadTileImages(setOf(...names.map((name) => ({ name }))), { folder }));
    expect(await load('ok', 'x', 'y')).toMatch(/no picture for "x" and "y".*x\.jpg/);
    expect(await load('text')).toMatch(/text\.png.*not a PNG/);
    expect(await load('cut')).toMatch(/cut\.png.*damaged/);
    expect(await load('garbled')).toMatch(/garbled\.png.*damaged/);
    const outside = setOf({ name: 'far', image: { file: 'ok.png', crop: { x: 4, y: 0, width: 2, height: 2 } } });
    expect(await refusal(loadTileImages(outside, { base: folder }))).toMatch(/ok\.png.*"far" lies outside/);
    expect(await refusal(loadTileImages(outside, { folder: join(folder, 'none') }))).toMatch(/none: there is no such/);
  });

  test('with random damage give a picture or an InputError', async () => {
    const samples = [
      await pngOf('rg', 'wb'),
      await readFile(new URL('../../e2e/samples/tile-picture.jpg', import.meta.url)),
    ];
    const random = createRandom(1);
    for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 2000); run++) {
      const bytes = Uint8Array.from(samples[run % 2]);
      for (let edits = 0; edits < 3; edits++) bytes[random.below(bytes.length)] = random.below(256);
      try {
        expect(readPicture(bytes.subarray(0, random.below(bytes.length * 2))).width).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }
  });
});

test('a mistaken argument gives a right result or an InputError', async () => {
  const set = { ...setOf({ name: 'a', image: { file: 'a.png' } }), tileSize: 1 };
  const base = await folderOf({ 'a.png': pngOf('r') });
  const images = await loadTileImages(set, { base });
  const { layout, tiledMap } = openLayout(map([[1]]), { files: { 'land.tsx': tileset() } });
  const samples = {
    loadTileImages: [set, { base, folder: base, only: ['a'] }],
    layoutToPng: [
      { set, cells: [[null]] },
      { tileSize: 1, images, faults: [], grid: true, onProgress() {} },
    ],
    layoutToTiled: {
      args: [layout, 'a.tmj', { tiledMap, tileSize: 1, images }],
      isSound: (files) => JSON.parse(files.at(-1).content).layers.length > 0,
    },
  };
  expect(await misuses({ loadTileImages, layoutToPng, layoutToTiled }, samples, [set, { layout }])).toEqual([]);
});

test('a row too large to hold is drawn in strips that show the same', async () => {
  const images = new Map([['L', readPicture(await pngOf('rg', 'bw'))]]);
  async function drawn(holes) {
    const shares = [];
    const layout = layoutOf(`C@90 L@90${' .'.repeat(holes)}`);
    const png = layoutToPng(layout, { tileSize: 400, images, onProgress: (share) => shares.push(share) });
    const { pixels, width } = await decoded(png);
    const lines = Array.from({ length: 400 }, (_, y) => pixels.subarray(y * width * 4, (y * width + 800) * 4));
    return { pixels: Buffer.concat(lines), shares };
  }
  const [whole, striped] = [await drawn(0), await drawn(36)];
  expect([whole.shares.length, striped.shares.length > 1, striped.shares.at(-1)]).toEqual([1, true, 1]);
  const differing = whole.pixels.filter((value, at) => Math.abs(value - striped.pixels[at]) > 40);
  expect(differing.length / whole.pixels.length).toBeLessThan(0.001);
});
