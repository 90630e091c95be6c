// All that a page tells My work about a kind of thing. The page exports its kinds as `KINDS`, and calls `useWork`.
import type { StoredFormat } from '../../../core/stored.ts';
import { formatSave, parseSave } from '../../common/formats.ts';
import { type Content, fingerprint } from './entries.ts';

/** A thing while it is open, such as a `PlayGame`. */
export interface Live {
  subscribe(listener: () => void): () => void;
}

type OldReader<Value> = { read(text: string, before: Value): Value | Promise<Value> }['read'];

export interface Kind<Value extends Live = Live, Data = unknown> {
  /** The page's name in `GAMES`. */
  game: string;
  /** A noun, such as `map`. It is stored, so it never changes. */
  kind: string;
  format: StoredFormat<Data>;
  fresh(): Value;
  /** Plain data. `attach` takes a large text that seldom changes, and gives the key to put in its place. */
  store(value: Value, attach: (text: string) => string): unknown;
  /** Throws if the data is damaged. `shown` is the thing on the page, from which slow parts may be taken over. */
  restore(data: Data, attachments: Content['attachments'], shown?: Value): Value | Promise<Value>;
  /** When one of these is another value, the thing has been edited. */
  edits(value: Value): unknown[];
  /** Likewise for what is saved but is no edit, such as the move that is shown. It never adds a thing or displaces an edit. */
  view?(value: Value): unknown[];
  name(value: Value): string;
  /** SVG or a picture, of any size. */
  thumbnail(value: Value): string | Promise<Blob>;
  download(value: Value): { extension: string; content: Blob | string };
  /**
   * The key of release 1's save in this format. Or several keys, each with a reader that goes on from what the one
   * before it made, or from a fresh thing.
   */
  release1?: string | Record<string, OldReader<Value>>;
}

/** Infers the types. */
export const defineKind = <Value extends Live, Data>(kind: Kind<Value, Data>): Kind<Value, Data> => kind;

/** `earlier` spares hashing the same attachments again. */
export function pack<Value extends Live>(kind: Kind<Value>, value: Value, earlier?: Content): Content {
  const keys = new Map(Object.entries(earlier?.attachments ?? {}).map(([key, text]) => [text, key]));
  const attachments: Content['attachments'] = {};
  const data = kind.store(value, (text) => {
    const key = keys.get(text) ?? fingerprint(text);
    attachments[key] = text;
    return key;
  });
  return { save: formatSave(data, kind.format), attachments };
}

export const unpack = async <Value extends Live>(kind: Kind<Value>, content: Content, shown?: Value): Promise<Value> =>
  kind.restore(parseSave(content.save, kind.format), content.attachments, shown);
