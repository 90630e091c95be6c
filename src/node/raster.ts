import { checkPictureSize } from '../core/limits.ts';

/** Four bytes a pixel: red, green, blue and alpha, with the colours multiplied by alpha. */
export interface Raster {
  width: number;
  height: number;
  pixels: Uint8Array;
}

async function render(svg: string) {
  // Loading the native renderer takes longer than most commands do.
  const { Resvg } = await import('@resvg/resvg-js');
  // Our drawings use no font, and searching the system for fonts is slow.
  const renderer = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });
  checkPictureSize(renderer.width, renderer.height);
  return renderer.render();
}

export async function rasterise(svg: string): Promise<Raster> {
  const { width, height, pixels } = await render(svg);
  return { width, height, pixels };
}

/** Renders the result of any game's `toSvg`, at the drawing's own size. */
export const toPng = async (svg: string): Promise<Uint8Array> => (await render(svg)).asPng();
