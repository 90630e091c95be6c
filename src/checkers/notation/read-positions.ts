// The one reader of checkers input: a position in any notation, a list of them, PDN or JSON records.
//
//   for await (const entry of readPositions(textOrStream)) {
//     if (entry.status === 'legal') console.log(formatFen(currentPosition(mainLine(entry.pdn))));
//     else console.log(`line ${entry.line}: ${entry.reason}`);
//   }
//
// The start of the text decides how it is cut into entries. Each entry is then read on its own.
import { InputError, type Place, type Warning } from '../../core/errors.ts';
import { isPauseDue, pause } from '../../core/search.ts';
import { cleanText, splitLines } from '../../core/text.ts';
import {
  HEAD_LENGTH,
  hasPdnTags,
  isJsonRecord,
  isPieceList,
  type Notation,
  notationOf,
  splitFen,
  startsWithFen,
} from './detect.ts';
import { parseRecord } from './json.ts';
import { chunksOf, type PdnInput, type PdnOptions, readPdn } from './pdn/pdn.ts';
import type { PdnResult } from './pdn/replay.ts';
import { toPdnGame } from './pdn/tree.ts';
import { isTextBoard, namesCell, type PositionOptions, parsePieces } from './piece-list.ts';
import { parseGameAs } from './position.ts';
import type { Setup } from './setup.ts';
import { FILES_IN_TEXT_PATTERN, SHORT_START_PATTERN } from './square.ts';
import { is, tokenize } from './tokenizer.ts';

/** How to read positions. Outside PDN the variant is by default English. */
export interface ReadPositionsOptions extends PdnOptions, Pick<PositionOptions, 'turn'> {
  /** What moves with no PDN tags are. By default they are PDN if they start with a move number or a comment. */
  untagged?: 'position' | 'pdn';
  /** Takes each line of a list as a position, and yields it without waiting for the next. Moves can't run on. */
  byLine?: boolean;
  /** Reads all but JSON by the rules of PDN. A FEN that starts a line is given its tag, in the entry's `text` too. */
  asPdn?: boolean;
}

/** One position of a text, as the game that leads to it, or the reason why it can't be read. */
export type PositionEntry = PdnResult & {
  notation: Notation;
  /** False when the text is one position, and not a list or a file of games. */
  isListed: boolean;
  /** A piece list's pieces. With some on light cells the entry is `invalid`, but these can still be drawn. */
  setup?: Setup;
};

/** An entry before it is read. `line` is where it starts, if it is one of a list. */
interface Written {
  text: string;
  line?: number;
}

// What a line is

