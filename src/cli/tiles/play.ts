import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { toText } from '../../tiles/diagram/text.ts';
import { formatCell } from '../../tiles/notation/grid.ts';
import { PlayGame, type PlayState } from '../../tiles/play/play-game.ts';
import { addExamples } from '../common/command.ts';
import { seedOption, timeOption } from '../common/options.ts';
import { wantsColour } from '../common/output.ts';
import { playInTerminal } from '../common/play-loop.ts';
import { createProgress } from '../common/progress.ts';
import { loadLayout } from './load.ts';
import { addLayoutOptions, type TilesOptions } from './options.ts';
import { fileCommands } from './play-files.ts';
import { inColumns, showProgress } from './show.ts';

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
  return toText(state.layout, { colour: true, columns: process.stdout.columns || undefined, faults });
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

async function play(input: string | undefined, options: Options): Promise<void> {
  if (input === '-') throw new InputError('Give the layout as a file or as text. Standard input is for the commands.');
  const open = await loadLayout(input, options);
  const game = new PlayGame({ layout: open.layout, seed: options.seed, seconds: options.time });
  const obeyFileCommand = fileCommands(game, open, input, options);
  await playInTerminal(game, {
    greeting: GREETING,
    render: createRenderer(),
    prompt: ({ held }) => (held ? `${printable(formatCell(held))}> ` : '> '),
    intercept: async (line) =>
      /^\s*show\s*$/i.test(line) ? { messages: [numberedGrid(game.state)], exited: false } : obeyFileCommand(line),
  });
}

export function define(command: Command): void {
  command.argument('[layout]', 'a text grid, JSON or a Tiled map to start from (default: an empty board)');
  addLayoutOptions(command)
    .addOption(seedOption())
    .addOption(timeOption('give up a fill after this long (default: 60)'))
    .action(play);
  addExamples(command, ['tiles play', 'tiles play --size 9x8 --border F --open-edges 1', 'tiles play map.json']);
}
