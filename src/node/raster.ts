import { checkPictureSize } from '../core/limits.ts';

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

async function render(svg: string) {
  const renderer = new (await loadRenderer()).Resvg(svg, OPTIONS);
  checkPictureSize(renderer.width, renderer.height);
  return renderer.render();
}

/** Renders on another thread, beside other work. The caller must have checked the drawing's size. */
export async function rasteriseAside(svg: string): Promise<Raster> {
  const { width, height, pixels } = await (await loadRenderer()).renderAsync(svg, OPTIONS);
  return { width, height, pixels };
}

export async function rasterise(svg: string): Promise<Raster> {
  const { width, height, pixels } = await render(svg);
  return { width, height, pixels };
}

/** Renders the result of any game's `toSvg`, at the drawing's own size. */
export const toPng = async (svg: string): Promise<Uint8Array> => (await render(svg)).asPng();
