import {
  currentPosition,
  type PositionOptions,
  parseGame,
  parsePieces,
  type Setup,
  toSetup,
} from '../../../checkers/index.ts';
import { notationOf } from '../../../checkers/notation/detect.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError, type Warning } from '../../../core/errors.ts';

export interface Reading {
  setup: Setup;
  warnings: string[];
}

function readAs(text: string, terms: PositionOptions): Reading {
  const warnings: string[] = [];
  const options = { ...terms, onWarning: ({ message }: Warning) => warnings.push(message) };
  const isPieces = notationOf(text) === 'pieces';
  const setup = isPieces ? parsePieces(text, options) : toSetup(currentPosition(parseGame(text, options)));
  return { setup, warnings };
}

/** Reads any notation under the rules of the board that it replaces, unless it fits only a board of the other size. */
export function readSetup(text: string, before: Setup): Reading {
  const { variant, turn } = before;
  const notation = notationOf(text);
  if (notation === 'pdn' || notation === 'json') return readAs(text, {});
  try {
    return readAs(text, { variant, turn });
  } catch (error) {
    // Moves from the start name no board, and an illegal one is far likelier than another variant.
    if (!(error instanceof InputError) || notation === 'moves') throw error;
    const other = rulesOf(before).size === 8 ? 'international' : 'english';
    try {
      const { setup, warnings } = readAs(text, { variant: other, turn });
      const remark = `It does not fit the ${rulesOf(before).title} board, so it is read as ${rulesOf(setup).title}.`;
      return { setup, warnings: [remark, ...warnings] };
    } catch {
      throw error;
    }
  }
}
