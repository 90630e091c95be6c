import type { Command } from 'commander';
import { counted } from '../../core/phrases.ts';
import { cacheFolder, clearStored, listStored } from '../../node/disk-store.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { print, printJson } from '../common/output.ts';
import { formatBytes } from './specs.ts';

async function clear({ json }: { json?: boolean }): Promise<void> {
  const stored = await listStored();
  await clearStored();
  const bytes = stored.reduce((sum, table) => sum + table.bytes, 0);
  if (json) printJson({ status: 'cleared', tables: stored.length, bytes });
  else print(`Removed ${counted(stored.length, 'table')}, ${formatBytes(bytes)}, from ${cacheFolder()}`);
}

export function define(command: Command): void {
  command.addOption(jsonOption()).action(clear);
  addExamples(command, ['tables clear']);
}
