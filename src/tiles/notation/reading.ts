import { argument } from '../../core/arguments.ts';
import { InputError, locate, type Place, type Warning } from '../../core/errors.ts';
import { quote, someOf } from '../../core/phrases.ts';
import { normaliseLines } from '../../core/text.ts';
import { TEXT } from '../arguments.ts';
import { baseName } from './paths.ts';

/** What every reader of tile files takes. */
export interface ReadOptions {
  /** The text's file name. Messages name it, and the files that the text refers to are taken from its folder. */
  file?: string;
  /** Told of whatever the text holds that is left out, or may not be read as its author meant. */
  onWarning?(warning: Warning): void;
}

/** The file that is being read. */
export interface Reading {
  readonly file?: string;
  warn(message: string, place?: Place): void;
}

/** Text that is copied from a chat or a README comes inside a code fence. Every line keeps its number. */
export const withoutFences = (text: string): string => text.replace(/^ {0,3}```\w{0,20} ?$/gm, '');

/** Runs a reader so that its errors and warnings name the file. */
export function reading<T>(
  text: string,
  { file, onWarning }: ReadOptions,
  read: (text: string, context: Reading) => T,
): T {
  argument('text', TEXT, text);
  try {
    return read(withoutFences(normaliseLines(text)), {
      file,
      warn: (message, place) => onWarning?.({ message, file, ...place }),
    });
  } catch (error) {
    throw locate(error, { file });
  }
}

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
