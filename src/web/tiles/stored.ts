// The formats of the page's saves and links. A map is a few texts, in a link and in a save alike.
import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { parseJson } from '../../core/json.ts';
import { parseSize } from '../../core/size.ts';
import { type StoredValue, storedFormat } from '../../core/stored.ts';
import { baseSet, createLayout, formatCell, type Layout, type Point, parseTileSet } from '../../tiles/index.ts';
import { parseGrid } from '../../tiles/notation/grid.ts';
import { readRules } from '../../tiles/notation/layout-json.ts';
import { storedSet } from '../../tiles/notation/set-json.ts';
import { versionFor } from '../../tiles/rules/layout.ts';
import type { LinkFields } from '../common/formats.ts';

const INDEX = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const MAP = v.object({
  size: v.string(),
  set: v.optional(v.string()),
  cells: v.string(),
  rules: v.optional(v.string(), '{}'),
  pins: v.optional(v.pipe(v.string(), v.regex(/^[01]*$/))),
});

const TILED_MAP = v.looseObject({
  file: v.optional(v.string()),
  document: v.looseObject({}),
  layerPath: v.array(v.union([v.string(), INDEX])),
  area: v.object({ x: v.number(), y: v.number(), width: INDEX, height: INDEX }),
  kept: v.array(v.tuple([INDEX, v.number()])),
  tilesets: v.array(v.object({ key: v.string(), firstGid: v.number(), ids: v.number(), isDrawn: v.boolean() })),
});

const ATTACHED = v.optional(v.array(v.object({ file: v.string(), attachment: v.string() })), []);

export const LINK = storedFormat({ name: 'link', version: 2, schema: MAP });

export const MAP_SAVE = storedFormat({
  name: 'map',
  version: 2,
  schema: v.object({
    map: MAP,
    tiledMap: v.optional(TILED_MAP),
    beside: v.optional(v.string()),
    pictures: ATTACHED,
    tilesets: ATTACHED,
  }),
});

/** Beside a map of version 1, its pictures had a save of their own. */
export const PICTURES_SAVE = storedFormat({
  name: 'list of pictures',
  version: 1,
  schema: v.array(v.object({ file: v.string(), url: v.string() })),
});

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

/** A link has the oldest version that holds its map, so that it opens in as many apps as it can. */
export const linkFields = (map: PinnedMap): LinkFields => ({ v: String(versionFor(map.layout)), ...formatMap(map) });

export function parseMap(fields: StoredValue<typeof LINK>): PinnedMap {
  const { width, height } = parseSize(fields.size);
  const set = fields.set === undefined ? baseSet : parseTileSet(fields.set);
  const rules = readRules(parseJson(fields.rules), { warn: () => undefined });
  const layout = createLayout({ set, width, height, cells: parseGrid(fields.cells, set), rules });
  const { pins = '0'.repeat(width * height) } = fields;
  if (pins.length !== width * height) throw new InputError('Its pins are damaged.');
  const pinned = [...pins.matchAll(/1/g)].map(({ index }): Point => [index % width, Math.floor(index / width)]);
  return { layout, pinned };
}
