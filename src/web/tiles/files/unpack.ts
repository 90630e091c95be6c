// What the user opened, as texts and pictures. Files are told apart by what they hold, and archives are looked into.
import { unzipSync } from 'fflate';
import { decodeText } from '../../../core/decode.ts';
import { InputError } from '../../../core/errors.ts';
import { checkFileSize } from '../../../core/limits.ts';
import type { Picture } from '../../../tiles/index.ts';
import { openPicture } from '../art/pictures.ts';

export const ACCEPTED = '.json,.txt,.csv,.tsv,.md,.xml,.tmx,.tmj,.tsx,.tsj,.png,.jpg,.jpeg,.gif,.zip';

export interface Unpacked {
  readonly texts: Map<string, string>;
  readonly pictures: Map<string, Picture>;
  /** The texts that are not Unicode, and so were read as Windows-1252. */
  readonly doubted: File[];
}

type Bytes = Uint8Array<ArrayBuffer>;

const startsWith = (bytes: Bytes, signature: RegExp) => signature.test(String.fromCharCode(...bytes.subarray(0, 6)));
const isPicture = (name: string, bytes: Bytes) =>
  /\.(png|jpe?g|gif|webp|bmp|avif|svg)$/i.test(name) || startsWith(bytes, /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/);

/** Leaves out folders, hidden files and what we don't read, such as a licence. */
function unzip(bytes: Bytes, file: string): [string, Bytes][] {
  const isWanted = (name: string) =>
    ACCEPTED.split(',').some((extension) => extension !== '.zip' && name.toLowerCase().endsWith(extension)) &&
    !/(^|\/)(\.|__MACOSX|read-?me|licen[cs]e)/i.test(name);
  let total = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        total += isWanted(name) ? originalSize : 0;
        checkFileSize(total, file);
        return isWanted(name);
      },
    });
    if (total === 0)
      throw new InputError('The archive holds no tiles, map or pictures. Choose another file.', { file });
    return Object.entries(entries) as [string, Bytes][];
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The archive is damaged. Unpack it yourself, and open its files.', { file });
  }
}

async function bytesOf(file: File): Promise<Bytes> {
  checkFileSize(file.size, file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError("It can't be read. If it is a folder, open the files in it, or zip it.", { file: file.name });
  }
}

export async function unpack(files: readonly File[]): Promise<Unpacked> {
  const unpacked: Unpacked = { texts: new Map(), pictures: new Map(), doubted: [] };
  for (const file of files) {
    const whole = await bytesOf(file);
    const isArchive = whole[2] < 8 && startsWith(whole, /^PK/);
    for (const [name, bytes] of isArchive ? unzip(whole, file.name) : [[file.name, whole] as const]) {
      const onWarning = () => unpacked.doubted.push(new File([bytes], name));
      if (isPicture(name, bytes)) unpacked.pictures.set(name, await openPicture(bytes, name));
      else unpacked.texts.set(name, decodeText(bytes, { onWarning }));
    }
  }
  return unpacked;
}
