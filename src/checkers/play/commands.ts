// The words of play, and reading what follows them.
import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/words.ts';
import { LEVELS } from '../solver/levels.ts';

const COMMANDS = {
  moves: { usage: 'moves', does: 'list the legal moves', aliases: ['m'] },
  hint: { usage: 'hint', does: "show the engine's choice", aliases: ['h'] },
  undo: { usage: 'undo', does: 'undo your last turn, or a new game, a load or a change of side', aliases: ['u'] },
  redo: { usage: 'redo', does: 'do again what was undone', aliases: [] },
  back: { usage: 'back', does: 'take back a turn, even in a game that was just loaded', aliases: ['takeback'] },
  resign: { usage: 'resign', does: 'give up the game', aliases: [] },
  draw: { usage: 'draw', does: 'agree a draw, between two people', aliases: [] },
  level: { usage: 'level NAME', does: listed(LEVELS, 'or'), aliases: [] },
  side: { usage: 'side COLOUR', does: 'play black or white against the engine, or both for two people', aliases: [] },
  go: { usage: 'go', does: 'let the engine move, if it is its turn', aliases: [] },
  flip: { usage: 'flip', does: 'turn the board round', aliases: [] },
  new: { usage: 'new [VARIANT]', does: 'start again', aliases: [] },
  ballot: { usage: 'ballot [N]', does: 'start from a three-move opening, by number or at random', aliases: [] },
  load: { usage: 'load POSITION', does: 'play on from a FEN, moves, a piece list or PDN', aliases: ['resume', 'open'] },
  fen: { usage: 'fen', does: 'show the position as a FEN', aliases: [] },
  pdn: { usage: 'pdn', does: 'show the game so far', aliases: [] },
  help: { usage: 'help', does: 'show this list', aliases: ['?'] },
  exit: { usage: 'exit', does: 'leave', aliases: ['x', 'q', 'quit'] },
};

export type CommandName = keyof typeof COMMANDS;

export const helpLine = (usage: string, does: string): string => `  ${usage.padEnd(15)}${does}`;

export const HELP = [
  'Type a move by its squares: 11-15, 15x22 or 10x17x26.',
  'One square is enough if its piece has one move.',
  ...Object.values(COMMANDS).map(({ usage, does }) => helpLine(usage, does)),
];

/** The command that a line starts with, and the rest of the line. */
export function parseCommand(line: string): { name: CommandName; argument: string } | undefined {
  const [word] = line.split(/\s/, 1);
  const lower = word.toLowerCase();
  const [name] = Object.entries(COMMANDS).find(([name, { aliases }]) => [name, ...aliases].includes(lower)) ?? [];
  return name ? { name: name as CommandName, argument: line.slice(word.length).trim() } : undefined;
}

export function choose<Choice extends string>(choices: readonly Choice[], text: string, noun: string): Choice {
  const choice = choices.find((known) => known === text.toLowerCase());
  if (choice) return choice;
  throw new InputError(`${text ? `There is no ${noun} ${quote(text)}. ` : ''}Choose ${listed(choices, 'or')}.`);
}