/** Neither blank, nor a remark, nor a spreadsheet's empty row. */
const hasContent = (line: string) => /^[\s,;]*[^\s,;#]/.test(line);

const isBracketed = (line: string) => /^\s*[{[].*[}\]],?\s*$/.test(line);

/** A FEN with a mistake at its start must not pass for a title. */
const isMistypedFen = (line: string) => /^\s*\S?\s*:?\s*[WB]K?[a-h]?\d[^#:]*:\s*[WB]/i.test(line);

const startsEntry = (line: string) =>
  startsWithFen(line) || isMistypedFen(line) || (isBracketed(line) && isPieceList(line));

const MOVE_START = new RegExp(String.raw`^\s*(?:[a-jавьсен]\d|${SHORT_START_PATTERN})`, 'i');
const FILES_START = new RegExp(String.raw`^\s*${FILES_IN_TEXT_PATTERN}`);

/** Moves, comments and results go on from the position above them. A line that starts with a word does not. */
const runsOn = (line: string) => !/^\s*\p{L}/u.test(line) || MOVE_START.test(line) || FILES_START.test(line);

/** Above a list there may be a title, but not moves or pieces, even mistyped ones. */
function isTitle(line: string): boolean {
  const tokens = tokenize(cleanText(line), 20);
  const words = tokens.filter(({ text }) => /\w/.test(text));
  const isMove = is(tokens[0], 'move') || /^\d\d?[-x]\w\w?$/.test(tokens[0]?.text ?? '');
  return !isMove && !(is(words[0], 'colour') && namesCell(words[1]?.text ?? ''));
}

// What the start of a text is

const wholeLinesOf = (head: string) => head.split('\n').slice(0, -1).filter(hasContent);

function isPdn(head: string, { untagged }: ReadPositionsOptions): boolean {
  if (hasPdnTags(head)) return true;
  if (untagged === 'position' || startsWithFen(head) || isPieceList(head)) return false;
  const [first, second] = tokenize(head, 2);
  const startsWithComment = first?.text.startsWith('%') || (is(first, '{') && !/^["“]/.test(second?.text ?? ''));
  return untagged === 'pdn' || is(first, 'moveNumber') || startsWithComment;
}

/** Whether each line is a position, though move numbers or a FEN tag further down make the text look like PDN. */
function isPlainList(head: string): boolean {
  const startsPosition = (line: string) => startsWithFen(line) || isPieceList(line) || /^\s*1\.(?!\.)/.test(line);
  const [first = '', ...others] = wholeLinesOf(head);
  const [token] = tokenize(first, 1);
  if (is(token, 'moveNumber')) return [first, ...others].every(startsPosition);
  return is(token, 'move') || startsPosition(first);
}

/** Whether the text starts with one piece list that runs over several lines. */
function isLongPieceList(head: string): boolean {
  const [first = ''] = wholeLinesOf(`${head}\n`);
  const tokens = tokenize(first);
  const isOpen = is(tokens.at(-1), ',') || (is(tokens[0], '{', '[') && !tokens.some((token) => is(token, '}', ']')));
  return isOpen || (isPieceList(head) && !(/white/i.test(first) && /black/i.test(first)));
}

function hasOneEntryALine(head: string, options: ReadPositionsOptions): boolean {
  const isGames = isPdn(head, options) && (options.untagged === 'pdn' || !isPlainList(head));
  return !isJsonRecord(head) && !isGames && !isLongPieceList(head);
}

// Cutting a text into entries

async function* splitByLine(lines: AsyncIterable<string>): AsyncGenerator<Written> {
  let line = 0;
  for await (const text of lines) {
    line++;
    if (hasContent(text)) yield { text, line };
  }
}

/**
 * A list begins at the first line that starts an entry. From there each line that can't run on is an entry too,
 * so that a bad one costs only itself. A text with no such list is one position.
 */
async function* splitList(lines: AsyncIterable<string>): AsyncGenerator<Written> {
  const above: string[] = [];
  let mayBeList = true;
  let entry: Required<Written> | undefined;
  let inComment = false;
  let line = 0;
  for await (const text of lines) {
    line++;
    if (entry && !startsEntry(text) && (inComment || runsOn(text))) entry.text += `\n${text}`;
    else if (entry || (mayBeList && startsEntry(text))) {
      if (entry) yield entry;
      entry = { text, line };
    } else {
      above.push(text);
      mayBeList &&= isTitle(text);
    }
    if (entry && /[{}]/.test(text)) inComment = text.lastIndexOf('{') > text.lastIndexOf('}');
  }
  if (!entry) yield { text: above.join('\n') };
  else yield entry.line === 1 && !entry.text.trimEnd().includes('\n') ? { text: entry.text } : entry;
}

/** An object starts at the margin, whether it takes one line or was laid out over many. */
async function* splitRecords(lines: AsyncIterable<string>): AsyncGenerator<Written> {
  let entry = { text: '', line: 1 };
  let line = 0;
  for await (const text of lines) {
    line++;
    if (text.startsWith('{') && entry.text.trimEnd().endsWith('}')) {
      yield entry;
      entry = { text: '', line };
    }
    entry.text += line === entry.line ? text : `\n${text}`;
  }
  yield entry;
}

/** A text that starts with a bare FEN, as PDN. */
export function withFenTag(text: string): string {
  const { fen, rest } = splitFen(text);
  return fen ? `[FEN "${fen}"] ${rest.trim()}` : rest;
}

async function* withFenTags(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) yield `${withFenTag(line)}\n`;
}

// Reading

function readEntry(written: Written, game: number, notation: Notation, { variant, turn }: PositionOptions) {
  const { text, line: firstLine } = written;
  const placed = ({ line, column }: Place): Place => ({ line: firstLine ? firstLine + (line ?? 1) - 1 : line, column });
  const warnings: Warning[] = [];
  const onWarning = (warning: Warning) => warnings.push({ message: warning.message, ...placed(warning) });
  const options = { variant, turn, onWarning };
  const found = {
    game,
    line: firstLine ?? 1,
    text: text.trimEnd(),
    // A FEN tag in a list is only a way to write a FEN.
    notation: notation === 'pdn' ? 'fen+moves' : notation,
    isListed: firstLine !== undefined,
    warnings,
  } as const;
  let setup: Setup | undefined;
  try {
    if (notation === 'pieces') setup = parsePieces(text, options);
    const pdn = notation === 'json' ? parseRecord(text, options) : toPdnGame(parseGameAs(notation, text, options));
    return Object.assign(found, { setup, status: 'legal', pdn } as const);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...found, setup, status: 'invalid', reason: error.message, place: placed(error) } as const;
  }
}

async function* readEach(entries: AsyncIterable<Written>, options: ReadPositionsOptions, notation?: Notation) {
  let count = 0;
  for await (const written of entries) {
    const isBlank = !/^[^\S\n]*[^\s#]/m.test(written.text) && !isTextBoard(written.text);
    if (isBlank && options.untagged !== 'position') continue;
    yield readEntry(written, ++count, notation ?? notationOf(written.text), options);
    if (isPauseDue()) await pause();
  }
}

const LISTED_PDN = { notation: 'pdn', isListed: true } as const;

async function* readGames(input: PdnInput, options: PdnOptions): AsyncGenerator<PositionEntry> {
  for await (const result of readPdn(input, options)) yield Object.assign(result, LISTED_PDN);
}

/**
 * Reads whatever holds positions: a piece list, a FEN, moves, a FEN and moves, a list of those, PDN, or the JSON of
 * `convert`. Lists stream. A bad entry is a result like any other, and costs only itself.
 */
export async function* readPositions(
  input: PdnInput,
  options: ReadPositionsOptions = {},
): AsyncGenerator<PositionEntry> {
  const chunks = chunksOf(input, options);
  let head = '';
  async function readHead(isEnough = () => false): Promise<void> {
    while (head.length < HEAD_LENGTH && !isEnough()) {
      const next = await chunks.next();
      if (next.done) return;
      head += next.value;
    }
  }
  async function* whole(ending = '') {
    yield head;
    yield* chunks;
    yield ending;
  }
  const lines = () => splitLines(whole('\n'));

  try {
    if (options.byLine && !options.asPdn) {
      await readHead(() => wholeLinesOf(head).length > 0);
      const wholeLines = head.slice(0, head.lastIndexOf('\n') + 1) || head;
      if (hasOneEntryALine(wholeLines, options)) return yield* readEach(splitByLine(lines()), options);
    }
    await readHead();
    if (isJsonRecord(head)) yield* readEach(splitRecords(lines()), options, 'json');
    else if (options.asPdn && startsWithFen(head)) yield* readGames(withFenTags(lines()), options);
    else if (options.asPdn || isPdn(head, options)) yield* readGames(whole(), options);
    else yield* readEach(splitList(lines()), options);
  } finally {
    await chunks.return(undefined);
  }
}
