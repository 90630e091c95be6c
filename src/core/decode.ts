// Bytes to text, for files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ends.
import { normaliseLines } from './text.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

// Node 20 decodes windows-1252 as Latin-1, which has control characters at 0x80–0x9F.
const WINDOWS_1252_HIGH = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252_HIGH[control.charCodeAt(0) - 0x80]);
}

function decodeEightBit(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes('\ufffd')) return utf8;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Collections are often joined from files in both encodings, so halve until one line is left.
    const middle = bytes.length >> 1;
    const cut = bytes.lastIndexOf(LINE_FEED, middle - 1) + 1 || bytes.indexOf(LINE_FEED, middle) + 1;
    if (cut === 0 || cut === bytes.length) return decodeWindows1252(bytes);
    return decodeEightBit(bytes.subarray(0, cut)) + decodeEightBit(bytes.subarray(cut));
  }
}

function sniffUtf16([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

/** Decodes a whole file. The text has no byte-order mark, and its lines end with `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = sniffUtf16(bytes);
  return normaliseLines(utf16 ? new TextDecoder(utf16).decode(bytes) : decodeEightBit(bytes));
}

function concatenate(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** How much can be decoded now: whole lines if there are any, and never part of a character. */
function decodableLength(bytes: Uint8Array): number {
  const wholeLines = Math.max(bytes.lastIndexOf(LINE_FEED), bytes.lastIndexOf(CARRIAGE_RETURN)) + 1;
  if (wholeLines > 0 || bytes.length < 4096) return wholeLines;
  const lastStart = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return lastStart > bytes.length - 5 ? lastStart : bytes.length;
}

async function* decodePieces(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let held: Uint8Array = new Uint8Array(0);
  let sniffed = false;
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    held = concatenate(held, chunk);
    if (!sniffed) {
      if (held.length < 2) continue;
      const encoding = sniffUtf16(held);
      utf16 = encoding && new TextDecoder(encoding);
      sniffed = true;
    }
    const ready = held.subarray(0, utf16 ? held.length : decodableLength(held));
    yield utf16 ? utf16.decode(ready, { stream: true }) : decodeEightBit(ready);
    held = held.subarray(ready.length);
  }
  yield utf16 ? utf16.decode() : decodeEightBit(held);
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

/** Each line of decoded text, as soon as it is whole. */
export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
