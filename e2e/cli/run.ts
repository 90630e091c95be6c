// Runs the built command line in a scratch folder, one for each test file. All share one cache of tables.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const program = join(root, 'dist/cli/main.js');

/** A path in the running test file's folder, or that folder itself. */
export function scratch(name = '') {
  const folder = join(process.env.TEST_FOLDER, basename(expect.getState().testPath, '.test.ts'));
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}

export const read = (name) => readFileSync(scratch(name), 'utf8');
export const lines = (text) => text.split('\n').filter((line) => line.trim());

export function write(name, content) {
  mkdirSync(dirname(scratch(name)), { recursive: true });
  writeFileSync(scratch(name), content);
  return name;
}

/** Without a proxy's certificates, which take Node longer to read than most commands take to run. */
export const environment = (extra = {}) => ({ ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...extra });

/** Runs a command to its end, and checks its exit code and that it showed no stack trace. */
export function run(args, { input = '', exit = 0, env = {} } = {}) {
  const result = spawnSync(process.execPath, [program, ...args.map(String)], {
    input,
    cwd: scratch(),
    encoding: 'utf8',
    timeout: 110_000,
    maxBuffer: 2 ** 28,
    env: environment(env),
  });
  expect(result.status, `boardwright ${args.join(' ')}\n${result.stderr}`).toBe(exit);
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
  return result;
}

export const runJson = (args, options = {}) =>
  lines(run([...args, '--json'], options).stdout).map((line) => JSON.parse(line));

/** The message of a command that must be refused as bad input. */
export const refusal = (args, options = {}) => run(args, { exit: 2, ...options }).stderr;

/** Starts a command, for tests that talk to it or signal it. */
export const start = (args, { env = {} } = {}) =>
  spawn(process.execPath, [program, ...args.map(String)], { cwd: scratch(), env: environment(env) });

export function pngSize(name) {
  const bytes = readFileSync(scratch(name));
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}
