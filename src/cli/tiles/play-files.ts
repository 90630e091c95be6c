// The commands of play that need files.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { type Reply, say } from '../../core/play.ts';
import { cleanText } from '../../core/text.ts';
import { listed, quote } from '../../core/words.ts';
import type { OpenLayout } from '../../tiles/notation/read-layout.ts';
import { help, helpLine } from '../../tiles/play/commands.ts';
import type { PlayGame } from '../../tiles/play/play-game.ts';
import { extensionOf } from '../common/options.ts';
import { typedFileName } from '../common/play-loop.ts';
import { loadChosenSet, loadLayout, openPart } from './load.ts';
import type { TilesOptions } from './options.ts';
import { checkOutputs, LAYOUT_FORMATS, prepareToSave, saveLayout } from './save.ts';

const USUAL_FILE = 'layout.json';

const TERMINAL_HELP = [
  helpLine('show', "print the board with the tiles' names"),
  helpLine('save [FILE]', `write a ${listed(LAYOUT_FORMATS, 'or')} file; save! replaces another's`),
  helpLine('load FILE', 'go on from a saved layout'),
];

const withExtension = (file: string) => (extensionOf(file) ? file : `${file}.json`);

/** `first` came from `input`, the command's argument. */
export function fileCommands(
  game: PlayGame,
  first: OpenLayout,
  input: string | undefined,
  options: TilesOptions,
): (line: string) => Promise<Reply | undefined> {
  let opened = first;
  let usual = USUAL_FILE;
  /** The files that this game was read from or written to, which may be written again without asking. */
  const own = new Set<string>();
  const adopt = (file: string) => {
    own.add(resolve(file));
    if (extensionOf(file) === '.json') usual = file;
  };
  if (input !== undefined && existsSync(input)) adopt(input);

  async function save(typed: string, isForced: boolean): Promise<Reply> {
    const file = typed ? withExtension(typedFileName(typed)) : usual;
    if (!LAYOUT_FORMATS.includes(extensionOf(file))) return say(`End the name with ${listed(LAYOUT_FORMATS, 'or')}.`);
    if (!isForced && existsSync(file) && !own.has(resolve(file))) {
      return say(`${file} is already there. Choose another name, or replace it with: save! ${file}`);
    }
    const { layout, seed } = game.state;
    // A map's other layers fit only its own size.
    const hasMapSize = layout.width === opened.layout.width && layout.height === opened.layout.height;
    const open = { layout, tiledMap: hasMapSize && layout.set === opened.layout.set ? opened.tiledMap : undefined };
    const saving = { ...options, output: [file] };
    checkOutputs(saving);
    await saveLayout([file], open, { ...(await prepareToSave(open, saving)), seed });
    adopt(file);
    return say();
  }

  async function load(typed: string): Promise<Reply> {
    const name = typedFileName(typed);
    const file = [name, withExtension(name)].find((candidate) => openPart(candidate).source.file);
    if (!file) throw new InputError(typed ? `There is no file ${quote(name)}.` : 'Write "load FILE".');
    // A text grid names no set or rules, so it takes the game's.
    const isGrid = extensionOf(file) === '.txt';
    const { set, rules } = game.state.layout;
    const open = await loadLayout(file, { images: options.images }, isGrid ? set : await loadChosenSet(options));
    const layout = isGrid ? { ...open.layout, rules: { ...rules, start: null } } : open.layout;
    game.load(layout);
    opened = open;
    adopt(file);
    return say();
  }

  return async (typed) => {
    const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(cleanText(typed).trim()) ?? [];
    switch (word.toLowerCase()) {
      case 'save':
      case 'save!':
        return save(rest, word.endsWith('!'));
      case 'load':
      case 'open':
        return load(rest);
      case 'help':
      case '?':
        return say(...help(TERMINAL_HELP));
      default:
        return undefined;
    }
  };
}
