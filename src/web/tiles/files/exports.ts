// The files that the page saves: those that the command line writes.
import { strToU8, zipSync } from 'fflate';
import { InputError, type Warning } from '../../../core/errors.ts';
import type { Atlas } from '../../../tiles/diagram/atlas.ts';
import { ownTileSize } from '../../../tiles/diagram/options.ts';
import { formatLayout, formatTileSet, type OpenLayout, type TileSet, toText } from '../../../tiles/index.ts';
import { baseName, resolvePath } from '../../../tiles/notation/paths.ts';
import { fixedTileSize, formatTiledMap, needsAtlas, tilesetsToRead } from '../../../tiles/notation/tiled/write-map.ts';
import { isOfPixels, type LearnedSet, sampleLayout } from '../../../tiles/play/painting.ts';
import { svgToPng } from '../../common/files.ts';
import { notify } from '../../common/notices.ts';
import type { ExportFormat } from '../../common/share-dialog.tsx';
import { openRenderer, type RemoteRenderer } from '../art/art.ts';
import { bytesOfUrl, type Library, matchPictures } from '../art/pictures.ts';

/** A renderer of its own, so that the map on the screen does not wait for a large picture. */
export async function withRenderer<T>(set: TileSet, library: Library, work: (renderer: RemoteRenderer) => Promise<T>) {
  const renderer = openRenderer(set, library);
  try {
    return await work(renderer);
  } finally {
    renderer.close();
  }
}

export interface MapToSave extends OpenLayout {
  /** The opened map, by its path in its archive if it came in one. Files are named from that map's folder. */
  readonly beside?: string;
  readonly library: Library;
  /** The texts of its Tiled tilesets, and of any map that holds one. */
  readonly tilesets: ReadonlyMap<string, string>;
}

const archive = (files: Record<string, Uint8Array>) =>
  new Blob([zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>]);

/** The user's own pictures, by which an archive opens again with its art. No name leads out of the archive. */
function picturesOf({ layout, library }: MapToSave, ...folders: string[]): Record<string, Uint8Array> {
  const inside = (file: string) => file.split(/[/\\]/).filter((step) => !/^(\.*|.:)$/.test(step));
  const used = [...matchPictures(layout.set, library).used];
  return Object.fromEntries(used.map(([file, { url }]) => [[...folders, ...inside(file)].join('/'), bytesOfUrl(url)]));
}

const toJson = ({ layout, pinned, beside }: MapToSave) => formatLayout(layout, { pinned, file: beside });

const TILED_FORMATS = [
  { label: 'Tiled', extension: '.tmj', embedTilesets: false },
  { label: 'Tiled XML', extension: '.tmx', embedTilesets: false },
  { label: 'Phaser', extension: '.tmj', embedTilesets: true },
];

type TiledFormat = (typeof TILED_FORMATS)[number];

const tiledOptions = (
  { tiledMap, beside, tilesets }: MapToSave,
  name: string,
  { extension, embedTilesets }: TiledFormat,
) => ({
  file: resolvePath(beside, name + extension),
  tiledMap,
  embedTilesets,
  files: tilesets,
  onWarning: ({ message }: Warning) => notify(message),
});

/** A map of tiles that are not from Tiled needs a tileset and its picture beside it, so they come in an archive. */
function tiledFormat(open: MapToSave, name: string, tileSize: number, format: TiledFormat): ExportFormat {
  const { layout, tiledMap, library, tilesets } = open;
  const options = tiledOptions(open, name, format);
  function write(atlas?: Atlas) {
    const lacking =
      format.embedTilesets && tilesetsToRead(layout, options).find((file) => !tilesets.has(file) && !atlas);
    if (lacking)
      throw new InputError(`This map was kept without ${lacking}. Save it for Tiled, and open it with that file.`);
    return formatTiledMap(layout, { ...options, atlas });
  }
  if (!needsAtlas(layout, tiledMap, tilesets)) return { ...format, make: () => write().map };
  async function make(): Promise<Blob> {
    const side = fixedTileSize(tiledMap) ?? tileSize;
    if (side !== tileSize) notify(`The tiles keep the ${side} pixels of the map's other layers.`);
    const { used } = matchPictures(layout.set, library);
    const atlas = await withRenderer(layout.set, used, (renderer) => renderer.atlas(layout, side));
    const { map, tileset, imageFile = '' } = write({ ...atlas, scene: () => [] });
    return archive({
      [baseName(options.file)]: strToU8(map),
      ...(tileset && { [baseName(tileset.file)]: strToU8(tileset.text) }),
      [baseName(imageFile)]: new Uint8Array(await atlas.png.arrayBuffer()),
      ...picturesOf(open, 'pictures'),
    });
  }
  return { label: format.label, extension: '.zip', make };
}

const TABLE_EXTENSIONS: Record<string, string> = { ',': '.csv', ';': '.csv', '\t': '.tsv' };

/** A map that was learned from a text is written as that was. */
const textFormat = ({ layout }: OpenLayout): ExportFormat => ({
  label: 'Text',
  extension: TABLE_EXTENSIONS[layout.set.sample?.separator ?? ''] ?? '.txt',
  make: () => `${toText(layout)}\n`,
});

/** The sample itself, in the kind of file that it came in. */
export function sampleFormat(open: MapToSave, set: LearnedSet): ExportFormat {
  const layout = sampleLayout(set);
  if (set.tilesets)
    return tiledFormat({ ...open, layout, tiledMap: undefined }, 'sample', ownTileSize(set), TILED_FORMATS[1]);
  if (!isOfPixels(set)) return textFormat({ layout });
  const make = () => withRenderer(set, new Map(), (renderer) => renderer.png(layout, { tileSize: 1 }));
  return { label: 'PNG', extension: '.png', make };
}

export const mapFormats = (open: MapToSave, name: string, tileSize: number): ExportFormat[] => [
  { label: 'JSON', extension: '.json', make: () => toJson(open) },
  textFormat(open),
  ...TILED_FORMATS.map((format) => tiledFormat(open, name, tileSize, format)),
];

/** For My work. A Tiled map goes back as one. Any other is JSON, in an archive with its pictures if it has any. */
export function wholeMap(open: MapToSave): { extension: string; content: Blob | string } {
  if (open.tiledMap && !needsAtlas(open.layout, open.tiledMap, open.tilesets)) {
    return { extension: '.tmj', content: formatTiledMap(open.layout, tiledOptions(open, 'map', TILED_FORMATS[0])).map };
  }
  const pictures = picturesOf(open);
  if (Object.keys(pictures).length === 0) return { extension: '.json', content: toJson(open) };
  return { extension: '.zip', content: archive({ 'map.json': strToU8(toJson(open)), ...pictures }) };
}

export function setFormats(set: TileSet, library: Library): ExportFormat[] {
  const sheet = () => withRenderer(set, library, (renderer) => renderer.sheet(set));
  return [
    { label: 'JSON', extension: '.json', make: () => formatTileSet(set) },
    { label: 'PNG', extension: '.png', make: async () => svgToPng(await sheet()) },
    { label: 'SVG', extension: '.svg', make: sheet },
  ];
}
