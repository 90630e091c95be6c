import { join } from 'node:path';
import { expect, test } from 'vitest';
import { misuses } from '../core/arguments.fixture.ts';
import { parseBoard, toSvg } from '../sliding/index.ts';
import {
  createDiskStore,
  createThreadedEngine,
  createThreadedSolver,
  gameToGif,
  readText,
  toGif,
  toPng,
} from './index.ts';

const position = parseBoard('1 2/0 3');

test('the exports answer a wrong argument with a result or an InputError', async () => {
  const folder = join(process.env.TEST_FOLDER, 'store');
  const store = createDiskStore({ folder });
  const { signal } = new AbortController();
  const solver = createThreadedSolver({ threads: 1 });
  const samples = {
    gameToGif: {
      args: ['players 2', { turn: 0, grid: true }],
      call: (game, options) => gameToGif(game, { ...options, tileSize: 4 }),
    },
    toPng: [toSvg(position, { tileSize: 4 }), { signal }],
    toGif: {
      args: [position, [3], { goal: 'snail', tileSize: 4, signal }],
      call: (board, tiles, options) => toGif(board, tiles, options?.tileSize ? options : { ...options, tileSize: 4 }),
    },
    readText: [new URL(import.meta.url), { encoding: 'utf-8' }],
    createDiskStore: { args: [{ folder, onWarning() {} }], call: (options) => createDiskStore(options).get('none') },
    'TableStore.set': { args: ['key', Uint8Array.of(1)], call: store.set },
    createThreadedEngine: [{ folder, threads: 2 }],
    createThreadedSolver: [{ store, threads: 2 }],
    'ThreadedSolver.solve': {
      args: ['1 2 3 4/5 6 7 8/9 10 0 11', { seconds: 5, signal, onProgress() {} }],
      call: solver.solve,
    },
  };
  expect(
    await misuses(
      { gameToGif, toPng, toGif, readText, createDiskStore, createThreadedEngine, createThreadedSolver },
      samples,
      [position],
    ),
  ).toEqual([]);
});

test('a GIF takes directions as well as tiles', async () => {
  const preset = parseBoard('4 1 3/7 2 5/0 8 6');
  expect(await toGif(preset, 'D2L', { tileSize: 10 })).toEqual(await toGif(preset, [7, 4, 1], { tileSize: 10 }));
  await expect(toGif(preset, 'DU2')).rejects.toThrow("Move 2 is illegal: 2 tiles can't move up.");
});

test('a huge GIF has its whole size, though its first frame is only the top', async () => {
  const gif = Buffer.from(await toGif(position, [], { tileSize: 1200 }));
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([2976, 2976]);
});

test('rendering lets the event loop run, and stops on a signal', async () => {
  const pngs = async (options) => {
    for (let count = 0; count < 50; count++) await toPng(toSvg(position), options);
  };
  for (const render of [pngs, (options) => toGif(position, 'LRLR', options)]) {
    const controller = new AbortController();
    await toPng(toSvg(position));
    setImmediate(() => controller.abort());
    await expect(render({ signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  }
});
