import type { Command } from 'commander';
import { counted } from '../../core/phrases.ts';
import { readTable } from '../../core/tables.ts';
import { cacheFolder, createDiskStore, listStored } from '../../node/disk-store.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { note, print, printJson } from '../common/output.ts';
import { formatBytes, identify } from './specs.ts';

const REMARKS = {
  ready: '',
  partial: ' (in part: the rest is built when it is needed)',
  stale: ' (damaged or out of date: it will be built again)',
  unused: 'not used by this version',
};

interface Row {
  key: string;
  status: keyof typeof REMARKS;
  bytes: number;
  title?: string;
}

async function examine(stored: { key: string; bytes: number }[]): Promise<Row[]> {
  const keys = new Set(stored.map(({ key }) => key));
  const rows = new Map<string, Row>();
  for (const file of stored) {
    const table = identify(file.key);
    const { key = file.key, title } = table ?? {};
    const status = !table ? 'unused' : table.parts.every((part) => keys.has(part)) ? 'ready' : 'partial';
    const row = rows.get(key + title) ?? { key, status, bytes: 0, title };
    if (table && !(await readTable(table.spec, { store: createDiskStore() }))) row.status = 'stale';
    rows.set(key + title, { ...row, bytes: row.bytes + file.bytes });
  }
  return [...rows.values()].sort((one, other) => one.key.localeCompare(other.key));
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const stored = await examine(await listStored());
  const keyWidth = Math.max(...stored.map(({ key }) => key.length));
  for (const table of stored) {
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
