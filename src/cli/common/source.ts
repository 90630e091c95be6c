// An input argument is a file's name, `-` for standard input, or the text itself.
import { existsSync } from 'node:fs';
import { InputError, locate } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { normaliseLines } from '../../core/text.ts';
import { streamText } from '../../node/read.ts';

export interface Source {
  kind: 'file' | 'stdin' | 'text';
  argument: string;
  /** The file's name, if it is one. */
  file?: string;
}

export function openSource(argument: string): Source {
  if (argument === '-') return { kind: 'stdin', argument };
  return existsSync(argument) ? { kind: 'file', argument, file: argument } : { kind: 'text', argument };
}

/** How the files that are most often given by mistake start, once decoded. */
const NOT_TEXT: [starts: string[], advice: string][] = [
  [['PK\x03\x04', 'ÐÏ\x11à'], 'a workbook, document or archive, not text. Save it as CSV or text, or unpack it'],
  [['\x1f‹'], 'compressed, not text. Unpack it'],
  [['‰PNG', 'ÿØÿ', 'GIF87a', 'GIF89a', '%PDF-'], 'a picture or a PDF, not text. Give the file that it was drawn from'],
];

function checkIsText(head: string, file: string | undefined): void {
  const kind = NOT_TEXT.find(([starts]) => starts.some((start) => head.startsWith(start)));
  if (kind) throw new InputError(`This is ${kind[1]}.`, { file });
}

/** The decoded text, piece by piece as it arrives. */
export async function* streamSource({ kind, argument, file }: Source): AsyncGenerator<string> {
  if (kind === 'text') {
    yield normaliseLines(argument);
    return;
  }
  let isFirst = true;
  for await (const piece of streamText(file)) {
    if (isFirst) checkIsText(piece, file);
    isFirst = false;
    yield piece;
  }
}

export async function readSource(source: Source): Promise<string> {
  let text = '';
  for await (const piece of streamSource(source)) text += piece;
  return text;
}

/** Several lines, or three or more words of notation with no extension, were never meant for a file's name. */
const isPlainlyText = (argument: string): boolean =>
  argument.includes('\n') ||
  (/\S\s+\S+\s+\S/.test(argument) && /[\d?]/.test(argument) && !/\.[a-z]+$|\b(?!white|black)[a-z]{5}/i.test(argument));

/** Says which input an error is in. Text that can't be read may be a mistyped file name, so that says both. */
export function blameSource(error: unknown, source: Source, noun: string): unknown {
  if (!(error instanceof InputError) || source.kind !== 'text') return locate(error, { file: source.file });
  if (isPlainlyText(source.argument)) return error;
  return new InputError(`There is no file ${quote(source.argument)}, and it is not a valid ${noun}: ${error.message}`);
}

/** Reads and parses one input. `noun` is what it should hold, such as "board". */
export async function parseSource<T>(
  source: Source,
  noun: string,
  parse: (text: string) => T | Promise<T>,
): Promise<T> {
  try {
    return await parse(await readSource(source));
  } catch (error) {
    throw blameSource(error, source, noun);
  }
}
