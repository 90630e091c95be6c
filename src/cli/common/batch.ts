// Every command that takes inputs runs as a batch, so that all of them label, print, fail and stop alike:
//
//   await runBatch(args.map(openSource), options, { read: boardsIn, run: solveOne, tell });
import { InputError, withPlace } from '../../core/errors.ts';
import { catchingInterrupt, raiseExitCodeFor } from './exit.ts';
import { drained, note, printJson, printPieces } from './output.ts';
import { blameSource, type Source } from './source.ts';

/** What names a result, in text and in JSON. */
export interface Label {
  /** Set when there are several inputs. */
  file?: string;
  /** The game's number in its file. */
  game?: number;
}

export interface Entry<Input> {
  input: Input;
  source: Source;
  label: Label;
}

export interface Work<Input, Result> {
  /** What a source should hold, such as "board", for when it may be a mistyped file name. */
  noun: string;
  /** A source's inputs. A bad one is yielded as its error, and costs only itself; a thrown error ends the source. */
  read(source: Source): AsyncIterable<Input | InputError>;
  /** An input's number, if it is one of a file's games. */
  gameOf?(input: Input): number | undefined;
  /** An `InputError` from it counts as a bad input. The result's `status`, if it has one, sets the exit code. */
  run(entry: Entry<Input>, signal?: AbortSignal): Result | Promise<Result>;
  /** Whether `run` watches the signal. Ctrl-C then stops it, and what it has found is told before the program ends. */
  isSearch?: boolean;
  /** How many inputs may be started before the first of them is told; by default 1. Results keep their order. */
  ahead?: number;
  /** Names what can take only one input, such as "-o". A second is then refused before any work is done. */
  single?: string | false;
  /** Whether several typed inputs are labelled too, as results of many lines need to be. */
  labelsTyped?: boolean;
}

export interface Job<Input, Result> extends Work<Input, Result> {
  /** Writes the files that were asked for. */
  write?(result: Result, entry: Entry<Input>): void | Promise<void>;
  /** Prints a result for a person. */
  tell(result: Result, entry: Entry<Input>): void | Promise<void>;
  /** The fields for `--json`, which follow the label's. By default the result's own. */
  toJson?(result: Result, entry: Entry<Input>): object;
  /** In place of `toJson`, where the line may be too long to hold: all its text, with the label. */
  jsonPieces?(result: Result, entry: Entry<Input>): Iterable<string>;
}

export interface BatchOptions {
  json?: boolean;
  /** Whether `tell` prints the results even with `json`, as it must if one may take many lines or none. */
  isTold?: boolean;
}

export interface Answer<Input, Result> {
  entry: Entry<Input>;
  result: Result;
  /** Whether Ctrl-C cut the search short. */
  isStopped: boolean;
}

/** Enough inputs that no thread waits for another's slow one. */
export const aheadFor = (threads: number): number => (threads === 1 ? 1 : 32 * threads);

/** `text` after its label, if it has one. */
export function labelled({ file, game }: Label, text: string): string {
  const label = [file, game && `game ${game}`].filter(Boolean).join(', ');
  return label ? `${label}: ${text}` : text;
}

