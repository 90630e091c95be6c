import * as v from 'valibot';
import { argument, optionsOf, SIGNAL, unlessMapIndex } from '../core/arguments.ts';
import { InputError, type Warning } from '../core/errors.ts';
import { checkPictureSize } from '../core/limits.ts';
import { pause } from '../core/search.ts';

/** Four bytes a pixel: red, green, blue and alpha, with the colours multiplied by alpha. */
export interface Raster {
  width: number;
  height: number;
  pixels: Uint8Array;
}

// Our drawings use no font, and searching the system for fonts is slow.
const OPTIONS = { font: { loadSystemFonts: false }, logLevel: 'off' } as const;

// Loading the native renderer takes longer than most commands do.
const loadRenderer = () => import('@resvg/resvg-js');

async function parse(svg: string | Buffer) {
  const { Resvg } = await loadRenderer();
  try {
    return new Resvg(svg, OPTIONS);
  } catch (error) {
    throw new InputError(`The argument "svg" must be a drawing, as toSvg makes: ${(error as Error).message}.`);
  }
}

/**
 * The renderer's memory is freed by finalisers, which run only when the event loop turns. And the garbage collector
 * knows only of pixels that have been asked for. So every drawing pauses, and asks for its pixels.
 */
async function render(svg: string | Buffer) {
  await pause();
  const renderer = await parse(svg);
  checkPictureSize(renderer.width, renderer.height);
  const image = renderer.render();
  return { image, pixels: image.pixels };
}

/** Renders on another thread, beside other work. The caller must have checked the drawing's size. */
export async function rasteriseAside(svg: string): Promise<Raster> {
  const { width, height, pixels } = await (await loadRenderer()).renderAsync(svg, OPTIONS);
  return { width, height, pixels };
}

export async function rasterise(svg: string): Promise<Raster> {
  const { image, pixels } = await render(svg);
  return { width: image.width, height: image.height, pixels };
}

/** How to stop a picture being made. */
export interface RenderOptions {
  /** The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told of an unknown option. */
  onWarning?(warning: Warning): void;
}

const SVG = v.union(
  [
    v.string(),
    v.pipe(
      v.instance(Uint8Array),
      v.transform((bytes) => Buffer.from(bytes)),
    ),
  ],
  'a drawing, as toSvg makes',
);

/** Renders the result of any game's `toSvg`, at the drawing's own size. */
export const toPng = async (svg: string, options?: RenderOptions): Promise<Uint8Array> => {
  const { signal } = optionsOf(unlessMapIndex(options), { signal: SIGNAL });
  signal?.throwIfAborted();
  return (await render(argument('svg', SVG, svg))).image.asPng();
};
