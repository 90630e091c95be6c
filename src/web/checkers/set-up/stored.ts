import * as v from 'valibot';
import type { Setup } from '../../../checkers/notation/setup.ts';
import { chooseRuleset, rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';
import type { LinkFields } from '../../common/formats.ts';
import { COLOUR, readStored } from '../stored.ts';

const STORED = v.object({
  variant: v.string(),
  cells: v.pipe(v.string(), v.regex(/^[wWbB.]*$/)),
  turn: COLOUR,
  notation: v.optional(v.literal('algebraic')),
});

/** A link and a save hold a setup the same way. A FEN would not do: it has no light cells. */
export const storeSetup = ({ variant, algebraic, cells, turn }: Setup): LinkFields => ({
  variant,
  ...(algebraic && { notation: 'algebraic' }),
  cells,
  turn,
});

export function restoreSetup(data: unknown): Setup {
  const { variant, cells, turn, notation } = readStored(STORED, data);
  const ruleset = chooseRuleset(variant, Boolean(notation));
  const needed = rulesOf(ruleset).size ** 2;
  if (cells.length !== needed) throw new InputError(`Its board has ${cells.length} cells, and needs ${needed}.`);
  return { ...ruleset, turn, cells };
}
