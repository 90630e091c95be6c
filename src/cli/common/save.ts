import { InputError } from '../../core/errors.ts';
import { toPng } from '../../node/raster.ts';
import { type Content, writeWhole } from '../../node/write.ts';
import { settings } from './command.ts';
import { interruptible } from './exit.ts';
import { extensionOf } from './options.ts';
import { note } from './output.ts';
import { isInput } from './source.ts';

export interface SaveOptions {
  /**
   * What would be lost if the file is an input, such as "its other games"; undefined if the new one holds all of it.
   * It is asked once the content is made.
   */
  loss?(): string | undefined;
}

/** Refuses to replace an input with less than it holds, unless the user has agreed. Call it early, before long work. */
export function checkReplaceable(file: string, loss: string | undefined): void {
  if (loss === undefined || settings.force || !isInput(file)) return;
  throw new InputError(`${file} is an input, and writing it would lose ${loss}. Choose another name, or add --force.`);
}

/** Writes a file whole or not at all, even on Ctrl-C. */
export async function saveQuietly(file: string, content: Content, { loss }: SaveOptions = {}): Promise<void> {
  async function* pieces(signal: AbortSignal) {
    for await (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
      signal.throwIfAborted();
      yield piece;
    }
    signal.throwIfAborted();
    checkReplaceable(file, loss?.());
  }
  await interruptible((signal) => writeWhole(file, pieces(signal)));
}

/** Writes a file of `-o`, and says so. Unless `loss` says otherwise, it does not replace an input. */
export async function save(
  file: string,
  content: Content,
  { loss = () => 'what it holds' }: SaveOptions = {},
): Promise<void> {
  await saveQuietly(file, content, { loss });
  note(`Wrote ${file}`);
}

/** Writes a drawing as SVG or PNG, by the file's extension. */
export async function savePicture(file: string, svg: string): Promise<void> {
  await save(file, extensionOf(file) === '.png' ? await toPng(svg) : svg);
}
