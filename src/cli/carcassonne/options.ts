import { InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../../carcassonne/index.ts';
import { parseTile } from '../../carcassonne/notation/turn.ts';
import { InputError } from '../../core/errors.ts';
import { listed } from '../../core/phrases.ts';
import { oneOf, wholeNumber } from '../common/options.ts';
import { wantsColour } from '../common/output.ts';

export const GAME_HELP = 'a file of text or JSON games, - for standard input, or turns (default: the start for two)';

/** Makes one of the library's readers an option's. */
export const parserOf =
  <Value>(parse: (text: string) => Value) =>
  (text: string): Value => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  };

export const tileOption = (): Option =>
  new Option('--tile <name>', "the tile in hand, such as CRr (default: the game's)").argParser(parserOf(parseTile));

export const turnOption = (): Option =>
  new Option('--turn <n>', 'the game after this many turns; 0 is the start (default: all)').argParser(wholeNumber(0));

export const gameOption = (fallback = 'all'): Option =>
  new Option('--game <n>', `which game of a file, from 1 (default: ${fallback})`).argParser(wholeNumber(1));

export const levelOption = (description: string): Option =>
  new Option('--level <level>', `${description}: ${listed(LEVELS, 'or')}`).argParser(oneOf(LEVELS));

export const noFarmersOption = (): Option => new Option('--no-farmers', 'allow no meeple on a field');

/** What `toText` needs to know of the terminal. */
export const terminalLook = () => ({ colour: wantsColour(), columns: process.stdout.columns || 120 });
