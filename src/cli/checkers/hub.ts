import { createInterface } from 'node:readline';
import { type Command, Option } from 'commander';
import { createSolver, type HubOptions, serveHub } from '../../checkers/index.ts';
import { DIALECTS } from '../../checkers/notation/hub-dialects.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { addExamples } from '../common/command.ts';
import { oneOf } from '../common/options.ts';
import { print, warn } from '../common/output.ts';
import { variantOption } from './options.ts';

async function hub({ variant, dialect }: HubOptions, command: Command): Promise<void> {
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const version = command.parent?.parent?.version();
  await serveHub(createInterface({ input: process.stdin }), print, { variant, dialect, version, solver });
  // After `quit`, an input that is still open would keep the program alive.
  process.stdin.destroy();
}

export function define(command: Command): void {
  const dialects =
    'standard, or pydraughts for the numbers that it uses in English, Russian, Brazilian and Turkish (default: standard)';
  command
    .addOption(variantOption('international'))
    .addOption(new Option('--dialect <name>', dialects).argParser(oneOf(DIALECTS)))
    .action(hub);
  addExamples(command, [
    'checkers hub',
    'checkers hub --variant frisian',
    'checkers hub --variant russian --dialect pydraughts',
  ]);
}
