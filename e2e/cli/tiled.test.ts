// Tiled's own renderer must draw the maps that we write exactly as we draw them.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  cornerTiles,
  ENCODINGS,
  EVERY_FLIP,
  layer,
  map,
  tileset,
  wangSet,
} from '../../src/tiles/notation/tiled/files.fixture.ts';
import { read, refusal, root, run, runJson, scratch, write } from './run.ts';
import { expectTiledToDraw, lacksTiled, tmxrasterizer } from './tiled.ts';

const gidsOf = (name) => JSON.parse(read(name)).layers[0].data;

beforeAll(() => {
  // No two parts of this picture are alike, so a wrong crop, turn or flip shows.
  run(['tiles', 'solve', '--size', '3x3', '--tile-size', 24, '--seed', 1, '-o', 'art/sheet.png']);
  write('art/land.tsx', tileset());
  // Writing a tileset of our own draws every tile in each rotation, so this set is small.
  write('lanes.csv', 'name,edges\nRFr,FRFR\nLR,FFRF\nfield,FFFF');
  write(
    'art/turning.tsx',
    tileset({ sets: wangSet({ tiles: cornerTiles([0, 1, 3, 5, 7, 15]) }), extra: '<transformations rotate="1"/>' }),
  );
});

describe.skipIf(lacksTiled())('tmxrasterizer draws the same pixels', () => {
  test("from the designer's tileset, with rotations", async () => {
    run([
      'tiles',
      'solve',
      '--set',
      'art/turning.tsx',
      '--size',
      '12x9',
      '--seed',
      1,
      '-o',
      'maps/a.tmj',
      '-o',
      'a.png',
    ]);
    expect(JSON.parse(read('maps/a.tmj')).tilesets).toEqual([{ firstgid: 1, source: '../art/turning.tsx' }]);
    expect(new Set(gidsOf('maps/a.tmj').map((gid) => gid >>> 29)).size).toBe(4);
    await expectTiledToDraw('maps/a.tmj', 'a.png');
  });

  test.each(['land', 'turning'])('for each of the eight flips of a tile in %s.tsx', async (name) => {
    const tilesets = `<tileset firstgid="1" source="${name}.tsx"/>`;
    write('art/flips.tmx', map([EVERY_FLIP.map((flags) => 2 + flags)], { tilesets }));
    run(['tiles', 'draw', 'art/flips.tmx', '-o', 'flips.png', '-o', 'flips.tmj']);
    await expectTiledToDraw('art/flips.tmx', 'flips.png');
    await expectTiledToDraw('flips.tmj', 'flips.png');
  });

  test('from XML, and from maps that hold their tilesets', async () => {
    for (const set of ['art/turning.tsx', 'lanes.csv']) {
      const solving = ['tiles', 'solve', '--set', set, '--size', '4x3', '--tile-size', 16, '--seed', 1];
      run([...solving, '-o', 'maps/x.tmx', '-o', 'x.png']);
      run(['tiles', 'draw', 'maps/x.tmx', '--tile-size', 16, '--embed-tilesets', '-o', 'in.tmj', '-o', 'in.tmx']);
      run(['tiles', 'draw', 'in.tmx', '--tile-size', 16, '--embed-tilesets', '-o', 'in.tmx']);
      expect(JSON.parse(read('in.tmj')).tilesets).toMatchObject([{ image: expect.stringMatching(/png$/) }]);
      for (const file of ['maps/x.tmx', 'in.tmj', 'in.tmx']) await expectTiledToDraw(file, 'x.png');
    }
  });

  test('from an isometric tileset inside a map, in each flip', async () => {
    const tilesets = tileset({ attributes: 'firstgid="1"' });
    const rows = [EVERY_FLIP.map((flags) => 2 + flags), [3, 4, 5, 6, 7, 8, 9, 10]];
    write('art/iso.tmx', map(rows, { tilesets }).replace('orthogonal', 'isometric'));
    run(['tiles', 'draw', 'art/iso.tmx', '-o', 'iso.png']);
    await expectTiledToDraw('art/iso.tmx', 'iso.png');
    run(['tiles', 'solve', '--set', 'art/iso.tmx', '--size', '5x3', '-o', 'maps/iso.tmj', '-o', 'iso.png']);
    await expectTiledToDraw('maps/iso.tmj', 'iso.png');
  });

  test('from the tileset that we write for another set, holes included', async () => {
    run([
      'tiles',
      'solve',
      '? ? ? ? / ? . ? ? / ? ? LR@90 ?',
      '--set',
      'lanes.csv',
      '--seed',
      1,
      '--tile-size',
      40,
      '-o',
      'maps/b.tmj',
      '-o',
      'b.png',
    ]);
    await expectTiledToDraw('maps/b.tmj', 'b.png');
  });

  test('after a map is written over itself, with a layer that shows the tileset that we drew', async () => {
    run(['tiles', 'draw', 'RFr RFr', '--set', 'lanes.csv', '--tile-size', 16, '-o', 'town.tmj']);
    const town = JSON.parse(read('town.tmj'));
    town.tilesets.push({ firstgid: 500, source: 'art/land.tsx' });
    town.layers.push({ ...town.layers[0], id: 2, name: 'Deco', data: [town.layers[0].data[1], 503] });
    write('town.tmj', JSON.stringify(town));
    tmxrasterizer('--no-smoothing', '--hide-layer', 'Tiles', 'town.tmj', 'deco.png');
    run(['tiles', 'draw', 'town.tmj', '--tile-size', 30, '-o', 'town.tmj']);
    await expectTiledToDraw('town.tmj', 'deco.png');
  });

  test('from two tilesets at once', async () => {
    const sets = ['--set', 'art/land.tsx', '--set', 'art/turning.tsx'];
    run(['tiles', 'solve', ...sets, '--size', '8x8', '--seed', 1, '-o', 'c.tmj', '-o', 'c.png']);
    expect(JSON.parse(read('c.tmj')).tilesets.map(({ firstgid }) => firstgid)).toEqual([1, 17]);
    await expectTiledToDraw('c.tmj', 'c.png');
    expect(runJson(['tiles', 'check', 'c.tmj'])[0]).toMatchObject({ status: 'legal', unfilled: 0 });
  });
});

