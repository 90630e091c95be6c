// `save`, `save!` and `load`: the commands of play that need files, which a game itself can't reach.
// It also keeps what is unsaved when the player leaves.
import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Commands, type CommandTable, defineCommands } from '../../core/commands.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { listed, quote } from '../../core/phrases.ts';
import { type EnterOptions, type Playable, type Reply, say, takeLinesInOrder } from '../../core/play.ts';
import { extensionOf } from './options.ts';
import { note } from './output.ts';

export interface GameFiles {
  /** The game's word on the command line, such as "checkers". */
  game: string;
  commands: Pick<Commands<never>, 'find' | 'startsAnother' | 'help'>;
  /** Where a bare `save` goes at first. Its extension is that of the format that holds the whole game. */
  usualFile: string;
  /** Other formats that `save` can write. */
  otherExtensions?: readonly string[];
  /** Whether what `save` writes under this name is the whole game. By default, only the usual extension's is. */
  holdsWholeGame?(file: string): boolean;
  /** The file that the game came from. */
  opened?: string;
  /** `isForced` says that it is `save!`. */
  write(file: string, isForced: boolean): Promise<void>;
  /** Takes up a file's game, or throws an `InputError` and changes nothing. */
  read(file: string, options: EnterOptions): Promise<Reply>;
  /** Whether a name that is not a file's is one that `read` takes, such as `FILE#LAYER`. */
  canRead?(name: string): boolean;
  /** Whether writing over the file that the game came from loses nothing else. By default it does. */
  holdsOnlyThisGame?(file: string): Promise<boolean>;
  /** What leaving now would lose, as text that changes when that does. Nothing once a game is over. */
  progress(): string | undefined;
  /** The arguments of `play` that go on from here. A game that is too large for that is left in a temporary file. */
  asArguments?(): string;
  /** The terminal's other commands. */
  more?: CommandTable<void>;
}

/** A file's name in a line of play, as a shell would read it. */
const typedFileName = (typed: string): string => typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir());

const asArgument = (file: string): string => (/\s/.test(file) ? `"${file}"` : file);

export interface PlayableWithFiles<State> extends Playable<State> {
  /** Says how to go on with what is unsaved, so that leaving a keyboard, by mistake too, loses nothing. */
  leave(): Promise<void>;
}

/** The same game, with the file commands among its own and in its help. */
export function withFileCommands<State>(game: Playable<State>, files: GameFiles): PlayableWithFiles<State> {
  const usualExtension = extensionOf(files.usualFile);
  const extensions = [usualExtension, ...(files.otherExtensions ?? [])];
  const isWhole = (file: string) => files.holdsWholeGame?.(file) ?? extensionOf(file) === usualExtension;
  const withExtension = (file: string) => (extensionOf(file) ? file : file + usualExtension);
  /** The files that this game was read from or written to, which may be written again without asking. */
  let own: string[] = [];
  const adopt = (file: string) => existsSync(file) && own.push(file);
  if (files.opened !== undefined) adopt(files.opened);
  // Nothing is kept of play through a pipe, and a large map is slow to write out.
  const progress = () => (process.stdin.isTTY ? files.progress() : undefined);
  let saved = progress();

  async function mayReplace(file: string): Promise<boolean> {
    return own.some((known) => resolve(known) === resolve(file)) && ((await files.holdsOnlyThisGame?.(file)) ?? true);
  }

  async function save(typed: string, isForced: boolean): Promise<Reply> {
    const usual = own.findLast(isWhole) ?? files.usualFile;
    const file = typed ? withExtension(typedFileName(typed)) : usual;
    if (!isWhole(file) && !extensions.includes(extensionOf(file)))
      return say(`End the name with ${listed(extensions, 'or')}.`);
    if (!isForced && existsSync(file) && !(await mayReplace(file))) {
      return say(`${file} is already there. Choose another name, or replace it with: save! ${file}`);
    }
    await files.write(file, isForced);
    adopt(file);
    if (!isWhole(file)) return say(`Saved ${file}.`);
    saved = progress();
    return say(`Saved ${file}. To resume it: boardwright ${files.game} play ${asArgument(file)}`);
  }

  async function load(typed: string, options: EnterOptions): Promise<Reply> {
    const name = typedFileName(typed);
    const file = [name, withExtension(name)].find((candidate) => existsSync(candidate) || files.canRead?.(candidate));
    // A game may have a `load` of its own, for a position that is typed.
    if (!file && files.commands.find('load') && !/\.[a-z]{3,4}$/i.test(name)) return passOn(`load ${typed}`, options);
    if (!file) throw new InputError(`There is no file ${quote(name)}.`);
    const reply = await files.read(file, options);
    own = [];
    adopt(file);
    saved = progress();
    return reply;
  }

  async function writeAside(): Promise<string> {
    const file = join(await mkdtemp(join(tmpdir(), 'boardwright-')), files.usualFile);
    await files.write(file, true);
    return asArgument(file);
  }

  async function leave(): Promise<void> {
    if ([undefined, saved].includes(progress())) return;
    note(`To go on later: boardwright ${files.game} play ${files.asArguments?.() ?? (await writeAside())}`);
  }

  async function passOn(line: string, options: EnterOptions): Promise<Reply> {
    if (files.commands.startsAnother(line)) own = [];
    return game.enter(line, options);
  }

  const table: CommandTable<void> = {
    ...files.more,
    save: { usage: '[FILE]', summary: `write a ${listed(extensions, 'or')} file`, run: (_, file) => save(file, false) },
    'save!': { usage: '[FILE]', summary: 'the same, even over another file', run: (_, file) => save(file, true) },
    load: {
      usage: 'FILE',
      aliases: ['open', 'resume'],
      summary: 'go on from a file',
      run: (_, file, options) => load(file, options),
    },
  };
  const commands = defineCommands(table, { otherwise: (_, line, options) => passOn(line, options) });

  return {
    get state() {
      return game.state;
    },
    subscribe: (listener) => game.subscribe(listener),
    leave,
    enter: takeLinesInOrder(async (line, options) => {
      if (commands.find(line)?.name === 'help') return say(...files.commands.help(table));
      try {
        return await commands.obey(undefined, line, options);
      } catch (error) {
        // A game's own messages need no place, but those about a file do.
        if (error instanceof InputError) return say(withPlace(error));
        throw error;
      }
    }),
  };
}
