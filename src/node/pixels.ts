// Blocks of pixels, four bytes each, with the colours multiplied by alpha as in a Raster.
import type { Size } from '../core/size.ts';
import type { TileImage } from '../tiles/rules/tile-set.ts';
import type { Raster } from './raster.ts';

type Crop = NonNullable<TileImage['crop']>;

/** For each of `size` pixels, the `length` source pixels from `start` on that it covers, and by how much. */
function coverage(start: number, length: number, size: number): { at: number; share: number }[][] {
  const step = length / size;
  return Array.from({ length: size }, (_, index) => {
    const [from, to] = [(index * length) / size, ((index + 1) * length) / size];
    return Array.from({ length: Math.ceil(to) - Math.floor(from) }, (_, offset) => {
      const at = Math.floor(from) + offset;
      return { at: start + at, share: (Math.min(to, at + 1) - Math.max(from, at)) / step };
    });
  });
}

/**
 * Scales by averaging areas, which copies exactly at the same size and keeps pixel art crisp when it enlarges. It gives
 * the result's `lines` from `top`.
 */
export function cutPart({ width, pixels }: Raster, crop: Crop, size: Size, top = 0, lines = size.height): Uint8Array {
  const part = new Uint8Array(size.width * lines * 4);
  const columns = coverage(crop.x, crop.width, size.width);
  const sum = new Float64Array(4);
  let written = 0;
  for (const rows of coverage(crop.y, crop.height, size.height).slice(top, top + lines)) {
    for (const covered of columns) {
      sum.fill(0.5);
      for (const row of rows) {
        for (const { at, share } of covered) {
          const source = (row.at * width + at) * 4;
          for (let channel = 0; channel < 4; channel++) sum[channel] += pixels[source + channel] * share * row.share;
        }
      }
      for (let channel = 0; channel < 4; channel++) part[written++] = sum[channel];
    }
  }
  return part;
}

/** Mirrors left and right if asked, then turns clockwise. */
export function orient({ width, height, pixels }: Raster, degrees: number, mirror = false): Raster {
  const source = new Uint32Array(pixels.buffer);
  const target = new Uint32Array(source.length);
  const turns = (degrees / 90) & 3;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = turns & 1 ? x * height + height - 1 - y : y * width + x;
      target[turns & 2 ? target.length - 1 - at : at] = source[y * width + (mirror ? width - 1 - x : x)];
    }
  }
  const size = turns & 1 ? { width: height, height: width } : { width, height };
  return { ...size, pixels: new Uint8Array(target.buffer) };
}

export function paintOver(under: Uint8Array, over: Uint8Array): void {
  for (let at = 0; at < over.length; at += 4) {
    if (over[at + 3] === 0) continue;
    const showing = 1 - over[at + 3] / 255;
    for (let channel = at; channel < at + 4; channel++) under[channel] = over[channel] + under[channel] * showing + 0.5;
  }
}

/** Undoes the multiplying by alpha, as a PNG wants. */
export function straighten(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3];
    if (alpha === 255 || alpha === 0) continue;
    for (let channel = at; channel < at + 3; channel++)
      pixels[channel] = Math.min(255, (pixels[channel] * 255) / alpha + 0.5);
  }
}
