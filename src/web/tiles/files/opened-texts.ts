// Texts that were opened together: any number of sets, and at most one layout, with the tilesets that it names.
import { InputError, type Warning } from '../../../core/errors.ts';
import { listed } from '../../../core/phrases.ts';
import {
  kindOfFile,
  layerNames,
  mergeTileSets,
  type OpenLayout,
  openLayout,
  parseTileSet,
  referencedFiles,
  type TileSet,
  tileSetNames,
} from '../../../tiles/index.ts';
import { syntaxOf } from '../../../tiles/notation/document.ts';
import { layersOf } from '../../../tiles/notation/tiled/map-parts.ts';
import { fileFinder } from '../art/pictures.ts';

export interface Text {
  readonly file: string;
  readonly text: string;
  /** The sets or the layers that it has, if there are several to choose from. */
  readonly parts: readonly string[];
}

export interface OpenedTexts {
  readonly sets: readonly Text[];
  readonly layout?: Text;
  /** The tilesets of a Tiled map, by the names that it gives them. */
  readonly tilesets: ReadonlyMap<string, string>;
  /** Those that it names and that have not been opened. */
  readonly missing: readonly string[];
}

export interface Choices {
  /** The chosen part of each file that has several. */
  readonly parts: ReadonlyMap<string, string>;
  /** The set on the table. A text grid is written in it, and the new sets may be added to it. */
  readonly current: TileSet;
  readonly isAdding: boolean;
  onWarning?(warning: Warning): void;
}

const ifSeveral = (names: string[]) => (new Set(names).size > 1 ? [...new Set(names)] : []);

/** `earlier` has the texts that were opened before, since a map and its tilesets are often in different folders. */
export function sortTexts(texts: ReadonlyMap<string, string>, earlier: ReadonlyMap<string, string>): OpenedTexts {
  const layouts = [...texts].filter(([file, text]) => kindOfFile(text, { file }) === 'layout');
  if (layouts.length > 1) {
    throw new InputError(`${listed(layouts.slice(0, 3).map(([file]) => file))} are all maps. Open one at a time.`);
  }
  const known = new Map([...earlier, ...texts]);
  const find = fileFinder(known.keys());
  const wanted = layouts.flatMap(([file, text]) => referencedFiles(text, { file }));
  const taken = [...layouts.map(([file]) => file), ...wanted.map(find)];
  const found = wanted.filter(find).map((name) => [name, known.get(find(name) as string) as string] as const);
  return {
    sets: [...texts]
      .filter(([file]) => !taken.includes(file))
      .map(([file, text]) => ({ file, text, parts: ifSeveral(tileSetNames(text, { file })) })),
    layout: layouts.map(([file, text]) => ({
      file,
      text,
      parts: ifSeveral(text.includes('firstgid') ? layerNames(text, { file }) : []),
    }))[0],
    tilesets: new Map(found),
    missing: wanted.filter((name) => !find(name)),
  };
}

/** Reads the texts as the command line reads a layout with its `--set`s. With no layout among them, it gives the set. */
export function readTexts({ sets, layout, tilesets }: OpenedTexts, choices: Choices): OpenLayout | TileSet {
  const { parts, current, isAdding, onWarning } = choices;
  const read = sets.map(({ file, text }) => parseTileSet(text, { file, name: parts.get(file), onWarning }));
  const set = read.length > 0 ? mergeTileSets(isAdding ? [current, ...read] : read, { onWarning }) : undefined;
  if (!layout) return set ?? current;
  const { file, text } = layout;
  const options = { file, files: tilesets, layer: parts.get(file), onWarning };
  if (set || syntaxOf(text) !== 'text') return openLayout(text, { ...options, set });
  try {
    return openLayout(text, { ...options, set: current });
  } catch (error) {
    // A grid of the base set's tiles opens whatever set is on the table.
    try {
      return openLayout(text, options);
    } catch {
      throw error;
    }
  }
}

export const setOf = (opened: OpenLayout | TileSet): TileSet => ('layout' in opened ? opened.layout.set : opened);

/** Reads the texts on trial, with the usual part of each file: its first set, or the layer that has the terrain. */
export function skimTexts(sorted: OpenedTexts, current: TileSet): { parts: Map<string, string>; set: TileSet } {
  const parts = new Map(sorted.sets.flatMap(({ file, parts }) => parts.slice(0, 1).map((first) => [file, first])));
  const opened = readTexts(sorted, { parts, current, isAdding: false });
  const map = 'layout' in opened ? opened.tiledMap : undefined;
  const layer = map && [...layersOf(map.document)].find(({ path }) => String(path) === String(map.layerPath));
  if (layer && sorted.layout?.parts.length) parts.set(sorted.layout.file, String(layer.fields.name ?? ''));
  return { parts, set: setOf(opened) };
}
