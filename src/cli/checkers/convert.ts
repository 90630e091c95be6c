import { type Command, Option } from 'commander';
import {
  formatFen,
  formatPdn,
  formatPieces,
  type Game,
  type PdnRefusal,
  type Position,
  type PositionEntry,
  type Setup,
  toPdnGame,
  toRecord,
} from '../../checkers/index.ts';
import { currentPosition } from '../../checkers/rules/game.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { answersOf } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { extensionOf, jsonOption, oneOf, outputOption } from '../common/options.ts';
import { note, print, warn } from '../common/output.ts';
import { save } from '../common/save.ts';
import type { Source } from '../common/source.ts';
import {
  errorOf,
  gameOf,
  type Input,
  type InputOptions,
  legalPartOf,
  partLeftOut,
  readingPositions,
  sourcesOf,
  wholeGameOf,
} from './inputs.ts';
import { Losses, lossOf, type Target } from './losses.ts';
import { gameOption, POSITION_HELP, plyOption, turnOption, variantOption } from './options.ts';

const TARGETS = ['fen', 'pieces', 'pdn', 'json'] as const;

const TARGET_OF_EXTENSION: Record<string, Target> = { '.fen': 'fen', '.txt': 'pieces', '.pdn': 'pdn', '.json': 'json' };

interface Options extends InputOptions {
  to?: Target;
  json?: boolean;
  output?: string[];
}

function piecesOf(subject: Position | Setup): string[] {
  const pieces = formatPieces(subject, { onWarning: warn });
  if (subject.turn !== rulesOf(subject).firstMover) {
    warn({ message: `A piece list does not say who moves. Read it back with --turn ${subject.turn}.` });
  }
  return pieces;
}

/** A bad game is copied into PDN, so that rewriting a file loses nothing. */
function convertBadGame(game: PositionEntry & PdnRefusal, { source, label }: Input, targets: Target[]) {
  const { status, reason, text } = game;
  note(`error: ${withPlace(errorOf(game, source))}`);
  const texts = { fen: '', pieces: '', pdn: `${text}\n`, json: `${JSON.stringify({ ...label, status, reason })}\n` };
  return { status, texts: targets.map((target) => texts[target]) };
}

/** One input in each target, as whole lines. */
function convertOne(entry: Input, targets: Target[], options: Options): { texts: string[] } {
  const { input, label } = entry;
  if (input.notation === 'pdn' && input.status !== 'legal' && !legalPartOf(input, options.ply)) {
    return convertBadGame(input, entry, targets);
  }
  // Pieces on light cells can be listed, though they make no game.
  let read: Game | undefined;
  const game = () => {
    read ??= gameOf(entry, options);
    return read;
  };
  const pdn = () => wholeGameOf(input, options) ?? toPdnGame(game());
  const pieces = () => piecesOf(input.setup ?? currentPosition(game()));
  const to = options.output ? undefined : options.to;
  const writers = {
    fen: () => `${formatFen(currentPosition(game()))}\n`,
    pieces: () => `${pieces().join('\n') || '{}'}\n`,
    pdn: () => formatPdn(pdn()),
    json() {
      const also = { pdn: to === 'pdn' ? formatPdn(pdn()) : undefined, pieces: to === 'pieces' ? pieces() : undefined };
      return `${JSON.stringify({ ...label, ...toRecord(pdn()), ...also })}\n`;
    },
  };
  return { texts: targets.map((target) => writers[target]()) };
}

/** For each input, its text in each target. */
async function* convertAll(
  sources: Source[],
  targets: Target[],
  options: Options,
  losses?: Losses[],
): AsyncGenerator<string[]> {
  const answers = answersOf(
    sources,
    { json: targets[0] === 'json' && !options.output },
    { ...readingPositions({ ...options, losses }), run: (entry) => convertOne(entry, targets, options) },
  );
  let isFirst = true;
  for await (const { result } of answers) {
    const gap = (target: Target) => (!isFirst && (target === 'pdn' || target === 'pieces') ? '\n' : '');
    yield result.texts.map((text, index) => text && gap(targets[index]) + text);
    isFirst &&= !result.texts.some(Boolean);
  }
  if (options.output && isFirst) throw new InputError('Nothing was converted, so no file is written.');
}

function targetOf(file: string, to?: Target): Target {
  const extension = extensionOf(file);
  return extension === '.txt' && to ? to : TARGET_OF_EXTENSION[extension];
}

/** The first file is written as the input streams by. The text of any others waits in memory. */
async function writeFiles(args: string[], files: string[], options: Options): Promise<void> {
  const targets = files.map((file) => targetOf(file, options.to));
  if (options.to && !targets.includes(options.to)) {
    throw new InputError(`--to ${options.to} does not fit the name ${files[0]}. Change one, or leave --to out.`);
  }
  const sources = sourcesOf(args);
  const losses = files.map(
    (file, index) => new Losses(file, sources, (entry) => partLeftOut(entry, options) ?? lossOf(entry, targets[index])),
  );
  const waiting = files.map((): string[] => []);
  async function* first() {
    for await (const [text, ...others] of convertAll(sources, targets, options, losses)) {
      for (const [index, other] of others.entries()) waiting[index + 1].push(other);
      yield text;
    }
  }
  for (const [index, file] of files.entries())
    await save(file, index === 0 ? first() : waiting[index], { loss: () => losses[index].describe() });
}

async function convert(args: string[], options: Options): Promise<void> {
  if (options.output) return writeFiles(args, options.output, options);
  const target = options.json ? 'json' : options.to;
  if (!target) throw new InputError('Say what to convert to: --to fen, pieces, pdn or json.');
  for await (const [text] of convertAll(sourcesOf(args), [target], options)) {
    if (text) print(text.slice(0, -1));
  }
}

export function define(command: Command): void {
  command
    .argument('<input...>', `PDN, or ${POSITION_HELP}`)
    .addOption(
      new Option('--to <notation>', 'fen, pieces, pdn or json (default: what -o names)').argParser(oneOf(TARGETS)),
    )
    .addOption(outputOption(Object.keys(TARGET_OF_EXTENSION)))
    .addOption(variantOption())
    .addOption(turnOption())
    .addOption(gameOption('all'))
    .addOption(plyOption())
    .addOption(jsonOption())
    .action(convert);
  addExamples(command, [
    'checkers convert "BLACK A1" "WHITE H8" --to fen',
    'checkers convert 11-15 23-19 --to pieces',
    'checkers convert old.pdn -o clean.pdn',
    'checkers convert games.pdn --game 3 --ply 20 --to fen',
  ]);
}
