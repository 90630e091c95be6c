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
  readonly file: string;
  /** One more than its highest tile id. */
  readonly ids: number;
  /** A cell of its maps, in pixels. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly isometric?: boolean;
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
  /** The side of its tiles' own pictures, in pixels. */
  readonly tileSize?: number;
  readonly tilesets?: readonly TilesetFile[];
}
