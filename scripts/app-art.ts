// The first screen's pictures, drawn by the games themselves when the app is built.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encodeWebp, { init as loadEncoder } from '@jsquash/webp/encode.js';
import { drawMeeple } from '../src/carcassonne/diagram/meeple.ts';
import { toSvg as drawCheckers } from '../src/checkers/diagram/svg.ts';
import { parsePosition } from '../src/checkers/notation/position.ts';
import { svgDocument } from '../src/drawing/svg.ts';
import { rasterise } from '../src/node/raster.ts';
import { toSvg as drawSliding } from '../src/sliding/diagram/svg.ts';
import { parseBoard } from '../src/sliding/index.ts';
import { toSvg as drawTiles } from '../src/tiles/diagram/svg.ts';
import { parseLayout } from '../src/tiles/notation/read.ts';

const MAP = ['Rr C@180 L', 'CRr@270 RCr RFr', 'Cc.1@180 RrC@270 RRR'].join('\n');
const MAP_TILE_PIXELS = 140;
const OPENING = '11-15 23-19 8-11 22-17 4-8 17-13 15-18';

/** As vectors, even four tiles of countryside would take nearly half of the first screen's 100 kB. */
async function toWebp(svg: string): Promise<Uint8Array> {
  const { width, height, pixels } = await rasterise(svg);
  // The encoder would fetch its code, which Node can't do from a file.
  const encoderFile = createRequire(import.meta.url).resolve('@jsquash/webp/codec/enc/webp_enc_simd.wasm');
  await loadEncoder({ wasmBinary: new Uint8Array(readFileSync(encoderFile)).buffer });
  const image = { width, height, data: new Uint8ClampedArray(pixels), colorSpace: 'srgb' } as const;
  return new Uint8Array(await encodeWebp(image, { quality: 55, method: 6, use_sharp_yuv: 1 }));
}

/** Only the meeples: the card stands them on the map's picture, which the first screen has anyway. */
const drawMeeples = () =>
  svgDocument(
    { width: 420, height: 420, viewBox: '0 0 240 240', title: 'Meeples' },
    drawMeeple(3, { x: 186, y: 72, scale: 2 }),
    drawMeeple(2, { x: 62, y: 96, scale: 2.4 }),
    drawMeeple(1, { x: 146, y: 168, scale: 3 }),
  );

export async function drawGameArt(): Promise<Record<string, string | Uint8Array>> {
  return {
    'art/carcassonne.svg': drawMeeples(),
    'art/sliding.svg': drawSliding(parseBoard('1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11')),
    'art/tiles.webp': await toWebp(drawTiles(parseLayout(MAP), { tileSize: MAP_TILE_PIXELS })),
    'art/checkers.svg': drawCheckers(parsePosition(OPENING), { numbers: false }),
  };
}
