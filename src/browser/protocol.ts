// What a page and a solver's worker say to each other. Every message is plain data.
import { InputError, type Place, type Warning } from '../core/errors.ts';

export type Request =
  // `options` is the last argument, if that held a signal or a callback, without them.
  { kind: 'call'; id: number; method: string; args: unknown[]; options?: object } | { kind: 'stop'; id: number };

export type Answer =
  | { kind: 'progress'; id: number; progress: unknown }
  | { kind: 'warning'; id: number; warning: Warning }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'failure'; id: number; failure: Failure };

/** The end of a channel that a worker, its global scope and a message port all offer. */
export interface Port<Sent> {
  postMessage(message: Sent): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
}

/** Structured cloning would drop an error's class and its place. */
export interface Failure extends Place {
  name: string;
  message: string;
}

export function toFailure(error: unknown): Failure {
  if (error instanceof InputError) {
    const { name, message, file, line, column } = error;
    return { name, message, file, line, column };
  }
  return error instanceof Error ? { name: error.name, message: error.message } : { name: 'Error', message: `${error}` };
}

export function toError({ name, message, ...place }: Failure): Error {
  return name === 'InputError' ? new InputError(message, place) : Object.assign(new Error(message), { name });
}
