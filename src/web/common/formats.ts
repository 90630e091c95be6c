// The two ways in which the app stores a value: a save, and the query of a link. Each names its format's version.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../core/errors.ts';
import type { StoredFormat } from '../../core/stored.ts';

export type LinkFields = Record<string, string>;

const LONGEST_PLAIN_QUERY = 600;
const MOST_LINK_BYTES = 8 * 2 ** 20;
const INFLATE_STEP = 1024;

export const formatSave = (data: unknown, { version }: StoredFormat<unknown>): string =>
  JSON.stringify({ version, data });

export function parseSave<Data>(text: string, format: StoredFormat<Data>): Data {
  let save: { version?: unknown; data?: unknown } | null;
  try {
    save = JSON.parse(text);
  } catch {
    throw new InputError('It is damaged or cut short.');
  }
  return format.read(save?.data, { version: save?.version });
}

function pack(text: string): string {
  const binary = strFromU8(deflateSync(strToU8(text)), true);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Inflates a little at a time, so that a small link can't fill the memory. */
function unpack(packed: string): string {
  const decoder = new TextDecoder();
  let text = '';
  const inflater = new Inflate((chunk, isLast) => {
    text += decoder.decode(chunk, { stream: !isLast });
  });
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    if (bytes.length === 0) throw new RangeError('Nothing to inflate');
    for (let start = 0; start < bytes.length && text.length <= MOST_LINK_BYTES; start += INFLATE_STEP) {
      inflater.push(bytes.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= bytes.length);
    }
  } catch {
    throw new InputError('It is damaged or cut short. Ask for it again, and copy all of it.');
  }
  if (text.length > MOST_LINK_BYTES) throw new InputError('It holds more than the limit of 8 MB. Share a file.');
  return text;
}

/** A short query stays readable; a long one is compressed into the field `z`. A field `v` names an older version. */
export function formatLink({ v, ...fields }: LinkFields, format: StoredFormat<unknown>): string {
  const version = v ?? format.version;
  const plain = String(new URLSearchParams(fields)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return `v=${version}&${plain.length > LONGEST_PLAIN_QUERY ? `z=${pack(plain)}` : plain}`;
}

export function parseLink<Fields>(query: string, format: StoredFormat<Fields>): Fields {
  const { v = '1', z, ...fields } = Object.fromEntries(new URLSearchParams(query));
  return format.read(z === undefined ? fields : Object.fromEntries(new URLSearchParams(unpack(z))), { version: v });
}
