import { InputError } from './errors.ts';
import { createRandom } from './random.ts';

const AWKWARD = [
  ...'{}[]()<>"\'\\/,;:|.-+*#%$?@!&=x01 \t\n\r\0\u001b\ufeff\u00a0\ud800“é',
  ...['-1', '1e999', '99999999999999999999', 'NaN', 'null', 'true', '[]', '{}', '""', '__proto__', 'constructor'],
];

function mutate(text, samples, random) {
  const pick = (items) => items[random.below(items.length)];
  const from = random.below(text.length + 1);
  const to = Math.min(text.length, from + random.below(pick([2, 4, 12, 80])));
  const donor = pick(samples);
  const donated = random.below(donor.length + 1);
  const word = pick([...text.matchAll(/"[^"\n]*"|\w+/g)].concat([Object.assign([''], { index: 0 })]));
  return pick([
    () => text.slice(0, from) + text.slice(to),
    () => text.slice(0, from) + pick(AWKWARD) + text.slice(to),
    () => text.slice(0, to) + text.slice(from, to).repeat(pick([1, 3, 40])) + text.slice(to),
    () => text.slice(0, from) + donor.slice(donated, donated + random.below(40)) + text.slice(to),
    () => text.slice(0, word.index) + pick(AWKWARD) + text.slice(word.index + word[0].length),
    () => text.slice(0, word.index) + random.below(120) + text.slice(word.index + word[0].length),
    () => text.slice(0, from),
  ])();
}

/**
 * Feeds a parser damaged samples, and fails on any outcome but a value or an InputError.
 * FUZZ_RUNS makes the run longer, and FUZZ_SEED makes it different.
 */
export async function fuzzParser(parse, samples, runs = 500) {
  const random = createRandom(Number(process.env.FUZZ_SEED ?? 1));
  for (const sample of samples) await parse(sample);
  for (let left = Number(process.env.FUZZ_RUNS ?? runs); left > 0; left--) {
    let text = samples[random.below(samples.length)];
    for (let edits = 1 + random.below(3); edits > 0; edits--) text = mutate(text, samples, random);
    try {
      await parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`${error} on ${JSON.stringify(text)}`, { cause: error });
    }
  }
}
