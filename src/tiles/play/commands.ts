import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/words.ts';
import { ASK_COMMANDS } from './ask-commands.ts';
import type { Effect, Table } from './command.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { FILL_COMMANDS } from './fill-commands.ts';
import { RULE_COMMANDS } from './rule-commands.ts';

const COMMANDS = new Map(Object.entries({ ...EDIT_COMMANDS, ...ASK_COMMANDS, ...FILL_COMMANDS, ...RULE_COMMANDS }));

/** Other words that players try. */
const SYNONYMS = new Map(
  Object.entries({
    put: 'place',
    lay: 'place',
    turn: 'rotate',
    fits: 'where',
    fit: 'where',
    solve: 'fill',
    list: 'tiles',
  }),
);

export const helpLine = (usage: string, summary: string): string => `  ${usage.padEnd(29)}${summary}`;

/** `more` has the lines of a face's own commands. */
export const help = (more: string[] = []): string[] => [
  'A CELL is its column and row from 0, such as 3,2. An AREA is cells, rectangles such as 0,0-3,2, or "all".',
  ...[...COMMANDS].map(([name, { usage, summary }]) => helpLine(`${name} ${usage}`, summary)),
  helpLine('undo, redo', 'step back or forward'),
  ...more,
  helpLine('exit', 'leave the game'),
];

export function runCommand(word: string, words: string[], table: Table): Effect {
  const name = SYNONYMS.get(word) ?? word;
  const command = COMMANDS.get(name);
  if (!command) throw new InputError(`There is no command ${quote(word)}. Type "help" for the list.`);
  const needsWords = /(^| )[^[\s]/.test(command.usage);
  if (words.length === 0 ? needsWords : command.usage === '') {
    throw new InputError(`Write "${`${name} ${command.usage}`.trim()}": ${command.summary}.`);
  }
  return command.run(words, table, table.position.layout);
}
