// A map as a few texts, for a link and for the browser's save alike.
import { InputError } from '../../../core/errors.ts';
import { parseJson } from '../../../core/json.ts';
import { parseSize } from '../../../core/size.ts';
import { formatCell, parseGrid } from '../../../tiles/notation/grid.ts';
import { readRules } from '../../../tiles/notation/layout-json.ts';
import { parseTileSet } from '../../../tiles/notation/read-set.ts';
import { storedSet } from '../../../tiles/notation/write-json.ts';
import { baseSet } from '../../../tiles/rules/base-set.ts';
import { createLayout } from '../../../tiles/rules/create-layout.ts';
import type { Layout, Point } from '../../../tiles/rules/layout.ts';
import type { LinkFields } from '../../common/formats.ts';

export const MAP_VERSION = 1;

export interface PinnedMap {
  readonly layout: Layout;
  readonly pinned: readonly Point[];
}

/** `pins` has a digit for each cell, row by row. The base set is not written out. */
export function formatMap({ layout, pinned }: PinnedMap): LinkFields {
  const { width, height, cells, rules, set } = layout;
  const pins = new Uint8Array(width * height);
  for (const [x, y] of pinned) pins[y * width + x] = 1;
  return {
    ...(set !== baseSet && { set: JSON.stringify(storedSet(set, {})) }),
    cells: cells.map((row) => row.map(formatCell).join(' ')).join(' / '),
    rules: JSON.stringify(rules),
    pins: pins.join(''),
    // The size comes last, so that a link that is cut short never opens as another map.
    size: `${width}x${height}`,
  };
}

export function parseMap(fields: Partial<Record<string, unknown>>): PinnedMap {
  const text = (key: string, otherwise?: string): string => {
    const value = fields[key] ?? otherwise;
    if (typeof value === 'string') return value;
    throw new InputError(`It is damaged or cut short: the map's "${key}" is missing.`);
  };
  const { width, height } = parseSize(text('size'));
  const set = fields.set === undefined ? baseSet : parseTileSet(text('set'));
  const rules = readRules(parseJson(text('rules', '{}')), { warn: () => undefined });
  const layout = createLayout({ set, width, height, cells: parseGrid(text('cells'), set), rules });
  const pins = text('pins', '0'.repeat(width * height));
  if (pins.length !== width * height || /[^01]/.test(pins)) throw new InputError('Its pins are damaged.');
  const pinned = [...pins.matchAll(/1/g)].map(({ index }): Point => [index % width, Math.floor(index / width)]);
  return { layout, pinned };
}
