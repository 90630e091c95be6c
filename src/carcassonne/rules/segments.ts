// What is on a tile. A segment is the part of one city, road, field or monastery that lies on it.
// The rim is eight half-sides, numbered clockwise from the western half of the north side, since a road parts two fields
// in the middle of a side.
import { baseSet, type Rotation, type TileType } from '../../tiles/index.ts';
import { LABEL, linkedSides, SIDE_LETTERS } from '../../tiles/rules/sides.ts';

export const HALF_NAMES = ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW'] as const;

/** What a meeple can stand on. */
export type FeatureKind = 'city' | 'road' | 'field' | 'monastery';

/** A segment of a tile, by any side or half-side that it touches as the tile lies. */
export type Spot = 'monastery' | `${'city' | 'road'}:${'N' | 'E' | 'S' | 'W'}` | `field:${(typeof HALF_NAMES)[number]}`;

export interface Segment {
  readonly kind: FeatureKind;
  /** In order. A road holds both halves of its side, and so do the fields beside it. */
  readonly halves: readonly number[];
  /** Every name that it has. The first is the one that is written. */
  readonly spots: readonly Spot[];
  /** Whether it is a city with a coat of arms. */
  readonly hasArms: boolean;
  /** For a field, the indices of the cities that it touches. */
  readonly cities: readonly number[];
}

export const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];

const TILE_TYPES: ReadonlyMap<string, TileType> = new Map(baseSet.tiles.map((type) => [type.name, type]));

export const typeOf = (tile: string): TileType => TILE_TYPES.get(tile) as TileType;

export const sideOf = (half: number): number => half >> 1;

/** The half-side of the next tile that meets this one. */
export const facing = (half: number): number => half ^ 5;

const halvesOf = (sides: readonly number[]) => sides.flatMap((side) => [2 * side, 2 * side + 1]);

/**
 * What parts fields, each as the sides that it reaches: a city, or a road from side to side. Roads that end on the
 * tile part them together with the village or the city that they end at; so the lone road of a monastery parts nothing.
 */
function barriers(cities: number[][], roads: number[][]): number[][] {
  const ends = roads.filter((sides) => sides.length === 1).flat();
  const through = roads.filter((sides) => sides.length > 1);
  return [...cities, ...through, ends.length === 1 ? [...ends, ...cities.flat()] : ends];
}

/** Two half-sides are in one field when they lie in the same gap of every barrier. */
function fieldsOf(cities: number[][], roads: number[][]): number[][] {
  const gapOf = (half: number, sides: number[]) => sides.filter((side) => 2 * side < half).length % (sides.length || 1);
  const fields = new Map<string, number[]>();
  for (const half of HALF_NAMES.keys()) {
    if (cities.flat().includes(sideOf(half))) continue;
    const gaps = String(barriers(cities, roads).map((sides) => gapOf(half, sides)));
    fields.set(gaps, [...(fields.get(gaps) ?? []), half]);
  }
  return [...fields.values()];
}

function spotsOf(kind: FeatureKind, halves: number[]): Spot[] {
  if (kind === 'monastery') return [kind];
  const places = halves.map((half) => (kind === 'field' ? HALF_NAMES[half] : SIDE_LETTERS[sideOf(half)]));
  return [...new Set(places)].map((place) => `${kind}:${place}` as Spot);
}

function deriveSegments(type: TileType, rotation: Rotation): Segment[] {
  const [cities, roads] = [LABEL.city, LABEL.road].map((label) =>
    linkedSides(type).filter(([side]) => type.edges[side] === label),
  );
  const touches = (field: number[], city: number[]) =>
    halvesOf(city).some((half) => field.includes((half + 1) & 7) || field.includes((half + 7) & 7));
  const turned = (halves: number[]) => halves.map((half) => (half + rotation / 45) & 7).sort();
  const segment = (kind: FeatureKind, halves: number[]): Segment => ({
    kind,
    halves: turned(halves),
    spots: spotsOf(kind, turned(halves)),
    hasArms: kind === 'city' && Boolean(type.tags?.includes('arms')),
    cities: kind === 'field' ? [...cities.keys()].filter((index) => touches(halves, cities[index])) : [],
  });
  return [
    ...cities.map((sides) => segment('city', halvesOf(sides))),
    ...roads.map((sides) => segment('road', halvesOf(sides))),
    ...(type.tags?.includes('monastery') ? [segment('monastery', [])] : []),
    ...fieldsOf(cities, roads).map((halves) => segment('field', halves)),
  ];
}

const known = new Map<string, Segment[][]>();

/** A tile's segments as it lies, cities first. Their order is the same at every rotation. */
export function segmentsOf({ tile, rotation }: { tile: string; rotation: Rotation }): readonly Segment[] {
  if (!known.has(tile))
    known.set(
      tile,
      ROTATIONS.map((each) => deriveSegments(typeOf(tile), each)),
    );
  return (known.get(tile) as Segment[][])[rotation / 90];
}

/** The index of the segment that a spot names, or −1. */
export const segmentAt = (tile: { tile: string; rotation: Rotation }, spot: Spot): number =>
  segmentsOf(tile).findIndex(({ spots }) => spots.includes(spot));
