#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError, withPlace } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import { addExamples, type CommandGroup, settings } from './common/command.ts';
import { EXIT, raiseExitCode } from './common/exit.ts';
import { note } from './common/output.ts';
import { commands as root } from './index.ts';

/** Lists a group's commands, but loads only the one that `words` name: loading is most of a short run. */
async function mount(parent: Command, group: CommandGroup, words: string[]): Promise<void> {
  addExamples(parent, group.examples);
  for (const [name, entry] of Object.entries(group.commands)) {
    const command = parent.command(name).description(entry.summary);
    if (name !== words[0]) continue;
    const loaded = await entry.load();
    if ('commands' in loaded) await mount(command, loaded.commands, words.slice(1));
    else {
      loaded.define(command);
      addSharedOptions(command, group);
    }
  }
}

/** Commands that write files with no `-o`. */
const WRITERS = ['demo', 'play', 'build', 'clear'];

function addSharedOptions(command: Command, { readsText }: CommandGroup): void {
  if (readsText) {
    command.option(
      '--encoding <label>',
      'that of the files, such as windows-1251 (default: UTF-8 or UTF-16, else windows-1252)',
    );
  }
  if (command.options.some(({ long }) => long === '--output')) {
    command.option('--force', 'let -o replace an input, though the new file holds less');
  }
  command.hook('preAction', async () => {
    const { encoding, force, output } = command.opts();
    if (encoding !== undefined) (await import('../core/decode.ts')).checkEncoding(encoding);
    Object.assign(settings, { encoding, force, writesFiles: output !== undefined || WRITERS.includes(command.name()) });
  });
}

function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) raiseExitCode(EXIT.badInput);
  } else if (error instanceof InputError) {
    note(`error: ${withPlace(error)}`);
    raiseExitCode(EXIT.badInput);
  } else if ((error as Error | undefined)?.name === 'AbortError') {
    raiseExitCode(EXIT.interrupted);
    // A batch that reads ahead may be waiting for more input, which would keep the program alive.
    process.stdin.destroy();
  } else {
    const detail = process.env.BOARDWRIGHT_DEBUG ? (error as Error).stack : `${error}`;
    note(`error: Boardwright failed through a fault of its own: ${detail}\nBOARDWRIGHT_DEBUG=1 shows where.`);
    raiseExitCode(EXIT.bug);
  }
}

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const program = new Command('boardwright')
  .description('Draws, checks, plays and solves Carcassonne, checkers, tile layouts and sliding puzzles.')
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError('Add --help for the options and examples.')
  .configureOutput({ outputError: (text, write) => write(printable(text)) });

/** A sliding board may start with a dash for its blank. A space before it keeps it from being taken for an option. */
const guardDash = (word: string) => (/^-(?:[\s,;]|\d*\/)/.test(word) ? ` ${word}` : word);

try {
  const args = process.argv.slice(2).map(guardDash);
  const words = args.filter((word) => word !== 'help' && !word.startsWith('-'));
  await mount(program, root, words);
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  reportFailure(error);
}
