// The fields of a set or a layout in JSON: their names, their numbers, and the lines that they stand on.
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import * as v from 'valibot';
import type { Fields, Locator } from '../../core/stored.ts';
import { cleanText, placeAt } from '../../core/text.ts';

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
