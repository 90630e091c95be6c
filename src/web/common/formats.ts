// The app's two stored formats: a save, and the query of a link. Each names its version.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../core/errors.ts';

export type LinkFields = Record<string, string>;

const LONGEST_PLAIN_QUERY = 600;
const MOST_LINK_BYTES = 8 * 2 ** 20;
const INFLATE_STEP = 1024;

function checkVersion(found: unknown, known: number): void {
  if (!Number.isInteger(found) || (found as number) < 1) throw new InputError('It does not name its version.');
  if ((found as number) > known) {
    throw new InputError('It comes from a newer version of Boardwright. Update the app to open it.');
  }
}

export const formatSave = (data: unknown, version: number): string => JSON.stringify({ version, data });

export function parseSave(text: string, version: number): unknown {
  let save: { version?: unknown; data?: unknown } | null;
  try {
    save = JSON.parse(text);
  } catch {
    throw new InputError('It is damaged or cut short.');
  }
  checkVersion(save?.version, version);
  return save?.data;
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

/** A short query stays readable; a long one is compressed into the field `z`. */
export function formatLink(fields: LinkFields, version: number): string {
  const plain = String(new URLSearchParams(fields)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return `v=${version}&${plain.length > LONGEST_PLAIN_QUERY ? `z=${pack(plain)}` : plain}`;
}

export function parseLink(query: string, version: number): LinkFields {
  const { v = '1', z, ...fields } = Object.fromEntries(new URLSearchParams(query));
  checkVersion(Number(v), version);
  return z === undefined ? fields : Object.fromEntries(new URLSearchParams(unpack(z)));
}
