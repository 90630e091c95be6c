// The layouts and sets that a command names, with its options put over them.

import { existsSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { baseSet, createLayout, isPlaced, type Layout, type OpenLayout, type TileSet } from '../../tiles/index.ts';
import { filesOfSet } from '../../tiles/notation/paths.ts';
import type { LayoutParts } from '../../tiles/notation/read.ts';
import type { Work } from '../common/batch.ts';
import { settings } from '../common/command.ts';
import { blameSource, noteInput, openSource, type Source } from '../common/source.ts';
import { isSameFile } from './links.ts';
import { rulesFrom, type TilesOptions } from './options.ts';

/** The readers take longer to load than a box of tiles takes to lay. */
const loadReaders = () => import('./readers.ts');

export interface PartSource extends Source {
  /** Which of its sets or layers is meant. */
  part?: string;
}

/** Splits `FILE#NAME`, unless the whole of it is a file's name. */
export function openPart(argument: string): PartSource {
  if (!argument.includes('\n') && !existsSync(argument)) {
    for (const { index } of argument.matchAll(/#/g)) {
      const source = openSource(argument.slice(0, index));
      if (source.kind !== 'text') return { ...source, part: argument.slice(index + 1) };
    }
  }
  return openSource(argument);
}

/** The sets of `--set` as one, or that of `--sample`. Undefined if there are none, since a layout may bring its own. */
export async function loadChosenSet(options: TilesOptions): Promise<TileSet | undefined> {
  const { set: names = [], images = [], sample, pattern, symmetry, wrapSample, ground } = options;
  if (images.length > 1 && images.length !== names.length) {
    throw new InputError('Give --images once for all tiles, or once for each --set, in the same order.');
  }
  if (sample !== undefined) return (await loadReaders()).readSample(openPart(sample), options);
  if (pattern ?? symmetry ?? wrapSample ?? ground) {
    throw new InputError('--pattern, --symmetry, --wrap-sample and --ground are for a sample. Add --sample FILE.');
  }
  if (names.length === 0) return undefined;
  const sources = names.map((name) => (name.trim().toLowerCase() === 'base' ? undefined : openPart(name)));
  return (await loadReaders()).readSets(sources, images.length > 1 ? images : []);
}

export async function loadSet(options: TilesOptions): Promise<TileSet> {
  const set = (await loadChosenSet(options)) ?? baseSet;
  const pictured = options.images?.length === 1 ? await (await loadReaders()).withImages(set, options.images[0]) : set;
  filesOfSet(pictured).forEach(noteInput);
  return pictured;
}

/** The names of the tiles that may show. Undefined for all of them, while there are cells to fill. */
export function tilesShown({ cells }: Layout): Set<string> | undefined {
  const all = cells.flat();
  return all.includes('?') ? undefined : new Set(all.filter(isPlaced).map(({ tile }) => tile));
}

/** Stands in where a command is given no layout. */
const EMPTY_BOARD: Source = { kind: 'text', argument: '' };

async function readParts(source: PartSource, set: TileSet | undefined): Promise<LayoutParts> {
  return source === EMPTY_BOARD ? { set } : (await loadReaders()).readLayout(source, set);
}

const SIZE_FROM_SAMPLE = { width: 32, height: 32 };

/** Puts the options over what a source says. */
export async function applyOptions(parts: LayoutParts, source: Source, options: TilesOptions): Promise<OpenLayout> {
  const { tiledMap, pinned, seed, cells, set = baseSet, rules } = parts;
  const { size = set.sample && !cells ? SIZE_FROM_SAMPLE : undefined, images } = options;
  if (cells && size && (size.width !== cells[0].length || size.height !== cells.length)) {
    throw new InputError(
      `The layout is ${cells[0].length}x${cells.length}, not ${size.width}x${size.height}. Leave --size out.`,
      { file: source.file },
    );
  }
  const layout = createLayout({ set, cells, ...size, rules: rulesFrom(options, set, rules) });
  const pictured =
    images?.length === 1 ? await (await loadReaders()).withImages(set, images[0], tilesShown(layout)) : set;
  filesOfSet(pictured).forEach(noteInput);
  return { layout: { ...layout, set: pictured }, tiledMap, pinned, seed };
}

/** One layout, outside a batch. With no argument it is an empty board. */
export async function loadLayout(
  argument: string | undefined,
  options: TilesOptions,
  set?: TileSet,
): Promise<OpenLayout> {
  const source = argument === undefined ? EMPTY_BOARD : openPart(argument);
  const parts = await readParts(source, set).catch((error) => {
    throw blameSource(error, source, 'layout');
  });
  return applyOptions(parts, source, options);
}

/** With no argument there is one, an empty board. */
export const layoutSources = (args: string[]): Source[] => (args.length > 0 ? args.map(openPart) : [EMPTY_BOARD]);

/** How a batch reads layouts. A mistake in the options is not the source's, so `applyOptions` is left to its `run`. */
export async function readingLayouts(options: TilesOptions): Promise<Omit<Work<LayoutParts, never>, 'run'>> {
  refuseToReplaceSets(options);
  const set = await loadChosenSet(options);
  return {
    noun: 'layout',
    single: options.output && '-o',
    labelsTyped: true,
    async *read(source) {
      yield await readParts(source, set);
    },
  };
}

export function refuseToReplaceSets({ set = [], sample, output = [] }: TilesOptions): void {
  const sets = (sample === undefined ? set : [sample]).flatMap((argument) => openPart(argument).file ?? []);
  const clash = output.find((file) => sets.some((other) => isSameFile(file, other)));
  if (!clash || settings.force) return;
  const what = sample === undefined ? 'a file of the set' : 'the sample';
  throw new InputError(`Writing ${clash} would replace ${what}. Choose another name, or add --force.`);
}
