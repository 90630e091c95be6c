// The library checks its arguments once, at the door, so that inner loops need not:
//
//   export function solve(position: Position, options?: SolveOptions) {
//     const start = argument('position', POSITION, position);
//     const { seconds, seed } = optionsOf(options, { ...SEARCH_OPTIONS, goal: GOAL });
//
// A schema's message says what would be right, such as "a whole number from 1 up".
import * as v from 'valibot';
import { InputError, type Warning } from './errors.ts';
import { listed, quote } from './phrases.ts';
import { isFields, shown, whatIsWanted } from './stored.ts';

/** The argument as its schema reads it, which may take a plain meaning from a looser form. */
export function argument<Output>(name: string, schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true, message: whatIsWanted });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  // valibot blames an object for its missing field, and expects that field's name.
  if (issue.input === undefined && issue.path) throw new InputError(`The argument "${path}" is missing. Add it.`);
  throw new InputError(`The argument "${path}" must be ${issue.message}, not ${shown(issue.input)}.`);
}

export type Options<Entries extends v.ObjectEntries> = Partial<v.InferOutput<v.ObjectSchema<Entries, undefined>>> & {
  onWarning?(warning: Warning): void;
};

/**
 * Checks an object of options, any of which may be left out or null. One that is not known is only warned of, through
 * the caller's `onWarning`, since a program may pass one object to several functions.
 */
export function optionsOf<Entries extends v.ObjectEntries>(given: unknown, known: Entries): Options<Entries> {
  if (given === undefined || given === null) return {};
  if (!isFields(given)) {
    const example = Object.keys(known).slice(0, 3).join(', ');
    throw new InputError(`The argument "options" must be an object such as { ${example} }, not ${shown(given)}.`);
  }
  const schemas: v.ObjectEntries = { ...known, onWarning: CALLBACK };
  const options: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(schemas)) {
    const value = given[name];
    const isLeftOut = value === undefined || (value === null && !v.is(schema, null));
    if (!isLeftOut) options[name] = argument(name, schema, value);
  }
  const { onWarning } = options as Options<Entries>;
  for (const [name, value] of onWarning ? Object.entries(given) : []) {
    if (Object.hasOwn(schemas, name) || value === undefined) continue;
    onWarning?.({ message: `The option ${quote(name)} is ignored. The options are ${listed(Object.keys(schemas))}.` });
  }
  return options as Options<Entries>;
}

/** For a function that may be given to `map`, which passes an index where the options go. */
export const unlessMapIndex = (options: unknown): unknown => (typeof options === 'number' ? undefined : options);

/** A function, whose own type the caller's signature gives. */
export const callback = <Callback>() => v.custom<Callback>((value) => typeof value === 'function', 'a function');

const CALLBACK = callback<(warning: Warning) => void>();

/** An object that has these methods, such as a store or a solver. `wanted` names it for the message. */
export const withMethods = <Value>(wanted: string, ...methods: (keyof Value & string)[]) =>
  v.custom<Value>((value) => isFields(value) && methods.every((name) => typeof value[name] === 'function'), wanted);

/** A number that passes a test. Digits in a string, as a form or a URL gives them, count as that number. */
export const numberThat = (isRight: (value: number) => boolean, wanted: string) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value)),
    v.custom<number>((value) => typeof value === 'number' && isRight(value), wanted),
  );

export const whole = (least: number, most = Infinity) =>
  numberThat(
    (value) => Number.isSafeInteger(value) && value >= least && value <= most,
    `a whole number from ${least} ${most === Infinity ? 'up' : `to ${most}`}`,
  );

/** One of some words, in any letter case. */
export const oneOf = <const Choice extends string>(choices: readonly Choice[]) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? value.toLowerCase() : value)),
    v.picklist(choices, listed(choices.map(quote), 'or')),
  );

export const SEED = numberThat(Number.isSafeInteger, 'a whole number, such as 7');

export const LIMIT = numberThat((value) => value >= 0, 'a number from 0 up');

export const SIGNAL = withMethods<AbortSignal>('an AbortSignal', 'addEventListener');

/** The schemas of `SearchOptions`. */
export const searchOptions = <Progress>() => ({
  seconds: LIMIT,
  steps: LIMIT,
  seed: SEED,
  signal: SIGNAL,
  onProgress: callback<(progress: Progress) => void>(),
});
