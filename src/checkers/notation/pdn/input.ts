import { decodeChunks, decodeText } from '../../../core/decode.ts';
import { normaliseLines } from '../../../core/text.ts';

/** Text or a file's bytes, whole or as they arrive. Bytes may be UTF-8, UTF-16 or Windows-1252. */
export type PdnInput = string | Uint8Array | AsyncIterable<string> | AsyncIterable<Uint8Array>;

const PIECE_LENGTH = 2 ** 16;

/** Decodes the input if it comes as bytes. */
async function* textsOf(input: PdnInput): AsyncGenerator<string> {
  if (typeof input === 'string') yield input;
  else if (input instanceof Uint8Array) yield decodeText(input);
  else {
    const chunks = input[Symbol.asyncIterator]();
    const first = await chunks.next();
    async function* all() {
      try {
        for (let next = first; !next.done; next = await chunks.next()) yield next.value;
      } finally {
        await chunks.return?.();
      }
    }
    yield* typeof first.value === 'string'
      ? (all() as AsyncIterable<string>)
      : decodeChunks(all() as AsyncIterable<Uint8Array>);
  }
}

/** The text in pieces of a bounded length, with plain line ends. */
export async function* piecesOf(input: PdnInput): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const text of textsOf(input)) {
    for (let start = 0; start < text.length; start += PIECE_LENGTH) {
      const piece = text.slice(start, start + PIECE_LENGTH);
      yield normaliseLines(endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
      endedInReturn = piece.endsWith('\r');
    }
  }
}
