// A map as a thing of My work: its game, its pictures, and the Tiled map that it came from.
import { createWorkerSolver } from '../../browser/index.ts';
import { Observable } from '../../core/observable.ts';
import type { StoredValue } from '../../core/stored.ts';
import {
  baseSet,
  formatTileSet,
  type Layout,
  type Picture,
  type Point,
  readPicture,
  type TiledMap,
  type TileSet,
} from '../../tiles/index.ts';
import { needsAtlas, tilesetsToRead } from '../../tiles/notation/tiled/write-map.ts';
import { MapGame } from '../../tiles/play/map-game.ts';
import { isOfPixels } from '../../tiles/play/painting.ts';
import { parseSave } from '../common/formats.ts';
import { defineKind } from '../shell/my-work/kind.ts';
import { bytesOfUrl, type Library, matchPictures } from './art/pictures.ts';
import { setName } from './describe.ts';
import { type MapToSave, wholeMap, withRenderer } from './files/exports.ts';
import { formatMap, MAP_SAVE, PICTURES_SAVE, parseMap } from './stored.ts';

const solver = createWorkerSolver('tiles');

const THUMBNAIL_PIXELS = 384;
/** Of a larger map, a thumbnail shows the middle. */
const MOST_PICTURED_CELLS = 24;
const MOST_PICTURED_PIXELS = 64;

export interface MapParts {
  layout?: Layout;
  pinned?: readonly Point[];
  tiledMap?: TiledMap;
  /** The map file beside which this one is to be saved. By default that of `tiledMap`. */
  beside?: string;
  library?: Library;
  /** Texts, among which are those of its Tiled tilesets. */
  tilesets?: ReadonlyMap<string, string>;
}

/** A file carries its own copy of the base set, which the page knows by identity. */
const withKnownSet = (layout: Layout): Layout =>
  layout.set.name === baseSet.name && formatTileSet(layout.set) === formatTileSet(baseSet)
    ? { ...layout, set: baseSet }
    : layout;

export class OpenMap {
  readonly game: MapGame;
  /** All of it is saved, used or not, since Undo may bring back the tiles that a picture is for. */
  readonly library: Observable<Library>;
  readonly beside?: string;
  readonly tilesets: ReadonlyMap<string, string>;

  constructor({
    layout,
    pinned,
    tiledMap,
    beside = tiledMap?.file,
    library = new Map(),
    tilesets = new Map(),
  }: MapParts = {}) {
    this.game = new MapGame({ layout: layout && withKnownSet(layout), pinned, tiledMap, solver });
    this.library = new Observable(library);
    this.beside = beside;
    // After New the board has no Tiled map, and needs the tilesets that were inside it.
    const wanted = [tiledMap, undefined].flatMap((map) =>
      layout ? tilesetsToRead(layout, { tiledMap: map, embedTilesets: true }) : [],
    );
    this.tilesets = new Map([...tilesets].filter(([file]) => wanted.includes(file)));
  }

  get toSave(): MapToSave {
    const { state, tiledMap } = this.game;
    const { layout, pinned } = state;
    return { layout, pinned, tiledMap, beside: this.beside, library: this.library.value, tilesets: this.tilesets };
  }

  subscribe(listener: () => void): () => void {
    const stops = [this.game.subscribe(listener), this.library.subscribe(listener)];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A new map with this one's tilesets belongs in the same folder. */
  besideFor({ tilesets = [] }: TileSet): string | undefined {
    const own = this.game.state.layout.set.tilesets ?? [];
    return tilesets.some(({ file }) => own.some((tileset) => tileset.file === file)) ? this.beside : undefined;
  }

  /** What a new map of a set takes over: every picture but those that serve this map's own set alone. */
  picturesFor(set: TileSet, library = this.library.value): Library {
    const [own, ...wanted] = [this.game.state.layout.set, set, baseSet].map(
      (tiles) => matchPictures(tiles, library).used,
    );
    return new Map([...library].filter(([file]) => !own.has(file) || wanted.some((used) => used.has(file))));
  }
}

const pictureOf = (file: string, url: string): [string, Picture] => [file, readPicture(bytesOfUrl(url), file)];

function restoreMap(
  { map, tiledMap, beside }: StoredValue<typeof MAP_SAVE>,
  library: Library,
  tilesets?: MapParts['tilesets'],
): OpenMap {
  const restored = parseMap(map);
  // This throws at a damaged Tiled map.
  needsAtlas(restored.layout, tiledMap);
  return new OpenMap({ ...restored, tiledMap, beside, library, tilesets });
}

function drawMiddle({ game, library }: OpenMap): Promise<Blob> {
  const { layout } = game.state;
  const most = isOfPixels(layout.set) ? MOST_PICTURED_PIXELS : MOST_PICTURED_CELLS;
  const middle = <Item>(items: readonly Item[]) => items.slice(Math.max(0, (items.length - most) >> 1)).slice(0, most);
  const cells = middle(layout.cells).map(middle);
  const part = { ...layout, cells, width: cells[0].length, height: cells.length };
  const tileSize = Math.ceil(THUMBNAIL_PIXELS / Math.max(part.width, part.height));
  const { used } = matchPictures(layout.set, library.value);
  return withRenderer(layout.set, used, (renderer) => renderer.png(part, { tileSize, grid: false }));
}

export const MAP = defineKind({
  game: 'tiles',
  kind: 'map',
  format: MAP_SAVE,
  fresh: () => new OpenMap(),
  store: ({ game, beside, library, tilesets }, attach) => ({
    map: formatMap(game.state),
    tiledMap: game.tiledMap,
    beside,
    pictures: [...library.value].map(([file, { url }]) => ({ file, attachment: attach(url) })),
    tilesets: [...tilesets].map(([file, text]) => ({ file, attachment: attach(text) })),
  }),
  restore(saved, attachments) {
    const textsOf = (files: typeof saved.pictures) =>
      files.flatMap(({ file, attachment }) =>
        attachments[attachment] ? [[file, attachments[attachment]] as const] : [],
      );
    const library = new Map(textsOf(saved.pictures).map(([file, url]) => pictureOf(file, url)));
    return restoreMap(saved, library, new Map(textsOf(saved.tilesets)));
  },
  edits: ({ game, library }) => [game.state.layout, game.state.pinned, library.value],
  name: ({ game: { state } }) => `${setName(state.layout.set)} ${state.layout.width}×${state.layout.height}`,
  thumbnail: drawMiddle,
  download: (map) => wholeMap(map.toSave),
  release1: {
    'tiles-pictures': (text) =>
      new OpenMap({ library: new Map(parseSave(text, PICTURES_SAVE).map(({ file, url }) => pictureOf(file, url))) }),
    tiles: (text, { library }) => restoreMap(parseSave(text, MAP_SAVE), library.value),
  },
});
