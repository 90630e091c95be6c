import type { Command } from 'commander';
import { counted } from '../../core/phrases.ts';
import { readTable } from '../../core/tables.ts';
import { cacheFolder, createDiskStore, listStored } from '../../node/disk-store.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { note, print, printJson } from '../common/output.ts';
import { findSpec, formatBytes } from './specs.ts';

const REMARKS = {
  ready: '',
  stale: ' (damaged or out of date: it will be built again)',
  unused: 'not used by this version',
};

async function examine({ key, bytes }: { key: string; bytes: number }) {
  const spec = findSpec(key);
  const isReady = spec && (await readTable(spec, { store: createDiskStore() }));
  const status: keyof typeof REMARKS = isReady ? 'ready' : spec ? 'stale' : 'unused';
  return { key, status, bytes, title: spec?.title };
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const stored = await listStored();
  const keyWidth = Math.max(...stored.map(({ key }) => key.length));
  for (const file of stored) {
    const table = await examine(file);
    const remark = `${table.title ?? ''}${REMARKS[table.status]}`;
    if (json) printJson(table);
    else print(`${table.key.padEnd(keyWidth)}  ${formatBytes(table.bytes).padStart(8)}  ${remark}`);
  }
  const total = formatBytes(stored.reduce((sum, { bytes }) => sum + bytes, 0));
  const summary = stored.length === 0 ? 'No tables' : `${counted(stored.length, 'table')}, ${total},`;
  (json ? note : print)(`${summary} in ${cacheFolder()}`);
}

export function define(command: Command): void {
  command.addOption(jsonOption()).action(list);
  addExamples(command, ['tables list', 'tables list --json']);
}
