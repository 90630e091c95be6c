import { open } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { argument, optionsOf } from '../core/arguments.ts';
import type { DecodeOptions } from '../core/decode.ts';
import { checkFileSize } from '../core/limits.ts';
import { explainFileError } from './file-errors.ts';

const CHUNK_BYTES = 64 * 1024;

/** Passes chunks on until they add up to more than the limit on a file. */
async function* withinLimit(chunks: AsyncIterable<Uint8Array>, file?: string): AsyncGenerator<Uint8Array> {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    checkFileSize(total, file);
    yield chunk;
  }
}

async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    const handle = await open(file);
    try {
      checkFileSize((await handle.stat()).size, file);
      for (;;) {
        const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(CHUNK_BYTES));
        if (bytesRead === 0) return;
        yield buffer.subarray(0, bytesRead);
      }
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw explainFileError(error, 'read', file);
  }
}

// A pipe or device has no size to check beforehand, so the chunks are counted as well.
const readChunks = (file: string): AsyncGenerator<Uint8Array> => withinLimit(chunksOf(file), file);

export async function joinChunks(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

export const readBytes = (file: string): Promise<Uint8Array> => joinChunks(readChunks(file));

/** Like `readText`, piece by piece as it arrives. With no file, it reads standard input. */
export async function* streamText(
  file: string | undefined,
  { encoding, onWarning }: DecodeOptions,
): AsyncGenerator<string> {
  // The decoders take longer to load than a command with no file takes to run.
  const { decodeChunks } = await import('../core/decode.ts');
  const chunks = file === undefined ? withinLimit(process.stdin) : readChunks(file);
  yield* decodeChunks(chunks, { encoding, onWarning: (warning) => onWarning?.({ ...warning, file }) });
}

/** A file's name, or its `file:` URL. */
export const FILE = v.union(
  [
    v.string(),
    v.pipe(
      v.instance(URL),
      v.check(({ protocol }) => protocol === 'file:'),
      v.transform((url) => fileURLToPath(url)),
    ),
  ],
  "a file's name",
);

/** Reads a file in UTF-8, UTF-16, Windows-1252 or a named encoding, with any line ends. */
export async function readText(file: string, options?: DecodeOptions): Promise<string> {
  let text = '';
  for await (const piece of streamText(argument('file', FILE, file), optionsOf(options, { encoding: v.string() })))
    text += piece;
  return text;
}
