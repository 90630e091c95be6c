import { type Warning, withPlace } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { EXIT } from './exit.ts';

function quit(error: NodeJS.ErrnoException): never {
  // A closed pipe means that the reader has all it wants.
  if (error.code === 'EPIPE') process.exit();
  if (!process.stderr.errored) process.stderr.write(`error: Can't write the output: ${error.message}\n`);
  process.exit(EXIT.badInput);
}

function write(stream: NodeJS.WriteStream, text: string): void {
  if (stream.listenerCount('error') === 0) stream.on('error', quit);
  stream.write(text);
  // The error event would wait for the end of a synchronous batch.
  if (stream.errored) quit(stream.errored);
}

/** Writes to standard output as it is, for colours and cursor moves. Users' text must be `printable` already. */
export const writeRaw = (text: string): void => write(process.stdout, text);

/** Prints a result. */
export const print = (text: string): void => writeRaw(`${printable(text)}\n`);

// `printable` writes JSON's own escapes, so the value stays the same.
export const printJson = (value: unknown): void => print(JSON.stringify(value));

/** Prints a remark that is not a result. */
export const note = (text: string): void => write(process.stderr, `${printable(text)}\n`);

export const warn = (warning: string | Warning): void =>
  note(`warning: ${typeof warning === 'string' ? warning : withPlace(warning)}`);

/** Waits for a slow reader, so that a long batch does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await new Promise((resume) => process.stdout.once('drain', resume));
}

export const wantsColour = (): boolean =>
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const hasTrueColour = (): boolean => /truecolor|24bit/.test(process.env.COLORTERM ?? '');

/** For a result's `ms`. */
export const millisecondsSince = (start: number): number => Math.round((performance.now() - start) * 100) / 100;
