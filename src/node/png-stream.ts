// Writes a PNG as its rows arrive, so that a picture of any size is never whole in memory.
import { pipeline, Readable } from 'node:stream';
import { crc32, createDeflate } from 'node:zlib';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
/** Past this many pixels, harder compression costs seconds and saves little. */
const LARGE = 4_000_000;

function chunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `bands` hold whole rows, each a zero byte (no filter) and then its pixels. */
export async function* encodePng(
  width: number,
  height: number,
  bands: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const header = Buffer.from([...Array(8).fill(0), ...EIGHT_BIT_RGBA]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  yield SIGNATURE;
  yield chunk('IHDR', header);
  const deflate = createDeflate({ level: width * height > LARGE ? 2 : 6, chunkSize: 2 ** 20 });
  // A failure in `bands` destroys `deflate`, and so is thrown by the loop that reads it.
  pipeline(Readable.from(bands, { highWaterMark: 1 }), deflate, () => undefined);
  for await (const data of deflate) yield chunk('IDAT', data);
  yield chunk('IEND', new Uint8Array());
}
