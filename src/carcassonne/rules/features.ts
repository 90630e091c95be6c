// Cities, roads, fields and monasteries, found by flood fill over the tiles on the table, and what each is worth.
import type { Rotation } from '../../tiles/index.ts';
import { STEP_X, STEP_Y } from '../../tiles/rules/sides.ts';
import { type FeatureKind, facing, type Spot, segmentAt, segmentsOf, sideOf } from './segments.ts';

/** A place on the table. The start tile is at 0,0; x grows east and y south. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A tile on the table, turned clockwise. */
export interface LaidTile extends Cell {
  readonly tile: string;
  readonly rotation: Rotation;
}

/** What one tile has of a feature. */
export interface FeaturePart extends Cell {
  readonly spot: Spot;
}

/** A meeple on the table. Players count from 1. */
export interface Meeple extends FeaturePart {
  readonly player: number;
}

/** A whole city, road, field or monastery, and what it would score now. */
export interface Feature {
  readonly kind: FeatureKind;
  readonly parts: readonly FeaturePart[];
  /** The tiles that count, each once. For a monastery, its own and those around it. */
  readonly cells: readonly Cell[];
  /** A field never is. */
  readonly complete: boolean;
  /** A city's coats of arms. */
  readonly arms: number;
  /** The complete cities that a field touches, each by one of its parts. */
  readonly cities: readonly FeaturePart[];
  readonly meeples: readonly Meeple[];
  /** The players with the most meeples on it, who each get all its points. */
  readonly owners: readonly number[];
  readonly points: number;
}

const POINTS_A_FARMED_CITY = 3;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** No tile gets this far from the start, so all the cells beyond can share a key. */
const FAR = 256;

const keyOf = (x: number, y: number) => (Math.abs(x) < FAR ? 2 * FAR * y + x : FAR);

interface Part {
  readonly tile: LaidTile;
  readonly index: number;
}

const segmentOf = ({ tile, index }: Part) => segmentsOf(tile)[index];
const named = (part: Part): FeaturePart => ({ x: part.tile.x, y: part.tile.y, spot: segmentOf(part).spots[0] });
const partKey = ({ x, y }: Cell, index: number) => 8 * keyOf(x, y) + index;

function ownersOf(meeples: readonly Meeple[]): number[] {
  const countOf = (player: number) => meeples.filter((meeple) => meeple.player === player).length;
  const players = [...new Set(meeples.map(({ player }) => player))].sort();
  return players.filter((player) => players.every((other) => countOf(other) <= countOf(player)));
}

/** The tiles and meeples of a position, indexed. */
export class Table {
  readonly #tiles: ReadonlyMap<number, LaidTile>;
  readonly #meeples: readonly Meeple[];
  readonly #features = new Map<number, Feature>();

  constructor({ tiles, meeples }: { tiles: readonly LaidTile[]; meeples: readonly Meeple[] }) {
    this.#tiles = new Map(tiles.map((tile) => [keyOf(tile.x, tile.y), tile]));
    this.#meeples = meeples;
  }

  at({ x, y }: Cell): LaidTile | undefined {
    return this.#tiles.get(keyOf(x, y));
  }

  beside({ x, y }: Cell, side: number): LaidTile | undefined {
    return this.#tiles.get(keyOf(x + STEP_X[side], y + STEP_Y[side]));
  }

  /** The empty cells beside a tile, row by row. */
  openCells(): Cell[] {
    const cells = [...this.#tiles.values()].flatMap(({ x, y }) =>
      STEP_X.map((step, side) => ({ x: x + step, y: y + STEP_Y[side] })),
    );
    const empty = new Map(cells.filter((cell) => !this.at(cell)).map((cell) => [keyOf(cell.x, cell.y), cell]));
    return [...empty.values()].sort((first, second) => first.y - second.y || first.x - second.x);
  }

  /** The feature of a segment. Every part of one feature gives the same object. */
  featureOf(tile: LaidTile, index: number): Feature {
    const found = this.#features.get(partKey(tile, index));
    if (found) return found;
    const { parts, isOpen } = this.#floodFill({ tile, index });
    const feature = this.#describe([...parts.values()], isOpen, (key) => parts.has(key));
    for (const key of parts.keys()) this.#features.set(key, feature);
    return feature;
  }

  /** The feature at a spot, if there is such a spot on a tile. */
  featureAt(part: FeaturePart): Feature | undefined {
    const tile = this.at(part);
    const index = tile ? segmentAt(tile, part.spot) : -1;
    return tile && index >= 0 ? this.featureOf(tile, index) : undefined;
  }

  /** Each feature that holds a meeple, in the order of their oldest meeples. */
  claimedFeatures(): Feature[] {
    return [...new Set(this.#meeples.map((meeple) => this.featureAt(meeple) as Feature))];
  }

  /** Every feature on the table, each once. */
  features(): Feature[] {
    const tiles = [...this.#tiles.values()];
    return [...new Set(tiles.flatMap((tile) => segmentsOf(tile).map((_, index) => this.featureOf(tile, index))))];
  }

  #floodFill(start: Part): { parts: Map<number, Part>; isOpen: boolean } {
    const parts = new Map([[partKey(start.tile, start.index), start]]);
    const { kind } = segmentOf(start);
    let isOpen = false;
    for (const part of parts.values()) {
      for (const half of segmentOf(part).halves) {
        const tile = this.beside(part.tile, sideOf(half));
        isOpen ||= !tile;
        if (!tile) continue;
        const index = segmentsOf(tile).findIndex((next) => next.kind === kind && next.halves.includes(facing(half)));
        parts.set(partKey(tile, index), { tile, index });
      }
    }
    return { parts, isOpen };
  }

  #describe(parts: Part[], isOpen: boolean, holds: (key: number) => boolean): Feature {
    const [{ tile: first }] = parts;
    const { kind } = segmentOf(parts[0]);
    const tiles =
      kind === 'monastery'
        ? AROUND.flatMap(({ x, y }) => this.at({ x: first.x + x, y: first.y + y }) ?? [])
        : [...new Set(parts.map(({ tile }) => tile))];
    const complete = kind === 'monastery' ? tiles.length === AROUND.length : kind !== 'field' && !isOpen;
    const arms = parts.filter((part) => segmentOf(part).hasArms).length;
    const touched = parts.flatMap((part) => segmentOf(part).cities.map((index) => this.featureOf(part.tile, index)));
    const cities = [...new Set(touched)].filter((city) => city.complete).map((city) => city.parts[0]);
    const meeples = this.#meeples.filter((meeple) =>
      holds(partKey(meeple, segmentAt(this.at(meeple) as LaidTile, meeple.spot))),
    );
    const counted = (tiles.length + arms) * (kind === 'city' && complete ? 2 : 1);
    return {
      kind,
      parts: parts.map(named),
      cells: tiles.map(({ x, y }) => ({ x, y })),
      complete,
      arms,
      cities,
      meeples,
      owners: ownersOf(meeples),
      points: kind === 'field' ? POINTS_A_FARMED_CITY * cities.length : counted,
    };
  }
}
