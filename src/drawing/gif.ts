// An animation as a GIF. After the first frame, each holds only the part of the picture that changes.
import type { Box } from './geometry.ts';

/** A part of the picture that changes, in pixels, and how long the result is shown. */
export interface Still {
  area: Box;
  /** Any part of the area, as an SVG document. */
  draw(part: Box): string;
  ms: number;
}

export interface Stills {
  first: Still;
  changes: Iterable<Still>;
  /** Small SVG documents that between them have every colour. */
  samples: readonly string[];
}

type Palette = number[][];

/** What Node and a page each supply in their own way. */
export interface GifTools {
  /** The package, which has no types of its own. */
  gifenc: {
    quantize(pixels: Uint8Array, colours: number): Palette;
    applyPalette(pixels: Uint8Array, palette: Palette): Uint8Array;
    GIFEncoder(): {
      writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
      finish(): void;
      bytes(): Uint8Array<ArrayBuffer>;
      bytesView(): Uint8Array;
    };
  };
  /** Four bytes a pixel, in a buffer of their own, since gifenc reads the whole of it. */
  pixelsOf(svg: string): Promise<Uint8Array<ArrayBuffer>>;
}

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
function* bandsOf(area: Box, mostPixels: number): Generator<Box> {
  const rows = Math.floor(mostPixels / area.width);
  for (let top = 0; top < area.height; top += rows)
    yield { ...area, y: area.y + top, height: Math.min(rows, area.height - top) };
}

/** Paints stills over one another. */
export async function encodeGif(
  { first, changes, samples }: Stills,
  { gifenc: { GIFEncoder, quantize, applyPalette }, pixelsOf }: GifTools,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const sampled = new Blob(await Promise.all(samples.map(pixelsOf)));
  const palette = quantize(new Uint8Array(await sampled.arrayBuffer()), 256);
  const gif = GIFEncoder();

  async function addFrame(still: Still, area: Box, delay: number): Promise<void> {
    const { x, y, width, height } = area;
    const indexes = new Uint8Array(width * height);
    for (const band of bandsOf(area, BAND_PIXELS)) {
      signal?.throwIfAborted();
      indexes.set(applyPalette(await pixelsOf(still.draw(band)), palette), (band.y - y) * width);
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
