// Finds the boards in a text, such as a file's: one in all, one a paragraph or one a line, with their numbers and goals.
import { InputError, locate, type Warning } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { cleanText, placeAt } from '../../core/text.ts';
import { formatGoal, type Goal, goalPosition, isLoose } from '../rules/goal.ts';
import { findTileFault, MAX_SIDE, type Position } from '../rules/position.ts';
import { allowsRepeats, boardOfLines, firstLines, isTitle, readGoal, splitOffGoal, titleWarning } from './board.ts';
import { blanked, type Line, linesOf } from './grid-text.ts';
import { withJsonAsRows } from './json.ts';

/** What a board's text may leave unsaid. */
export interface ParseOptions {
  /** The shape of a flat list, which is otherwise taken to be square. */
  size?: Size;
  /** Lets numbers repeat. Otherwise that is a mistake, unless the text's own goal repeats some or has `?`. */
  repeats?: boolean;
  /** Told of whatever is skipped or guessed, such as a title. */
  onWarning?(warning: Warning): void;
}

/** A board, and the goal that its text names, if any. */
export interface Problem {
  /** The board as it stands. */
  position: Position;
  /** Left out if the text names none. */
  goal?: Goal;
}

/** Warnings wait until it is known that this is the way to read the text. */
type Reading = (Problem & { warnings: Warning[] }) | InputError;

function attempt(lines: Line[], { size, repeats }: ParseOptions, line?: number): Reading {
  const warnings: Warning[] = [];
  const warn = (warning: Warning) => void warnings.push(warning);
  try {
    const last = lines.length > 0 ? splitOffGoal(lines[lines.length - 1]) : undefined;
    const mayRepeat = repeats || (last?.goal !== undefined && allowsRepeats(last.goal, size));
    const position = boardOfLines(
      last ? lines.with(-1, last.line) : lines,
      size,
      warn,
      mayRepeat ? 'repeats' : 'distinct',
    );
    if (last?.goal === undefined) return { position, warnings };
    return { position, goal: goalOnLine(last.goal, position, last.line.number), warnings };
  } catch (error) {
    if (error instanceof InputError) return locate(error, { line }) as InputError;
    throw error;
  }
}

function goalOnLine(text: string, { width, height }: Size, line: number): Goal {
  try {
    const goal = readGoal(text, { width, height });
    if (typeof goal !== 'string') goalPosition(goal, { width, height });
    return goal;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`In the goal: ${error.message}`, { line }) : error;
  }
}

const isBoard = (lines: Line[], options: ParseOptions) => !(attempt(lines, options) instanceof InputError);

// A goal for the whole text

