// The formats of the page's saves and links.

import * as v from 'valibot';
import {
  LEVELS,
  type PdnGame,
  type PdnResult,
  parsePdn,
  type Setup,
  toPosition,
  toSetup,
  VARIANTS,
  type Variant,
} from '../../checkers/index.ts';
import { formatKingRuns, readKingRuns } from '../../checkers/notation/fen.ts';
import { chooseRuleset, rulesOf } from '../../checkers/rules/variants.ts';
import { InputError } from '../../core/errors.ts';
import { type StoredValue, storedFormat } from '../../core/stored.ts';
import type { LinkFields } from '../common/formats.ts';
import { judge } from './set-up/editor.ts';

const MODE_NAMES = ['play', 'set-up', 'study', 'solve'] as const;

export type ModeName = (typeof MODE_NAMES)[number];

const COLOUR = v.picklist(['white', 'black']);
const INDEX = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// The PDN's tags say which side the engine has. `bottom` comes last, so a link that is cut short is refused.
const MATCH = { pdn: v.string(), bottom: COLOUR };

// A FEN would not do for a setup: it has no light cells.
const SETUP = {
  variant: v.string(),
  cells: v.pipe(v.string(), v.regex(/^[wWbB.]*$/)),
  turn: COLOUR,
  notation: v.optional(v.literal('algebraic')),
  /** The last field of a Frisian FEN. */
  runs: v.optional(v.string()),
};

export const LINK = storedFormat({
  name: 'link',
  version: 1,
  schema: v.variant('mode', [
    v.object({ mode: v.literal('play'), at: v.optional(v.pipe(v.string(), v.digits())), ...MATCH }),
    v.object({ mode: v.literal('set-up'), bottom: v.optional(COLOUR), ...SETUP }),
    v.object({ mode: v.literal('study'), bottom: v.optional(COLOUR), pdn: v.string(), at: v.string() }),
    v.object({ mode: v.literal('solve'), pdn: v.string(), bottom: COLOUR }),
  ]),
});

export type Link<Name extends ModeName = ModeName> = Extract<StoredValue<typeof LINK>, { mode: Name }>;

export const SETTINGS_SAVE = storedFormat({
  name: 'list of settings',
  version: 1,
  schema: v.object({
    mode: v.picklist(MODE_NAMES),
    /** The side that is nearest in Set up and Study. A game in play has its own. */
    bottom: COLOUR,
    numbers: v.boolean(),
    /** Whether the engine judges positions in Study. */
    engine: v.boolean(),
  }),
});

export const MATCH_SAVE = storedFormat({
  name: 'game',
  version: 1,
  schema: v.object({ ...MATCH, level: v.picklist(LEVELS) }),
});

export const SETUP_SAVE = storedFormat({ name: 'position', version: 1, schema: v.object(SETUP) });

const FILE = { name: v.string(), variant: v.optional(v.picklist(VARIANTS)) };

/** The work on a file, which it names by `mark`. */
const WORK = v.object({
  mark: v.string(),
  index: INDEX,
  cursor: v.array(INDEX),
  changed: v.array(v.tuple([INDEX, v.string()])),
});

/** A file is large and seldom changes, so its text is attached. */
export const STUDY = storedFormat({
  name: 'study',
  version: 2,
  schema: v.object({ file: v.optional(v.object({ ...FILE, attachment: v.string() })), work: WORK }),
});

// Version 1 of a study is two saves.
export const FILE_SAVE = storedFormat({ name: 'file', version: 1, schema: v.object({ ...FILE, text: v.string() }) });
export const STUDY_SAVE = storedFormat({ name: 'study', version: 1, schema: WORK });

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

/** A link and a save hold a setup the same way. */
export function storeSetup(setup: Setup): LinkFields {
  const { variant, algebraic, cells, turn, kingRuns } = setup;
  const position = kingRuns && judge(setup).position;
  const runs = position && formatKingRuns(position);
  return { variant, ...(algebraic && { notation: 'algebraic' }), ...(runs && { runs }), cells, turn };
}

export function restoreSetup({ variant, cells, turn, notation, runs }: StoredValue<typeof SETUP_SAVE>): Setup {
  const ruleset = chooseRuleset(variant, Boolean(notation));
  const needed = rulesOf(ruleset).size ** 2;
  if (cells.length !== needed) throw new InputError(`Its board has ${cells.length} cells, and needs ${needed}.`);
  const setup = { ...ruleset, turn, cells };
  return runs ? toSetup(readKingRuns(toPosition(setup), runs)) : setup;
}
