// The picture of an isometric map, in bands from the top. Its tiles overlap, so each band gets all that reach into it.
import type { Size } from '../core/size.ts';
import type { IsometricView } from '../tiles/diagram/isometric.ts';
import type { Layer, Scene } from '../tiles/diagram/painter.ts';
import { paintOver, straighten } from './pixels.ts';

const BAND_PIXELS = 1e6;
/** A larger layer is drawn again for each band, and not kept. */
const LARGEST_KEPT = 2 ** 16;

/** Some lines of a layer that is stretched to a size. */
export type Stretch = (layer: Layer, size: Size, top: number, lines: number) => Promise<Uint8Array>;

/** Each line of a band is a zero byte and then its pixels, as `encodePng` takes them. */
export async function* isometricBands(
  view: IsometricView,
  scene: Scene,
  size: number,
  stretch: Stretch,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Uint8Array> {
  const { width, height } = view.sizeAt(size);
  const kept = new Map<Layer, Uint8Array>();
  const most = Math.ceil(BAND_PIXELS / width);
  for (let top = 0; top < height; top += most) {
    const lines = Math.min(most, height - top);
    const band = new Uint8Array(lines * (1 + width * 4));
    const lineOf = (y: number) => band.subarray((y - top) * (1 + width * 4) + 1, (y - top + 1) * (1 + width * 4));
    const part = { x: 0, y: (top - 3) / size, width: view.width, height: (lines + 6) / size };
    for (const { layer, ...place } of view.stamps(scene, part)) {
      const box = view.inPixels(place, size);
      const [first, end] = [Math.max(top, box.y), Math.min(top + lines, box.y + box.height)];
      if (first >= end) continue;
      const isKept = box.width * box.height <= LARGEST_KEPT;
      if (isKept && !kept.has(layer)) kept.set(layer, await stretch(layer, box, 0, box.height));
      const pixels = kept.get(layer) ?? (await stretch(layer, box, first - box.y, end - first));
      const [left, right] = [Math.max(0, -box.x), Math.min(box.width, width - box.x)];
      for (let y = first; y < end; y++) {
        const start = (y - (isKept ? box.y : first)) * box.width;
        paintOver(lineOf(y).subarray((box.x + left) * 4), pixels.subarray((start + left) * 4, (start + right) * 4));
      }
    }
    for (let y = top; y < top + lines; y++) straighten(lineOf(y));
    onProgress?.((top + lines) / height);
    yield band;
  }
}
