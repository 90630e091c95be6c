// Finding what a user's word names, and naming cells and edges in messages. Case carries meaning (`CRr` is not `CRR`),
// so a word in the wrong case is taken only where just one name fits it.

import { InputError } from '../../core/errors.ts';
import { quote, someOf } from '../../core/phrases.ts';
import type { Point } from './layout.ts';
import { LABEL } from './sides.ts';
import type { TileSet, TileType } from './tile-set.ts';

const MOST_NAMES_LISTED = 24;

const unqualified = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** From the strictest reading of a name to the loosest. */
const READINGS: ((name: string) => string)[] = [
  (name) => name,
  (name) => name.toLowerCase(),
  unqualified,
  (name) => unqualified(name).toLowerCase(),
];

/** `a, b or c`, cut short if there are many. */
export const choices = (names: readonly string[]): string => someOf(names, MOST_NAMES_LISTED, 'or');

/** Makes a function that gives the items that a word may mean, by the strictest reading that finds any. */
export function matcher<T>(items: readonly T[], nameOf: (item: T) => string): (word: string) => T[] {
  const indexes: Map<string, T[]>[] = [];
  const indexBy = (read: (name: string) => string) => {
    const index = new Map<string, T[]>();
    for (const item of items) {
      const key = read(nameOf(item));
      if (!index.get(key)?.push(item)) index.set(key, [item]);
    }
    return index;
  };
  return (word) => {
    for (let level = 0; level < READINGS.length; level++) {
      indexes[level] ??= indexBy(READINGS[level]);
      const found = indexes[level].get(level % 2 === 0 ? word : word.normalize().toLowerCase());
      if (found) return found;
    }
    return [];
  };
}

/** Makes a function that finds a set's tile by name. `RCr` finds `BA/RCr` if it is the only one. */
export function tileFinder(set: TileSet): (name: string) => TileType {
  const match = matcher(set.tiles, (tile) => tile.name);
  return (name) => {
    const found = match(name);
    if (found.length === 1) return found[0];
    const names = choices((found.length > 0 ? found : set.tiles).map((tile) => tile.name));
    throw new InputError(
      found.length > 0
        ? `${quote(name)} could be ${names}. Write the name exactly.`
        : `The set has no tile ${quote(name)}. Choose ${names}.`,
    );
  };
}

const KINDS = new Map<string, string>(Object.entries(LABEL).map(([kind, label]) => [label, kind]));

export const cellName = ([x, y]: Point): string => `${x},${y}`;

/** Makes a function that names labels: `city` for C, unless the set has labels of its own, where C may be anything. */
export function labelNamer(set: TileSet): (label: string) => string {
  let isCarcassonne: boolean | undefined;
  return (label) => {
    isCarcassonne ??= !set.sample && set.tiles.every((tile) => tile.edges.every((edge) => KINDS.has(edge)));
    return (isCarcassonne && KINDS.get(label)) || quote(label);
  };
}
