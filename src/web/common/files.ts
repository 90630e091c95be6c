import { type DecodeOptions, decodeText } from '../../core/decode.ts';
import { checkFileSize, checkPictureSize } from '../../core/limits.ts';

const MS_TO_START_DOWNLOAD = 60_000;

/** A user's file as text, whatever its encoding and line ends. */
export async function readFileText(file: File, options?: DecodeOptions): Promise<string> {
  checkFileSize(file.size, file.name);
  return decodeText(new Uint8Array(await file.arrayBuffer()), options);
}

/** A file's name without its folder and extension. */
export const stemOf = (file: string): string => file.replace(/^.*\/|(?<=.)\.\w+$/g, '');

export function download(name: string, content: Blob | string): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: 'application/octet-stream' }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MS_TO_START_DOWNLOAD);
}

export const svgBlob = (svg: string): Blob => new Blob([svg], { type: 'image/svg+xml' });

/** Renders a drawing at its own width and height. Any pictures in it must be `data:` URLs. */
export async function svgToCanvas(
  svg: string,
  settings?: CanvasRenderingContext2DSettings,
): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(svg));
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    checkPictureSize(width, height, 'Save it as SVG instead.');
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d', settings)?.drawImage(image, 0, 0);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function svgToPng(svg: string): Promise<Blob> {
  const canvas = await svgToCanvas(svg);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (png) return png;
  throw new Error(`This browser can't make a picture of ${canvas.width}x${canvas.height}. Save it as SVG instead.`);
}
