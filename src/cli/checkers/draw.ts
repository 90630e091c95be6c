import { type Command, Option } from 'commander';
import {
  type Colour,
  currentPosition,
  type DiagramOptions,
  formatPieces,
  type Setup,
  TextBoard,
  type Theme,
  toSetup,
  toSvg,
  toText,
} from '../../checkers/index.ts';
import { parseArrows } from '../../checkers/notation/move.ts';
import { isTextBoard } from '../../checkers/notation/piece-list.ts';
import { runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { extensionOf, jsonOption, outputOption, wholeNumber } from '../common/options.ts';
import { print, warn, writeRaw } from '../common/output.ts';
import { save, savePicture } from '../common/save.ts';
import { gameOf, type Input, type InputOptions, readingPositions, sourcesOf } from './inputs.ts';
import { lossOf } from './losses.ts';
import {
  colourParser,
  DIAGRAM_FORMATS,
  defaultFormat,
  gameOption,
  POSITION_HELP,
  plyOption,
  spelledOneOf,
  turnOption,
  variantOption,
} from './options.ts';

const FORMATS = ['plain', ...DIAGRAM_FORMATS] as const;

type Format = (typeof FORMATS)[number];

interface Options extends InputOptions {
  format?: Format;
  output?: string[];
  json?: boolean;
  bottom?: Colour;
  numbers: boolean;
  lastMove: boolean;
  arrow?: string[];
  theme?: Theme;
  size?: number;
  caption?: string;
}

interface Diagram {
  setup: Setup;
  marks: DiagramOptions;
  text: string;
}

function diagramOf(entry: Input, options: Options): Diagram {
  const { bottom, numbers, caption, arrow, output, json } = options;
  const read = entry.input.setup ?? gameOf(entry, options);
  const setup = 'moves' in read ? toSetup(currentPosition(read)) : read;
  const lastMove = 'moves' in read && options.lastMove ? read.moves.at(-1) : undefined;
  const arrows = arrow && parseArrows(setup, arrow.join());
  const marks = { bottom, numbers, lastMove, arrows, caption };

  const richest = output || json ? 'ascii' : defaultFormat();
  const { format = entry.input.setup && !bottom && !arrows ? 'plain' : richest } = options;
  const text =
    format === 'plain'
      ? new TextBoard().draw(formatPieces(setup, { onWarning: warn })).join('\n')
      : toText(setup, { ...marks, format });
  return { setup, marks, text };
}

async function draw(args: string[], options: Options): Promise<void> {
  const { output, theme, size } = options;
  let drawn = 0;
  await runBatch(sourcesOf(args.length === 1 && args[0].trim() === '' ? ['{}'] : args), options, {
    ...readingPositions({ ...options, firstGame: true, takesEmpty: true, game: options.game ?? (output && 1) }),
    single: output && '-o',
    run: (entry) => diagramOf(entry, options),
    async write({ setup, marks, text }, { input }) {
      // Only the text board can be read again, and it holds a piece list and no more.
      const isList = input.setup && !input.isListed && isTextBoard(text);
      const loss = () => (isList ? lossOf(input, 'pieces') : 'what it holds');
      for (const file of output ?? []) {
        if (extensionOf(file) === '.txt') await save(file, `${text}\n`, { loss });
        else await savePicture(file, toSvg(setup, { ...marks, theme, size, onWarning: warn }));
      }
    },
    toJson: ({ text }) => ({ rows: text.split('\n') }),
    tell({ text }, { label }) {
      if (output) return;
      if (drawn++ > 0) print('');
      if (label.file) print(`${label.file}:`);
      writeRaw(`${text}\n`);
    },
  });
}

export function define(command: Command): void {
  const formats = 'plain (the eight-line text board, and the default for pieces), ascii, unicode or colour';
  const collect = (arrow: string, earlier: string[] = []) => [...earlier, arrow];
  command
    .argument('[position...]', `${POSITION_HELP}; or a PDN file`)
    .addOption(new Option('--format <format>', formats).argParser(spelledOneOf(FORMATS)))
    .addOption(outputOption(['.svg', '.png', '.txt']))
    .addOption(variantOption())
    .addOption(turnOption())
    .addOption(gameOption('1'))
    .addOption(plyOption())
    .option('--bottom <colour>', 'the side at the bottom (default: white)', colourParser)
    .option('--arrow <move>', 'draw an arrow; may be repeated', collect)
    .option('--no-numbers', 'leave out the square numbers')
    .option('--no-last-move', 'leave the last move unmarked')
    .option('--theme <theme>', 'for a picture: colour, or print for black and white', spelledOneOf(['colour', 'print']))
    .option('--size <pixels>', "a picture's width (default: 880, or 1080 for 10x10)", wholeNumber(16))
    .option('--caption <text>', 'a line under the board')
    .addOption(jsonOption())
    .action(draw);
  addExamples(command, [
    'checkers draw "WHITE B2" "BLACK A3"',
    'checkers draw 11-15 22-18 --arrow 15x22 -o board.png',
    'checkers draw B:W14,15,22,23:BK10 --theme print --caption "Black to play and win" -o problem.svg',
    'checkers draw games.pdn --game 3 --ply 20 --bottom black',
  ]);
}
