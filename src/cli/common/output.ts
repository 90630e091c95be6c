import { once } from 'node:events';
import { type Warning, withPlace } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { settings } from './command.ts';
import { EXIT, raiseExitCode } from './exit.ts';

/** The streams whose readers have gone. */
const closed = new Set<NodeJS.WriteStream>();

function fail(stream: NodeJS.WriteStream, error: NodeJS.ErrnoException): void {
  if (closed.has(stream)) return;
  closed.add(stream);
  if (error.code !== 'EPIPE') {
    note(`error: Can't write the output: ${error.message}`);
    raiseExitCode(EXIT.badInput);
  }
  // A closed stream stops printing. It stops the work too, if printing results was all that there was to do.
  if (stream === process.stdout && !settings.writesFiles) process.exit();
}

function write(stream: NodeJS.WriteStream, text: string): void {
  if (closed.has(stream)) return;
  if (stream.listenerCount('error') === 0) stream.on('error', (error) => fail(stream, error));
  stream.write(text);
  // The error event would wait for the end of a synchronous batch.
  if (stream.errored) fail(stream, stream.errored);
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
  // A reader that leaves ends the wait with an error, which `fail` has dealt with.
  if (process.stdout.writableNeedDrain && !closed.has(process.stdout))
    await once(process.stdout, 'drain').catch(() => undefined);
}

const PRINTED_AT_ONCE = 2 ** 16;

/** Prints a result that may be too long to hold whole. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < PRINTED_AT_ONCE) continue;
    writeRaw(printable(text));
    text = '';
    await drained();
  }
  print(text);
}

export const wantsColour = (): boolean =>
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const hasTrueColour = (): boolean => /truecolor|24bit/.test(process.env.COLORTERM ?? '');

/** For a result's `ms`. */
export const millisecondsSince = (start: number): number => Math.round((performance.now() - start) * 100) / 100;
