// An input argument is a file's name, `-` for standard input, or the text itself.
import { type BigIntStats, existsSync, fstatSync, statSync } from 'node:fs';
import { InputError, locate, type Warning } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { normaliseLines } from '../../core/text.ts';
import { streamText } from '../../node/read.ts';
import { settings } from './command.ts';
import { warn } from './output.ts';

export interface Source {
  kind: 'file' | 'stdin' | 'text';
  argument: string;
  /** The file's name, if it is one. */
  file?: string;
  /** Set once typed text has been read, after which it is no mistyped file name. */
  isUnderstood?: boolean;
}

/** The files that this run reads, by device and inode, so that a link or another spelling of a name is known too. */
const inputs = new Set<string>();

// A new file may get the inode of one that was replaced.
const identityOf = (stats?: BigIntStats) => (stats?.isFile() ? `${stats.dev} ${stats.ino} ${stats.birthtimeNs}` : '');
const identityOfFile = (file: string) => identityOf(existsSync(file) ? statSync(file, { bigint: true }) : undefined);

/** For a file that is read without being an argument, such as a map's tileset or a tile's picture. */
export const noteInput = (file: string): void => void inputs.add(identityOfFile(file));

export const isInput = (file: string): boolean => identityOfFile(file) !== '' && inputs.has(identityOfFile(file));

export function openSource(argument: string): Source {
  if (argument === '-') {
    inputs.add(identityOf(fstatSync(0, { bigint: true })));
    return { kind: 'stdin', argument };
  }
  if (!existsSync(argument)) return { kind: 'text', argument };
  noteInput(argument);
  return { kind: 'file', argument, file: argument };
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
  const warnings: Warning[] = [];
  let isFirst = true;
  for await (const piece of streamText(file, {
    encoding: settings.encoding,
    onWarning: (warning) => warnings.push(warning),
  })) {
    if (isFirst) checkIsText(piece, file);
    isFirst = false;
    // Only now, since the encoding of what is not text is beside the point.
    warnings.splice(0).forEach(warn);
    yield piece;
  }
}

export async function readSource(source: Source): Promise<string> {
  let text = '';
  for await (const piece of streamSource(source)) text += piece;
  return text;
}

/** A file that is named by another, or in a line of play. */
export function readFileText(file: string): Promise<string> {
  noteInput(file);
  return readSource({ kind: 'file', argument: file, file });
}

/** Several lines, or three or more words of notation with no extension, were never meant for a file's name. */
const isPlainlyText = (argument: string): boolean =>
  argument.includes('\n') ||
  (/\S\s+\S+\s+\S/.test(argument) && /[\d?]/.test(argument) && !/\.[a-z]+$|\b(?!white|black)[a-z]{5}/i.test(argument));

/** Says which input an error is in. Text that can't be read may be a mistyped file name, so that says both. */
export function blameSource(error: unknown, source: Source, noun: string): unknown {
  if (!(error instanceof InputError) || source.kind !== 'text') return locate(error, { file: source.file });
  if (source.isUnderstood || isPlainlyText(source.argument)) return error;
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