const GOAL_HEADING = /^[^\S\n]{0,20}(#[^\S\n]{0,20})?(?:goal|target)(?:[ _](?:state|board|position))?\b ?[:=]?(.*)/gim;

/** The goal on a heading's own line, or else in the rows below it, and where it ends. */
function goalAt(text: string, heading: RegExpExecArray, size?: Size): { goal: Goal; end: number } | undefined {
  const [whole, comment, rest] = heading;
  const ends = [heading.index + whole.length];
  const rows = /\s*[^\n]+|$/y;
  rows.lastIndex = ends[0];
  for (let count = 0; !comment && count <= 2 * MAX_SIDE; count++) {
    const [row] = rows.exec(text) ?? [''];
    if (!/\S/.test(row) || (count > 0 && /^\n[^\S\n]*\n/.test(row)) || isTitle({ text: row, number: 0 })) break;
    ends[1] = rows.lastIndex;
  }
  for (const end of ends) {
    try {
      return { goal: readGoal(text.slice(ends[0] - rest.length, end), size), end };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** Takes out a goal that has a heading, such as `Goal:`. A heading over anything else, or over all, is only a title. */
function withoutGoal(text: string, size?: Size): { text: string; goal?: Goal } {
  let goal: Goal | undefined;
  let [kept, from] = ['', 0];
  for (const heading of text.matchAll(GOAL_HEADING)) {
    const found = heading.index >= from && goalAt(text, heading, size);
    if (!found) continue;
    if (goal && formatGoal(goal) !== formatGoal(found.goal)) {
      const cure = "Keep one, or end each board's line with its own, as in: 1 2/3 0 goal snail.";
      throw new InputError(`This is a second goal. ${cure}`, { line: placeAt(text, heading.index).line });
    }
    kept += text.slice(from, heading.index) + text.slice(heading.index, found.end).replace(/[^\n]+/g, '');
    [goal, from] = [found.goal, found.end];
  }
  const rest = kept + text.slice(from);
  return goal && firstLines(rest, 1).length > 0 ? { text: rest, goal } : { text };
}

// Numbers around each board, such as its place in a benchmark and the length of its solution

interface Numbering {
  before: number;
  after: number;
}

/** The fewest numbers first. */
const NUMBERINGS: Numbering[] = [0, 1, 2, 3].flatMap((after) => [0, 1].map((before) => ({ before, after }))).slice(1);
const NUMBER_BEFORE = /^\s*\d+(?:[.:)]|(?=[\s,;])|$)[\s,;]*/;
const NUMBER_AFTER = /(?:^|[\s,;:]+)\(?\d+(?:\.\d+)?\)?[\s,;]*$/;
const BOARDS_SAMPLED = 20;

function unnumbered(lines: Line[], { before, after }: Numbering): Line[] {
  const texts = lines.map(({ text }) => text);
  if (before) texts[0] = texts[0].replace(NUMBER_BEFORE, blanked);
  for (let count = 0, last = texts.length - 1; count < after; count++) {
    const text = texts[last].trimEnd();
    texts[last] = text.slice(0, -60) + text.slice(-60).replace(NUMBER_AFTER, '');
  }
  return lines.map((line, index) => ({ ...line, text: texts[index] })).filter(({ text }) => /\S/.test(text));
}

const numbersIn = (lines: Line[]) => lines.flatMap(({ text }) => text.slice(0, 1000).match(/\d+/g) ?? []).map(Number);

/** Whether the numbers are all tiles of a board that is not square, and so none is to spare. */
function isWholeList(lines: Line[]): boolean {
  const numbers = numbersIn(lines);
  return !findTileFault(numbers) || !findTileFault([0, ...numbers]);
}

/** A single board is more likely mistyped than numbered, unless its number is marked or it is a long, flat list. */
function mayBeNumbered([line, ...more]: Line[], { before, after }: Numbering): boolean {
  if (more.length > 0 || before + after > 1) return false;
  if (before && /^\s*\d+[.:)]/.test(line.text)) return true;
  const numbers = numbersIn([line]);
  return numbers.length > 9 && !line.text.includes('/') && (before > 0 || numbers.at(-1) !== 0);
}

/** The numbers to skip so that most of these become boards. */
function findNumbering(sample: Line[][], options: ParseOptions): Numbering | undefined {
  if (sample.length === 0 || isBoard(sample[0], options)) return undefined;
  const voters = sample.filter((lines) => !isWholeList(lines));
  const [best, next] = NUMBERINGS.filter((numbering) => sample.length > 1 || mayBeNumbered(sample[0], numbering))
    .map((way) => ({ ...way, votes: voters.filter((lines) => isBoard(unnumbered(lines, way), options)).length }))
    .sort((one, other) => other.votes - one.votes);
  if (!best || best.votes * 2 <= sample.length) return undefined;
  if (next?.votes !== best.votes || next.before + next.after !== best.before + best.after) return best;
  throw new InputError("Either the first number or the last is not the board's. Remove it.", {
    line: sample[0][0].number,
  });
}

function numberingWarning({ before, after }: Numbering, line: number): Warning {
  const places = [before && '1 number before', after && `${counted(after, 'number')} after`].filter(Boolean);
  return { line, message: `Skipped ${places.join(' and ')} each board.` };
}

// The layout of the text

function* paragraphsOf(text: string): Generator<Line[]> {
  let linesBefore = 0;
  for (const paragraph of text.split(/\n(?=[^\S\n]*\n)/)) {
    const lines = [...linesOf(paragraph)].map((line) => ({ ...line, number: line.number + linesBefore }));
    if (lines.length > 0) yield lines;
    linesBefore += paragraph.split('\n').length;
  }
}

function* eachLineFrom(text: string, first: number): Generator<Line[]> {
  for (const line of linesOf(text)) if (line.number >= first) yield [line];
}

/** The rows of one board, even a faulty one, repeat few numbers; a list of boards repeats most. */
function looksLikeRows(lines: Line[], options: ParseOptions): boolean {
  if (lines.some(({ text }) => text.includes('/'))) return false;
  const numbers = numbersIn(lines);
  const boards = lines.filter((line) => isBoard([line], options));
  const isOneBoard = options.repeats
    ? numbers.filter((tile) => tile === 0).length < lines.length / 2
    : new Set(numbers).size >= numbers.length * 0.6;
  return isOneBoard && boards.length < lines.length / 2;
}

function* readEach(
  boards: Iterable<Line[]>,
  numbering: Numbering | undefined,
  options: ParseOptions,
): Generator<Reading> {
  let isFirst = true;
  for (const lines of boards) {
    if (isFirst && numbering) options.onWarning?.(numberingWarning(numbering, lines[0].number));
    isFirst = false;
    yield attempt(numbering ? unnumbered(lines, numbering) : lines, options, lines[0].number);
  }
}

/** The boards of a text that has one a paragraph. Undefined if it does not. */
function readParagraphs(text: string, options: ParseOptions): Iterable<Reading> | undefined {
  const sample: Line[][] = [];
  for (const lines of paragraphsOf(text)) if (sample.push(lines) === BOARDS_SAMPLED) break;
  if (sample.length < 2 || sample[0].length < 2 || sample[0].length > 3 * MAX_SIDE) return undefined;
  const numbering = findNumbering(sample, options);
  // A mistake in the first paragraph must not turn the rows of the others into boards.
  const isGood = numbering || sample.some((lines) => lines.length > 1 && isBoard(lines, options));
  return isGood ? readEach(paragraphsOf(text), numbering, options) : undefined;
}

function readAll(text: string, options: ParseOptions): Iterable<Reading> {
  const opening = firstLines(text, MAX_SIDE + 1);
  const isListed = opening.length > 1 && opening.some((line) => line.text.includes('/') && isBoard([line], options));
  const whole = isListed ? undefined : attempt(firstLines(text), options);
  if (whole && !(whole instanceof InputError)) return [whole];
  const start = Math.max(
    0,
    opening.findIndex((line) => !isTitle(line) || isBoard([line], options)),
  );
  const numbering = findNumbering(
    opening.slice(start, start + BOARDS_SAMPLED).map((line) => [line]),
    options,
  );
  if (whole && !numbering) {
    if (opening.length < 2 || looksLikeRows(opening, options)) return [whole];
    const paragraphs = readParagraphs(text, options);
    if (paragraphs) return paragraphs;
  }
  for (const line of opening.slice(0, start)) options.onWarning?.(titleWarning(line));
  return readEach(eachLineFrom(text, opening[start].number), numbering, options);
}

const forGoal = (options: ParseOptions, goal?: Goal) => (isLoose(goal) ? { ...options, repeats: true } : options);

function accepted(
  { position, goal, warnings }: Exclude<Reading, InputError>,
  usual: Goal | undefined,
  options: ParseOptions,
): Problem {
  for (const warning of warnings) options.onWarning?.(warning);
  return (goal ?? usual) ? { position, goal: goal ?? usual } : { position };
}

/** Every board in a text. One that can't be read is yielded as its error, with its line, and the rest follow. */
export function* readProblems(typed: string, options: ParseOptions): Generator<Problem | InputError> {
  try {
    const { text, goal } = withoutGoal(withJsonAsRows(cleanText(typed)), options.size);
    for (const reading of readAll(text, forGoal(options, goal)))
      yield reading instanceof InputError ? reading : accepted(reading, goal, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield error;
  }
}

/** The one board that a text must hold. */
export function readProblem(typed: string, given: ParseOptions = {}): Problem {
  const { text, goal } = withoutGoal(withJsonAsRows(cleanText(typed)), given.size);
  const options = forGoal(given, goal);
  const lines = firstLines(text);
  const whole = attempt(lines, options);
  const numbering = whole instanceof InputError && lines.length === 1 && findNumbering([lines], options);
  const [reading] = numbering ? readEach([lines], numbering, options) : [whole];
  if (reading instanceof InputError) throw reading;
  return accepted(reading, goal, options);
}
