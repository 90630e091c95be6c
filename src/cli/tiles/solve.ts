import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { type Layout, type SolveResult, solve } from '../../tiles/index.ts';
import { runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption, seedOption, timeOption, wholeNumber } from '../common/options.ts';
import { millisecondsSince, note, print } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { isInput } from '../common/source.ts';
import { applyOptions, layoutSources, readingLayouts } from './inputs.ts';
import { addLayoutOptions, LAYOUT_FORMATS, type TilesOptions } from './options.ts';
import { layoutFields, showLabel, showLayout, showMap, showProgress } from './show.ts';

interface Options extends TilesOptions {
  seed?: number;
  time?: number;
  count?: boolean;
  all?: boolean;
  limit?: number;
  distinct?: boolean;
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
    note(`Try a longer --time, ${problem.set.sample ? 'a smaller --pattern' : 'more --copies'} or fewer rules.`);
  }
}

function toJson(result: TimedResult): object {
  if (result.status !== 'solved') return result;
  const { layout, ...outcome } = result;
  return { ...outcome, ...layoutFields(layout) };
}

async function solveAll(args: string[], options: Options): Promise<void> {
  if (options.count || options.all || options.limit) {
    return (await import('./count.ts')).countAll(args, { time: DEFAULT_SECONDS, ...options });
  }
  if (options.distinct) throw new InputError('--distinct is for counting or listing. Add --count or --all.');
  // The art takes longer to load than a box of tiles takes to lay.
  const writers = options.output && (await import('./save.ts'));
  await runBatch(layoutSources(args), options, {
    ...(await readingLayouts(options)),
    isSearch: true,
    async run({ input, source }, signal) {
      const open = await applyOptions(input, source, options);
      const drawing = (await writers?.prepareToSave(open, options)) ?? {};
      await writers?.checkOutput(options.output?.filter(isInput), open, drawing);
      const result = await search(open.layout, options, signal);
      return { status: result.status, result, open, drawing };
    },
    async write({ result, open, drawing }) {
      if (result.status !== 'solved') return;
      await writers?.saveLayout(options.output, { ...open, layout: result.layout, seed: result.seed }, drawing);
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
    .addOption(new Option('--count', 'count the layouts').conflicts('all'))
    .option('--all', 'print every layout, one a line; -o then needs {n} in its name')
    .option('--limit <n>', 'stop counting or listing at this many', wholeNumber(1))
    .option('--distinct', 'count or list only once the layouts that are the same when turned or mirrored')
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
    'tiles solve --size 6x5 --border north=C,south=F --wrap x --path R:0,3:5,1',
    'tiles solve --set squares.csv --size 4x3 --border a --count',
    'tiles solve --set desert.tsx --size 40x30 -o level.tmj',
    'tiles solve --sample cave.png --symmetry 8 --size 64x48 -o more.png',
    'tiles solve painted.tmx -o level.tmx',
    'tiles solve painted.tmx --embed-tilesets -o phaser.tmj',
  ]);
}
