import { channelsOf } from '../../../drawing/palette.ts';
import { cropOf, type Picture } from '../../../tiles/diagram/picture.ts';
import { bytesOfUrl } from './pictures.ts';
import { createPen } from './trace.ts';

function clearColour(pen: OffscreenCanvasRenderingContext2D, colour: string): void {
  const [red, green, blue] = channelsOf(colour);
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
  pen.putImageData(image, 0, 0);
}

const decode = (url: string) => createImageBitmap(new Blob([bytesOfUrl(url)]));

/** Makes a function that draws a user's picture as a tile. A sheet is decoded once for all the tiles on it. */
export function createPictureCutter(): (picture: Picture, rotation: number, size: number) => Promise<ImageBitmap> {
  const sheets = new Map<string, Promise<ImageBitmap>>();
  return async (picture, rotation, size) => {
    const decoding = sheets.get(picture.url) ?? decode(picture.url);
    if (picture.crop) sheets.set(picture.url, decoding);
    const whole = await decoding;
    // Cutting comes first, or smoothing would bleed one tile of a sheet into the next.
    const { x, y, width, height } = cropOf({ ...picture, width: whole.width, height: whole.height });
    const part = createPen(width, height);
    part.drawImage(whole, -x, -y);
    if (!picture.crop) whole.close();
    if (picture.transparent) clearColour(part, picture.transparent);

    const pen = createPen(size);
    pen.imageSmoothingEnabled = !picture.crop || size < width;
    pen.imageSmoothingQuality = 'high';
    pen.translate(size / 2, size / 2);
    pen.rotate(((rotation + (picture.turn ?? 0)) * Math.PI) / 180);
    pen.scale(picture.mirror ? -1 : 1, 1);
    pen.drawImage(part.canvas, -size / 2, -size / 2, size, size);
    return pen.canvas.transferToImageBitmap();
  };
}
