// Reads a set or a layout in any format, by passing the text to the reader that its content calls for.
import { argument, optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { FILES, NAME, PATH, RULES, SET, TEXT } from '../arguments.ts';
import { createLayout, type LayoutOptions, overridden } from '../rules/create-layout.ts';
import type { Layout, Point, Rules } from '../rules/layout.ts';
import { baseSet, checkSet, type TileSet } from '../rules/tile-set.ts';
import { type Document, parseDocument } from './document.ts';
import { findTable } from './find-table.ts';
import { parseGrid } from './grid.ts';
import { jczSetNames, readJcz } from './jcloisterzone.ts';
import { compact } from './json.ts';
import { type LayoutExtras, readLayoutJson } from './layout-json.ts';
import { baseName, filesOfSet, withoutExtension } from './paths.ts';
import { chooseSet, type Reading, type ReadOptions, reading } from './reading.ts';
import { readSetJson } from './set-json.ts';
import { readSetTable } from './set-table.ts';
import { layersOf, openTilesets, tilesetFilesOf } from './tiled/map-parts.ts';
import { filesNamedBy } from './tiled/named-files.ts';
import { readMap, type TiledMap } from './tiled/read-map.ts';
import { type OpenTileset, openTileset, readTilesets, wangSetsIn } from './tiled/read-tileset.ts';
import { readWfc, wfcSetNames } from './wave-function-collapse.ts';
import { parseWordGrid } from './word-grid.ts';

/** How to read a set of tiles. */
export interface ReadSetOptions extends ReadOptions {
  /** Which of the file's sets to take. By default the first. */
  name?: string;
  /** The texts of the files that `referencedFiles` names. */
  files?: ReadonlyMap<string, string>;
}

const SET_OPTIONS = { file: PATH, name: NAME, files: FILES };
const LAYOUT_OPTIONS = { file: PATH, set: SET, rules: RULES, layer: NAME, files: FILES };

/** For the readers that take only a file's name. The options of the others may be passed to them too. */
const fileIn = (options: unknown): ReadOptions =>
  optionsOf(unlessMapIndex(options), { ...SET_OPTIONS, ...LAYOUT_OPTIONS });

function tilesetsOf(document: Document, { files }: ReadSetOptions, context: Reading): OpenTileset[] {
  if (document.kind === 'map') return openTilesets(document.value, files, context, document.at);
  return document.kind === 'tileset' ? [openTileset(document.value, context, document.at)] : [];
}

function namesIn(document: Document, options: ReadSetOptions, context: Reading): string[] {
  if (document.kind === 'jcloisterzone') return jczSetNames(document.xml.root);
  if (document.kind === 'wfc') return wfcSetNames(document.xml.root);
  return wangSetsIn(tilesetsOf(document, options, context)).map(({ wangSet }) => wangSet.name);
}

function readSet(document: Document, options: ReadSetOptions, context: Reading): TileSet {
  switch (document.kind) {
    case 'text':
      return readSetTable(document.text, context);
    case 'jcloisterzone':
      return readJcz(document.xml, options.name, context);
    case 'wfc':
      return readWfc(document.xml, options.name, context);
    case 'set':
      return readSetJson(document.value, context, document.at);
    case 'layout':
      return readLayoutJson(document.value, context, document.at).set;
    default:
      return readTilesets(tilesetsOf(document, options, context), options.name, context);
  }
}

/**
 * Reads a set of tiles: our JSON, a table in CSV, TSV or Markdown, JCloisterZone's or WaveFunctionCollapse's
 * XML, or a Tiled tileset. From a saved layout or a Tiled map it takes the set that is in there.
 */
export function parseTileSet(text: string, options: ReadSetOptions = {}): TileSet {
  return readTileSet(text, optionsOf(unlessMapIndex(options), SET_OPTIONS));
}

function readTileSet(text: string, options: ReadSetOptions): TileSet {
  return reading(text, options, (clean, context) => {
    if (clean.trim() === '') throw new InputError('There is nothing in it. Give a set of tiles.');
    const document = parseDocument(clean);
    const { name = options.file && withoutExtension(baseName(options.file)), ...set } = readSet(
      document,
      options,
      context,
    );
    if (options.name !== undefined && namesIn(document, options, context).length === 0) {
      chooseSet([name ?? ''], options.name, context);
    }
    checkSet(set);
    return compact({ name, ...set });
  });
}

/** The names that `parseTileSet` takes as `name`, for a format that may hold several sets; otherwise none. */
export const tileSetNames = (text: string, options: ReadSetOptions = {}): string[] =>
  readSetNames(text, optionsOf(unlessMapIndex(options), SET_OPTIONS));

const readSetNames = (text: string, options: ReadSetOptions): string[] =>
  reading(text, options, (clean, context) => namesIn(parseDocument(clean), options, context));

/** How to read a layout. */
export interface ReadLayoutOptions extends ReadOptions {
  /** By default the file's own set, and for a text grid the base set. */
  set?: TileSet;
  /** These take the place of the file's own rules of the same names. */
  rules?: Partial<Rules>;
  /** Which tile layer of a Tiled map to take. By default the lowest that has tiles of a Wang set. */
  layer?: string;
  /** The texts of the files that `referencedFiles` names. */
  files?: ReadonlyMap<string, string>;
}

/** A layout, and what else its file holds. */
export interface OpenLayout {
  readonly layout: Layout;
  readonly tiledMap?: TiledMap;
  /** The pins that `formatLayout` was given, for `PlayGame`. */
  readonly pinned?: readonly Point[];
  /** The seed that made the layout. */
  readonly seed?: number;
}

export type LayoutParts = LayoutOptions & LayoutExtras & { tiledMap?: TiledMap };

function readParts(text: string, options: ReadLayoutOptions, context: Reading): LayoutParts {
  const document = parseDocument(text);
  if (document.kind === 'map') return readMap(document.value, options, context, document.at);
  if (options.layer !== undefined) throw new InputError('Only a Tiled map has layers to choose from.');
  if (document.kind === 'layout') return readLayoutJson(document.value, context, document.at, options.set);
  if (document.kind !== 'text')
    throw new InputError('This is a set of tiles, not a layout. Give it as the set (--set).');
  const { set = baseSet } = options;
  if (set.sample) return { set, cells: parseWordGrid(text, set) };
  return { set, cells: parseGrid(text, set, ({ message, line }) => context.warn(message, { line })) };
}

/** What a file says, before its rules are held against its set: the caller may yet replace them. */
export const readLayoutParts = (text: string, options: ReadLayoutOptions): LayoutParts =>
  reading(text, options, (clean, context) => readParts(clean, options, context));

/** Like `parseLayout`, but also gives a saved layout's pins, and the rest of a Tiled map for `layoutToTiled`. */
export function openLayout(text: string, options: ReadLayoutOptions = {}): OpenLayout {
  const { rules = {}, ...given } = optionsOf(unlessMapIndex(options), LAYOUT_OPTIONS);
  return reading(text, given, (clean, context) => {
    const { tiledMap, pinned, seed, ...parts } = readParts(clean, given, context);
    const layout = createLayout({ ...parts, rules: overridden(parts.rules, rules), onWarning: given.onWarning });
    return { layout, tiledMap, ...compact({ pinned, seed }) };
  });
}

/** Reads a layout: a text grid, our JSON, or a Tiled map, whose empty cells are to be filled. */
export const parseLayout = (text: string, options: ReadLayoutOptions = {}): Layout => openLayout(text, options).layout;

/** The tilesets that a Tiled map needs. Fetch them, and pass their texts by these names as `files`. */
export function referencedFiles(text: string, options: Pick<ReadOptions, 'file'> = {}): string[] {
  // Only a map refers to any, and this spares other files a second parse.
  if (!argument('text', TEXT, text).includes('firstgid')) return [];
  return reading(text, fileIn(options), (clean, context) => {
    const document = parseDocument(clean);
    return document.kind === 'map' ? [...new Set(tilesetFilesOf(document.value, context, document.at))] : [];
  });
}

/** The pictures, tilesets and other files that a set or a layout names, if its text is read as `file`. */
export const namedFiles = (text: string, file: string): string[] =>
  reading(text, { file }, (clean, context) => {
    const document = parseDocument(clean);
    if (document.kind === 'tileset' || document.kind === 'map') return filesNamedBy(document.value, file);
    if (document.kind === 'jcloisterzone' || (document.kind === 'text' && !findTable(clean))) return [];
    return document.kind === 'wfc' || /image|picture|tilesets/i.test(clean)
      ? filesOfSet(readSet(document, {}, context))
      : [];
  });

/** Whether a text is for `parseTileSet` or for `parseLayout`. */
export function kindOfFile(text: string, options: Pick<ReadOptions, 'file'> = {}): 'set' | 'layout' {
  return reading(text, fileIn(options), (clean) => {
    const { kind } = parseDocument(clean);
    return kind === 'layout' || kind === 'map' || (kind === 'text' && !findTable(clean)) ? 'layout' : 'set';
  });
}

/** The names that `parseLayout` takes as `layer`, from the bottom up. Only a Tiled map has any. */
export function layerNames(text: string, options: Pick<ReadOptions, 'file'> = {}): string[] {
  return reading(text, fileIn(options), (clean) => {
    const document = parseDocument(clean);
    const layers = document.kind === 'map' ? [...layersOf(document.value)].map(({ fields }) => fields) : [];
    return layers.filter(({ type = 'tilelayer' }) => type === 'tilelayer').map(({ name }) => String(name ?? ''));
  });
}
