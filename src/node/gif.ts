// A solution as an animation. After the first frame, each holds only the two cells that its move changes.
import { createRequire } from 'node:module';
import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/phrases.ts';
import { type AnimationOptions, animate, type Still } from '../sliding/diagram/animation.ts';
import { check } from '../sliding/rules/check.ts';
import type { Position } from '../sliding/rules/position.ts';
import { type Raster, rasterise } from './raster.ts';

type Palette = number[][];

/** gifenc has no types of its own. */
interface Gifenc {
  quantize(pixels: Uint8Array, colours: number): Palette;
  applyPalette(pixels: Uint8Array, palette: Palette): Uint8Array;
  GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
    bytesView(): Uint8Array;
  };
}

const MOST_MOVES = 5000;
const KEEP_FRAME = 1;
/** A frame starts with its timing and a separator, and then gives its place, which gifenc always writes as 0, 0. */
const PLACE_OFFSET = 9;

// gifenc reads a whole buffer, whatever part of it the pixels are.
const pixelsOf = (...rasters: Raster[]) => new Uint8Array(Buffer.concat(rasters.map(({ pixels }) => pixels)));

/** Draws the moves of these tiles on a sliding puzzle, such as a solution's, as an animated GIF. */
export async function toGif(
  position: Position,
  tiles: readonly number[],
  options: AnimationOptions = {},
): Promise<Uint8Array> {
  if (tiles.length > MOST_MOVES) {
    throw new InputError(
      `The limit for a GIF is ${withCommas(MOST_MOVES)} moves, and there are ${withCommas(tiles.length)}.`,
    );
  }
  const replay = check(position, { goal: options.goal, moves: tiles });
  if (replay.status === 'illegal') throw new InputError(replay.reason);

  const { GIFEncoder, quantize, applyPalette }: Gifenc = createRequire(import.meta.url)('gifenc');
  const { first, changes, goal } = animate(position, tiles, options);
  const palette = quantize(pixelsOf(await rasterise(first.svg), await rasterise(goal)), 256);
  const gif = GIFEncoder();
  const add = async ({ svg, ms }: Still, frameOptions: object) => {
    const raster = await rasterise(svg);
    const indexes = applyPalette(pixelsOf(raster), palette);
    gif.writeFrame(indexes, raster.width, raster.height, { delay: ms, dispose: KEEP_FRAME, ...frameOptions });
  };
  await add(first, { palette });
  for (const still of changes) {
    const at = gif.bytesView().length + PLACE_OFFSET;
    await add(still, {});
    gif.bytesView().set([still.x, still.x >> 8, still.y, still.y >> 8], at);
  }
  gif.finish();
  return gif.bytes();
}
