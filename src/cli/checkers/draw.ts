import { type Command, Option } from 'commander';
import { MOST_COLUMNS } from '../../checkers/diagram/sheet.ts';
import {
  type Colour,
  currentPosition,
  type DiagramOptions,
  formatCaption,
  formatPieces,
  type Setup,
  type SheetDiagram,
  type SheetOptions,
  startGame,
  TextBoard,
  type Theme,
  toPdnGame,
  toSetup,
  toSvg,
  toText,
} from '../../checkers/index.ts';
import { parseArrows } from '../../checkers/notation/move.ts';
import { isProblem, stipulationOf, winnerOf } from '../../checkers/notation/pdn/heading.ts';
import { legalPart } from '../../checkers/notation/pdn/pdn.ts';
import { isTextBoard } from '../../checkers/notation/piece-list.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { extensionOf, jsonOption, oneOf, outputOption, wholeNumber } from '../common/options.ts';
import { note, print, warn, writeRaw } from '../common/output.ts';
import { save, savePicture } from '../common/save.ts';
import type { Source } from '../common/source.ts';
import { isForEachGame, parseGames, saveSheets, titleOf } from './book.ts';
import { type GameList, gameOf, type Input, type InputOptions, readingPositions, sourcesOf } from './inputs.ts';
import { lossOf } from './losses.ts';
import {
  colourParser,
  DIAGRAM_FORMATS,
  defaultFormat,
  POSITION_HELP,
  plyOption,
  spelledOneOf,
  turnOption,
  variantOption,
} from './options.ts';

const FORMATS = ['plain', ...DIAGRAM_FORMATS] as const;

type Format = (typeof FORMATS)[number];

interface Options extends InputOptions, Pick<SheetOptions, 'paper' | 'columns' | 'title'> {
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
  const { size, title } = rulesOf(setup);
  if (format === 'plain' && size !== 8) {
    throw new InputError(`The plain text board has 8 rows, and the ${title} board has ${size}. Use --format ascii.`);
  }
  const text =
    format === 'plain'
      ? new TextBoard().draw(formatPieces(setup, { onWarning: warn })).join('\n')
      : toText(setup, { ...marks, format });
  return { setup, marks, text };
}

/** In a book, a caption may name the game's number and its tags. */
function captionOf({ input }: Input, template: string | undefined): string {
  const game = legalPart(input) ?? toPdnGame(startGame());
  return formatCaption(game, template?.replaceAll('{n}', `${input.game}`));
}

/** A problem that is shown from its start has its stipulation. */
function forSheet(entry: Input, { setup, marks }: Diagram, { caption, ply }: Options): SheetDiagram {
  const { input } = entry;
  const isPosed = input.status === 'legal' && isProblem(input.pdn) && (ply === 0 || input.pdn.line.nodes.length === 0);
  const task = isPosed ? stipulationOf(setup.turn, winnerOf(input.pdn)) : undefined;
  return { ...marks, position: setup, number: input.game, caption: captionOf(entry, caption), task };
}

function noteOthers({ file }: Source): void {
  note(
    withPlace({ file, message: 'Only the first game is drawn. --game takes another, a range such as 1-12, or all.' }),
  );
}

