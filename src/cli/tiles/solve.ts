import type { Command } from 'commander';
import { type Layout, type SolveResult, solve } from '../../tiles/index.ts';
import { runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption, seedOption, timeOption } from '../common/options.ts';
import { millisecondsSince, note, print } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { isInput } from '../common/source.ts';
import { applyOptions, layoutSources, readingLayouts } from './inputs.ts';
import { addLayoutOptions, LAYOUT_FORMATS, type TilesOptions } from './options.ts';
import { checkOutput, prepareToSave, saveLayout } from './save.ts';
import { layoutFields, showLabel, showLayout, showMap, showProgress } from './show.ts';

interface Options extends TilesOptions {
  seed?: number;
  time?: number;
}

const DEFAULT_SECONDS = 60;

type TimedResult = SolveResult & { ms: number };

async function search(
  layout: Layout,
  { seed, time = DEFAULT_SECONDS }: Options,
  signal?: AbortSignal,
): Promise<TimedResult> {
  const bar = createProgress();
  const started = performance.now();
  try {
    const result = await solve(layout, { seed, seconds: time, signal, onProgress: (news) => showProgress(bar, news) });
    return { ...result, ms: millisecondsSince(started) };
  } finally {
    bar.clear();
  }
}

function tell(result: TimedResult, problem: Layout, { time = DEFAULT_SECONDS }: Options): void {
  const { ms, seed } = result;
  if (result.status === 'solved') {
    showLayout(result.layout);
    const took = ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
    note(`Solved ${problem.width}x${problem.height} in ${took} with seed ${seed}.`);
  } else if (result.status === 'impossible') {
    if (result.cells.length > 0) showMap(problem, [result]);
    print(`Impossible. ${result.reason}`);
  } else if (result.ended === 'stopped') {
    print(`Stopped. With seed ${seed}, the search had found no layout and no proof that there is none.`);
  } else {
    print(`Unknown. With seed ${seed}, ${time} s found no layout and no proof that there is none.`);
    note('Try a longer --time, more --copies or fewer rules.');
  }
}

function toJson(result: TimedResult): object {
  if (result.status !== 'solved') return result;
  const { layout, ...outcome } = result;
  return { ...outcome, ...layoutFields(layout) };
}

async function solveAll(args: string[], options: Options): Promise<void> {
  await runBatch(layoutSources(args), options, {
    ...(await readingLayouts(options)),
    isSearch: true,
    async run({ input, source }, signal) {
      const open = await applyOptions(input, source, options);
      const drawing = await prepareToSave(open, options);
      await checkOutput(options.output?.filter(isInput), open, drawing);
      const result = await search(open.layout, options, signal);
      return { status: result.status, result, open, drawing };
    },
    async write({ result, open, drawing }) {
      if (result.status !== 'solved') return;
      await saveLayout(options.output, { ...open, layout: result.layout, seed: result.seed }, drawing);
    },
    toJson: ({ result }) => toJson(result),
    tell({ result, open }, { label }) {
      showLabel(label);
      tell(result, open.layout, options);
    },
  });
}

export function define(command: Command): void {
  command.argument('[layout...]', 'a text grid, JSON or a Tiled map to fill (default: an empty board)');
  addLayoutOptions(command)
    .addOption(outputOption(LAYOUT_FORMATS))
    .addOption(seedOption())
    .addOption(timeOption(`give up after this long (default: ${DEFAULT_SECONDS})`))
    .addOption(jsonOption())
    .action(solveAll);
  addExamples(command, [
    'tiles solve -o board.png',
    'tiles solve --size 9x8 --border F --open-edges 1',
    'tiles solve "Cccc+ ? ? / ? . ? / ? ? LR@90"',
    'tiles solve --set basic.xml --set river.xml --size 9x9 --connected I --require river -o map.png',
    'tiles solve --set desert.tsx --size 40x30 -o level.tmj',
    'tiles solve painted.tmx -o level.tmj',
  ]);
}
