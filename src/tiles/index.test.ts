import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { misuses } from '../core/arguments.fixture.ts';
import * as tiles from './index.ts';
import { map, tileset } from './notation/tiled/files.fixture.ts';

const { baseSet, check, createLayout, formatLayout, parseLayout, PlayGame, solve, toText } = tiles;

const set = {
  name: 'Two',
  start: 'a',
  apart: ['inn'],
  mates: [['x', 'y']],
  tiles: [
    { name: 'a', edges: [...'xyxy'], count: 2, tags: ['inn'], joins: ['NS'], image: { file: 'a.png' } },
    { name: 'b', edges: [...'yxyx'], weight: 2 },
  ],
};
const rules = { copies: 1, start: [0, 0], apart: ['inn'], border: 'x', openEdges: 9, connected: null, require: ['b'] };
const layout = createLayout({ set, cells: [[{ tile: 'a', rotation: 0 }, '?']], rules });
const jpeg = readFileSync(new URL('../../e2e/samples/tile-quarters.jpg', import.meta.url));
const images = new Map([['a', tiles.readPicture(jpeg)]]);
const faults = [{ rule: 'edge', cells: [[0, 0]] }];
const files = new Map([['land.tsx', tileset({ sets: '' })]]);
const pixels = { width: 2, height: 2, data: new Uint8Array(16).fill(255) };
const game = () => new PlayGame({ layout, seed: 1 });

/** It can be drawn, checked and saved. */
const isLayout = (value) =>
  Boolean(toText(value) && check(value)) && !/null,"(width|height)|NaN/.test(formatLayout(value));
const isSet = (value) => isLayout(createLayout({ set: value, size: 1 }));
const onGame = (method, ...args) => ({
  args,
  async call(...given) {
    const played = game();
    await played[method](...given);
    await played.enter('hole 1,0');
    return played.state.layout;
  },
  isSound: isLayout,
});

test('every export answers a mistaken argument with a right result or an InputError', async () => {
  const samples = {
    createLayout: { args: [{ ...layout, size: '2x1' }], isSound: isLayout },
    check: [layout],
    solve: { args: [layout, { seed: 1, steps: 1e5, seconds: 9, onProgress() {} }], isSound: ({ status }) => status },
    countLayouts: { args: [layout, { distinct: true, limit: 5, steps: 1e5 }], isSound: ({ count }) => count >= 0 },
    listLayouts: { args: [layout, () => {}, { limit: 2, steps: 1e5 }], isSound: ({ count }) => count >= 0 },
    checkUnique: { args: [layout, { seed: 1, steps: 1e5 }], isSound: ({ status }) => status },
    createSolver: { args: [{ width: 1, height: 1 }], call: (given) => tiles.createSolver().solve(given) },
    tilesLeft: { args: [layout], isSound: (left) => left.every(({ count }) => !Number.isNaN(count)) },
    tilesThatFit: [layout, [1, 0]],
    cellsThatFit: [layout, 'b'],
    isPlaced: [{ tile: 'a', rotation: 0 }],
    formatCell: [{ tile: 'a', rotation: 90 }],
    formatLayout: {
      args: [layout, { file: 'a.json', workingFolder: '/', seed: 1, pinned: [[0, 0]] }],
      isSound: JSON.parse,
    },
    formatTileSet: { args: [set, { file: 'a.json' }], isSound: JSON.parse },
    mergeTileSets: { args: [[set, baseSet], { onWarning() {} }], isSound: isSet },
    parseLayout: { args: ['a ?', { set, rules, file: 'a.txt', onWarning() {} }], isSound: isLayout },
    openLayout: [map([[0]]), { set, files, layer: 'Ground' }],
    parseTileSet: { args: ['name,edges\na,FFFF', { name: 'mine', file: 'mine.csv', files }], isSound: isSet },
    tileSetNames: [map([[0]]), { files }],
    layerNames: [map([[0]]), { file: 'a.tmx' }],
    referencedFiles: [map([[0]]), { file: 'a.tmx' }],
    learnSample: {
      args: [
        [
          ['a', 'b'],
          ['b', 'a'],
        ],
        { pattern: 2, symmetry: 2, wrap: 'x', ground: true },
      ],
      isSound: isSet,
    },
    parseSample: { args: ['a b\nb a', { pattern: 2, file: 'a.txt', files }], isSound: isSet },
    cellsOfPixels: [pixels, tiles.learnSample(pixels, { pattern: 2 })],
    kindOfFile: ['a ?', { file: 'a.txt' }],
    readPicture: [jpeg, 'a.jpg'],
    toText: [layout, { colour: true, columns: 40, faults }],
    toSvg: [layout, { tileSize: 10, grid: true, faults, images }],
    toSheetSvg: [set, { tileSize: 10, images }],
    'new PlayGame': {
      args: [{ layout, pinned: [[0, 0]], seed: 1, seconds: 9, solver: tiles.createSolver() }],
      isSound: ({ state }) => isLayout(state.layout),
    },
    'PlayGame.restore': { args: [game().state, { seconds: 9 }], call: PlayGame.restore },
    'PlayGame.enter': onGame('enter', 'fill', { signal: new AbortController().signal }),
    'PlayGame.subscribe': onGame('subscribe', () => {}),
    'PlayGame.load': onGame('load', layout, [[0, 0]]),
    'PlayGame.loadSet': onGame('loadSet', set),
  };
  expect(await misuses(tiles, samples, [layout, set, { layout }, check(layout), game(), 'a ?'])).toEqual([]);
});

test('a plain meaning is taken', async () => {
  for (const size of ['9x8', [9, 8], { width: 9, height: 8 }]) {
    expect(createLayout({ size })).toMatchObject({ width: 9, height: 8 });
  }
  expect(new PlayGame({ size: '4x4' }).state.layout.width).toBe(4);
  expect(['L', '?'].map(parseLayout).map(toText)).toEqual(['L', '?']);
  expect(new PlayGame(layout).state.layout.set).toBe(set);
  const loose = { border: 'field', connected: 'none', apart: 'none', require: 'arms', start: 'none', copies: '2' };
  const meant = { border: 'F', connected: null, apart: [], require: ['arms'], start: null, copies: 2 };
  expect(createLayout({ rules: loose }).rules).toMatchObject(meant);
  expect(parseLayout('? ?', { rules: loose }).rules).toMatchObject(meant);
  expect(parseLayout(formatLayout(layout), { rules: { copies: 3 } }).rules).toEqual({ ...rules, copies: 3 });
  expect(toText(createLayout({ set: { tiles: [{ name: 'a', edges: 'FFFF' }] }, size: 1 }))).toBe('?');
  expect((await solve({ width: 3, height: 3 }, { seconds: null })).status).toBe('solved');
});

test('an unknown option or rule is warned of, and a set or a result is not taken for a layout', async () => {
  const warnings = [];
  createLayout({ border: 'F', rules: { boarder: 'F' }, onWarning: ({ message }) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(/"border" is ignored/), expect.stringMatching(/"boarder"/)]);
  await expect(solve(baseSet)).rejects.toThrow(/"layout" must be/);
  expect(() => check({ status: 'solved', layout })).toThrow(/its field "layout"/);
  expect(() => createLayout({ size: '9x8', width: 3 })).toThrow(/"size"/);
});
