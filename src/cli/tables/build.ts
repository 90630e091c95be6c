import type { Command } from 'commander';
import { createSolver, type Variant } from '../../checkers/index.ts';
import { bytesOf, chooseSlices, titleOf } from '../../checkers/solver/endgame/slices.ts';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { parseSize } from '../../core/size.ts';
import type { LoadOptions } from '../../core/tables.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { goalPosition, type Metric, type TableSize } from '../../sliding/index.ts';
import { formatSize, validateSize } from '../../sliding/rules/position.ts';
import { MOST_CELLS, sizeWorthHaving } from '../../sliding/solver/pattern-database/partitions.ts';
import { Orientation } from '../../sliding/solver/puzzle.ts';
import { type Layout, layOut, layoutOfKey, openTable, storedTable } from '../../sliding/solver/tables.ts';
import { variantOption } from '../checkers/options.ts';
import { addExamples } from '../common/command.ts';
import { interruptible } from '../common/exit.ts';
import { jsonOption, wholeNumber } from '../common/options.ts';
import { millisecondsSince, print, printJson } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { goalOption, metricOption, readGoal, tablesOption } from '../sliding/options.ts';
import { type EndgameSet, formatBytes, keyOfSet, SMALLEST_SET, setOfKey } from './specs.ts';

interface Options {
  tables?: TableSize;
  metric?: Metric;
  goal?: string;
  variant?: Variant;
  pieces?: number;
  json?: boolean;
}

const USUAL = ['3x3', '4x4', 'checkers'];

interface Job {
  key: string;
  title: string;
  bytes: number;
  build(options: LoadOptions): Promise<unknown>;
}

function endgameJob(set: EndgameSet): Job {
  return {
    key: keyOfSet(set),
    title: titleOf(set.variant, set.pieces),
    bytes: chooseSlices(set).reduce((sum, slice) => sum + bytesOf(slice), 0),
    build: ({ store, signal, onProgress }) => createSolver({ store }).prepare({ ...set, signal, onProgress }),
  };
}

async function jobOf(name: string, options: Options): Promise<Job> {
  const { variant = 'english', pieces = SMALLEST_SET } = options;
  const set = name === 'checkers' ? { variant, pieces } : setOfKey(name);
  if (set) return endgameJob(set);
  const layout = await slidingLayout(name, options);
  const { key, title, byteLength } = storedTable(layout);
  return { key, title, bytes: byteLength, build: (loading) => openTable(layout, loading) };
}

async function slidingLayout(name: string, { tables = 'small', metric = 'single', goal }: Options): Promise<Layout> {
  const listed = layoutOfKey(name);
  if (listed) return listed;
  if (!/^\d/.test(name)) throw new InputError(`${quote(name)} names no table. Give checkers, or a size such as 4x4.`);
  const size = parseSize(name);
  validateSize(size);
  if (size.width * size.height > MOST_CELLS[metric]) {
    throw new InputError(
      `${formatSize(size)} boards are solved without tables: the limit is ${MOST_CELLS[metric]} cells.`,
    );
  }
  const { shape } = new Orientation(goalPosition((await readGoal(goal))(size), size));
  return layOut({ shape, size: sizeWorthHaving(shape, tables, metric), metric });
}

async function buildOne({ key, title, bytes, build }: Job, { json }: Options): Promise<void> {
  const started = performance.now();
  const bar = createProgress();
  let wasBuilt = false;
  let failure: string | undefined;
  const store = createDiskStore({
    onWarning(message) {
      failure = message;
    },
  });
  const onProgress = ({ fraction }: { fraction: number }) => {
    wasBuilt = true;
    bar.show(`Building ${title}`, fraction);
  };
  await interruptible((signal) => build({ store, signal, onProgress }).finally(bar.clear));
  // A search can do without the cache, but here the cache is the whole job.
  if (failure) throw new InputError(failure);
  if (json) printJson({ key, status: wasBuilt ? 'built' : 'ready', bytes, title, ms: millisecondsSince(started) });
  else print(`${wasBuilt ? 'Built' : 'Already in the cache:'} ${title} (${formatBytes(bytes)})`);
}

export function define(command: Command): void {
  command
    .argument('[name...]', `checkers, or a sliding board's size (default: ${USUAL.join(' ')})`)
    .addOption(tablesOption())
    .addOption(metricOption())
    .addOption(goalOption())
    .addOption(variantOption('english'))
    .option('--pieces <number>', 'the most pieces in checkers: up to 6 in English, else 4 (default: 4)', wholeNumber(2))
    .addOption(jsonOption())
    .action(async (names: string[], options: Options) => {
      const usual = options.variant || options.pieces ? ['checkers'] : USUAL;
      const wanted = (names.length > 0 ? names : usual).map((name) => jobOf(name.toLowerCase(), options));
      for (const job of await Promise.all(wanted)) await buildOne(job, options);
    });
  addExamples(command, [
    'tables build',
    'tables build 3x4 4x4 --goal snail',
    'tables build 4x4 --tables large',
    'tables build checkers --variant russian',
    'tables build checkers --pieces 5',
  ]);
}
