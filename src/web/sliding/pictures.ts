// Pictures for the tiles and for reading, as canvases.
import { InputError } from '../../core/errors.ts';
import { checkFileSize } from '../../core/limits.ts';
import type { Size } from '../../core/size.ts';
import type { PictureFile } from '../../drawing/picture-file.ts';
import type { Frame, Pixels } from '../../sliding/index.ts';

/** A picture is kept, and read, at up to this many pixels a side. */
const LONGEST_SIDE = 1400;
const JPEG_QUALITY = 0.88;

function paint(source: CanvasImageSource, part: Frame, shape: Size): HTMLCanvasElement {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(shape.width, shape.height));
  const [width, height] = [shape.width, shape.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, part.x, part.y, part.width, part.height, 0, 0, width, height);
  return canvas;
}

/** Any picture that the browser can show, the right way up and on white. */
export async function openImage(file: Blob & { name?: string }): Promise<HTMLCanvasElement> {
  checkFileSize(file.size, file.name);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    return paint(image, { x: 0, y: 0, ...size }, size);
  } catch {
    throw new InputError('This is not a picture that the browser can show. Save it as a PNG or JPEG.', {
      file: file.name,
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const pixelsOf = (canvas: HTMLCanvasElement): Pixels =>
  (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height);

export const pictureOf = (canvas: HTMLCanvasElement): PictureFile => ({
  url: canvas.toDataURL('image/jpeg', JPEG_QUALITY),
  width: canvas.width,
  height: canvas.height,
});

/** Part of a picture, stretched so that each of a board's square cells holds one piece of it. */
export function stretched(canvas: HTMLCanvasElement, part: Frame, board: Size): PictureFile {
  const side = Math.max(part.width / board.width, part.height / board.height);
  return pictureOf(paint(canvas, part, { width: side * board.width, height: side * board.height }));
}

export const isImage = ({ type }: Blob): boolean => type.startsWith('image/');
