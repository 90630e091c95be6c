// What the readers and writers of JSON share: versions, checked shapes, and the lines that messages name.
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError, type Place } from '../../core/errors.ts';
import { cleanText, placeAt } from '../../core/text.ts';
import { quote } from '../../core/words.ts';

export type Path = readonly (string | number)[];
export type Fields = Record<string, unknown>;

/** Finds where a part of a value stands in its file. It may be slow, and is called only for messages. */
export type Locator = (path: Path) => Place;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function jsonLocator(text: string): Locator {
  let tree: Node | undefined;
  return (path) => {
    tree ??= parseTree(/^[^"]*[“”]/.test(text) ? cleanText(text) : text);
    for (let depth = path.length; tree && depth > 0; depth--) {
      const node = findNodeAtLocation(tree, path.slice(0, depth));
      if (node) return { line: placeAt(text, node.offset).line };
    }
    return {};
  };
}

export function checkVersion(version: unknown, newest: number, what: string): void {
  if (version === undefined || (Number(version) >= 1 && Number(version) <= newest)) return;
  if (Number(version) > newest) {
    throw new InputError(
      `This ${what} has version ${Number(version)}, which is newer than this Boardwright reads (${newest}). Update Boardwright.`,
    );
  }
  throw new InputError(`The ${what}'s version is ${shown(version)}. Write ${newest}, or leave it out.`);
}

export function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isFields(value) ? 'an object' : String(value);
}

/** The value in the schema's shape. A schema's own messages say what would be right, such as "true or false". */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  subject: string,
  locate: Locator = () => ({}),
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true, message: ({ expected }) => kindOf(expected) });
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

const kindOf = (expected: string | null) => KINDS.get(expected ?? '') ?? expected ?? 'another value';

export function wholeFrom(least: number, most = 2 ** 31 - 1) {
  const wanted = `a whole number from ${least} ${most === 2 ** 31 - 1 ? 'up' : `to ${most}`}`;
  const fromDigits = (value: unknown) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value);
  return v.pipe(
    v.unknown(),
    v.transform(fromDigits),
    v.number(wanted),
    v.integer(wanted),
    v.minValue(least, wanted),
    v.maxValue(most, wanted),
  );
}

export const weightSchema = v.pipe(
  v.number('a number from 0 up'),
  v.finite('a number from 0 up'),
  v.minValue(0, 'a number from 0 up'),
);

/** Drops the fields that are undefined, so that equal values compare and print alike. */
export function compact<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** An object's fields by their `known` names, whatever their case, with nulls dropped; and the other names. */
export function knownFields(fields: Fields, known: readonly string[]): { fields: Fields; unknown: string[] } {
  const found: Fields = {};
  const unknown: string[] = [];
  for (const [key, value] of Object.entries(fields)) {
    const plain = key.replace(/[\s_-]/g, '').toLowerCase();
    const name = known.find((candidate) => candidate.toLowerCase() === plain);
    if (name === undefined) unknown.push(key);
    else if (value !== null) found[name] = value;
  }
  return { fields: found, unknown };
}
