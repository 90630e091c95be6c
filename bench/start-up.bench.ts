// Whole short commands, beside a program that only loads commander.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { formatRatio, formatTime, median, PROGRAM, printTable } from './measure.ts';

const ROUNDS = 21;

const COMMANDS = [
  ['checkers', 'draw', 'WHITE B2', 'BLACK A3'],
  ['checkers', 'draw'],
  ['checkers', 'moves'],
  ['sliding', 'draw', '413725086'],
  ['tiles', 'list'],
  ['tiles', 'solve', '--seed', '1'],
];

function timeNode(args: string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args);
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}

export function run(): void {
  const empty = fileURLToPath(new URL('empty-program.js', import.meta.url));
  writeFileSync(empty, "import { Command } from 'commander';\nnew Command().parse();\n");
  const programs = [[empty], ...COMMANDS.map((command) => [PROGRAM, ...command])];
  // The programs take turns, so that a drift in the machine's speed reaches them all.
  const rounds = Array.from({ length: ROUNDS }, () => programs.map(timeNode));
  const times = programs.map((_, index) => median(rounds.map((round) => round[index])));
  const names = ['an empty commander program', ...COMMANDS.map((command) => `\`${command.join(' ')}\``)];
  printTable(
    ['Program', `Median of ${ROUNDS}`, 'Ratio'],
    names.map((name, index) => [name, formatTime(times[index]), formatRatio(times[index] / times[0])]),
  );
}
