import { type Command, Option } from 'commander';
import {
  type AnnotateProgress,
  formatPdn,
  type PdnRefusal,
  type PositionEntry,
  type Solver,
} from '../../checkers/index.ts';
import { DEFAULT_DEPTH } from '../../checkers/solver/annotate.ts';
import { MAX_DEPTH } from '../../checkers/solver/levels.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { createQueue } from '../../core/queue.ts';
import { createThreadedEngine } from '../../node/threads/threaded-engine.ts';
import { aheadFor, answersOf, labelled } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption, threadsOption, timeOption, wholeNumber } from '../common/options.ts';
import { millisecondsSince, note, print, printJson, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { save } from '../common/save.ts';
import { errorOf, type Input, type InputOptions, isChosen, readingPositions, sourcesOf } from './inputs.ts';
import { Losses, lossOf } from './losses.ts';
import { gameOption, variantOption } from './options.ts';

interface Options extends Pick<InputOptions, 'variant' | 'game'> {
  time?: number;
  depth?: number;
  threads?: number;
  json?: boolean;
  output?: string[];
}

interface Annotated {
  /** The game's PDN. One that is not judged is copied as it was written, so that nothing is lost. */
  text: string;
  /** For `--json`. Unset for a game that `--game` passes over. */
  report?: object;
  /** For standard error. */
  remark?: string;
  status?: string;
}

async function annotateGame(solver: Solver, entry: Input, options: Options, signal?: AbortSignal): Promise<Annotated> {
  const { input, source, label } = entry;
  const { time: seconds, depth, json, threads = 1 } = options;
  const copy = `${input.text}\n`;
  const refuse = (refusal: PositionEntry & PdnRefusal) => {
    const { status, reason } = refusal;
    return { text: copy, status, report: { status, reason }, remark: `error: ${withPlace(errorOf(refusal, source))}` };
  };
  if (!isChosen(input, options)) return { text: copy };
  if (input.status !== 'legal') return refuse(input);

  const start = performance.now();
  const bar = createProgress();
  const onProgress = (progress: AnnotateProgress) =>
    'table' in progress
      ? bar.show(`Building ${progress.table}`, progress.fraction)
      : bar.show(labelled(label, `ply ${progress.ply}`), progress.ply / progress.plies);
  try {
    const { game, mistakes } = await solver
      .annotate(input.pdn, { seconds, depth, signal, onProgress: threads === 1 ? onProgress : undefined })
      .finally(bar.clear);
    // Half of a game's notes would pass for all of them.
    signal?.throwIfAborted();
    const pdn = formatPdn(game);
    const remark = json ? undefined : labelled(label, `${counted(mistakes.length, 'move')} marked`);
    return { text: pdn, remark, report: { status: 'annotated', mistakes, pdn, ms: millisecondsSince(start) } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse({ ...input, status: 'unsupported', reason: error.message, place: { line: input.line } });
  }
}

async function annotateAll(solver: Solver, args: string[], options: Options): Promise<void> {
  const { output, json, threads = 1 } = options;
  // A game's clock starts only when a thread is free for it.
  const inTurn = createQueue(threads);
  const sources = sourcesOf(args);
  const files = output ?? [];
  const losses = files.map((file) => new Losses(file, sources, (entry) => lossOf(entry, 'pdn')));
  const reading = readingPositions({ ...options, asPdn: true, keepsOthers: true, losses });
  // A file that lacks some of its games must not replace one that has them.
  let isWhole = true;
  const answers = answersOf(sources, options, {
    ...reading,
    async *read(source) {
      if (output && !isWhole) return;
      isWhole = false;
      yield* reading.read(source);
      isWhole = true;
    },
    isSearch: true,
    ahead: aheadFor(threads),
    run: (entry, signal) => inTurn(() => annotateGame(solver, entry, options, signal)),
  });

  const texts: string[] = [];
  let gap = '';
  for await (const { entry, result } of answers) {
    if (result.remark) note(result.remark);
    if (json && result.report) printJson({ ...entry.label, ...result.report });
    if (output) texts.push(gap + result.text);
    else if (!json) print(gap + result.text.slice(0, -1));
    gap = '\n';
  }
  if (!isWhole) return;
  for (const [index, file] of files.entries()) await save(file, texts, { loss: () => losses[index].describe() });
}

function annotate(args: string[], options: Options): Promise<void> {
  const solver = createThreadedEngine({ threads: options.threads ?? 1, onWarning: warn });
  return annotateAll(solver, args, options).finally(solver.close);
}

export function define(command: Command): void {
  const depth = `how deep to search each position (default: ${DEFAULT_DEPTH})`;
  command
    .argument('<pdn...>', 'PDN files, - for standard input, or the moves themselves')
    .option('--depth <plies>', depth, wholeNumber(1, MAX_DEPTH))
    .addOption(timeOption('search each position this long, in place of a fixed depth'))
    .addOption(threadsOption('how many games to judge at once (default: 1)'))
    .addOption(outputOption(['.pdn']))
    .addOption(variantOption('what the file fits'))
    .addOption(gameOption('all'))
    // Scripts may give every command a seed. This search makes no random choice.
    .addOption(new Option('--seed <n>').argParser(wholeNumber(0)).hideHelp())
    .addOption(jsonOption())
    .action(annotate);
  addExamples(command, [
    'checkers annotate games.pdn --threads 2 -o annotated.pdn',
    'checkers annotate games.pdn --game 3 --time 0.5',
    'checkers annotate "1. 11-15 24-20 2. 8-11 20-16"',
  ]);
}
