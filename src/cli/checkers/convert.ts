import { type Command, Option } from 'commander';
import { formatFen } from '../../checkers/notation/fen.ts';
import { toRecord } from '../../checkers/notation/json.ts';
import { formatPdn, formatResult } from '../../checkers/notation/pdn/pdn.ts';
import { toPdnGame } from '../../checkers/notation/pdn/tree.ts';
import { formatPieces } from '../../checkers/notation/piece-list.ts';
import { currentPosition } from '../../checkers/rules/game.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { InputError } from '../../core/errors.ts';
import { addExamples } from '../common/command.ts';
import { extensionOf, jsonOption, oneOf, outputOption } from '../common/options.ts';
import { drained, print, warn } from '../common/output.ts';
import { save } from '../common/save.ts';
import { reportBadInput } from './batch.ts';
import { reportBadGame } from './games.ts';
import { type Input, type InputOptions, inputsIn, sourcesOf } from './inputs.ts';
import { gameOption, POSITION_HELP, plyOption, turnOption, variantOption } from './options.ts';

const TARGETS = ['fen', 'pieces', 'pdn', 'json'] as const;

type Target = (typeof TARGETS)[number];

const TARGET_OF_EXTENSION: Record<string, Target> = { '.fen': 'fen', '.txt': 'pieces', '.pdn': 'pdn', '.json': 'json' };

interface Options extends InputOptions {
  to?: Target;
  json?: boolean;
  output?: string[];
}

function piecesOf(input: Input): string[] {
  const subject = input.readSetup?.() ?? currentPosition(input.readGame());
  const pieces = formatPieces(subject, { onWarning: warn });
  if (subject.turn !== rulesOf(subject).firstMover) {
    warn({ message: `A piece list does not say who moves. Read it back with --turn ${subject.turn}.` });
  }
  return pieces;
}

/** One input as whole lines. A bad game is copied into PDN, so that rewriting a file loses nothing. */
function convertOne(input: Input, target: Target, file?: string, to?: Target): string {
  const { game, refusal } = input;
  if (refusal) {
    const { status, reason } = refusal;
    if (target === 'json') return `${JSON.stringify({ file, game, status, reason })}\n`;
    return target === 'pdn' ? formatResult(refusal) : '';
  }
  const readPdn = () => input.readPdn?.() ?? toPdnGame(input.readGame());
  if (target === 'pdn') return formatPdn(readPdn());
  if (target === 'json') {
    const pdn = to === 'pdn' ? formatPdn(readPdn()) : undefined;
    const pieces = to === 'pieces' ? piecesOf(input) : undefined;
    return `${JSON.stringify({ file, game, ...toRecord(readPdn()), pdn, pieces })}\n`;
  }
  if (target === 'fen') return `${formatFen(currentPosition(input.readGame()))}\n`;
  return `${piecesOf(input).join('\n') || '{}'}\n`;
}

/** For each input, its text in each target. */
async function* convertAll(args: string[], targets: Target[], options: Options): AsyncGenerator<string[]> {
  const sources = sourcesOf(args);
  let converted = 0;
  let failures = 0;
  for (const source of sources) {
    const file = sources.length > 1 ? source.argument : undefined;
    const report = (error: unknown) => {
      reportBadInput(error, file, targets[0] === 'json' && !options.output);
      failures++;
    };
    try {
      for await (const input of inputsIn(source, options)) {
        if (input.refusal) reportBadGame(input.refusal);
        try {
          const gap = (target: Target) => (converted > 0 && (target === 'pdn' || target === 'pieces') ? '\n' : '');
          const texts = targets.map((target) =>
            convertOne(input, target, file, options.output ? undefined : options.to),
          );
          yield texts.map((text, index) => text && gap(targets[index]) + text);
          if (texts.some(Boolean)) converted++;
          else failures++;
        } catch (error) {
          report(error);
        }
      }
    } catch (error) {
      report(error);
    }
  }
  if (options.output && converted === 0 && failures > 0)
    throw new InputError('Nothing was converted, so no file is written.');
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
  const waiting = files.map((): string[] => []);
  async function* first() {
    for await (const [text, ...others] of convertAll(args, targets, options)) {
      for (const [index, other] of others.entries()) waiting[index + 1].push(other);
      yield text;
    }
  }
  for (const [index, file] of files.entries()) await save(file, index === 0 ? first() : waiting[index]);
}

async function convert(args: string[], options: Options): Promise<void> {
  if (options.output) return writeFiles(args, options.output, options);
  const target = options.json ? 'json' : options.to;
  if (!target) throw new InputError('Say what to convert to: --to fen, pieces, pdn or json.');
  for await (const [text] of convertAll(args, [target], options)) {
    if (text) print(text.slice(0, -1));
    await drained();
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
