// Picture files as pixels, for picture puzzles.
import { argument } from '../core/arguments.ts';
import type { Size } from '../core/size.ts';
import { type PictureFile, readPictureFile, uprightPicture } from '../drawing/picture-file.ts';
import { element, svgDocument } from '../drawing/svg.ts';
import { imageArgument } from '../sliding/arguments.ts';
import { middlePart, type Pieces } from '../sliding/diagram/faces.ts';
import { defaultTileSize, pictureSize } from '../sliding/diagram/svg.ts';
import type { Pixels } from '../sliding/index.ts';
import { cutPart, straighten } from './pixels.ts';
import { encodePng } from './png-stream.ts';
import { type Raster, rasterise } from './raster.ts';
import { FILE, joinChunks, readBytes } from './read.ts';
import { checkDecoded } from './tile-images.ts';

/** The right way up, and scaled down if a side is longer than `longest`. */
async function decode(picture: PictureFile, longest = Infinity, file?: string): Promise<Raster> {
  const { markup, ...size } = uprightPicture(picture);
  const scale = Math.min(1, longest / Math.max(size.width, size.height));
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  const scaled = element('g', { transform: `scale(${width / size.width} ${height / size.height})` }, markup);
  const raster = await rasterise(svgDocument({ width, height, title: 'Picture' }, scaled));
  checkDecoded(picture, raster, file);
  return raster;
}

/** Reads a picture file, and refuses one that can't be drawn. */
export async function openPicture(file: string): Promise<PictureFile> {
  const picture = readPictureFile(await readBytes(file), file);
  await decode(picture, 64, file);
  return picture;
}

/** The pixels of a PNG, JPEG or GIF, from its file's name or its bytes. A photograph is turned as its EXIF says. */
export async function loadPixels(source: string | Uint8Array): Promise<Pixels> {
  const file = typeof source === 'string' || source instanceof URL ? argument('source', FILE, source) : undefined;
  const picture = file === undefined ? imageArgument(source, 'source') : readPictureFile(await readBytes(file), file);
  const { width, height, pixels } = await decode(picture, Infinity, file);
  straighten(pixels);
  return { width, height, data: pixels };
}

async function* linesOf(square: Uint8Array, side: number): AsyncGenerator<Uint8Array> {
  const lines = new Uint8Array(side * (4 * side + 1));
  for (let row = 0; row < side; row++)
    lines.set(square.subarray(4 * side * row, 4 * side * (row + 1)), row * (4 * side + 1) + 1);
  yield lines;
}

/** The renderer decodes a picture anew for every tile of every frame, so each tile gets a small one of its own. */
export async function cutIntoPieces(
  picture: PictureFile,
  board: Size,
  tileSize = defaultTileSize(board),
): Promise<Pieces> {
  pictureSize(board, tileSize);
  const raster = await decode(picture);
  const { x, y, width } = middlePart(raster, board);
  const pitch = width / board.width;
  const side = Math.max(1, Math.round(Math.min(tileSize, pitch)));
  const pieces: string[] = [];
  for (let cell = 0; cell < board.width * board.height; cell++) {
    const [left, top] = [x + (cell % board.width) * pitch, y + Math.floor(cell / board.width) * pitch];
    const length = Math.max(1, Math.floor(pitch));
    const square = cutPart(
      raster,
      { x: Math.floor(left), y: Math.floor(top), width: length, height: length },
      { width: side, height: side },
    );
    straighten(square);
    const png = await joinChunks(encodePng(side, side, linesOf(square, side)));
    pieces.push(`data:image/png;base64,${Buffer.from(png).toString('base64')}`);
  }
  return { pieces };
}
