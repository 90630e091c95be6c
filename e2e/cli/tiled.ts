// Tiled's own renderer, as the judge of the maps that we write.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { decodePicture } from '../../src/node/tile-images.ts';
import { readPicture } from '../../src/tiles/diagram/picture.ts';
import { scratch } from './run.ts';

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
export const tmxrasterizer = (...args) => spawnSync('tmxrasterizer', args, { cwd: scratch(), env });
export const lacksTiled = () => Boolean(tmxrasterizer('--help').error) && !process.env.CI;

export const pixelsOf = (name) => decodePicture(readPicture(readFileSync(scratch(name)), name));

export async function expectTiledToDraw(mapFile, picture, ...options: string[]) {
  expect(tmxrasterizer('--no-smoothing', ...options, mapFile, 'tiled.png').status).toBe(0);
  const [theirs, ours] = [await pixelsOf('tiled.png'), await pixelsOf(picture)];
  expect([theirs.width, theirs.height]).toEqual([ours.width, ours.height]);
  // With a tileset that it can't find, Tiled draws a blank picture and calls it success.
  expect(new Set(ours.pixels).size).toBeGreaterThan(20);
  expect(Buffer.compare(theirs.pixels, ours.pixels)).toBe(0);
}