/** Lets a bad input through as a value, and throws any other error. */
function asBadInput(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

function reportBadInput(error: InputError, { source, label }: Entry<unknown>, { json }: BatchOptions): void {
  const { message, file = source.file && label.file, line, column } = error;
  // The mistake may be in another file that the input names.
  const reason = withPlace({ message, file: file === source.file ? undefined : file, line, column });
  const refusal = { ...label, status: 'invalid', reason, line, column };
  note(`error: ${withPlace({ message, file, line, column })}`);
  if (json) printJson(refusal);
  raiseExitCodeFor(refusal);
}

async function* entriesOf<Input>(sources: Source[], work: Work<Input, unknown>) {
  // Typed boards are told apart by their order, but among files an argument is probably a name too.
  const areNamed = sources.length > 1 && (work.labelsTyped || sources.some(({ kind }) => kind !== 'text'));
  for (const source of sources) {
    const file = areNamed ? source.argument : undefined;
    const bad = (error: unknown) => ({
      input: asBadInput(blameSource(error, source, work.noun)),
      source,
      label: { file },
    });
    try {
      for await (const input of work.read(source)) {
        yield input instanceof InputError ? bad(input) : { input, source, label: { file, game: work.gameOf?.(input) } };
      }
    } catch (error) {
      yield bad(error);
    }
  }
}

async function* onlyOne<T>(entries: AsyncIterable<T>, what: string, noun: string): AsyncGenerator<T, void> {
  const found: T[] = [];
  for await (const entry of entries) {
    if (found.push(entry) > 1)
      throw new InputError(`${what} takes one ${noun}, but there are several. Give them one at a time.`);
  }
  yield* found;
}

const settlesFirst = (one: Promise<unknown>, other: Promise<unknown>) =>
  Promise.race([Promise.allSettled([other]).then(() => false), Promise.allSettled([one]).then(() => true)]);

/** Each input with the promise of its result, in order. Up to `ahead` of them have been started. */
async function* startedAhead<Input, Result>(sources: Source[], work: Work<Input, Result>) {
  const { isSearch, ahead = 1, single, noun } = work;

  async function start(entry: Entry<Input | InputError>) {
    if (entry.input instanceof InputError) throw entry.input;
    const run = async (signal?: AbortSignal) => ({ result: await work.run(entry as Entry<Input>, signal), signal });
    return isSearch ? catchingInterrupt(run) : run();
  }

  const running: { entry: Entry<Input | InputError>; outcome: ReturnType<typeof start> }[] = [];
  const entries = entriesOf(sources, work);
  const inputs = single ? onlyOne(entries, single, noun) : entries;
  try {
    for (;;) {
      const reading = inputs.next();
      // Whoever writes the inputs may be waiting for an answer before it sends the next.
      while (running.length > 0 && (await settlesFirst(running[0].outcome, reading))) yield running.splice(0, 1)[0];
      const { done, value: entry } = await reading;
      if (done) break;
      const outcome = start(entry);
      // A failure is met when its turn comes.
      outcome.catch(() => undefined);
      if (running.push({ entry, outcome }) >= ahead) yield running.splice(0, 1)[0];
    }
  } finally {
    void inputs.return(undefined);
  }
  yield* running;
}

/** The answer to each good input, in order. Bad inputs are reported in their turn, and the exit code is kept. */
export async function* answersOf<Input, Result extends object>(
  sources: Source[],
  options: BatchOptions,
  work: Work<Input, Result>,
): AsyncGenerator<Answer<Input, Result>> {
  for await (const { entry, outcome } of startedAhead(sources, work)) {
    const done = await outcome.catch(asBadInput);
    if (done instanceof InputError) reportBadInput(done, entry, options);
    else {
      raiseExitCodeFor(done.result);
      yield { entry: entry as Entry<Input>, result: done.result, isStopped: done.signal?.aborted ?? false };
      done.signal?.throwIfAborted();
    }
    await drained();
  }
}

/** Reads, runs, writes and prints each input. The program exits with the gravest code that any of them earns. */
export async function runBatch<Input, Result extends object>(
  sources: Source[],
  options: BatchOptions,
  job: Job<Input, Result>,
): Promise<void> {
  for await (const { entry, result, isStopped } of answersOf(sources, options, job)) {
    try {
      if (!isStopped) await job.write?.(result, entry);
    } finally {
      if (options.json && job.jsonPieces) await printPieces(job.jsonPieces(result, entry));
      // Spreading a second object is slow enough to show in a large batch.
      else if (options.json && !options.isTold)
        printJson(Object.assign({}, entry.label, job.toJson?.(result, entry) ?? result));
      else await job.tell(result, entry);
    }
  }
}
