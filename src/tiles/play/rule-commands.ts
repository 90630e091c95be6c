// Changing the size and the rules. Each has the name of the command line's option.
import { parseSize, type Size } from '../../core/size.ts';
import { checkLayoutSize, createLayout } from '../rules/create-layout.ts';
import { middleOf } from '../rules/create-rules.ts';
import { type Cell, type Layout, type Point, type Rules, withStartTile } from '../rules/layout.ts';
import type { Command } from './command.ts';
import { areaOf, cellsWhere, openPosition, type Position, withoutTiles } from './position.ts';
import { isNone, parseCell, parseList, parseName, parseNumber } from './words.ts';

/** As the commands that would set them. */
export function describeRules({ width, height, rules }: Layout): string[] {
  return [
    `size ${width}x${height}`,
    `copies ${rules.copies}`,
    `start ${rules.start ?? 'none'}`,
    `apart ${rules.apart.join() || 'none'}`,
    `border ${rules.border ?? 'none'}`,
    `open-edges ${rules.openEdges}`,
    `connected ${rules.connected ?? 'none'}`,
    `require ${rules.require.join() || 'none'}`,
  ];
}

const withRules = ({ layout, seed, pinned }: Position, rules: Partial<Rules>): Position =>
  openPosition({ ...layout, rules: { ...layout.rules, ...rules } }, seed, pinned);

function emptied({ layout: { set, rules }, seed }: Position, size: Size): Position {
  return openPosition(createLayout({ set, ...size, rules: { ...rules, start: rules.start && undefined } }), seed);
}

/** Tiles keep their cells. On a board that has only its start tile, that moves to the new middle. */
function resized(position: Position, { width, height }: Size): Position {
  checkLayoutSize(width, height);
  const { layout, seed, pinned } = position;
  const { start } = layout.rules;
  if (cellsWhere(layout, (cell) => cell !== '?').length === (start ? 1 : 0))
    return emptied(position, { width, height });
  const cellAt = (x: number, y: number): Cell => (x < layout.width && y < layout.height ? layout.cells[y][x] : '?');
  const cells = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(x, y)));
  const rules = { ...layout.rules, start: start && start[0] < width && start[1] < height ? start : null };
  return openPosition({ ...layout, width, height, cells, rules }, seed, pinned);
}

/** The start tile moves, and takes the place of whatever is in its new cell. */
function withStart(position: Position, start: Point | null): Position {
  if (!start) return withRules(position, { start });
  const old = position.layout.rules.start;
  const { layout } = withoutTiles(position, areaOf(old ? [old] : []));
  const cells = layout.cells.with(start[1], layout.cells[start[1]].with(start[0], '?'));
  return withRules({ ...position, layout: withStartTile({ ...layout, cells }) }, { start });
}

const setting = (
  usage: string,
  summary: string,
  change: (position: Position, words: string[]) => Position,
): Command => ({
  usage,
  summary,
  run(words, table) {
    const position = change(table.position, words);
    const before = describeRules(table.position.layout);
    const changes = describeRules(position.layout).filter((rule) => !before.includes(rule));
    return { position, messages: changes.length > 0 ? [`Now: ${changes.join(', ')}.`] : [] };
  },
});

const rule = (usage: string, summary: string, read: (words: string[]) => Partial<Rules>): Command =>
  setting(usage, summary, (position, words) => withRules(position, read(words)));

const labelIn = (words: string[]): string | null => (isNone(words) ? null : parseName(words));

export const RULE_COMMANDS: Record<string, Command> = {
  new: setting('[SIZE]', 'start an empty board with the same tiles and rules', (position, words) => {
    const { width, height } = words.length > 0 ? parseSize(words.join(' ')) : position.layout;
    return emptied(position, { width, height });
  }),
  size: setting('SIZE', 'grow or crop the board, as in "size 9x8"', (position, words) =>
    resized(position, parseSize(words.join(' '))),
  ),
  copies: rule('N', 'how many boxes there are', (words) => ({ copies: parseNumber(words, 'a number of boxes') })),
  start: setting('CELL|middle|none', 'where the start tile goes', (position, words) => {
    if (words.join(' ').toLowerCase() === 'middle') return withStart(position, middleOf(position.layout));
    return withStart(position, isNone(words) ? null : parseCell(words, position.layout));
  }),
  apart: rule('LIST|none', 'what may not touch: same, and tags', (words) => ({ apart: parseList(words) })),
  border: rule('LABEL|none', 'the edge that must face outward', (words) =>
    isNone(words) ? { border: null, openEdges: 0 } : { border: parseName(words) },
  ),
  'open-edges': rule('N', 'how many edges may break the border', (words) => ({
    openEdges: parseNumber(words, 'a number of edges'),
  })),
  connected: rule('LABEL|none', 'make one river or one road system', (words) => ({ connected: labelIn(words) })),
  require: rule('LIST|none', 'tags or names of tiles that must all be used', (words) => ({
    require: parseList(words),
  })),
};
