// The tables that the games can build, by their keys in the cache. The many slices of the checkers endgames are shown
// and built as sets: up to four pieces, then five, then six.
import { VARIANTS, type Variant } from '../../checkers/index.ts';
import { chooseSlices, mostPieces, piecesOf, sliceOfKey, titleOf } from '../../checkers/solver/endgame/slices.ts';
import { specOf } from '../../checkers/solver/endgame/tablebase.ts';
import type { StoredTable } from '../../core/tables.ts';
import { layoutOfKey, storedTable } from '../../sliding/solver/tables.ts';

export interface EndgameSet {
  variant: Variant;
  pieces: number;
}

export const SMALLEST_SET = 4;

export const keyOfSet = ({ variant, pieces }: EndgameSet): string =>
  `checkers${variant === 'english' ? '' : `-${variant}`}-endgames-${pieces}`;

export const setOfKey = (key: string): EndgameSet | undefined =>
  VARIANTS.flatMap((variant) => [4, 5, 6].map((pieces) => ({ variant, pieces }))).find(
    (set) => keyOfSet(set) === key && set.pieces <= mostPieces(set.variant),
  );

/** What a file of the cache is, and the whole that it is shown as part of. Undefined if this version has no use for it. */
export function identify(key: string): { spec: StoredTable; key: string; title: string; parts: string[] } | undefined {
  const slice = sliceOfKey(key);
  if (!slice) {
    const layout = layoutOfKey(key);
    const spec = layout && storedTable(layout);
    return spec && { spec, key, title: spec.title, parts: [key] };
  }
  const set = { variant: slice.variant, pieces: Math.max(piecesOf(slice), SMALLEST_SET) };
  const own = chooseSlices(set).filter((other) => Math.max(piecesOf(other), SMALLEST_SET) === set.pieces);
  const parts = own.map((other) => specOf(other).key);
  return { spec: specOf(slice), key: keyOfSet(set), title: titleOf(set.variant, set.pieces), parts };
}

export const formatBytes = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
