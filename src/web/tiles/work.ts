// A map as a thing of My work: its game, its pictures, and the Tiled map that it came from.
import { strToU8, zipSync } from 'fflate';
import { createWorkerSolver } from '../../browser/index.ts';
import { Observable } from '../../core/observable.ts';
import type { StoredValue } from '../../core/stored.ts';
import {
  baseSet,
  formatLayout,
  type Layout,
  type Picture,
  PlayGame,
  type Point,
  readPicture,
  type TiledMap,
  type TileSet,
} from '../../tiles/index.ts';
import { formatTiledMap, needsAtlas } from '../../tiles/notation/tiled/write-map.ts';
import { parseSave } from '../common/formats.ts';
import { defineKind } from '../shell/my-work/kind.ts';
import { bytesOfUrl, type Library, matchPictures } from './art/pictures.ts';
import { setName } from './describe.ts';
import { withRenderer } from './files/exports.ts';
import { formatMap, MAP_SAVE, PICTURES_SAVE, parseMap } from './stored.ts';

const solver = createWorkerSolver('tiles');

const THUMBNAIL_PIXELS = 384;
/** Of a larger map, a thumbnail shows the middle. */
const MOST_PICTURED_CELLS = 24;

export interface MapParts {
  layout?: Layout;
  pinned?: readonly Point[];
  tiledMap?: TiledMap;
  library?: Library;
}

export class OpenMap {
  readonly game: PlayGame;
  /** All of it is saved, used or not, since Undo may bring back the tiles that a picture is for. */
  readonly library: Observable<Library>;
  readonly #source: { set: TileSet; tiledMap?: TiledMap };

  constructor({ layout, pinned, tiledMap, library = new Map() }: MapParts = {}) {
    this.game = new PlayGame({ layout, pinned, solver });
    this.library = new Observable(library);
    this.#source = { set: this.game.state.layout.set, tiledMap };
  }

  /** It goes with the set that it was read with, and so comes back with Undo. */
  get tiledMap(): TiledMap | undefined {
    return this.game.state.layout.set === this.#source.set ? this.#source.tiledMap : undefined;
  }

  subscribe(listener: () => void): () => void {
    const stops = [this.game.subscribe(listener), this.library.subscribe(listener)];
    return () => {
      for (const stop of stops) stop();
    };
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

function restoreMap({ map, tiledMap }: StoredValue<typeof MAP_SAVE>, library: Library): OpenMap {
  const restored = parseMap(map);
  // This throws at a damaged Tiled map.
  needsAtlas(restored.layout, tiledMap);
  return new OpenMap({ ...restored, tiledMap, library });
}

function drawMiddle({ game, library }: OpenMap): Promise<Blob> {
  const { layout } = game.state;
  const middle = <Item>(items: readonly Item[]) =>
    items.slice(Math.max(0, (items.length - MOST_PICTURED_CELLS) >> 1)).slice(0, MOST_PICTURED_CELLS);
  const cells = middle(layout.cells).map(middle);
  const part = { ...layout, cells, width: cells[0].length, height: cells.length };
  const tileSize = Math.ceil(THUMBNAIL_PIXELS / Math.max(part.width, part.height));
  const { used } = matchPictures(layout.set, library.value);
  return withRenderer(layout.set, used, (renderer) => renderer.png(part, { tileSize, grid: false }));
}

/** A Tiled map goes back as one. Any other is JSON, in an archive with its pictures if it has any. */
function downloadMap({ game, library, tiledMap }: OpenMap) {
  const { layout } = game.state;
  if (tiledMap && !needsAtlas(layout, tiledMap)) {
    return { extension: '.tmj', content: formatTiledMap(layout, { file: 'map.tmj', tiledMap }).map };
  }
  const pictures = [...matchPictures(layout.set, library.value).used].map(([file, { url }]) => [file, bytesOfUrl(url)]);
  if (pictures.length === 0) return { extension: '.json', content: formatLayout(layout) };
  const archive = zipSync({ 'map.json': strToU8(formatLayout(layout)), ...Object.fromEntries(pictures) }, { level: 0 });
  return { extension: '.zip', content: new Blob([archive as Uint8Array<ArrayBuffer>]) };
}

export const MAP = defineKind({
  game: 'tiles',
  kind: 'map',
  format: MAP_SAVE,
  fresh: () => new OpenMap(),
  store: ({ game, tiledMap, library }, attach) => ({
    map: formatMap(game.state),
    tiledMap,
    pictures: [...library.value].map(([file, { url }]) => ({ file, attachment: attach(url) })),
  }),
  restore(saved, attachments) {
    const present = saved.pictures.filter(({ attachment }) => attachments[attachment]);
    return restoreMap(saved, new Map(present.map(({ file, attachment }) => pictureOf(file, attachments[attachment]))));
  },
  edits: ({ game, library }) => [game.state.layout, game.state.pinned, library.value],
  name: ({ game: { state } }) => `${setName(state.layout.set)} ${state.layout.width}×${state.layout.height}`,
  thumbnail: drawMiddle,
  download: downloadMap,
  release1: {
    'tiles-pictures': (text) =>
      new OpenMap({ library: new Map(parseSave(text, PICTURES_SAVE).map(({ file, url }) => pictureOf(file, url))) }),
    tiles: (text, { library }) => restoreMap(parseSave(text, MAP_SAVE), library.value),
  },
});
