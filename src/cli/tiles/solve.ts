import type { Command } from 'commander';
import type { OpenLayout } from '../../tiles/notation/read-layout.ts';
import type { Layout } from '../../tiles/rules/layout.ts';
import { type SolveResult, solve } from '../../tiles/solver/solver.ts';
import { addExamples } from '../common/command.ts';
import { EXIT, interruptible, raiseExitCode } from '../common/exit.ts';
import { jsonOption, outputOption, seedOption, timeOption } from '../common/options.ts';
import { millisecondsSince, note, print, printJson } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { forEachLayout } from './each-layout.ts';
import { addLayoutOptions, type TilesOptions } from './options.ts';
import { LAYOUT_FORMATS, prepareToSave, saveLayout } from './save.ts';
import { layoutFields, showLayout, showMap, showProgress } from './show.ts';

interface Options extends TilesOptions {
  seed?: number;
  time?: number;
}

const DEFAULT_SECONDS = 60;

async function search(layout: Layout, { seed, time: seconds = DEFAULT_SECONDS }: Options) {
  const progress = createProgress();
  try {
    return await interruptible(async (signal) => {
      const started = performance.now();
      const result = await solve(layout, { seed, seconds, signal, onProgress: (news) => showProgress(progress, news) });
      return { result, ms: millisecondsSince(started) };
    });
  } finally {
    progress.clear();
  }
}

async function tell(
  result: SolveResult,
  problem: Layout,
  ms: number,
  { time = DEFAULT_SECONDS }: Options,
): Promise<void> {
  if (result.status === 'solved') {
    await showLayout(result.layout);
    const took = ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
    note(`Solved ${problem.width}x${problem.height} in ${took} with seed ${result.seed}.`);
  } else if (result.status === 'impossible') {
    if (result.cells.length > 0) await showMap(problem, [result]);
    print(`Impossible. ${result.reason}`);
  } else {
    print(`Unknown. With seed ${result.seed}, ${time} s found no layout and no proof that there is none.`);
    note('Try a longer --time, more --copies or fewer rules.');
  }
}

async function solveOne(open: OpenLayout, about: object, options: Options): Promise<void> {
  const drawing = await prepareToSave(open, options);
  const { result, ms } = await search(open.layout, options);
  if (result.status !== 'solved') {
    raiseExitCode(result.status === 'impossible' ? EXIT.no : EXIT.noAnswer);
    return options.json ? printJson({ ...about, ...result, ms }) : tell(result, open.layout, ms, options);
  }
  const { layout, ...outcome } = result;
  try {
    // Files come first: a reader that closes the pipe ends the program.
    await saveLayout(options.output ?? [], { ...open, layout }, { ...drawing, seed: result.seed });
  } finally {
    if (options.json) printJson({ ...about, ...outcome, ms, ...layoutFields(layout) });
    else await tell(result, layout, ms, options);
  }
}

export function define(command: Command): void {
  command.argument('[layout...]', 'a text grid, JSON or a Tiled map to fill (default: an empty board)');
  addLayoutOptions(command)
    .addOption(outputOption(LAYOUT_FORMATS))
    .addOption(seedOption())
    .addOption(timeOption(`give up after this long (default: ${DEFAULT_SECONDS})`))
    .addOption(jsonOption())
    .action((inputs: string[], options: Options) =>
      forEachLayout(inputs, options, (open, about) => solveOne(open, about, options)),
    );
  addExamples(command, [
    'tiles solve -o board.png',
    'tiles solve --size 9x8 --border F --open-edges 1',
    'tiles solve "Cccc+ ? ? / ? . ? / ? ? LR@90"',
    'tiles solve --set basic.xml --set river.xml --size 9x9 --connected I --require river -o map.png',
    'tiles solve --set desert.tsx --size 40x30 -o level.tmj',
    'tiles solve painted.tmx -o level.tmj',
  ]);
}
