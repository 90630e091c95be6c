import type { Setup } from '../../../checkers/index.ts';
import { chooseRuleset, rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';
import type { StoredValue } from '../../../core/stored.ts';
import type { LinkFields } from '../../common/formats.ts';
import type { SETUP_SAVE } from '../stored.ts';

/** A link and a save hold a setup the same way. */
export const storeSetup = ({ variant, algebraic, cells, turn }: Setup): LinkFields => ({
  variant,
  ...(algebraic && { notation: 'algebraic' }),
  cells,
  turn,
});

export function restoreSetup({ variant, cells, turn, notation }: StoredValue<typeof SETUP_SAVE>): Setup {
  const ruleset = chooseRuleset(variant, Boolean(notation));
  const needed = rulesOf(ruleset).size ** 2;
  if (cells.length !== needed) throw new InputError(`Its board has ${cells.length} cells, and needs ${needed}.`);
  return { ...ruleset, turn, cells };
}
