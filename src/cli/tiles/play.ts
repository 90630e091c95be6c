import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { say } from '../../core/play.ts';
import { printable } from '../../core/text.ts';
import { formatCell, formatLayout, type PlayState } from '../../tiles/index.ts';
import { COMMANDS } from '../../tiles/play/commands.ts';
import { MapGame } from '../../tiles/play/map-game.ts';
import { addExamples } from '../common/command.ts';
import { type GameFiles, withFileCommands } from '../common/file-commands.ts';
import { extensionOf, seedOption, timeOption } from '../common/options.ts';
import { note, wantsColour, warn } from '../common/output.ts';
import { playInTerminal } from '../common/play-loop.ts';
import { createProgress } from '../common/progress.ts';
import { saveQuietly } from '../common/save.ts';
import { isInput } from '../common/source.ts';
import { loadChosenSet, loadLayout, openPart, refuseToReplaceSets } from './inputs.ts';
import { addLayoutOptions, LAYOUT_FORMATS, type TilesOptions } from './options.ts';
import { filesFor, type PlannedFile, prepareToSave } from './save.ts';
import { colouredMap, inColumns, showProgress } from './show.ts';

interface Options extends TilesOptions {
  seed?: number;
  time?: number;
}

const GREETING = [
  'Lay tiles by hand and let the solver finish. A cell is column,row, as in 3,2.',
  'Try: tiles, where TILE, place TILE CELL, fill, undo, save FILE, help or exit.',
];

/** The tiles' names, under their columns' numbers and beside their rows'. */
function numberedGrid({ layout: { cells } }: PlayState): string {
  const header = ['', ...cells[0].map((_, x) => String(x))];
  return inColumns([header, ...cells.map((row, y) => [String(y), ...row.map((cell) => printable(formatCell(cell)))])]);
}

function render(state: PlayState): string {
  if (!wantsColour()) return numberedGrid(state);
  const faults = [...state.faults, ...(state.impossible ? [state.impossible] : [])];
  return colouredMap(state.layout, faults);
}

/** Draws again only what may have changed: a fill reports its progress many times a second. */
function createRenderer(): (state: PlayState) => string {
  const bar = createProgress();
  let drawn = '';
  return (state) => {
    if (state.progress) showProgress(bar, state.progress);
    else {
      bar.clear();
      drawn = render(state);
    }
    return drawn;
  };
}

/** Why `save` should not write one of the files of `name`, unless it is `save!`. */
function objection({ file, loss }: PlannedFile, name: string): string | undefined {
  if (loss !== undefined && isInput(file)) return `Writing ${file} would lose ${loss}.`;
  return existsSync(file) && !existsSync(name) ? `${name} needs ${file}, which is already there.` : undefined;
}

function filesOf(game: MapGame, options: Options): GameFiles {
  return {
    game: 'tiles',
    commands: COMMANDS,
    usualFile: 'layout.json',
    otherExtensions: LAYOUT_FORMATS.filter((extension) => extension !== '.json'),
    canRead: (name) => openPart(name).file !== undefined,
    progress: () => formatLayout(game.state.layout, { pinned: game.state.pinned }),
    more: { show: { summary: "print the board with the tiles' names", run: () => say(numberedGrid(game.state)) } },

    async write(name, isForced) {
      const { layout, seed, pinned } = game.state;
      const open = { layout, seed, pinned, tiledMap: game.tiledMap };
      const saving = { ...options, output: [name] };
      refuseToReplaceSets(saving);
      const files = await filesFor(name, open, { ...(await prepareToSave(open, saving)), onWarning: warn });
      const [reason] = isForced ? [] : files.flatMap((planned) => objection(planned, name) ?? []);
      if (reason) throw new InputError(`${reason} Choose another name, or go ahead with: save! ${name}`);
      for (const { file, content } of files) {
        await saveQuietly(file, content);
        if (extensionOf(file) !== extensionOf(name)) note(`Wrote ${file}`);
      }
    },

    async read(file) {
      // A text grid names no set or rules, so it takes the game's.
      const isGrid = ['.txt', '.csv'].includes(extensionOf(file));
      const { set, rules } = game.state.layout;
      const open = await loadLayout(file, { images: options.images }, isGrid ? set : await loadChosenSet(options));
      game.load(isGrid ? { ...open, layout: { ...open.layout, rules: { ...rules, start: null } } } : open);
      return say();
    },
  };
}

async function play(input: string | undefined, options: Options): Promise<void> {
  if (input === '-') throw new InputError('Give the layout as a file or as text. Standard input is for the commands.');
  const open = await loadLayout(input, options, await loadChosenSet(options));
  const game = new MapGame({ ...open, seed: options.seed, seconds: options.time });
  const played = withFileCommands(game, { ...filesOf(game, options), opened: input });
  await playInTerminal(played, {
    greeting: GREETING,
    render: createRenderer(),
    prompt: ({ held }) => (held ? `${printable(formatCell(held))}> ` : '> '),
  });
  await played.leave();
}

export function define(command: Command): void {
  command.argument('[layout]', 'a text grid, JSON or a Tiled map to start from (default: an empty board)');
  addLayoutOptions(command)
    .addOption(seedOption())
    .addOption(timeOption('give up a fill after this long (default: 60)'))
    .action(play);
  addExamples(command, ['tiles play', 'tiles play --size 9x8 --border F --open-edges 1', 'tiles play map.json']);
}
