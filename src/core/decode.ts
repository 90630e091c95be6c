// Bytes to text, for files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ends.
// Node 20's own decoder takes Windows-1252 for Latin-1, which has no curly quotes.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { normaliseLines } from './text.ts';

/** With no byte-order mark, UTF-16 shows by the zero half of its first character. */
function firstDecoder(head: Uint8Array) {
  const encoding = getBOMEncoding(head) ?? (head[0] === 0 ? 'utf-16be' : head[1] === 0 && 'utf-16le');
  return encoding ? new TextDecoder(encoding) : new TextDecoder('utf-8', { fatal: true });
}

/** Decodes one file's bytes in order. What is not UTF-8 is Windows-1252, from that piece on. */
function createDecoder(): (bytes: Uint8Array, stream: boolean) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (bytes, stream) => {
    decoder ??= firstDecoder(bytes);
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      decoder = new TextDecoder('windows-1252');
      return decoder.decode(bytes);
    }
  };
}

/** Decodes a whole file. The text has no byte-order mark, and its lines end with `\n`. */
export const decodeText = (bytes: Uint8Array): string => normaliseLines(createDecoder()(bytes, false));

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
async function* decodePieces(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decode = createDecoder();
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
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const piece of decodePieces(chunks)) {
    if (piece === '') continue;
    const text = normaliseLines(endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    endedInReturn = piece.endsWith('\r');
    if (text !== '') yield text;
  }
}
