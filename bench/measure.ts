import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The built command line, as users run it. Benchmarks run from `build/bench`. */
export const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timed<T>(work: () => T | Promise<T>): Promise<{ ms: number; value: T }> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** The milliseconds of CPU that this process has had, in all its threads. */
export function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Makes a function that gives the milliseconds of CPU that this process has had since. */
export function startClock(): () => number {
  const start = ownCpuMs();
  return () => ownCpuMs() - start;
}

const REPORT_PEAK = `data:text/javascript,import{writeSync}from'node:fs';import{isMainThread}from'node:worker_threads';if(isMainThread)process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;

/** Runs Node in a fresh process, for its wall time, processor time, peak memory and output. */
export function measureNode(
  args: string[],
  { input = '', env = {} }: { input?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ['--import', REPORT_PEAK, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const ms = performance.now() - start;
  const { maxRSS = 0, userCPUTime = 0, systemCPUTime = 0 } = JSON.parse(output[3] || '{}');
  return { ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024, status, stdout, stderr };
}

/** What a native peer prints. */
export function runPeer(command: string, args: (string | number | undefined)[], input = ''): string {
  const { stdout, error } = spawnSync(command, args.map(String), { input, encoding: 'utf8' });
  if (error) throw error;
  return stdout;
}

export const isInstalled = (program: string): boolean => !spawnSync(program, ['--version']).error;

const threeFigures = (value: number) => (value >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(3));

export const formatTime = (ms: number): string =>
  ms < 1000 ? `${threeFigures(ms)} ms` : `${threeFigures(ms / 1000)} s`;

export const formatRatio = (ratio: number): string => `${threeFigures(ratio)}×`;

/** Prints a Markdown table, ready for the manual. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const cells = [header, header.map(() => '---'), ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  for (const row of cells) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}
