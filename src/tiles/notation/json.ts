// What the JSON formats share: forgiving field names and numbers, and a layout that is easy to compare.
import * as v from 'valibot';
import type { Fields } from '../../core/stored.ts';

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

const INDENT = '  ';

/** JSON that is easy to read and compare: an object's fields, and the items of the `tall` lists, each get a line. */
export function formatJson(value: object, tall: readonly string[], indent = ''): string {
  const inner = indent + INDENT;
  const lines = Object.entries(value)
    .filter(([, field]) => field !== undefined && typeof field !== 'function')
    .map(([key, field]) => `${inner}${JSON.stringify(key)}: ${formatField(field, tall.includes(key))}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;

  function formatField(field: unknown, isTall: boolean): string {
    if (!isTall || typeof field !== 'object' || field === null) return JSON.stringify(field);
    if (!Array.isArray(field)) return formatJson(field, tall, inner);
    return `[\n${field.map((item) => inner + INDENT + JSON.stringify(item)).join(',\n')}\n${inner}]`;
  }
}
