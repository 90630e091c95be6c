import { printable } from '../../core/text.ts';
import { counted } from '../../core/words.ts';
import type { TextOptions } from '../../tiles/diagram/text.ts';
import { formatGrid } from '../../tiles/notation/grid.ts';
import { storedLayout } from '../../tiles/notation/write-json.ts';
import type { Layout } from '../../tiles/rules/layout.ts';
import type { SolveProgress } from '../../tiles/solver/model/outcome.ts';
import { print, wantsColour, writeRaw } from '../common/output.ts';
import type { Progress } from '../common/progress.ts';

const MOST_ROWS_NAMED = 20;

/** On a terminal, prints the coloured map. Says whether it did. */
export async function showMap(layout: Layout, faults?: TextOptions['faults']): Promise<boolean> {
  if (!wantsColour()) return false;
  const { toText } = await import('../../tiles/diagram/text.ts');
  writeRaw(`${toText(layout, { colour: true, columns: process.stdout.columns || undefined, faults })}\n`);
  return true;
}

/** Prints the grid that reads back; on a terminal, the map, and under it the grid if that fits. */
export async function showLayout(layout: Layout): Promise<void> {
  const grid = printable(formatGrid(layout));
  const fits = () =>
    layout.height <= MOST_ROWS_NAMED && grid.split('\n').every(({ length }) => length <= process.stdout.columns);
  if (!(await showMap(layout))) print(grid);
  else if (fits()) print(`\n${grid}`);
}

export const showProgress = (bar: Progress, { fraction, unsettled }: SolveProgress): void =>
  bar.show(`${counted(unsettled, 'cell')} to settle`, fraction);

/** A layout's fields for `--json`. Nobody knows where the output will be kept, so files have absolute names. */
export const layoutFields = (layout: Layout): object => storedLayout(layout, { workingFolder: process.cwd() });

/** Rows of words, lined up in columns. */
export function inColumns(rows: string[][]): string {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows
    .map((row) =>
      row
        .map((word, column) => word.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
