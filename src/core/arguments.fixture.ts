import { InputError } from './errors.ts';

/** What programs pass by mistake, beside the values of the game itself. */
const USUAL_MISTAKES = [
  ...[undefined, null, true, 0, -1, 7, 1.5, Number.NaN, 1e9, '', '7', 'none', '4x4', 'russian', 'UUUU'],
  ...[
    [],
    [1, 2],
    [
      [1, 2],
      [3, 0],
    ],
    ['a'],
    {},
    { width: 3 },
    new Uint8Array([49, 32, 50]),
    new Map(),
    () => {},
  ],
];

/** Each value with one part, down to `depth`, replaced by a mistake. */
function* damaged(value, mistakes, depth) {
  yield* mistakes;
  const isPlain = Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);
  if (depth === 0 || !isPlain) return;
  for (const key of Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value)) {
    for (const part of damaged(value[key], USUAL_MISTAKES, depth - 1)) {
      yield Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
    }
  }
}

async function outcomeOf(call) {
  const result = await call();
  if (!result?.next) return result;
  const items = [];
  for await (const item of result) items.push(item);
  return items;
}

const hasHole = (value) => /\bNaN\b|\[object |\bundefined\b/.test(value);

/**
 * Calls each export with its sample arguments, then with each argument and each field of one replaced by a plausible
 * mistake. Returns what went wrong: an export with no sample, an error other than an InputError, or a result that is
 * not sound. `samples` maps a name such as `solve`, `new Board` or `Board.move` to arguments, or to
 * `{ args, call, isSound }`. `others` are the game's own values, which get passed in each other's places.
 */
export async function misuses(api, samples, others = []) {
  const isClass = (value) => /^class\b/.test(String(value));
  const names = Object.entries(api).flatMap(([name, value]) =>
    typeof value !== 'function' || value === InputError ? [] : isClass(value) ? `new ${name}` : name,
  );
  const faults = names.filter((name) => !samples[name]).map((name) => `${name} has no sample`);
  for (const [name, sample] of Object.entries(samples)) {
    const exported = api[name.replace('new ', '')];
    const usual = (...args) => (name.startsWith('new ') ? new exported(...args) : exported(...args));
    const { args, call = usual, isSound = () => true } = Array.isArray(sample) ? { args: sample } : sample;
    await outcomeOf(() => call(...args));
    for (const [index, arg] of args.entries()) {
      for (const mistake of damaged(arg, [...USUAL_MISTAKES, ...others], 3)) {
        const fault = await outcomeOf(() => call(...args.with(index, mistake)))
          .then(async (result) => (typeof result === 'string' && hasHole(result)) || !(await isSound(result)))
          .then((isUnsound) => isUnsound && 'an unsound result')
          .catch((error) => !(error instanceof InputError) && String(error));
        if (fault) faults.push(`${name}, argument ${index + 1} = ${JSON.stringify(mistake)?.slice(0, 200)}: ${fault}`);
      }
    }
  }
  return faults;
}
