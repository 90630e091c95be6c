// The files that the page saves: those that the command line writes.
import { strToU8, zipSync } from 'fflate';
import { formatLayout, formatTileSet, type OpenLayout, type TileSet } from '../../../tiles/index.ts';
import { formatGrid } from '../../../tiles/notation/grid.ts';
import { formatTiledMap, needsAtlas } from '../../../tiles/notation/tiled/write-map.ts';
import { svgToPng } from '../../common/files.ts';
import type { ExportFormat } from '../../common/share-dialog.tsx';
import { openRenderer, type RemoteRenderer } from '../art/art.ts';
import type { Library } from '../art/pictures.ts';

/** A renderer of its own, so that the map on the screen does not wait for a large picture. */
export async function withRenderer<T>(set: TileSet, library: Library, work: (renderer: RemoteRenderer) => Promise<T>) {
  const renderer = openRenderer(set, library);
  try {
    return await work(renderer);
  } finally {
    renderer.close();
  }
}

/** A map of tiles that are not from Tiled needs a tileset and its picture beside it, so the three come in an archive. */
function tiledFormat({ layout, tiledMap }: OpenLayout, name: string, library: Library, tileSize: number): ExportFormat {
  const file = `${name}.tmj`;
  if (!needsAtlas(layout, tiledMap)) {
    return { label: 'Tiled', extension: '.tmj', make: () => formatTiledMap(layout, { file, tiledMap }).map };
  }
  async function make(): Promise<Blob> {
    const atlas = await withRenderer(layout.set, library, (renderer) => renderer.atlas(layout, tileSize));
    const { map, tileset } = formatTiledMap(layout, { file, tiledMap, atlas: { ...atlas, scene: () => [] } });
    const picture = new Uint8Array(await atlas.png.arrayBuffer());
    const beside = tileset && { [tileset.file]: strToU8(tileset.text), [tileset.imageFile]: picture };
    return new Blob([zipSync({ [file]: strToU8(map), ...beside }, { level: 0 }) as Uint8Array<ArrayBuffer>]);
  }
  return { label: 'Tiled', extension: '.zip', make };
}

export const mapFormats = (open: OpenLayout, name: string, library: Library, tileSize: number): ExportFormat[] => [
  { label: 'JSON', extension: '.json', make: () => formatLayout(open.layout) },
  { label: 'Text', extension: '.txt', make: () => `${formatGrid(open.layout)}\n` },
  tiledFormat(open, name, library, tileSize),
];

export function setFormats(set: TileSet, library: Library): ExportFormat[] {
  const sheet = () => withRenderer(set, library, (renderer) => renderer.sheet(set));
  return [
    { label: 'JSON', extension: '.json', make: () => formatTileSet(set) },
    { label: 'PNG', extension: '.png', make: async () => svgToPng(await sheet()) },
    { label: 'SVG', extension: '.svg', make: sheet },
  ];
}
