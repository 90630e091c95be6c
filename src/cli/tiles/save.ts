// Writes a layout to the files of `-o` and of `save`, and knows what each would lose of a file that it replaces.
import { stripComments } from 'jsonc-parser';
import { parseJson } from '../../core/json.ts';
import { listed, quote } from '../../core/phrases.ts';
import { printable } from '../../core/text.ts';
import { layoutToPng, loadTileImages, type OutputFile, readText } from '../../node/index.ts';
import { planTiledFiles, readTilesets } from '../../node/tiled-files.ts';
import { IsometricView } from '../../tiles/diagram/isometric.ts';
import { chooseTileSize } from '../../tiles/diagram/options.ts';
import {
  type DrawOptions,
  formatCell,
  formatLayout,
  formatTileSet,
  kindOfFile,
  type Layout,
  type OpenLayout,
  type TileSet,
  toSheetSvg,
  toSvg,
  toText,
} from '../../tiles/index.ts';
import { syntaxOf } from '../../tiles/notation/document.ts';
import { hasRemarks } from '../../tiles/notation/grid.ts';
import { ANSWER_FIELDS } from '../../tiles/notation/layout-json.ts';
import { fileOfTileset, filesOfSet, withoutExtension } from '../../tiles/notation/paths.ts';
import { filesNamedBy } from '../../tiles/notation/tiled/named-files.ts';
import { needsAtlas } from '../../tiles/notation/tiled/write-map.ts';
import { formatWordGrid } from '../../tiles/notation/word-grid.ts';
import { settings } from '../common/command.ts';
import { extensionOf } from '../common/options.ts';
import { warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { checkReplaceable, save, savePicture } from '../common/save.ts';
import { isInput } from '../common/source.ts';
import { tilesShown } from './inputs.ts';
import { isSameFile, nameToWrite } from './links.ts';
import { PICTURE_FORMATS, TILED_FORMATS, type TilesOptions } from './options.ts';

const isPicture = (file: string) => PICTURE_FORMATS.includes(extensionOf(file));

const isTiled = (file: string) => TILED_FORMATS.includes(extensionOf(file));

/** How to draw the pictures, and to write a Tiled map. */
export type SaveOptions = DrawOptions & Pick<TilesOptions, 'embedTilesets'>;

const loadImages = async (set: TileSet, only?: Set<string>): Promise<DrawOptions['images']> =>
  set.tiles.some(({ image }) => image) ? loadTileImages(set, { only }) : undefined;

/** Gets what the files will need, so that a picture that can't be made is refused before any long work. */
export async function prepareToSave({ layout, tiledMap }: OpenLayout, options: TilesOptions): Promise<SaveOptions> {
  const { output = [], tileSize, grid, embedTilesets } = options;
  const hasPicture = output.some(isPicture);
  if (hasPicture) chooseTileSize(layout, tileSize);
  const hasAtlas =
    output.some(isTiled) && needsAtlas(layout, tiledMap, await readTilesets(layout, { tiledMap, embedTilesets }));
  if (!hasPicture && !hasAtlas) return { tileSize, embedTilesets };
  const images = await loadImages(layout.set, hasAtlas ? undefined : tilesShown(layout));
  if (hasPicture) IsometricView.of(layout, images)?.sizeAt(chooseTileSize(layout, tileSize));
  return { tileSize, grid, embedTilesets, images };
}

async function* pngWithProgress(file: string, layout: Layout, options: DrawOptions): AsyncGenerator<Uint8Array> {
  const progress = createProgress();
  try {
    yield* layoutToPng(layout, {
      ...options,
      onProgress: (share) => progress.show(`drawing ${printable(file)}`, share),
    });
  } finally {
    progress.clear();
  }
}

const EVERYTHING = 'what it holds';

/** The names of the fields that hold something, at any depth, by their plain spelling. */
function fieldsIn(json: string): Map<string, string> {
  const names = new Map<string, string>();
  JSON.stringify(parseJson(json), (name, value) => {
    if (value !== null && !/^\d*$/.test(name)) names.set(name.replace(/[\s_-]/g, '').toLowerCase(), name);
    return value;
  });
  return names;
}

/** What an input in JSON or a text grid holds that its new text would not. */
async function lossOfText(file: string, text: string, set: TileSet): Promise<string | undefined> {
  if (!isInput(file)) return undefined;
  const old = await readText(file, { encoding: settings.encoding });
  if (syntaxOf(old) !== syntaxOf(text) || kindOfFile(old, { file }) !== 'layout') return EVERYTHING;
  if (syntaxOf(old) === 'text') return !set.sample && hasRemarks(old, set) ? 'its comments or title' : undefined;
  if (stripComments(old) !== old) return 'its comments';
  const kept = new Set([...fieldsIn(text).keys(), ...ANSWER_FIELDS, 'quantity']);
  const lost = [...fieldsIn(old)].flatMap(([plain, name]) => (kept.has(plain) ? [] : quote(name)));
  return lost.length > 0 ? `its ${listed(lost.slice(0, 5))}` : undefined;
}

export interface PlannedFile extends OutputFile {
  /** What would be lost if it replaced an input. */
  readonly loss: string | undefined;
}

/** Whether a file is a tileset that we drew, its picture, or the map that holds it. */
const isDrawnAs = (tileset: string, file: string) =>
  [fileOfTileset(tileset), `${withoutExtension(tileset)}.png`].some((own) => isSameFile(own, file));

async function tiledFilesFor(
  file: string,
  { layout, tiledMap }: OpenLayout,
  options: SaveOptions,
): Promise<PlannedFile[]> {
  const { files, lost } = await planTiledFiles(layout, file, { ...options, tiledMap });
  // A map from standard input has no name, and nothing else that is an input can be a Tiled map.
  const isInPlace = tiledMap !== undefined && isSameFile(file, tiledMap.file ?? file);
  // Drawing it again replaces the tileset that we drew for this very map.
  const drawn = isInPlace ? tiledMap.tilesets.filter(({ isDrawn }) => isDrawn) : [];
  const isRedrawn = drawn.some(({ key }) => files.some((side) => isDrawnAs(key, side.file)));
  const comments =
    isInPlace && isInput(file) && (await readText(file, { encoding: settings.encoding })).includes('<!--');
  const isSetsOwn = (name: string) => layout.set.tiles.some(({ image }) => image && isSameFile(image.file, name));
  return files.map((planned) => {
    if (planned.file === file) return { ...planned, loss: isInPlace ? (comments ? 'its comments' : lost) : EVERYTHING };
    return { ...planned, loss: isRedrawn && !isSetsOwn(planned.file) ? undefined : EVERYTHING };
  });
}

function toCsv({ set, ...board }: Layout): string {
  if (!set.sample) return board.cells.map((row) => row.map(formatCell).join()).join('\n');
  const separator = set.sample.separator === ';' ? ';' : ',';
  return formatWordGrid({ ...board, set: { ...set, sample: { ...set.sample, separator } } });
}

/** The files that a layout needs, even where this run does not read them. */
const filesOfLayout = ({ layout, tiledMap }: OpenLayout): string[] => [
  ...filesOfSet(layout.set),
  ...(tiledMap ? filesNamedBy(tiledMap.document, tiledMap.file) : []),
];

/** The file `name`, after any others that it needs. */
export async function filesFor(name: string, open: OpenLayout, saving: SaveOptions): Promise<PlannedFile[]> {
  const { embedTilesets: _, ...options } = saving;
  const { layout, seed, pinned } = open;
  const extension = extensionOf(name);
  const file = isTiled(name) || extension === '.json' ? nameToWrite(name, filesOfLayout(open)) : name;
  if (isTiled(name)) return tiledFilesFor(file, open, saving);
  if (extension === '.png') return [{ file, content: pngWithProgress(file, layout, options), loss: EVERYTHING }];
  if (extension === '.svg') return [{ file, content: toSvg(layout, options), loss: EVERYTHING }];
  const content =
    extension === '.json'
      ? formatLayout(layout, { file, workingFolder: process.cwd(), seed, pinned })
      : `${extension === '.csv' ? toCsv(layout) : toText(layout)}\n`;
  return [{ file, content, loss: await lossOfText(file, content, layout.set) }];
}

/** Refuses, before any is written, if one of the files would replace an input with less than it holds. */
export async function checkOutput(
  output: string[] = [],
  open: OpenLayout,
  options: SaveOptions,
): Promise<PlannedFile[]> {
  const files: PlannedFile[] = [];
  for (const name of output) files.push(...(await filesFor(name, open, options)));
  for (const { file, loss } of files) checkReplaceable(file, loss);
  // A .tmj and a .tmx of one name share their picture.
  return files.filter(({ file }, index) => files.findIndex((other) => other.file === file) === index);
}

export async function saveLayout(output: string[] | undefined, open: OpenLayout, options: SaveOptions): Promise<void> {
  for (const { file, content, loss } of await checkOutput(output, open, { ...options, onWarning: warn })) {
    await save(file, content, { loss: () => loss });
  }
}

export async function saveSet(file: string, set: TileSet, { tileSize }: TilesOptions): Promise<void> {
  if (extensionOf(file) === '.json')
    return save(file, formatTileSet(set, { file: nameToWrite(file, filesOfSet(set)), workingFolder: process.cwd() }));
  return savePicture(file, toSheetSvg(set, { tileSize, onWarning: warn, images: await loadImages(set) }));
}
