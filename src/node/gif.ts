// A solution as an animation. After the first frame, each holds only the two cells that its move changes.
import { createRequire } from 'node:module';
import { LIMIT, SIGNAL } from '../core/arguments.ts';
import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/phrases.ts';
import { FLAG, imageArgument, LATER, movesArgument, problemAndOptions } from '../sliding/arguments.ts';
import { type AnimationOptions, type Area, animate, type Still } from '../sliding/diagram/animation.ts';
import { defaultTileSize, type Look } from '../sliding/diagram/svg.ts';
import { singleSlides } from '../sliding/rules/check.ts';
import { filledGoal, goalPosition } from '../sliding/rules/goal.ts';
import type { Position } from '../sliding/rules/position.ts';
import type { Solution } from '../sliding/solver/types.ts';
import { cutIntoPieces } from './puzzle-pictures.ts';
import { type RenderOptions, rasterise } from './raster.ts';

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
/** The picture's size follows the signature. gifenc writes that of the first frame. */
const SIZE_OFFSET = 6;

const littleEndian = (...words: number[]) => words.flatMap((word) => [word, word >> 8]);

/** Pixels that are rendered at once, and that are compressed at once. Each takes a fraction of a second. */
const BAND_PIXELS = 2 ** 19;
const FRAME_PIXELS = 2 ** 23;

/** Cuts an area into bands of whole rows. */
function* bandsOf(area: Area, mostPixels: number): Generator<Area> {
  const rows = Math.floor(mostPixels / area.width);
  for (let top = 0; top < area.height; top += rows)
    yield { ...area, y: area.y + top, height: Math.min(rows, area.height - top) };
}

// gifenc reads a whole buffer, whatever part of it the pixels are.
const pixelsOf = async ({ draw }: Still, area: Area) => new Uint8Array((await rasterise(draw(area))).pixels);

/** The start and the goal have every colour that the tiles can take. A small drawing shows them as well as a large one. */
async function sampleColours(start: Position, { tileSize = Infinity, ...options }: Look): Promise<Uint8Array> {
  const look = {
    ...options,
    tileSize: Math.min(tileSize, defaultTileSize(start), 1200 / Math.max(start.width, start.height)),
  };
  const stills = [start, filledGoal(goalPosition(look.goal, start), start.tiles)].map(
    (position) => animate(position, [], look).first,
  );
  return new Uint8Array(Buffer.concat(await Promise.all(stills.map((still) => pixelsOf(still, still.area)))));
}

/** Paints stills over one another. `sample` has pixels of every colour that they use. */
export async function encodeGif(
  { first, changes }: { first: Still; changes: Iterable<Still> },
  sample: Uint8Array,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const { GIFEncoder, quantize, applyPalette }: Gifenc = createRequire(import.meta.url)('gifenc');
  const palette = quantize(sample, 256);
  const gif = GIFEncoder();

  async function addFrame(still: Still, area: Area, delay: number): Promise<void> {
    const { x, y, width, height } = area;
    const indexes = new Uint8Array(width * height);
    for (const band of bandsOf(area, BAND_PIXELS)) {
      signal?.throwIfAborted();
      indexes.set(applyPalette(await pixelsOf(still, band), palette), (band.y - y) * width);
    }
    const at = gif.bytesView().length;
    gif.writeFrame(indexes, width, height, { delay, dispose: KEEP_FRAME, palette: at === 0 ? palette : undefined });
    if (at > 0) gif.bytesView().set(littleEndian(x, y), at + PLACE_OFFSET);
  }

  // A huge still is painted by several frames, with no wait between them.
  async function add(still: Still): Promise<void> {
    const parts = [...bandsOf(still.area, FRAME_PIXELS)];
    for (const part of parts) await addFrame(still, part, part === parts.at(-1) ? still.ms : 0);
  }

  await add(first);
  gif.bytesView().set(littleEndian(first.area.width, first.area.height), SIZE_OFFSET);
  for (const still of changes) await add(still);
  gif.finish();
  return gif.bytes();
}

/** Draws the moves of these tiles on a sliding puzzle, such as a solution's, as an animated GIF. */
export async function toGif(
  position: Position,
  tiles: readonly number[] | string | Solution,
  options?: AnimationOptions & RenderOptions,
): Promise<Uint8Array> {
  const known = problemAndOptions(position, options, {
    tileSize: LIMIT,
    image: LATER,
    numbers: FLAG,
    blankMoves: FLAG,
    signal: SIGNAL,
  });
  const moved = [...singleSlides(known.position, movesArgument('tiles', tiles, known.options))];
  if (moved.length > MOST_MOVES) {
    throw new InputError(
      `The limit for a GIF is ${withCommas(MOST_MOVES)} moves, and there are ${withCommas(moved.length)}.`,
    );
  }
  const { image, tileSize } = known.options;
  const pieces = image === undefined ? image : await cutIntoPieces(imageArgument(image), known.position, tileSize);
  const look = { ...known.options, image: pieces };
  const sample = await sampleColours(known.position, look);
  return encodeGif(animate(known.position, moved, look), sample, known.options.signal);
}
