// JSON whose lines say nothing of its rows, rewritten as plain boards.

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const NEEDS_REWRITING = /^\s*(?:\[\s*\[\s*\[|\{\s*\n|\[[\s[]*\n\s*(?:\d+|null),\n|\{[^\n]*"width")/;

function rowsOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || isList(value)) return value;
  const { board, tiles, width } = value as Record<string, unknown>;
  if (board !== undefined) return board;
  if (!isList(tiles) || typeof width !== 'number' || !(width >= 2)) return tiles;
  return Array.from({ length: Math.ceil(tiles.length / width) }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width),
  );
}

const cellsOf = (row: unknown) => (isList(row) ? row.map((cell) => JSON.stringify(cell)).join(' ') : String(row));

/** Indented arrays, an array of boards, or a position. Any other text comes back as it is. */
export function withJsonAsRows(text: string): string {
  if (!NEEDS_REWRITING.test(text.slice(0, 1000))) return text;
  try {
    const rows = rowsOf(JSON.parse(text));
    if (!isList(rows) || !rows.some(isList)) return cellsOf(rows);
    return rows.map((row) => (isList(row) && row.some(isList) ? row.map(cellsOf).join('/') : cellsOf(row))).join('\n');
  } catch {
    return text;
  }
}
