import { toPng } from '../../node/raster.ts';
import { type Content, writeWhole } from '../../node/write.ts';
import { interruptible } from './exit.ts';
import { extensionOf } from './options.ts';
import { note } from './output.ts';

async function* until(signal: AbortSignal, pieces: Exclude<Content, string | Uint8Array>) {
  for await (const piece of pieces) {
    signal.throwIfAborted();
    yield piece;
  }
  signal.throwIfAborted();
}

/** Writes a file whole or not at all, even on Ctrl-C. */
export async function saveQuietly(file: string, content: Content): Promise<void> {
  const isReady = typeof content === 'string' || content instanceof Uint8Array;
  await interruptible((signal) => writeWhole(file, isReady ? content : until(signal, content)));
}

/** Writes a file and says so. */
export async function save(file: string, content: Content): Promise<void> {
  await saveQuietly(file, content);
  note(`Wrote ${file}`);
}

/** Writes a drawing as SVG or PNG, by the file's extension. */
export async function savePicture(file: string, svg: string): Promise<void> {
  await save(file, extensionOf(file) === '.png' ? await toPng(svg) : svg);
}
