// What a program and a solver's worker say to each other. Every message is plain data.
import { InputError, type Place, type Warning } from '../errors.ts';

export type Request =
  // `options` is the last argument, if that held a signal or a callback, without them.
  { kind: 'call'; id: number; method: string; args: unknown[]; options?: object } | { kind: 'stop'; id: number };

export type Answer =
  | { kind: 'progress'; id: number; progress: unknown }
  | { kind: 'warning'; id: number; warning: Warning }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'failure'; id: number; failure: Failure };

/** The worker's end of the channel, as its global scope and a message port offer it. */
export interface Port {
  postMessage(answer: Answer): void;
  addEventListener(type: 'message', listener: (event: { data: Request }) => void): void;
}

/** The caller's end, as a browser's `Worker` offers it. */
export interface WorkerHandle {
  postMessage(request: Request): void;
  terminate(): void;
  addEventListener(type: 'message' | 'messageerror' | 'error', listener: (event: WorkerEvent) => void): void;
}

/** A message has `data`, and an error may have a `message`. */
export interface WorkerEvent {
  data?: unknown;
  message?: string;
  preventDefault?(): void;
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
