// An outside engine in a match, and the processor time that it takes.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { InputError } from '../../src/core/errors.ts';

/** Linux counts a process's time, in all its threads, in hundredths of a second. */
function cpuMsOf(processId: number | undefined): number {
  try {
    const fields = readFileSync(`/proc/${processId}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return 10 * (Number(fields[11]) + Number(fields[12]));
  } catch {
    return Number.NaN;
  }
}

/** Starts a command that reads lines and answers in lines. `ask` is for one that answers each with a line of JSON. */
export function startProgram<Answer>(command: string) {
  const child = spawn(process.platform === 'win32' ? command : `exec ${command}`, {
    shell: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  // A program that has ended is reported when its answer is missed.
  child.stdin.on('error', () => undefined);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (line: string) => void child.stdin.write(`${line}\n`);
  async function receive(): Promise<string> {
    const { value, done } = await lines.next();
    if (done) throw new InputError(`"${command}" ended without answering.`);
    return value;
  }
  return {
    send,
    receive,
    cpuMs: () => cpuMsOf(child.pid),
    close: () => void child.stdin.end(),
    async ask(line: string): Promise<Answer> {
      send(line);
      const value = await receive();
      if (!value.startsWith('{')) throw new InputError(`"${command}" answered "${value}", and not with JSON.`);
      return JSON.parse(value);
    },
  };
}
