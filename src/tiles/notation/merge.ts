import * as v from 'valibot';
import { argument, optionsOf } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { setArgument } from '../arguments.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { compact } from './json.ts';
import { type ReadOptions, someOf } from './reading.ts';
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

/**
 * Puts several sets in one box. Where a name is taken, the later tile gets its set's name in front, as in
 * `river/II`. The last start tile wins, and whatever any set keeps apart is kept apart.
 */
export function mergeTileSets(sets: readonly TileSet[], options: Pick<ReadOptions, 'onWarning'> = {}): TileSet {
  const list = argument('sets', v.array(v.unknown(), 'a list of sets'), sets);
  return merged(
    list.map((set, index) => setArgument(set, `sets.${index}`)),
    optionsOf(options, {}),
  );
}

function merged(sets: readonly TileSet[], { onWarning }: ReadOptions): TileSet {
  if (sets.length === 1) return sets[0];
  checkTileCount(sets.reduce((sum, set) => sum + set.tiles.length, 0));
  const warn = (message: string) => onWarning?.({ message });
  const everyName = new Set(sets.flatMap((set) => set.tiles.map(({ name }) => name)));
  const tiles = new Map<string, TileType>();
  const renamed: string[] = [];
  let start: string | undefined;
  sets.forEach((set, index) => {
    for (const tile of set.tiles) {
      const isClash = tiles.has(tile.name);
      const name = isClash ? qualify(tile.name, set, index + 1, (taken) => everyName.has(taken)) : tile.name;
      if (isClash) renamed.push(name);
      if (tile.name === set.start) start = name;
      everyName.add(name);
      tiles.set(name, { ...tile, name });
    }
  });
  if (renamed.length > 0) warn(`Names that an earlier set has too became ${someOf(renamed)}.`);

  const filled = <T>(items: readonly T[]) => (items.length > 0 ? items : undefined);
  const tilesets = new Map(sets.flatMap((set) => set.tilesets ?? []).map((tileset) => [tileset.file, tileset]));
  return compact({
    name: sets.flatMap((set) => set.name ?? []).join(' + ') || undefined,
    start,
    apart: filled([...new Set(sets.flatMap((set) => set.apart ?? []))]),
    mates: filled(mergeMates(sets, warn)),
    tileSize: sets.find((set) => set.tileSize)?.tileSize,
    tilesets: filled([...tilesets.values()]),
    tiles: [...tiles.values()],
  });
}
