// A map for the tiles. It is loaded on use, as it brings the tile maps' solver and art with it.
import { createLayout, InputError, solve, toSvg } from '../../tiles/index.ts';
import { svgBlob } from '../common/files.ts';
import { openImage } from './pictures.ts';

const SIDE = 6;
const TILE_PIXELS = 180;

/** A new landscape each time. */
export async function drawMap(): Promise<HTMLCanvasElement> {
  const result = await solve(createLayout({ width: SIDE, height: SIDE }));
  if (result.status !== 'solved') throw new InputError('No map was found this time. Try again.');
  return openImage(svgBlob(toSvg(result.layout, { tileSize: TILE_PIXELS })));
}