test('a designer paints a part, and we fill the rest', () => {
  const rows = Array.from({ length: 5 }, (_, y) => [y === 0 ? 16 : 0, 0, 0, 0, y === 4 ? 1 : 0]);
  const layers = `${layer(rows, { data: ENCODINGS.zlib(rows.flat()) })}<objectgroup name="Spawns"><object id="1" x="8" y="8"/></objectgroup>`;
  run(['tiles', 'solve', write('art/painted.tmx', map(rows, { layers })), '--seed', 1, '-o', 'filled.tmj']);
  const gids = gidsOf('filled.tmj');
  expect([gids[0], gids[24], gids.includes(0)]).toEqual([16, 1, false]);
  expect(JSON.parse(read('filled.tmj')).layers[1]).toMatchObject({ name: 'Spawns', objects: [{ x: 8 }] });
  expect(runJson(['tiles', 'check', 'filled.tmj'])[0].status).toBe('legal');
});

test("a map's missing tileset is named", () => {
  expect(refusal(['tiles', 'check', write('lost.tmx', map([[1]]))])).toMatch(/lost\.tmx: .*land\.tsx/);
});

test('a map of version 1 still opens, with its set, rules and holes', () => {
  const [saved] = runJson(['tiles', 'draw', join(root, 'e2e/samples/tiled-map-1.tmj')]);
  expect(saved).toMatchObject({ set: { name: 'Hamlet' }, rules: { copies: 2, border: 'F', require: ['cap'] } });
  expect(saved.cells[0]).toEqual([{ tile: 'cap', rotation: 0 }, { tile: 'cap', rotation: 180 }, null]);
});

test('in play, a map keeps its other layers through a resize, and a new board has none', () => {
  const layers = `${layer([[1, 1]])}${layer([[0, 4]], { name: 'Trees' })}<objectgroup name="Spawns"><object id="1"/></objectgroup>`;
  run(['tiles', 'draw', write('art/level.tmx', map([[1, 1]], { layers })), '-o', 'level.tmj']);
  const play = (...lines) => run(['tiles', 'play', 'level.tmj'], { input: lines.join('\n') }).stdout;
  const layersOf = (name) => JSON.parse(read(name)).layers;
  expect(play('size 1x1', 'save level.tmj')).toMatch(/would lose 1 tile of the layer "Trees".*save! level.tmj/);
  play('size 3x1', 'save level.tmj', 'new', 'save fresh.tmj', 'undo', 'save back.tmj');
  expect(layersOf('level.tmj')).toMatchObject([{ data: [1, 1, 0] }, { data: [0, 4, 0] }, { objects: [{ id: 1 }] }]);
  expect([layersOf('fresh.tmj').length, layersOf('back.tmj').length]).toEqual([1, 3]);
});

test('no file that an input needs is replaced, nor an input that holds more', () => {
  const picture = write('own.tiles.png', readFileSync(scratch('art/sheet.png')));
  const set = write('own.json', JSON.stringify([{ name: 'a', edges: 'FFFF', image: picture }]));
  const cases = [
    [['a', '--set', set], 'own.tmj', /own\.tiles\.png is an input/],
    [[write('art/one.tmx', map([[1]])), '--images', 'none'], 'art/sheet.png', /sheet\.png is an input/],
    [[write('noted.txt', '# Mine\nL ?')], 'noted.txt', /its comments/],
    [[write('noted.json', '{"title": "Mine", "cells": [["L"]]}')], 'noted.json', /its "title"/],
  ];
  for (const [args, output, cause] of cases) {
    expect(refusal(['tiles', 'draw', ...args, '-o', output])).toMatch(cause);
  }
  run([
    'tiles',
    'solve',
    write('plain.json', '{"cells": [["L", "?"]], "pinned": [[0, 0]]}'),
    '--seed',
    5,
    '-o',
    'plain.json',
  ]);
  run(['tiles', 'draw', 'plain.json', '-o', 'plain.json']);
  expect(JSON.parse(read('plain.json'))).toMatchObject({ seed: 5, pinned: [[0, 0]] });
});

test('through a linked folder, a map finds its tileset and that its picture, and is written back so', () => {
  write('game/sets/land.tsx', tileset().replace('sheet.png', '../../art/sheet.png'));
  write('game/maps/one.tmx', map([[1]], { tilesets: '<tileset firstgid="1" source="../sets/land.tsx"/>' }));
  for (const folder of ['maps', 'sets']) symlinkSync(`game/${folder}`, scratch(`my-${folder}`));
  run(['tiles', 'draw', 'my-maps/one.tmx', '-o', 'my-maps/one.tmj', '-o', 'one.png']);
  expect(JSON.parse(read('game/maps/one.tmj')).tilesets[0].source).toBe('../sets/land.tsx');
  write('two.tmx', map([[1]], { tilesets: '<tileset firstgid="1" source="my-sets/land.tsx"/>' }));
  run(['tiles', 'draw', 'two.tmx', '-o', 'two.png']);
  run(['tiles', 'draw', '0', '--set', 'my-sets/land.tsx', '-o', 'three.png']);
  expect([read('two.png'), read('three.png')]).toEqual([read('one.png'), read('one.png')]);
});
