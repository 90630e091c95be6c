import { type Command, Option } from 'commander';
import type { SvgOptions } from '../../checkers/diagram/svg.ts';
import { TextBoard } from '../../checkers/diagram/text-board.ts';
import type { DiagramOptions, Theme } from '../../checkers/diagram/view.ts';
import { formatPieces } from '../../checkers/notation/piece-list.ts';
import { type Setup, toSetup } from '../../checkers/notation/setup.ts';
import { play } from '../../checkers/rules/position.ts';
import type { Colour } from '../../checkers/rules/variants.ts';
import { InputError } from '../../core/errors.ts';
import { addExamples } from '../common/command.ts';
import { extensionOf, jsonOption, outputOption, wholeNumber } from '../common/options.ts';
import { print, printJson, warn, writeRaw } from '../common/output.ts';
import { forEachInput } from './batch.ts';
import { type Input, type InputOptions, sourcesOf } from './inputs.ts';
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

async function subjectOf(input: Input, options: Options): Promise<{ setup: Setup; marks: DiagramOptions }> {
  const { bottom, numbers, caption, arrow } = options;
  const read = input.readSetup?.() ?? input.readGame();
  const setup = 'moves' in read ? toSetup(read.moves.reduce(play, read.start)) : read;
  const lastMove = 'moves' in read && options.lastMove ? read.moves.at(-1) : undefined;
  const arrows = arrow && (await import('../../checkers/notation/arrows.ts')).parseArrows(setup, arrow.join());
  return { setup, marks: { bottom, numbers, lastMove, arrows, caption } };
}

async function textOf(setup: Setup, format: Format, marks: DiagramOptions): Promise<string> {
  if (format === 'plain') return new TextBoard().draw(formatPieces(setup, { onWarning: warn })).join('\n');
  const { toText } = await import('../../checkers/diagram/text.ts');
  return toText(setup, { ...marks, format });
}

async function write(file: string, text: string, setup: Setup, options: SvgOptions): Promise<void> {
  const { save, savePicture } = await import('../common/save.ts');
  if (extensionOf(file) === '.txt') return save(file, `${text}\n`);
  const { toSvg } = await import('../../checkers/diagram/svg.ts');
  await savePicture(file, toSvg(setup, options));
}

async function draw(args: string[], options: Options): Promise<void> {
  const { output, json, theme, size } = options;
  if (output && sourcesOf(args).length > 1) throw new InputError('-o draws one position. Give one file at a time.');
  let drawn = 0;
  await forEachInput(
    args.length === 1 && args[0].trim() === '' ? ['{}'] : args,
    { ...options, firstGame: true, game: options.game ?? (output && 1) },
    async (input, label) => {
      const { setup, marks } = await subjectOf(input, options);
      const isMarked = Boolean(marks.bottom || marks.arrows);
      const fallback = output || json ? 'ascii' : defaultFormat();
      const text = await textOf(setup, options.format ?? (input.readSetup && !isMarked ? 'plain' : fallback), marks);
      if (json) printJson({ ...label, rows: text.split('\n') });
      else if (!output) {
        if (drawn++ > 0) print('');
        if (label.file) print(`${label.file}:`);
        writeRaw(`${text}\n`);
      }
      for (const file of output ?? []) await write(file, text, setup, { ...marks, theme, size });
    },
  );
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
