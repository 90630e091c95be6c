import type { Command } from 'commander';
import { ENDGAME_TABLE } from '../../checkers/solver/endgame/build.ts';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { parseSize } from '../../core/size.ts';
import { loadTable, type TableSpec } from '../../core/tables.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { goalPosition, type TableSize } from '../../sliding/index.ts';
import { formatSize, validateSize } from '../../sliding/rules/position.ts';
import { MOST_CELLS, sizeWorthHaving } from '../../sliding/solver/pattern-database/partitions.ts';
import { layOut, tableSpec } from '../../sliding/solver/pattern-database/table.ts';
import { Orientation } from '../../sliding/solver/puzzle.ts';
import { addExamples } from '../common/command.ts';
import { interruptible } from '../common/exit.ts';
import { jsonOption } from '../common/options.ts';
import { millisecondsSince, print, printJson } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { goalOption, readGoal, tablesOption } from '../sliding/options.ts';
import { findSpec, formatBytes } from './specs.ts';

interface Options {
  tables?: TableSize;
  goal?: string;
  json?: boolean;
}

const USUAL = ['3x3', '4x4', 'checkers'];

async function specOf(name: string, { tables = 'small', goal }: Options): Promise<TableSpec> {
  const listed = name === 'checkers' ? ENDGAME_TABLE : findSpec(name);
  if (listed) return listed;
  if (!/^\d/.test(name)) throw new InputError(`${quote(name)} names no table. Give checkers, or a size such as 4x4.`);
  const size = parseSize(name);
  validateSize(size);
  if (size.width * size.height > MOST_CELLS) {
    throw new InputError(`${formatSize(size)} boards are solved without tables: the limit is ${MOST_CELLS} cells.`);
  }
  const { shape } = new Orientation(goalPosition((await readGoal(goal))(size), size));
  return tableSpec(layOut(shape, sizeWorthHaving(shape, tables)));
}

async function buildOne(spec: TableSpec, { json }: Options): Promise<void> {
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
    bar.show(`Building ${spec.title}`, fraction);
  };
  await interruptible((signal) => loadTable(spec, { store, signal, onProgress }).finally(bar.clear));
  // A search can do without the cache, but here the cache is the whole job.
  if (failure) throw new InputError(failure);
  const { key, title, byteLength: bytes } = spec;
  if (json) printJson({ key, status: wasBuilt ? 'built' : 'ready', bytes, title, ms: millisecondsSince(started) });
  else print(`${wasBuilt ? 'Built' : 'Already in the cache:'} ${title} (${formatBytes(bytes)})`);
}

export function define(command: Command): void {
  command
    .argument('[name...]', `checkers, or a sliding board's size (default: ${USUAL.join(' ')})`)
    .addOption(tablesOption())
    .addOption(goalOption())
    .addOption(jsonOption())
    .action(async (names: string[], options: Options) => {
      const wanted = (names.length > 0 ? names : USUAL).map((name) => specOf(name.toLowerCase(), options));
      for (const spec of await Promise.all(wanted)) await buildOne(spec, options);
    });
  addExamples(command, ['tables build', 'tables build 3x4 4x4 --goal snail', 'tables build 4x4 --tables large']);
}
