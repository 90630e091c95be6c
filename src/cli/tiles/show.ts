import { counted } from '../../core/phrases.ts';
import { printable } from '../../core/text.ts';
import { type Layout, type SolveProgress, type TextOptions, toText } from '../../tiles/index.ts';
import { storedLayout } from '../../tiles/notation/layout-json.ts';
import type { Label } from '../common/batch.ts';
import { print, wantsColour, writeRaw } from '../common/output.ts';
import type { Progress } from '../common/progress.ts';

const MOST_ROWS_NAMED = 20;

export const colouredMap = (layout: Layout, faults?: TextOptions['faults']): string =>
  toText(layout, { colour: true, columns: process.stdout.columns || undefined, faults });

/** On a terminal, prints the coloured map. Says whether it did. */
export function showMap(layout: Layout, faults?: TextOptions['faults']): boolean {
  if (wantsColour()) writeRaw(`${colouredMap(layout, faults)}\n`);
  return wantsColour();
}

/** Prints the grid that reads back; on a terminal, the map, and under it the grid if that fits. */
export function showLayout(layout: Layout): void {
  const grid = printable(toText(layout));
  const fits = () =>
    layout.height <= MOST_ROWS_NAMED && grid.split('\n').every(({ length }) => length <= process.stdout.columns);
  if (!showMap(layout)) print(grid);
  else if (fits()) print(`\n${grid}`);
}

/** A result takes several lines, so in a batch its label has a line of its own. */
export function showLabel({ file }: Label): void {
  if (file !== undefined) print(`${file}:`);
}

export const showProgress = (bar: Progress, { fraction, unsettled }: SolveProgress): void =>
  bar.show(`${counted(unsettled, 'cell')} to settle`, fraction);

/** A layout's fields for `--json`. Nobody knows where the output will be kept, so files have absolute names. */
export const layoutFields = (layout: Layout): object => storedLayout(layout, { workingFolder: process.cwd() });

/** Rows of words, lined up in columns. It goes through the rows twice, so they need not all be in memory. */
export function* linesInColumns(rows: () => Iterable<string[]>): Generator<string> {
  let widths: number[] = [];
  for (const row of rows()) widths = row.map(({ length }, column) => Math.max(length, widths[column] ?? 0));
  for (const row of rows())
    yield row
      .map((word, column) => word.padEnd(widths[column]))
      .join('  ')
      .trimEnd();
}

export const inColumns = (rows: string[][]): string => [...linesInColumns(() => rows)].join('\n');
