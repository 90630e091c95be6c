// Rewrites JSON whose lines are not its rows (indented arrays, an array of boards, an object) as plain text.
import { isFields } from '../../core/stored.ts';
import { ANY } from '../rules/position.ts';

const SPANS_LINES = /^\s*(?:\[\s*\[\s*\[|\[\s*\{|\{\s*\n|\{\s*"|\[[\s[]*\n\s*(?:\d+|null),\n)/;
const OBJECT_LINE = /^[^\S\n]{0,99}\{\s?"[^\n]*/gm;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const formatCell = (cell: unknown) => (cell === ANY ? '?' : cell);
const cellsOf = (row: unknown) => (isList(row) ? row.map((cell) => JSON.stringify(cell)).join(' ') : String(row));

/** A board on one line, with any size before it and any goal after it. */
function lineOf(value: unknown): string {
  if (isList(value)) return value.some(isList) ? value.map(cellsOf).join('/') : cellsOf(value);
  if (!isFields(value)) return String(value).replaceAll('\n', '/');
  const { width, height, goal } = value;
  // In a solution, `tiles` are the moves.
  const board = value.board ?? value.position ?? value.start ?? ('moves' in value ? undefined : value.tiles);
  if (board === undefined) return JSON.stringify(value);
  const depth = height ?? (isList(board) && (board.some(isList) ? board.length : board.length / Number(width)));
  const wanted = isFields(goal) && isList(goal.tiles) ? { ...goal, tiles: goal.tiles.map(formatCell) } : goal;
  const size = Number.isInteger(width) && depth && !isFields(board) ? `${width}x${Math.ceil(Number(depth))}: ` : '';
  return `${size}${lineOf(board)}${goal ? ` goal ${lineOf(wanted)}` : ''}`;
}

function rewritten(json: string): string | undefined {
  try {
    const value: unknown = JSON.parse(json);
    const hasLines = isList(value) && value.some((item) => typeof item === 'object' && item !== null);
    return hasLines ? value.map(lineOf).join('\n') : lineOf(value);
  } catch {
    return undefined;
  }
}

/** For a line that is not quite JSON, such as one with a comma after it. */
function salvaged(line: string): string {
  const [board, goal] = [/"board"\s*:\s*"([^"]*)"/, /"goal"\s*:\s*"([^"]*)"/].map((field) => field.exec(line)?.[1]);
  return board === undefined ? line : lineOf({ board, goal });
}

export function withJsonAsRows(text: string): string {
  const whole = SPANS_LINES.test(text.slice(0, 1000)) ? rewritten(text) : undefined;
  return whole ?? text.replace(OBJECT_LINE, (line) => rewritten(line) ?? salvaged(line));
}
