const INDENT = '  ';

/** JSON that is easy to read and compare: an object's fields, and the items of the `tall` lists, each get a line. */
export function formatJson(value: object, tall: readonly string[], indent = ''): string {
  const inner = indent + INDENT;
  const lines = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${inner}${JSON.stringify(key)}: ${formatField(field, tall.includes(key))}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;

  function formatField(field: unknown, isTall: boolean): string {
    if (!isTall || typeof field !== 'object' || field === null) return JSON.stringify(field);
    if (!Array.isArray(field)) return formatJson(field, tall, inner);
    return `[\n${field.map((item) => inner + INDENT + JSON.stringify(item)).join(',\n')}\n${inner}]`;
  }
}
