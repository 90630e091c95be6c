import { locate, type Place, type Warning } from '../../core/errors.ts';
import { normaliseLines } from '../../core/text.ts';
import { withoutFences } from './detect.ts';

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

/** Runs a reader so that its errors and warnings name the file. */
export function reading<T>(
  text: string,
  { file, onWarning }: ReadOptions,
  read: (text: string, context: Reading) => T,
): T {
  try {
    return read(withoutFences(normaliseLines(text)), {
      file,
      warn: (message, place) => onWarning?.({ message, file, ...place }),
    });
  } catch (error) {
    throw locate(error, { file });
  }
}

const LONGEST_LIST = 12;

/** `a, b, c and 9 more`, so that a big file can't flood a message. */
export function someOf(items: readonly (string | number)[]): string {
  const more = items.length - LONGEST_LIST;
  return more > 0 ? `${items.slice(0, LONGEST_LIST).join(', ')} and ${more} more` : items.join(', ');
}
