// Whatever is stored, in a file, a link or the browser, has a format with a name, a version and a schema:
//
//   const MAP_SAVE = storedFormat({ name: 'saved map', version: 1, schema: v.object({ seed: v.number() }) });
//   const { seed } = MAP_SAVE.read(JSON.parse(text));
import * as v from 'valibot';
import { InputError, type Place } from './errors.ts';
import { quote } from './phrases.ts';

export type Path = readonly (string | number)[];
export type Fields = Record<string, unknown>;

/** Finds where a part of a value stands in its file. It may be slow, and is called only for messages. */
export type Locator = (path: Path) => Place;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return isFields(value) ? 'an object' : String(value);
}

/** The value in the schema's shape. A schema's own messages say what would be right, such as "true or false". */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  subject: string,
  locate: Locator = () => ({}),
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true, message: whatIsWanted });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const field = path.findLast((key) => typeof key === 'string');
  const mistake =
    issue.input === undefined && field
      ? `${subject} has no "${field}". Add it.`
      : `${subject} has ${shown(issue.input)}${field ? ` as its "${field}"` : ''}. Write ${issue.message}.`;
  throw new InputError(mistake, locate(path));
}

const KINDS = new Map([
  ['string', 'text in quotes'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
  ['Array', 'a list in [ ]'],
  ['Object', 'an object in { }'],
]);

/** What would be right, for a schema that has no message of its own. */
export const whatIsWanted = ({ expected }: v.BaseIssue<unknown>): string =>
  KINDS.get(expected ?? '') ?? expected ?? 'another value';

export interface StoredFormat<Value> {
  readonly name: string;
  /** The version that is written. Every earlier one is read too, and a value that names none is version 1. */
  readonly version: number;
  /** Checks a stored value, trusting nothing in it. `version` is for a value that does not hold its own. */
  read(data: unknown, options?: { version?: unknown; locate?: Locator }): Value;
}

export type StoredValue<Format> = Format extends StoredFormat<infer Value> ? Value : never;

export interface FormatSpec<Value> {
  /** What a message calls it, such as "layout" or "saved game". */
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** Whether people write it by hand. A mistake is then told with its cure; in any other format it is damage. */
  isEditable?: boolean;
}

function checkVersion(found: unknown, { name, version, isEditable }: FormatSpec<unknown>): void {
  if (found === undefined || (Number(found) >= 1 && Number(found) <= version)) return;
  if (Number(found) > version) {
    throw new InputError(
      `This ${name} has version ${Number(found)}, which is newer than this Boardwright reads (${version}). Open it with a newer version.`,
    );
  }
  const cure = isEditable ? `Write ${version}, or leave it out.` : 'It is damaged.';
  throw new InputError(`The ${name}'s version is ${shown(found)}. ${cure}`);
}

export function storedFormat<Value>(spec: FormatSpec<Value>): StoredFormat<Value> {
  const { name, schema, isEditable } = spec;
  return {
    name,
    version: spec.version,
    read(data, { version = isFields(data) ? data.version : undefined, locate } = {}) {
      checkVersion(version, spec);
      if (isEditable) return checked(schema, data, `The ${name}`, locate);
      const result = v.safeParse(schema, data, { abortEarly: true });
      if (result.success) return result.output;
      const field = result.issues[0].path?.[0].key;
      const where = typeof field === 'string' ? `: its ${quote(field)} is missing or wrong` : '';
      throw new InputError(`The ${name} is damaged or cut short${where}.`);
    },
  };
}
