// Bytes to text, for files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ends.
// Node 20's own decoder takes Windows-1252 for Latin-1, which has no curly quotes.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { InputError, type Warning } from './errors.ts';
import { quote } from './phrases.ts';
import { normaliseLines } from './text.ts';

/** How to turn a file's bytes into text. */
export interface DecodeOptions {
  /** A WHATWG label, such as `windows-1251`. By default UTF-8 or UTF-16, else Windows-1252. A byte-order mark wins. */
  encoding?: string;
  /** Told when the text is read as Windows-1252 for want of an `encoding`. */
  onWarning?(warning: Warning): void;
}

const NOT_UNICODE =
  'This is not UTF-8, so it is read as Windows-1252. If its letters come out wrong, name its encoding (--encoding windows-1251).';

/** The encoding's own name. */
export function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InputError(`There is no encoding ${quote(label)}. Name one such as utf-8, windows-1251 or shift_jis.`);
  }
}

/** Decodes one file's bytes in order. */
function createDecoder({ encoding, onWarning }: DecodeOptions): (bytes: Uint8Array, stream: boolean) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let known: string | undefined;
  return (bytes, stream) => {
    if (!decoder) {
      // With no byte-order mark, UTF-16 shows by the zero half of its first character.
      const unmarked = bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : undefined;
      known = getBOMEncoding(bytes) ?? (encoding === undefined ? unmarked : checkEncoding(encoding));
      decoder = new TextDecoder(known, { fatal: known === undefined || encoding !== undefined });
    }
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      if (known) throw new InputError(`This is not text in ${known}. Name the encoding that it was saved in.`);
      onWarning?.({ message: NOT_UNICODE });
      decoder = new TextDecoder('windows-1252');
      return decoder.decode(bytes);
    }
  };
}

/** Decodes a whole file. The text has no byte-order mark, and its lines end with `\n`. */
export const decodeText = (bytes: Uint8Array, options: DecodeOptions = {}): string =>
  normaliseLines(createDecoder(options)(bytes, false));

function concatenate(chunks: Uint8Array[]): Uint8Array {
  const all = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let end = 0;
  for (const chunk of chunks) {
    all.set(chunk, end);
    end += chunk.length;
  }
  return all;
}

/** Ends each piece at a space or a line end, so that the decoder can change between pieces and cut no character. */
async function* decodePieces(chunks: AsyncIterable<Uint8Array>, options: DecodeOptions): AsyncGenerator<string> {
  const decode = createDecoder(options);
  let held: Uint8Array[] = [];
  for await (const chunk of chunks) {
    const end = chunk.findLastIndex((byte) => byte <= 0x20) + 1;
    if (end > 0) {
      yield decode(concatenate([...held, chunk.subarray(0, end)]), true);
      held = [];
    }
    held.push(chunk.subarray(end));
  }
  yield decode(concatenate(held), false);
}

/** Like `decodeText`, piece by piece as the bytes arrive. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array>,
  options: DecodeOptions = {},
): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const piece of decodePieces(chunks, options)) {
    if (piece === '') continue;
    const text = normaliseLines(endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    endedInReturn = piece.endsWith('\r');
    if (text !== '') yield text;
  }
}
