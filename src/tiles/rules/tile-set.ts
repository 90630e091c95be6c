import { InputError } from '../../core/errors.ts';
import { counted, quote, withCommas } from '../../core/phrases.ts';
import data from './base-set.json' with { type: 'json' };
import { checkSample, type Sample } from './sample.ts';

/** A tile's edge labels, unrotated. */
export type Edges = readonly [north: string, east: string, south: string, west: string];

/** A picture file, and the part of it that shows one tile. */
export interface TileImage {
  /** In a stored set, relative to the set's file. Readers join it with the folder of the file name that they are given. */
  readonly file: string;
  readonly crop?: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** A colour, `#rrggbb`, that is drawn as clear. */
  readonly transparent?: string;
  /** Whether left and right change places. */
  readonly mirror?: boolean;
  /** Degrees clockwise, after any mirroring. */
  readonly turn?: 0 | 90 | 180 | 270;
}

/** A Tiled tileset that tiles were read from, which a written map refers to. */
export interface TilesetFile {
  /** For one inside a map, the map's file and its place there, as in `level.tmx#0`. */
  readonly file: string;
  /** One more than its highest tile id. */
  readonly ids: number;
  /** A cell of its maps, in pixels. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly isometric?: boolean;
  /** How far right and down the tiles of an isometric tileset are drawn from their cells, in pixels. */
  readonly offset?: readonly [x: number, y: number];
}

/** Which tile of a Tiled tileset a type is, and how that tile is mirrored and then turned. */
export interface TileOrigin {
  readonly tileset: string;
  readonly id: number;
  readonly mirror?: boolean;
  readonly turn?: 0 | 90 | 180 | 270;
}

/** One kind of tile. */
export interface TileType {
  readonly name: string;
  readonly edges: Edges;
  /** How many are in one box. None means unlimited. */
  readonly count?: number;
  /** For an unlimited tile, its wanted frequency beside the others'; 0 means never. By default 1. */
  readonly weight?: number;
  /** The scoring knows `monastery`, `arms`, `inn` and `cathedral`; the art also `spring`, `lake`, `garden` and `volcano`. */
  readonly tags?: readonly string[];
  /** Whether it may be turned. By default it may. */
  readonly rotate?: boolean;
  /**
   * The sides that one city, road or river links inside the tile, such as `["NW", "ES"]`. A side that is not
   * named stands alone. By default sides with one label are linked, except three or more roads, which end at a
   * crossing.
   */
  readonly joins?: readonly string[];
  /** Whether it stands for nothing: it is drawn clear, and is an empty cell in a Tiled map. */
  readonly blank?: boolean;
  /** The tile that it becomes when left and right change places, where edges don't tell. It matters only to `distinct`. */
  readonly reflection?: { readonly tile: string; readonly turn?: 0 | 90 | 180 | 270 };
  readonly image?: TileImage;
  readonly origin?: TileOrigin;
}

/** A box of tiles, with the rules that come with it. */
export interface TileSet {
  readonly name?: string;
  readonly tiles: readonly TileType[];
  /** The name of the tile that a layout starts from. */
  readonly start?: string;
  /** What may not touch, even diagonally, unless a layout's rules say otherwise: `same` and tags. */
  readonly apart?: readonly string[];
  /** Pairs of labels that match only each other. Any other label matches itself. */
  readonly mates?: readonly (readonly [string, string])[];
  /**
   * Pairs of labels that may lie against each other, where a label may be in many pairs, or be paired with itself.
   * A label that is named here matches nothing else. Lists of allowed neighbours are read into this.
   */
  readonly pairs?: readonly (readonly [string, string])[];
  /** The sample that it was learned from. Its squares then say what may lie together, and each tile's edges are its name. */
  readonly sample?: Sample;
  /** The side of its tiles' own pictures, in pixels. */
  readonly tileSize?: number;
  readonly tilesets?: readonly TilesetFile[];
  /** Sets that both have this add up the counts of tiles with one name when they merge, as JCloisterZone does. */
  readonly pool?: {
    /** By name, the most that the merged set has of a tile. */
    readonly max?: Readonly<Record<string, number>>;
    /** The names of the tiles that this set takes out of it. */
    readonly remove?: readonly string[];
  };
}

/** The 72 tiles of Carcassonne's base game, with the challenge's three spacing rules. */
export const baseSet: TileSet = {
  name: data.name,
  start: data.start,
  apart: data.apart,
  tiles: data.tiles.map(({ edges, ...tile }) => ({ ...tile, edges: [edges[0], edges[1], edges[2], edges[3]] })),
};

/** Whether a sample's word is a colour, such as `#ff8800` or `#ff880080`, and is drawn as that. */
export const isColour = (word: string): boolean => /^#[\da-f]{6}([\da-f]{2})?$/i.test(word);

export const MAX_TILE_TYPES = 4096;

function tileMistake({ edges, count = 0, weight = 1 }: TileType): string | undefined {
  if (edges?.length !== 4) return 'needs four edges: north, east, south and west';
  if (!Number.isInteger(count) || count < 0) return `has the count ${count}. Give a whole number from 0 up`;
  if (!Number.isFinite(weight) || weight < 0) return `has the weight ${weight}. Give a number from 0 up`;
  return undefined;
}

/** What the rules and the solver rely on, for sets that are made in code and pass no reader. */
export function checkSet({ tiles, start, mates = [], sample }: TileSet): void {
  if (tiles.length === 0) throw new InputError('The set has no tiles. Give it at least one.');
  if (tiles.length > MAX_TILE_TYPES) {
    throw new InputError(
      `The set has ${counted(tiles.length, 'tile type')}; the limit is ${withCommas(MAX_TILE_TYPES)}. Leave some out.`,
    );
  }
  const names = new Set<string>();
  for (const tile of tiles) {
    const mistake = names.has(tile.name) ? 'is in the set twice. Give each type its own name' : tileMistake(tile);
    if (sample && (tile.rotate !== false || tile.edges.some((edge) => edge !== tile.name))) {
      throw new InputError(
        `Tile ${quote(tile.name)} is a sample's word. Give it its name as each edge, and "rotate": false.`,
      );
    }
    if (mistake) throw new InputError(`Tile ${quote(tile.name)} ${mistake}.`);
    names.add(tile.name);
  }
  if (start !== undefined && !names.has(start)) {
    throw new InputError(`The start tile ${quote(start)} is not in the set. Name one of its tiles.`);
  }
  if (sample) checkSample(sample, names);
  const mateOf = new Map<string, string>();
  for (const [label, mate] of mates.flatMap((pair) => [pair, pair.toReversed()])) {
    if ((mateOf.get(label) ?? mate) !== mate) {
      throw new InputError(`The edge ${quote(label)} has two mates. Put each label in just one pair.`);
    }
    mateOf.set(label, mate);
  }
}

/** A tile that stands for a word of a sample, or for a cell that was painted in Tiled. Its name is on every edge. */
export const wordTile = (name: string): TileType => ({ name, edges: [name, name, name, name], rotate: false });
