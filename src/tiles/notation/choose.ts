import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/words.ts';
import { baseName } from './paths.ts';
import { type Reading, someOf } from './reading.ts';

/** How a command line names a part of a file. */
export function partExample(file: string | undefined, part: string): string {
  const argument = `${file === undefined ? 'FILE' : baseName(file)}#${part}`;
  return /^[\w.:/#-]+$/.test(argument) ? argument : `"${argument}"`;
}

/** Which of a file's sets is meant: the one named, by its whole name or its start, or else the first. */
export function chooseSet(names: readonly string[], wanted: string | undefined, context: Reading): number {
  const all = someOf(names.map(quote));
  if (wanted === undefined) {
    if (names.length > 1) {
      const example = partExample(context.file, names[1]);
      context.warn(`Took the set ${quote(names[0])}, the first of ${all}. Choose another like this: ${example}`);
    }
    return 0;
  }
  const plain = wanted.trim().toLowerCase();
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.toLowerCase() === plain,
    // JCloisterZone numbers the editions of a box after a colon.
    (name: string) => name.toLowerCase().startsWith(`${plain}:`),
  ];
  const index = tests.map((test) => names.findIndex(test)).find((found) => found >= 0);
  if (index === undefined) throw new InputError(`There is no set ${quote(wanted)} in the file. It has ${all}.`);
  return index;
}
