import * as v from 'valibot';
import { argument, optionsOf } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { quote, someOf } from '../../core/phrases.ts';
import { setArgument } from '../arguments.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { compact } from './json.ts';
import type { ReadOptions } from './reading.ts';
import { checkTileCount } from './tile-fields.ts';

type Mates = readonly (readonly [string, string])[];

function mergeMates(sets: readonly TileSet[], warn: (message: string) => void): Mates {
  const partners = new Map<string, string>();
  const unmated = new Set<string>();
  for (const { mates = [], tiles } of sets) {
    const own = new Map(mates.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]));
    for (const label of tiles.flatMap(({ edges }) => edges)) if (!own.has(label)) unmated.add(label);
    for (const [label, mate] of own) {
      const known = partners.get(label) ?? mate;
      if (known !== mate) {
        throw new InputError(
          `The edge ${quote(label)} matches ${quote(known)} in one set and ${quote(mate)} in another. Rename it in one.`,
        );
      }
      partners.set(label, mate);
    }
  }
  const changed = [...unmated].filter((label) => (partners.get(label) ?? label) !== label);
  if (changed.length > 0)
    warn(`One set gives mates to the edges ${someOf(changed)}, so in no set does one match itself.`);
  return [...partners].filter(([one, other]) => one <= other);
}

function qualify(name: string, set: TileSet, position: number, isTaken: (name: string) => boolean): string {
  const prefix = set.name?.trim().replace(/[\s,;|@"]+/g, '-') || `set${position}`;
  let qualified = `${prefix}/${name}`;
  for (let copy = 2; isTaken(qualified); copy++) qualified = `${prefix}-${copy}/${name}`;
  return qualified;
}

type Pool = NonNullable<TileSet['pool']>;

/** The tiles that a pool does not remove, in no greater numbers than it allows. */
export function withinPool(tiles: readonly TileType[], { max = {}, remove }: Pool): TileType[] {
  const [limits, removed] = [new Map(Object.entries(max)), new Set(remove)];
  return tiles
    .filter(({ name }) => !removed.has(name))
    .map((tile) =>
      (tile.count ?? 0) > (limits.get(tile.name) ?? Infinity) ? { ...tile, count: limits.get(tile.name) } : tile,
    );
}

function mergePools(sets: readonly TileSet[]): Pool | undefined {
  const pools = sets.flatMap(({ pool }) => pool ?? []);
  const limits = pools.flatMap(({ max = {} }) => Object.entries(max));
  const remove = filled([...new Set(pools.flatMap((pool) => pool.remove ?? []))]);
  return filled(pools) && compact({ max: filled(limits) && Object.fromEntries(limits), remove });
}

const filled = <T>(items: readonly T[]) => (items.length > 0 ? items : undefined);

/**
 * Puts several sets in one box. Where a name is taken, the later tile gets its set's name in front, as in
 * `river/II`, unless both sets have a `pool`. The last start tile wins, and whatever any set keeps apart is kept apart.
 */
export function mergeTileSets(sets: readonly TileSet[], options: Pick<ReadOptions, 'onWarning'> = {}): TileSet {
  const list = argument('sets', v.array(v.unknown(), 'a list of sets'), sets);
  return merged(
    list.map((set, index) => setArgument(set, `sets.${index}`)),
    optionsOf(options, {}),
  );
}

/** Two tiles with one name as a single type, if that is what they are. */
function asOneType(earlier: TileType, tile: TileType, isPooled: boolean): TileType | undefined {
  if (String(earlier.edges) !== String(tile.edges)) return undefined;
  if (earlier.blank && tile.blank) return earlier;
  if (!isPooled || earlier.count === undefined || tile.count === undefined) return undefined;
  return { ...earlier, count: earlier.count + tile.count };
}

function merged(sets: readonly TileSet[], { onWarning }: ReadOptions): TileSet {
  if (sets.length === 1) return sets[0];
  if (sets.some(({ sample }) => sample)) {
    throw new InputError('A set that was learned from a sample merges with no other. Put all the tiles in one sample.');
  }
  checkTileCount(sets.reduce((sum, set) => sum + set.tiles.length, 0));
  const warn = (message: string) => onWarning?.({ message });
  const everyName = new Set(sets.flatMap((set) => set.tiles.map(({ name }) => name)));
  const tiles = new Map<string, TileType>();
  const renamed: string[] = [];
  const pooled = new Set<string>();
  let start: string | undefined;
  sets.forEach((set, index) => {
    const names = new Map<string, string>();
    for (const tile of set.tiles) {
      const earlier = tiles.get(tile.name);
      const one = earlier && asOneType(earlier, tile, set.pool !== undefined && pooled.has(tile.name));
      if (one) {
        tiles.set(one.name, one);
        continue;
      }
      const isClash = earlier !== undefined;
      const name = isClash ? qualify(tile.name, set, index + 1, (taken) => everyName.has(taken)) : tile.name;
      if (isClash) renamed.push(name);
      if (tile.name === set.start) start = name;
      if (set.pool) pooled.add(name);
      everyName.add(name);
      names.set(tile.name, name);
      tiles.set(name, { ...tile, name });
    }
    for (const name of names.values()) {
      const { reflection, ...tile } = tiles.get(name) as TileType;
      if (reflection)
        tiles.set(name, {
          ...tile,
          reflection: { ...reflection, tile: names.get(reflection.tile) ?? reflection.tile },
        });
    }
  });
  if (renamed.length > 0) warn(`Names that an earlier set has too became ${someOf(renamed)}.`);

  const pool = mergePools(sets);
  const kept = withinPool([...tiles.values()], pool ?? {});
  checkTileCount(kept.length);
  const tilesets = new Map(sets.flatMap((set) => set.tilesets ?? []).map((tileset) => [tileset.file, tileset]));
  return compact({
    name: sets.flatMap((set) => set.name ?? []).join(' + ') || undefined,
    start: kept.find(({ name }) => name === start)?.name,
    apart: filled([...new Set(sets.flatMap((set) => set.apart ?? []))]),
    mates: filled(mergeMates(sets, warn)),
    pairs: filled(sets.flatMap((set) => set.pairs ?? [])),
    tileSize: sets.find((set) => set.tileSize)?.tileSize,
    tilesets: filled([...tilesets.values()]),
    pool,
    tiles: kept,
  });
}
