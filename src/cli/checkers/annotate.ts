import { type Command, Option } from 'commander';
import { formatPdn } from '../../checkers/notation/pdn/pdn.ts';
import type { PdnRefusal } from '../../checkers/notation/pdn/replay.ts';
import { DEFAULT_DEPTH } from '../../checkers/solver/annotate.ts';
import { MAX_DEPTH } from '../../checkers/solver/search/root-search.ts';
import { createSolver } from '../../checkers/solver/solver.ts';
import type { AnnotateProgress, Solver } from '../../checkers/solver/types.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { addExamples } from '../common/command.ts';
import { interruptible } from '../common/exit.ts';
import { jsonOption, outputOption, timeOption, wholeNumber } from '../common/options.ts';
import { drained, millisecondsSince, note, print, printJson, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { save } from '../common/save.ts';
import { labelled, reportBadInput } from './batch.ts';
import { type FileGame, gamesIn, reportBadGame } from './games.ts';
import { type InputOptions, sourcesOf } from './inputs.ts';
import { gameOption, variantOption } from './options.ts';

interface Options extends Pick<InputOptions, 'variant' | 'game'> {
  time?: number;
  depth?: number;
  json?: boolean;
  output?: string[];
}

/** A game's PDN. One that can't be judged is copied as it was written, so that nothing is lost. */
async function annotateGame(solver: Solver, record: FileGame, file: string | undefined, options: Options) {
  const { time: seconds, depth, json } = options;
  const { game } = record;
  const start = performance.now();
  const bar = createProgress();
  const onProgress = (progress: AnnotateProgress) =>
    'table' in progress
      ? bar.show(`Building ${progress.table}`, progress.fraction)
      : bar.show(labelled({ file, game }, `ply ${progress.ply}`), progress.ply / progress.plies);
  const refuse = (refusal: FileGame & PdnRefusal) => {
    reportBadGame(refusal);
    if (json) printJson({ file, game, status: refusal.status, reason: refusal.reason });
    return `${record.text}\n`;
  };
  if (record.status !== 'legal') return refuse(record);
  try {
    const result = await interruptible((signal) =>
      solver.annotate(record.pdn, { seconds, depth, signal, onProgress }).finally(bar.clear),
    );
    const { mistakes } = result;
    const pdn = formatPdn(result.game);
    if (json) printJson({ file, game, status: 'annotated', mistakes, pdn, ms: millisecondsSince(start) });
    else note(labelled({ file, game }, `${counted(mistakes.length, 'move')} marked`));
    return pdn;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse({ ...record, status: 'unsupported', reason: error.message, place: { line: record.line } });
  }
}

/** The text to write, a game at a time. With `--game`, the others pass through as they were written. */
async function* annotateAll(args: string[], options: Options): AsyncGenerator<string> {
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const sources = sourcesOf(args);
  let gap = '';
  for (const source of sources) {
    const file = sources.length > 1 ? source.argument : undefined;
    let games = 0;
    try {
      for await (const record of gamesIn(source, options)) {
        const isChosen = ++games === (options.game ?? games);
        yield gap + (isChosen ? await annotateGame(solver, record, file, options) : `${record.text}\n`);
        gap = '\n';
      }
      if (games < (options.game ?? 0)) {
        throw new InputError(`There is no game ${options.game}, only ${counted(games, 'game')}.`, {
          file: source.file,
        });
      }
    } catch (error) {
      // A file that lacks some of its games must not replace one that has them.
      if (options.output) throw error;
      reportBadInput(error, file, options.json);
    }
  }
}

async function annotate(args: string[], options: Options): Promise<void> {
  const texts: string[] = [];
  for await (const text of annotateAll(args, options)) {
    if (options.output) texts.push(text);
    else if (!options.json) print(text.slice(0, -1));
    await drained();
  }
  for (const file of options.output ?? []) await save(file, texts);
}

export function define(command: Command): void {
  const depth = `how deep to search each position (default: ${DEFAULT_DEPTH})`;
  command
    .argument('<pdn...>', 'PDN files, - for standard input, or the moves themselves')
    .option('--depth <plies>', depth, wholeNumber(1, MAX_DEPTH))
    .addOption(timeOption('search each position this long, in place of a fixed depth'))
    .addOption(outputOption(['.pdn']))
    .addOption(variantOption('what the file fits; the engine judges only english'))
    .addOption(gameOption('all'))
    // Scripts may give every command a seed. This search makes no random choice.
    .addOption(new Option('--seed <n>').argParser(wholeNumber(0)).hideHelp())
    .addOption(jsonOption())
    .action(annotate);
  addExamples(command, [
    'checkers annotate games.pdn -o annotated.pdn',
    'checkers annotate games.pdn --game 3 --time 0.5',
    'checkers annotate "1. 11-15 24-20 2. 8-11 20-16"',
  ]);
}
