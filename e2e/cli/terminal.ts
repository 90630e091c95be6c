// Runs the built command line in a pseudo-terminal, which util-linux's `script` provides.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { environment, program, scratch } from './run.ts';

const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');
if (!hasScript && process.env.CI === 'true') throw new Error("The terminal tests need util-linux's script.");

/** Vitest's `test`, skipped where there is no pseudo-terminal to be had. */
export const terminalTest = test.skipIf(!hasScript);

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', ctrlC: '\x03', ctrlD: '\x04' };

// It stands in for the user's shell. A real one reports exit code 130 and death by SIGINT alike.
const PARENT = `
  const { execSync, spawnSync } = require('node:child_process');
  const stty = (words) => String(execSync('stty ' + words, { stdio: ['inherit', 'pipe', 'inherit'] }));
  process.on('SIGINT', () => {});
  stty('rows 24 cols 80');
  const settings = stty('-g');
  const { status, signal } = spawnSync(process.execPath, JSON.parse(process.env.WORDS), { stdio: 'inherit' });
  console.log('\\0' + JSON.stringify({ status, signal, isRestored: stty('-g') === settings }));`;

/** Starts a command in a terminal of 80 by 24, without colours unless `env` asks for them. */
export function startInTerminal(args, { env = {} } = {}) {
  const WORDS = JSON.stringify([program, ...args.map(String)]);
  const settings = { TERM: 'xterm-256color', NO_COLOR: '1', FORCE_COLOR: undefined, SHELL: '/bin/sh', ...env };
  const child = spawn('script', ['--quiet', '--command', 'exec "$NODE" --eval "$PARENT"', '/dev/null'], {
    cwd: scratch(),
    env: environment({ ...settings, TMPDIR: scratch(), NODE: process.execPath, PARENT, WORDS }),
  });
  // The terminal closes with `script`, and that hangs up on the command.
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let written = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    written += text.replaceAll('\r\n', '\n');
  });

  return {
    type: (keys: string) => child.stdin.write(keys),

    /** Waits until `read` finds what is expected in all that has been written, escape codes included. */
    eventually: (read = stripVTControlCharacters) =>
      expect.poll(() => read(written), { timeout: 60_000, interval: 10 }),

    /** Waits for the end: how it came, what was written, and whether the terminal's settings are as they were. */
    async ended() {
      await closed;
      const [output, ending] = written.split('\0');
      return { ...JSON.parse(ending), output };
    },
  };
}
