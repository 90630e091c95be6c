// The commands of play that need files.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatPdn, parsePdn } from '../../checkers/notation/pdn/pdn.ts';
import { HELP, helpLine, parseCommand } from '../../checkers/play/commands.ts';
import type { PlayGame } from '../../checkers/play/play-game.ts';
import { type Reply, say } from '../../core/play.ts';
import { cleanText } from '../../core/text.ts';
import { readText } from '../../node/read.ts';
import { writeWhole } from '../../node/write.ts';
import { extensionOf } from '../common/options.ts';
import { typedFileName } from '../common/play-loop.ts';

const FILE_HELP = [
  helpLine('save [FILE]', 'save the game as PDN; save! replaces a file that is already there'),
  helpLine('load FILE', 'resume a saved game'),
];

const withExtension = (file: string) => (extensionOf(file) ? file : `${file}.pdn`);

/** `resumed` is the file that the game came from, if any. */
export function fileCommands(game: PlayGame, resumed?: string): (line: string) => Promise<Reply | undefined> {
  /** The file that holds this game, which may be written again without asking. */
  let own = resumed && extensionOf(resumed) === '.pdn' && existsSync(resumed) ? resumed : undefined;

  async function save(typed: string, isForced: boolean): Promise<Reply> {
    const file = typed ? withExtension(typedFileName(typed)) : (own ?? 'checkers.pdn');
    if (!isForced && existsSync(file)) {
      const isOwn = own !== undefined && resolve(own) === resolve(file) && parsePdn(await readText(file)).length <= 1;
      if (!isOwn) return say(`${file} is already there. Choose another name, or replace it with: save! ${file}`);
    }
    await writeWhole(file, formatPdn(game.toPdn()));
    own = file;
    return say(`Saved ${file}. To resume it: boardwright checkers play ${/\s/.test(file) ? `"${file}"` : file}`);
  }

  async function load(typed: string): Promise<Reply | undefined> {
    const name = typedFileName(typed);
    const file = [name, withExtension(name)].find((candidate) => existsSync(candidate));
    if (!file && !/\.(pdn|fen|txt)$/i.test(name)) return undefined;
    const before = game.state.game;
    const reply = await game.enter(`load ${await readText(file ?? name)}`);
    if (game.state.game !== before) own = file && extensionOf(file) === '.pdn' ? file : undefined;
    return reply;
  }

  return async (typed) => {
    const line = cleanText(typed).trim();
    const saving = /^save(!?)(?:\s+(.*))?$/i.exec(line);
    if (saving) return save(saving[2] ?? '', saving[1] === '!');
    const command = parseCommand(line);
    if (command?.name === 'help') return say(...HELP.slice(0, -2), ...FILE_HELP, ...HELP.slice(-2));
    const reply = command?.name === 'load' && command.argument ? await load(command.argument) : undefined;
    // Another game must not be saved over this one's file.
    if (!reply && ['new', 'ballot', 'load'].includes(command?.name ?? '')) own = undefined;
    return reply;
  };
}
