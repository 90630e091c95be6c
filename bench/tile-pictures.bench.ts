// Time and peak memory of drawing layouts as PNGs, at 120 pixels a tile.
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { layoutToPng } from '../src/node/tile-png.ts';
import { writeWhole } from '../src/node/write.ts';
import { baseSet, createLayout } from '../src/tiles/index.ts';
import { formatTime, measureNode, PROGRAM, printTable } from './measure.ts';

/** The side of the scans of tiles that players usually have. */
const SCAN_SIZE = 300;

async function writeTilePictures(folder: string): Promise<void> {
  for (const { name } of baseSet.tiles) {
    const layout = createLayout({ cells: [[{ tile: name, rotation: 0 }]] });
    await writeWhole(join(folder, `${name}.png`), layoutToPng(layout, { tileSize: SCAN_SIZE }));
  }
}

function tiles(...args: string[]) {
  const result = measureNode([PROGRAM, 'tiles', ...args]);
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

/** Takes a folder of tile pictures; by default it draws its own. */
export async function run([images]: string[]): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'boardwright-'));
  const [layout, picture] = [join(folder, 'layout.json'), join(folder, 'picture.png')];
  try {
    if (!images) await writeTilePictures(folder);
    const rows = [];
    for (const [size, copies] of [
      ['7x7', '1'],
      ['60x60', '50'],
    ]) {
      tiles('solve', '--size', size, '--copies', copies, '--seed', '1', '-o', layout);
      for (const options of [[], ['--images', images ?? folder]]) {
        const { ms, megabytes } = tiles('draw', layout, '-o', picture, ...options);
        const fileMegabytes = (await stat(picture)).size / 2 ** 20;
        rows.push([
          size,
          options[0] ?? 'built-in',
          formatTime(ms),
          `${Math.round(megabytes)} MB`,
          `${fileMegabytes.toFixed(1)} MB`,
        ]);
      }
    }
    printTable(['Layout', 'Art', 'Time', 'Peak memory', 'PNG'], rows);
  } finally {
    await rm(folder, { recursive: true });
  }
}
