import { InputError } from '../../core/errors.ts';
import { baseSet } from '../rules/base-set.ts';
import { createLayout, type LayoutOptions } from '../rules/create-layout.ts';
import type { Layout } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { parseDocument } from './document.ts';
import { parseGrid } from './grid.ts';
import { readLayoutJson } from './layout-json.ts';
import { type Reading, type ReadOptions, reading } from './reading.ts';
import { findTable } from './table-rows.ts';
import { tilesetFilesOf } from './tiled/map-parts.ts';
import { readMap, type TiledMap } from './tiled/read-map.ts';

/** How to read a layout. */
export interface ReadLayoutOptions extends ReadOptions {
  /** By default the file's own set, and for a text grid the base set. */
  set?: TileSet;
  /** Which tile layer of a Tiled map to take. By default the lowest that has tiles of a Wang set. */
  layer?: string;
  /** The texts of the files that `referencedFiles` names. */
  files?: ReadonlyMap<string, string>;
}

/** A layout, and the Tiled map that it came from, if it did. */
export interface OpenLayout {
  readonly layout: Layout;
  readonly tiledMap?: TiledMap;
}

export type LayoutParts = LayoutOptions & { tiledMap?: TiledMap };

function readParts(text: string, options: ReadLayoutOptions, context: Reading): LayoutParts {
  const document = parseDocument(text);
  if (document.kind === 'map') return readMap(document.value, options, context, document.at);
  if (options.layer !== undefined) throw new InputError('Only a Tiled map has layers to choose from.');
  if (document.kind === 'layout') return readLayoutJson(document.value, context, document.at, options.set);
  if (document.kind !== 'text') throw new InputError('This is a set of tiles, not a layout. Give it with --set.');
  const { set = baseSet } = options;
  return { set, cells: parseGrid(text, set, ({ message, line }) => context.warn(message, { line })) };
}

/** What a file says, before its rules are held against its set: the caller may yet replace them. */
export const readLayoutParts = (text: string, options: ReadLayoutOptions): LayoutParts =>
  reading(text, options, (clean, context) => readParts(clean, options, context));

/** Like `parseLayout`, but keeps the rest of a Tiled map for `formatTiledMap`. */
export function openLayout(text: string, options: ReadLayoutOptions = {}): OpenLayout {
  return reading(text, options, (clean, context) => {
    const { tiledMap, ...parts } = readParts(clean, options, context);
    return { layout: createLayout(parts), tiledMap };
  });
}

/** Reads a layout: a text grid, our JSON, or a Tiled map, whose empty cells are to be filled. */
export const parseLayout = (text: string, options: ReadLayoutOptions = {}): Layout => openLayout(text, options).layout;

/** The tilesets that a Tiled map needs. Fetch them, and pass their texts by these names as `files`. */
export function referencedFiles(text: string, options: Pick<ReadOptions, 'file'> = {}): string[] {
  // Only a map refers to any, and this spares other files a second parse.
  if (!text.includes('firstgid')) return [];
  return reading(text, options, (clean, context) => {
    const document = parseDocument(clean);
    return document.kind === 'map' ? [...new Set(tilesetFilesOf(document.value, context, document.at))] : [];
  });
}

/** Which reader a file is for. */
export function kindOfFile(text: string, options: Pick<ReadOptions, 'file'> = {}): 'set' | 'layout' {
  return reading(text, options, (clean) => {
    const { kind } = parseDocument(clean);
    return kind === 'layout' || kind === 'map' || (kind === 'text' && !findTable(clean)) ? 'layout' : 'set';
  });
}
