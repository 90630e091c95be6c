import { InputError } from '../../core/errors.ts';
import { checkSet } from '../rules/create-layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { chooseSet } from './choose.ts';
import { type Document, parseDocument } from './document.ts';
import { compact } from './fields.ts';
import { jczSetNames, readJcz } from './jcloisterzone.ts';
import { readLayoutJson } from './layout-json.ts';
import { baseName, withoutExtension } from './paths.ts';
import { type Reading, type ReadOptions, reading } from './reading.ts';
import { readSetJson } from './set-json.ts';
import { readSetTable } from './set-table.ts';
import { openTilesets } from './tiled/map-parts.ts';
import { type OpenTileset, openTileset, readTilesets, wangSetsIn } from './tiled/read-tileset.ts';

/** How to read a set of tiles. */
export interface ReadSetOptions extends ReadOptions {
  /** Which of the file's sets to take. By default the first. */
  name?: string;
  /** The texts of the files that `referencedFiles` names. */
  files?: ReadonlyMap<string, string>;
}

function tilesetsOf(document: Document, { files }: ReadSetOptions, context: Reading): OpenTileset[] {
  if (document.kind === 'map') return openTilesets(document.value, files, context, document.at);
  return document.kind === 'tileset' ? [openTileset(document.value, context, document.at)] : [];
}

function namesIn(document: Document, options: ReadSetOptions, context: Reading): string[] {
  if (document.kind === 'jcloisterzone') return jczSetNames(document.xml.root);
  return wangSetsIn(tilesetsOf(document, options, context)).map(({ wangSet }) => wangSet.name);
}

function readSet(document: Document, options: ReadSetOptions, context: Reading): TileSet {
  switch (document.kind) {
    case 'text':
      return readSetTable(document.text, context);
    case 'jcloisterzone':
      return readJcz(document.xml, options.name, context);
    case 'set':
      return readSetJson(document.value, context, document.at);
    case 'layout':
      return readLayoutJson(document.value, context, document.at).set;
    default:
      return readTilesets(tilesetsOf(document, options, context), options.name, context);
  }
}

/**
 * Reads a set of tiles: our JSON, a table in CSV, TSV or Markdown, JCloisterZone's XML, or a Tiled tileset.
 * From a saved layout or a Tiled map it takes the set that is in there.
 */
export function parseTileSet(text: string, options: ReadSetOptions = {}): TileSet {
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

/** The names of the sets in a file that may hold several. */
export const setNames = (text: string, options: ReadSetOptions = {}): string[] =>
  reading(text, options, (clean, context) => namesIn(parseDocument(clean), options, context));
