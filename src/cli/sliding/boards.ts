// Turns a command's arguments into boards, one after another.
import { InputError, type Warning, withPlace } from '../../core/errors.ts';
import { listed } from '../../core/words.ts';
import { type Goal, type Position, parseBoards, type Unsolvable } from '../../sliding/index.ts';
import { EXIT, raiseExitCode } from '../common/exit.ts';
import { note, printJson, warn } from '../common/output.ts';
import { blameSource, openSource, readSource } from '../common/source.ts';
import { type BoardOptions, readGoal } from './options.ts';

export interface Problem {
  position: Position;
  goal?: Goal;
}

export interface Entry {
  problem: Problem | InputError;
  /** Named only when there are several files. */
  file?: string;
  inBatch: boolean;
}

const SNAIL_HEADER = /^\s*#\s*this puzzle is/i;

/** A board that was typed without quotes arrives as a cell or two in each argument. */
export const isUnquotedBoard = (inputs: string[]): boolean =>
  inputs.length > 2 && inputs.every((input) => /^(?:\d{0,4}|[_x.])(?:[,/](?:\d{0,4}|[_x.]))?$/i.test(input));

function orError<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function* entriesOf(inputs: string[], options: BoardOptions): AsyncGenerator<Omit<Entry, 'inBatch'>> {
  const sources = (isUnquotedBoard(inputs) ? [inputs.join(' ')] : inputs).map(openSource);
  const goalFor = await readGoal(options.goal);
  const areFiles = sources.length > 1 && sources.some(({ kind }) => kind !== 'text');
  for (const source of sources) {
    const file = areFiles ? source.argument : undefined;
    const text = await readSource(source).catch((error: unknown) => error);
    if (typeof text !== 'string') {
      if (!(text instanceof InputError)) throw text;
      yield { problem: text, file };
      continue;
    }
    if (options.goal === undefined && SNAIL_HEADER.test(text)) {
      warn({ file: source.file, message: 'A file with this header is usually meant for --goal snail.' });
    }
    const onWarning = (warning: Warning) => warn({ ...warning, file: source.file });
    for (const position of parseBoards(text, { size: options.size, onWarning })) {
      if (position instanceof InputError) yield { problem: blameSource(position, source, 'board') as InputError, file };
      else yield { problem: orError(() => ({ position, goal: goalFor(position) })), file };
    }
  }
}

/** Every board that the arguments hold. A bad one is thrown if it stands alone, and is an entry in a batch. */
export async function* readBoards(inputs: string[], options: BoardOptions): AsyncGenerator<Entry> {
  let held: Omit<Entry, 'inBatch'> | undefined;
  let inBatch = false;
  for await (const entry of entriesOf(inputs, options)) {
    if (held) {
      inBatch = true;
      yield { ...held, inBatch };
    }
    held = entry;
  }
  if (held?.problem instanceof InputError && !inBatch) {
    if (options.json) printInvalid(held.problem, held.file);
    throw held.problem;
  }
  if (held) yield { ...held, inBatch };
}

/** For what makes sense of only one board. `what` names it in the refusal. */
export function refuseBatch({ inBatch }: Entry, what: string): void {
  if (inBatch) throw new InputError(`${what} takes one board, but there are several. Give them one at a time.`);
}

function printInvalid({ message, line, column }: InputError, file?: string): void {
  printJson({ file, status: 'invalid', reason: withPlace({ message, line, column }) });
}

export function reportInvalid(error: InputError, { file }: Entry, { json }: BoardOptions): void {
  raiseExitCode(EXIT.badInput);
  if (json) printInvalid(error, file);
  else note(`error: ${withPlace(error)}`);
}

/** Adds which `--goal` to try, if any. */
export function withGoalAdvice(result: Unsolvable): Unsolvable {
  const options = result.reachableGoals.map((name) => `--goal ${name}`);
  if (options.length === 0) return result;
  return { ...result, reason: `${result.reason} It can be solved with ${listed(options, 'or')}.` };
}

export const describeUnsolvable = ({ goal, reason }: Unsolvable): string =>
  `Unsolvable for the goal ${goal}. ${reason}`;

export const labelled = ({ file }: Entry, text: string): string => (file ? `${file}: ${text}` : text);
