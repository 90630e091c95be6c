// A game's commands are one table. Its help, its aliases and the check of its arguments all come from that table:
//
//   const COMMANDS = defineCommands({
//     hint: { aliases: ['h'], summary: 'show the next move', run: (session) => say(session.hint()) },
//     ...undoRedoExit,
//   });
//   await COMMANDS.obey(session, 'H', {});
import { InputError } from './errors.ts';
import { listed, quote } from './phrases.ts';
import { type EnterOptions, type Reply, say } from './play.ts';

/** `argument` is the rest of the line. Bad input is thrown as an `InputError`. */
export type Run<Session> = (session: Session, argument: string, options: EnterOptions) => Reply | Promise<Reply>;

export interface Command<Session> {
  /** What follows its name, with optional parts in brackets. Left out if nothing may. */
  readonly usage?: string;
  readonly summary: string;
  readonly aliases?: readonly string[];
  /** Whether it is another game afterwards, which must not be saved over the one before. */
  readonly startsAnother?: true;
  readonly run: Run<Session>;
}

export type CommandTable<Session> = Readonly<Record<string, Command<Session>>>;

export interface Commands<Session> {
  /** The command that a line starts with, by its full name. */
  find(line: string): { name: string; argument: string } | undefined;
  startsAnother(line: string): boolean;
  /** `more` has the commands that a face adds. */
  help(more?: CommandTable<never>): string[];
  readonly obey: Run<Session>;
}

export interface CommandsOptions<Session> {
  /** The lines of help above the list. */
  readonly intro?: readonly string[];
  /** Takes a line that starts with no command, such as a move. By default a blank line passes and others are refused. */
  readonly otherwise?: Run<Session>;
}

/** Each method says whether there was a step to take. */
export interface Undoable {
  undo(): boolean;
  redo(): boolean;
}

const step = (way: keyof Undoable) => (session: Undoable) =>
  session[way]() ? say() : say(`There is nothing to ${way}.`);

/** The commands of every game. */
export const undoRedoExit = {
  undo: { aliases: ['u'], summary: 'take back your last change', run: step('undo') },
  redo: { summary: 'do again what was undone', run: step('redo') },
  exit: { aliases: ['x', 'q', 'quit'], summary: 'leave the game', run: (): Reply => ({ messages: [], exited: true }) },
} satisfies CommandTable<Undoable>;

function refuse(_: unknown, line: string): Reply {
  if (line === '') return say();
  throw new InputError(`There is no command ${quote(line.split(/\s/, 1)[0])}. Type "help" for the list.`);
}

const written = (name: string, { usage }: Command<never>) => (usage ? `${name} ${usage}` : name);

function checkArgument(name: string, command: Command<never>, argument: string): void {
  const { usage = '', summary } = command;
  const isNeeded = /\S/.test(usage.replace(/\[.*?\]/g, ''));
  if (argument === '' ? isNeeded : usage === '') throw new InputError(`Write "${written(name, command)}": ${summary}.`);
}

function listCommands(...tables: CommandTable<never>[]): string[] {
  const entries = tables.flatMap((table) => Object.entries(table));
  const width = Math.max(...entries.map(([name, command]) => written(name, command).length));
  return entries.map(([name, command]) => {
    const aliases = command.aliases ? ` (${command.aliases.join(', ')})` : '';
    return `  ${written(name, command).padEnd(width)}  ${command.summary}${aliases}`;
  });
}

/** Adds `help` to the table. Commands are matched in any letter case. */
export function defineCommands<Session>(
  own: CommandTable<Session>,
  { intro = [], otherwise = refuse }: CommandsOptions<Session> = {},
): Commands<Session> {
  const table: CommandTable<Session> = {
    ...own,
    help: { aliases: ['?'], usage: '[COMMAND]', summary: 'show this list', run: () => say(...help()) },
  };
  const names = new Map(
    Object.entries(table).flatMap(([name, { aliases = [] }]) => [name, ...aliases].map((word) => [word, name])),
  );

  function help(more: CommandTable<never> = {}): string[] {
    const { exit, ...others } = own;
    return [...intro, ...listCommands(others, more, exit ? { exit } : {})];
  }

  function find(line: string) {
    const [word] = line.split(/\s/, 1);
    const name = names.get(word.toLowerCase());
    return name === undefined ? undefined : { name, argument: line.slice(word.length).trim() };
  }

  return {
    find,
    startsAnother: (line) => table[find(line.trim())?.name ?? 'help'].startsAnother ?? false,
    help,
    obey(session, line, options) {
      const found = find(line);
      if (!found) return otherwise(session, line, options);
      checkArgument(found.name, table[found.name], found.argument);
      return table[found.name].run(session, found.argument, options);
    },
  };
}

/** Reads an argument that is one of some words, in any letter case. `noun` names it, as in "level". */
export function choose<Choice extends string>(choices: readonly Choice[], text: string, noun: string): Choice {
  const choice = choices.find((known) => known === text.toLowerCase());
  if (choice) return choice;
  throw new InputError(`${text ? `There is no ${noun} ${quote(text)}. ` : ''}Choose ${listed(choices, 'or')}.`);
}
