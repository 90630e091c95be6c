// What the modes' saves and links share. Nothing in either is trusted.
import * as v from 'valibot';
import { type PdnResult, parsePdn } from '../../checkers/notation/pdn/read.ts';
import type { PdnGame } from '../../checkers/notation/pdn/tree.ts';
import type { Variant } from '../../checkers/rules/variants.ts';
import { InputError } from '../../core/errors.ts';

export const SAVE_VERSION = 1;
export const LINK_VERSION = 1;

export const COLOUR = v.picklist(['white', 'black']);
export const INDEX = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function readStored<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = result.issues[0].path?.[0].key;
  throw new InputError(field ? `Its "${field}" is missing or damaged.` : 'It is damaged.');
}

export function gameOf(result: PdnResult): PdnGame {
  if (result.status !== 'legal') throw new InputError(result.reason, result.place);
  return result.pdn;
}

/** Reads a text that must be one game. */
export function readGame(text: string, variant?: Variant): PdnGame {
  const results = parsePdn(text, { variant });
  if (results.length !== 1) throw new InputError(`It must hold one game, and it holds ${results.length}.`);
  return gameOf(results[0]);
}
