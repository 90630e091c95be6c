// File names that one file holds of another. They are worked out as text, as Tiled does, so a page can use them too.
import type { TileSet } from '../rules/tile-set.ts';

const isUrl = (path: string) => /^[a-z][a-z\d+.-]+:/i.test(path);
const rootOf = (path: string) => /^(?:[a-z]:[/\\]|[/\\]{1,2})/i.exec(path)?.[0].replaceAll('\\', '/') ?? '';

function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.slice(rootOf(path).length).split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps;
}

export const baseName = (path: string): string => stepsOf(path).at(-1) ?? '';

export const withoutExtension = (path: string): string => path.replace(/\.[^./\\]*$/, '');

/** Where `target` is, when `file` names it. */
export function resolvePath(file: string | undefined, target: string): string {
  if (isUrl(target)) return target;
  const path = file === undefined || rootOf(target) ? target : `${file}/../${target}`;
  return rootOf(path) + stepsOf(path).join('/');
}

/** How `file` should name `target`. Both must start from the same folder, or both be absolute. */
function relativePath(file: string | undefined, target: string): string {
  if (file === undefined || isUrl(target) || rootOf(file) !== rootOf(target)) return target;
  const from = stepsOf(file).slice(0, -1);
  const to = stepsOf(target);
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

/** The set with every file name in it changed. */
export function mapPaths(set: TileSet, change: (path: string) => string): TileSet {
  const changed = (path: string) => (isUrl(path) ? path : change(path));
  const tiles = set.tiles.map((tile) => ({
    ...tile,
    ...(tile.image && { image: { ...tile.image, file: changed(tile.image.file) } }),
    ...(tile.origin && { origin: { ...tile.origin, tileset: changed(tile.origin.tileset) } }),
  }));
  const tilesets = set.tilesets?.map((tileset) => ({ ...tileset, file: changed(tileset.file) }));
  return { ...set, tiles, ...(tilesets && { tilesets }) };
}

/** The map that holds a tileset, and the tileset's place there; nothing for one with a file of its own. */
export function holderOf(tileset: string): { file: string; place: number } | undefined {
  const [, file, place] = /^(.*)#(\d+)$/s.exec(tileset) ?? [];
  return file === undefined ? undefined : { file, place: Number(place) };
}

/** The file to read for a tileset: its own, or the map that holds it. */
export const fileOfTileset = (tileset: string): string => holderOf(tileset)?.file ?? tileset;

/** Its pictures and tilesets. */
export function filesOfSet({ tiles, tilesets = [] }: TileSet): string[] {
  const files = [
    ...tiles.flatMap(({ image }) => image?.file ?? []),
    ...tilesets.map(({ file }) => fileOfTileset(file)),
  ];
  return [...new Set(files)].filter((file) => !isUrl(file));
}

/** What every writer of tile files takes. */
export interface WriteOptions {
  /** Where the text will be saved, so that it names pictures and tilesets from there. */
  file?: string;
  /** The absolute path that relative names start from. Needed only if `file` leaves it, or some name is absolute. */
  workingFolder?: string;
}

/** How the written file names another. One with no name of its own can be sure only of absolute paths. */
export function pathFrom({ file, workingFolder }: WriteOptions, target: string): string {
  const absolute = (path: string) => resolvePath(workingFolder && `${workingFolder}/file`, path);
  return relativePath(file && absolute(file), absolute(target));
}
