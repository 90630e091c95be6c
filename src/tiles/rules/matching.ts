// What a set and its rules say about labels: which may lie against which, which face outward, and which make a link.
import type { Layout } from './layout.ts';
import { neighboursIn } from './sample.ts';
import { SIDE_NAMES } from './sides.ts';
import type { TileSet, TileType } from './tile-set.ts';

/** The labels that may lie against each label by a set's `mates`, `pairs` or sample. Any other label matches only itself. */
export type Partners = ReadonlyMap<string, ReadonlySet<string>>;

/** A set may have a great many pairs, and is asked again at every step of play. */
const knownPartners = new WeakMap<TileSet, Partners>();

export function partnersIn(set: TileSet): Partners {
  const known = knownPartners.get(set);
  if (known) return known;
  const partners = new Map<string, Set<string>>();
  const add = (label: string, other: string) => partners.set(label, (partners.get(label) ?? new Set()).add(other));
  for (const [one, other] of set.sample ? neighboursIn(set.sample) : [...(set.mates ?? []), ...(set.pairs ?? [])]) {
    add(one, other);
    add(other, one);
  }
  knownPartners.set(set, partners);
  return partners;
}

/** With pairs or a sample the labels are made for it, so a rule may name a tile and mean that tile's edges. */
export const tileForLabel = ({ pairs, sample, tiles }: TileSet, word: string): TileType | undefined =>
  (pairs ?? sample) && tiles.find(({ name }) => name === word);

/** By side, the label that must face outward, or `null` if any may. */
export const borderLabels = ({ rules, set }: Pick<Layout, 'rules' | 'set'>): (string | null)[] =>
  SIDE_NAMES.map((name, side) => {
    const word = rules.borders?.[name] ?? rules.border;
    return word === null ? null : (tileForLabel(set, word)?.edges[side] ?? word);
  });

/** The labels that link two tiles, for `connected` or a path: the one that is named, and those that match it. */
export const linkLabels = (set: TileSet, word: string): Set<string> =>
  new Set(tileForLabel(set, word)?.edges ?? [word, ...(partnersIn(set).get(word) ?? [])]);
