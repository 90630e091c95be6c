// A tile set as numbers. A type is a tile's place in its set; a piece is a type at one rotation, `type * 4 + turns`;
// a label is an edge's place in `labels`.
import type { Rules } from '../../rules/layout.ts';
import { distinctTurns } from '../../rules/sides.ts';
import type { TileSet } from '../../rules/tile-set.ts';

export interface Pieces {
  readonly typeCount: number;
  readonly labels: readonly string[];
  /** By label, the one that may lie against it. */
  readonly mates: Uint16Array;
  /** By `piece * 4 + side`, the label that the piece shows. */
  readonly edges: Uint16Array;
  /** By type, how many of its pieces are worth trying: the first 1, 2 or 4. */
  readonly turns: Uint8Array;
  /** By piece, a bit for each side that has the label to be connected. */
  readonly links: Uint8Array;
  /** By `type * (typeCount + 1) + other`, 1 if the two may not touch. The type `typeCount` stands for no tile. */
  readonly clashes: Uint8Array;
}

/** The types in each of the groups that are kept apart by a tag. */
export function taggedGroups({ tiles }: TileSet, { apart }: Rules): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const tag of apart) if (tag !== 'same') groups.set(tag, []);
  for (let type = 0; type < tiles.length; type++) {
    for (const tag of tiles[type].tags ?? []) {
      const group = groups.get(tag);
      if (group && group.at(-1) !== type) group.push(type);
    }
  }
  return groups;
}

/** How many of a type's sides have the connected label. */
export function countLinks({ links }: Pieces, type: number): number {
  const sides = links[type * 4];
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
}

function findClashes(set: TileSet, rules: Rules): Uint8Array {
  const rowLength = set.tiles.length + 1;
  const clashes = new Uint8Array(rowLength * rowLength);
  if (rules.apart.includes('same')) {
    for (let type = 0; type < set.tiles.length; type++) clashes[type * rowLength + type] = 1;
  }
  for (const group of taggedGroups(set, rules).values()) {
    for (let first = 0; first < group.length; first++) {
      for (let second = 0; second < group.length; second++) clashes[group[first] * rowLength + group[second]] = 1;
    }
  }
  return clashes;
}

export function numberPieces(set: TileSet, rules: Rules): Pieces {
  const typeCount = set.tiles.length;
  const numbers = new Map<string, number>();
  const numberOf = (label: string) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1;
  const mateNames = new Map<string, string>();
  for (const [label, mate] of set.mates ?? []) mateNames.set(label, mate).set(mate, label);

  const edges = new Uint16Array(typeCount * 16);
  const turns = new Uint8Array(typeCount);
  const links = new Uint8Array(typeCount * 4);
  for (let type = 0; type < typeCount; type++) {
    turns[type] = distinctTurns(set.tiles[type]);
    for (let ownSide = 0; ownSide < 4; ownSide++) {
      const name = set.tiles[type].edges[ownSide];
      const label = numberOf(name);
      const isLink = rules.connected !== null && (name === rules.connected || mateNames.get(name) === rules.connected);
      for (let piece = type * 4; piece < type * 4 + 4; piece++) {
        const side = (ownSide + piece) & 3;
        edges[piece * 4 + side] = label;
        if (isLink) links[piece] |= 1 << side;
      }
    }
  }
  if (rules.border !== null) numberOf(rules.border);
  // A mate that no tile has is numbered here, and then visited in its turn.
  const mates: number[] = [];
  for (const label of numbers.keys()) mates.push(numberOf(mateNames.get(label) ?? label));
  const clashes = findClashes(set, rules);
  return { typeCount, labels: [...numbers.keys()], mates: new Uint16Array(mates), edges, turns, links, clashes };
}