async function draw(args: string[], given: Omit<Options, 'game'> & { game?: number | GameList }): Promise<void> {
  const { output = [], theme, size, bottom, numbers, paper, columns } = given;
  const sources = sourcesOf(args.length === 1 && args[0].trim() === '' ? ['{}'] : args);
  const choice = given.game ?? (output.some((file) => /\{(n|page)\}/.test(file)) ? parseGames('all') : undefined);
  const [game, games] = typeof choice === 'number' ? [choice] : [undefined, choice];
  const options = { ...given, game, games };
  const sheets = output.filter((file) => !isForEachGame(file) && (games || file.includes('{page}')));
  const isBook = games !== undefined || output.some(isForEachGame);
  if (games && output.length > 0 && sources.length > 1) {
    throw new InputError('-o takes the games of one file, but there are several. Give them one at a time.');
  }
  const text = sheets.find((file) => extensionOf(file) === '.txt');
  if (text) throw new InputError(`${text} can't hold a sheet. End its name with .svg or .png, or put {n} in it.`);
  if (sheets.length === 0 && (paper || columns || options.title)) {
    warn({ message: '--paper, --columns and --title are for sheets, which need -o and a list such as --game all.' });
  }

  const diagrams: SheetDiagram[] = [];
  let drawn = 0;
  let hasAdvised = false;
  await runBatch(sources, options, {
    ...readingPositions({
      ...options,
      firstGame: true,
      takesEmpty: true,
      game: game ?? (output.length > 0 ? 1 : undefined),
      onMore: choice === undefined ? noteOthers : undefined,
    }),
    single: output.length > 0 && !games && '-o',
    run(entry) {
      const { input } = entry;
      const isSolved = input.status === 'legal' && isProblem(input.pdn) && input.pdn.line.nodes.length > 0;
      if (games && isSolved && options.ply === undefined && !hasAdvised) {
        hasAdvised = true;
        note('Each game is drawn at its end. To draw problems as they are set, add --ply 0.');
      }
      const caption = isBook && options.caption ? captionOf(entry, options.caption) : options.caption;
      return diagramOf(entry, { ...options, caption });
    },
    async write(diagram, entry) {
      const { setup, marks, text } = diagram;
      const { input } = entry;
      if (sheets.length > 0) diagrams.push(forSheet(entry, diagram, options));
      // Only the text board can be read again, and it holds a piece list and no more.
      const isList = input.setup && !input.isListed && isTextBoard(text);
      const loss = () => (isList ? lossOf(input, 'pieces') : 'what it holds');
      for (const name of output.filter((file) => !sheets.includes(file))) {
        const file = name.replaceAll('{n}', `${input.game}`);
        if (extensionOf(file) === '.txt') await save(file, `${text}\n`, { loss });
        else await savePicture(file, toSvg(setup, { ...marks, theme, size, onWarning: warn }));
      }
    },
    toJson: ({ text }) => ({ rows: text.split('\n') }),
    tell({ text }, entry) {
      if (output.length > 0) return;
      if (drawn++ > 0) print('');
      if (games) print(labelled({ ...entry.label, game: entry.input.game }, captionOf(entry, undefined)).trimEnd());
      else if (entry.label.file) print(`${entry.label.file}:`);
      writeRaw(`${text}\n`);
    },
  });
  const { title = titleOf(sources[0].file) } = options;
  for (const file of sheets) {
    await saveSheets(file, diagrams, { theme, size, bottom, numbers, paper, columns, title, onWarning: warn });
  }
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
    .option(
      '--game <games>',
      'which games of a PDN file: a number, a list such as 1,4,7-9, or all (default: 1)',
      parseGames,
    )
    .addOption(plyOption())
    .option('--bottom <colour>', 'the side at the bottom (default: white)', colourParser)
    .option('--arrow <move>', 'draw an arrow; may be repeated', collect)
    .option('--no-numbers', 'leave out the square numbers')
    .option('--no-last-move', 'leave the last move unmarked')
    .option('--theme <theme>', 'for a picture: colour, or print for black and white', spelledOneOf(['colour', 'print']))
    .option('--size <pixels>', "a picture's width (default: 880, or 1080 for 10x10)", wholeNumber(16))
    .option('--caption <text>', 'a line under the board; for several games it may hold {n} and tags, such as {Event}')
    .option('--paper <size>', 'for a sheet: a4 or letter (default: a4)', oneOf(['a4', 'letter']))
    .option('--columns <n>', 'for a sheet: diagrams in a row (default: 3)', wholeNumber(1, MOST_COLUMNS))
    .option('--title <text>', "for a sheet: the foot of each page (default: the file's name)")
    .addOption(jsonOption())
    .action(draw);
  addExamples(command, [
    'checkers draw "WHITE B2" "BLACK A3"',
    'checkers draw 11-15 22-18 --arrow 15x22 -o board.png',
    'checkers draw B:W14,15,22,23:BK10 --theme print --caption "Black to play and win" -o problem.svg',
    'checkers draw games.pdn --game 3 --ply 20 --bottom black',
    'checkers draw games.pdn --game 1-2 -o d-{n}.png',
    'checkers draw games.pdn --game all --ply 0 -o sheet.svg',
  ]);
}
