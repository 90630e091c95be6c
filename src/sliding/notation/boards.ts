// A text holds one board if it can be read as one; else one a paragraph, or one a line.
import { InputError, locate, type Warning } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { quote } from '../../core/words.ts';
import { MAX_SIDE, type Position } from '../rules/position.ts';
import { isTitle, type ParseOptions, parseLines } from './board.ts';
import { type Line, linesOf } from './grid-text.ts';
import { withJsonAsRows } from './json-boards.ts';

export interface BatchOptions extends ParseOptions {
  onWarning?(warning: Warning): void;
}

function attempt(lines: Iterable<Line>, options: ParseOptions, line?: number): Position | InputError {
  try {
    return parseLines(lines, options);
  } catch (error) {
    if (error instanceof InputError) return locate(error, { line }) as InputError;
    throw error;
  }
}

const isBoard = (lines: Line[], options: ParseOptions) => !(attempt(lines, options) instanceof InputError);

function firstLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) if (lines.push(line) > MAX_SIDE) break;
  return lines;
}

function* paragraphsOf(text: string): Generator<Line[]> {
  let linesBefore = 0;
  for (const paragraph of text.split(/\n(?=[^\S\n]*\n)/)) {
    const lines = [...linesOf(paragraph)].map((line) => ({ ...line, number: line.number + linesBefore }));
    if (lines.length > 0) yield lines;
    linesBefore += paragraph.split('\n').length;
  }
}

/** The rows of one board, even a faulty one, repeat few numbers; a list of boards repeats most. */
function looksLikeRows(lines: Line[], options: ParseOptions): boolean {
  if (lines.some(({ text }) => text.includes('/'))) return false;
  const numbers = lines.flatMap(({ text }) => text.slice(0, 1000).match(/\d+/g) ?? []);
  const boards = lines.filter((line) => isBoard([line], options));
  return new Set(numbers).size >= numbers.length * 0.6 && boards.length < lines.length / 2;
}

/** Every board in a text, in order, with an error in the place of each that can't be read. */
export function* parseBoards(typed: string, options: BatchOptions = {}): Generator<Position | InputError> {
  const text = withJsonAsRows(cleanText(typed));
  const opening = firstLines(text);
  const isListed = opening.length > 1 && opening.some((line) => line.text.includes('/') && isBoard([line], options));
  if (!isListed) {
    const whole = attempt(linesOf(text), options);
    if (!(whole instanceof InputError) || opening.length < 2 || looksLikeRows(opening, options)) {
      yield whole;
      return;
    }
    const [first] = paragraphsOf(text);
    if (first.length > 1 && isBoard(first, options)) {
      for (const lines of paragraphsOf(text)) yield attempt(lines, options, lines[0].number);
      return;
    }
  }
  const firstBoard = opening.find((line) => !isTitle(line) || isBoard([line], options))?.number ?? 0;
  for (const line of linesOf(text)) {
    if (line.number >= firstBoard) yield attempt([line], options, line.number);
    else options.onWarning?.({ line: line.number, message: `${quote(line.text)} was taken for a title.` });
  }
}
