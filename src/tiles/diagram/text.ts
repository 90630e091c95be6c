import { formatGrid } from '../notation/grid.ts';
import type { Layout, Point } from '../rules/layout.ts';
import { drawTerminalMap } from './terminal/map.ts';

/** How to write a layout as text. */
export interface TextOptions {
  /** Draws a small map in a terminal's colours, instead of the grid of names. */
  colour?: boolean;
  /** How many characters wide the map may be. By default 80. */
  columns?: number;
  /** Cells to mark in red on the map, such as the faults that `check` finds. */
  faults?: readonly { readonly cells: readonly Point[] }[];
}

/** A layout as the grid of names that `parseLayout` reads back, or as a coloured map. */
export function toText(layout: Layout, { colour, columns = 80, faults = [] }: TextOptions = {}): string {
  if (!colour) return formatGrid(layout);
  return drawTerminalMap(
    layout,
    columns,
    faults.flatMap(({ cells }) => cells),
  );
}
