// PDN (Portable Draughts Notation): reading, checking and writing.
//
//   for await (const result of readPdn(textOrStream)) {
//     if (result.status === 'legal') console.log(formatPdn(result.pdn));
//     else console.log(result.place.line, result.reason);
//   }
//
// Text becomes tokens (lexer.ts), then games as written (parser.ts), then trees of legal moves (replay.ts, tree.ts).
import type { DecodeOptions } from '../../../core/decode.ts';
import { InputError, type Warning } from '../../../core/errors.ts';
import { capitalised } from '../../../core/phrases.ts';
import { drive, finish, isPauseDue, pause, type Search } from '../../../core/search.ts';
import { normaliseLines } from '../../../core/text.ts';
import { initialPosition, isSamePosition, type Position } from '../../rules/position.ts';
import { type Colour, chooseRuleset, type Variant } from '../../rules/variants.ts';
import { formatFen, writeFen } from '../fen.ts';
import { formatMove } from '../move.ts';
import { formatSquare } from '../square.ts';
import { GameSplitter, parseSyntax, type RawGame, splitGames } from './parser.ts';
import {
  interpret,
  isFailure,
  isTagged,
  type ParsedGame,
  type PdnRefusal,
  type PdnResult,
  type PdnSource,
  replayGame,
  rulesetOf,
  usesAlgebraic,
} from './replay.ts';
import { formatGameType, withStrictResult } from './tags.ts';
import { countPlies, leaderOf, moveNumber, type PdnGame, type PdnLine, plyFrom } from './tree.ts';

/** How to read PDN. */
export interface PdnOptions extends DecodeOptions {
  /** For the games whose tags name none. By default, the one that replays most of the first 200. */
  variant?: Variant;
  /** Told which variant was inferred, if one had to be. */
  onVariant?(variant: Variant): void;
}

/** A game that has been found but not replayed. */
export interface PdnEntry extends PdnSource {
  tags: Record<string, string>;
  /** Undefined when it is not supported. */
  variant: Variant | undefined;
}

const parse = (raw: RawGame): ParsedGame => ({ raw, written: parseSyntax(raw) });

async function* parsedGames(input: PdnInput, options: DecodeOptions): AsyncGenerator<ParsedGame> {
  const splitter = new GameSplitter();
  for await (const piece of chunksOf(input, options)) for (const raw of splitter.push(piece)) yield parse(raw);
  for (const raw of splitter.push('', true)) yield parse(raw);
}

async function* eachGame<T>(
  input: PdnInput,
  options: PdnOptions,
  convert: (game: ParsedGame, variant: Variant) => T,
): AsyncGenerator<T> {
  let variant = options.variant && chooseRuleset(options.variant).variant;
  let lastTagged: ParsedGame | undefined;
  // From the first game with no GameType, games are held back until there are enough to judge by.
  const held: ParsedGame[] = [];
  async function* release() {
    const { value = 'english' } = await drive(inferVariant(lastTagged ? [lastTagged, ...held] : held));
    variant = value;
    if (held.some((game) => !game.written.fault)) options.onVariant?.(value);
    for (const game of held.splice(0)) {
      yield convert(game, value);
      if (isPauseDue()) await pause();
    }
  }
  for await (const game of parsedGames(input, options)) {
    if (variant) yield convert(game, variant);
    else if (held.length === 0 && isTagged(game)) {
      lastTagged = game;
      yield convert(game, 'english');
    } else if (held.push(game) === SAMPLE_SIZE) yield* release();
    if (isPauseDue()) await pause();
  }
  if (held.length > 0) yield* release();
}

/** Reads games as their text arrives, in little memory and without holding up the event loop. */
export const readPdn = (input: PdnInput, options: PdnOptions = {}): AsyncGenerator<PdnResult> =>
  eachGame(input, options, interpret);

/** Lists games without replaying them, which is several times faster. `readEntry` reads one. */
export function indexPdn(input: PdnInput, options: PdnOptions = {}): AsyncGenerator<PdnEntry> {
  return eachGame(input, options, (parsed, variant) => {
    const { game, line, text } = parsed.raw;
    const ruleset = rulesetOf(parsed, variant);
    return { game, line, text, tags: parsed.written.tags, variant: 'variant' in ruleset ? ruleset.variant : undefined };
  });
}

export function readEntry({ game, line, text, variant = 'english' }: PdnEntry): PdnResult {
  const [raw] = splitGames(text);
  return interpret(parse({ ...raw, game, line }), variant);
}

/** Reads every game of a text. A bad game is a result like any other, and costs only itself. */
export function parsePdn(text: string, options: PdnOptions = {}): PdnResult[] {
  const games = Array.from(splitGames(normaliseLines(text)), parse);
  const first = games.findIndex((game) => !isTagged(game));
  let { variant } = chooseRuleset(options.variant);
  if (!options.variant && first !== -1) {
    variant = finish(inferVariant(games.slice(Math.max(0, first - 1), first + SAMPLE_SIZE)));
    options.onVariant?.(variant);
  }
  return games.map((game) => interpret(game, variant));
}

/** A game, or an illegal one up to its mistake. */
export function legalPart(result: PdnResult): PdnGame | undefined {
  if (result.status === 'legal') return result.pdn;
  if (result.status !== 'illegal') return undefined;
  const { line = result.line, column = 1 } = result.place;
  const lines = result.text.split('\n', line - result.line + 1);
  const last = lines.pop()?.slice(0, column - 1);
  const [part] = parsePdn([...lines, last, '*'].join('\n'), { variant: result.variant });
  return part?.status === 'legal' ? part.pdn : undefined;
}

/** Text or a file's bytes, whole or as they arrive. Bytes may be UTF-8, UTF-16, Windows-1252 or a named `encoding`. */
export type PdnInput = string | Uint8Array | AsyncIterable<string> | AsyncIterable<Uint8Array>;

const CHUNK_LENGTH = 2 ** 16;

/** The decoders are large, and text needs none. */
const loadDecoders = () => import('../../../core/decode.ts');

/** Decodes the input if it comes as bytes. */
async function* textsOf(input: PdnInput, options: DecodeOptions): AsyncGenerator<string> {
  if (typeof input === 'string') yield input;
  else if (input instanceof Uint8Array) yield (await loadDecoders()).decodeText(input, options);
  else {
    const chunks = input[Symbol.asyncIterator]();
    const first = await chunks.next();
    if (!first.done && typeof first.value !== 'string' && !(first.value instanceof Uint8Array)) {
      throw new InputError('The argument "input" must be a stream of text or of bytes.');
    }
    async function* all() {
      try {
        for (let next = first; !next.done; next = await chunks.next()) yield next.value;
      } finally {
        await chunks.return?.();
      }
    }
    yield* typeof first.value === 'string'
      ? (all() as AsyncIterable<string>)
      : (await loadDecoders()).decodeChunks(all() as AsyncIterable<Uint8Array>, options);
  }
}

/** The text in chunks of a bounded length, with plain line ends. */
export async function* chunksOf(input: PdnInput, options: DecodeOptions): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const text of textsOf(input, options)) {
    for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
      const piece = text.slice(start, start + CHUNK_LENGTH);
      yield normaliseLines(endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
      endedInReturn = piece.endsWith('\r');
    }
  }
}

// Inferring the variant. Most files name none, so a sample of their games is replayed under each.

/** How many of a file's games have a say. */
const SAMPLE_SIZE = 200;

// The variants that are inferred, likeliest first. So that a file's reading never changes, any other is tried only
// if some game of the file names it, and loses a tie.
const FOR_NUMBERS: Variant[] = ['english', 'italian', 'pool', 'international', 'russian', 'brazilian', 'czech'];
const FOR_LETTERS: Variant[] = ['russian', 'brazilian', 'czech', 'pool', 'english', 'international', 'italian'];

function hasHighSquare({ raw, written }: ParsedGame): boolean {
  const isHigh = (text: string) => /(?<!\d)(3[3-9]|4\d|50)(?!\d)/.test(text);
  return isHigh(written.tags.FEN ?? '') || raw.tokens.some(({ kind, text }) => kind === 'move' && isHigh(text));
}

/** The variants, likeliest first by the look of the games. This settles ties. */
function candidatesFor(games: ParsedGame[]): Variant[] {
  if (games.some(usesAlgebraic)) return FOR_LETTERS;
  const first: Variant[] = games.some(hasHighSquare) ? ['international'] : [];
  return [...first, ...FOR_NUMBERS];
}

/** The variant under which most of the untagged games replay. If none does, that under which they get furthest. */
export function* inferVariant(sample: ParsedGame[]): Search<never, Variant> {
  const games = sample.filter((game) => !isTagged(game) && !game.written.fault);
  const tagged = sample.filter(isTagged).map((game) => rulesetOf(game, 'english'));
  const named = tagged.flatMap((ruleset) => ('variant' in ruleset ? [ruleset.variant] : []));
  const usual = named.filter((variant) => FOR_NUMBERS.includes(variant));
  const candidates = [...new Set([...usual, ...candidatesFor(games), ...named])];
  let best = { variant: candidates[0], legal: 0, reach: -1 };
  for (const variant of candidates) {
    let legal = 0;
    let reach = 0;
    for (const [index, game] of games.entries()) {
      if (best.legal > 0 && legal + games.length - index <= best.legal) break;
      const result = replayGame(game, chooseRuleset(variant, usesAlgebraic(game)), []);
      if (isFailure(result)) reach += result.token.start - game.raw.offset;
      else legal++;
      yield { steps: 1 };
    }
    if (legal > best.legal || (best.legal === 0 && reach > best.reach)) best = { variant, legal, reach };
  }
  return best.variant;
}

/** The verdict on one game. `plies` and `fen` are those of the main line's end. */
export type CheckResult = { game: number; line: number; warnings?: Warning[] } & (
  | { status: 'legal'; variant: Variant; plies: number; fen: string }
  | { status: PdnRefusal['status']; variant?: Variant; reason: string }
);

/** The verdict on one game that has been read, as `check` gives it. */
export function checkGame(result: PdnResult): CheckResult {
  const { game, line } = result;
  const warnings = result.warnings.length > 0 ? result.warnings : undefined;
  if (result.status !== 'legal') {
    const { status, variant, reason, place } = result;
    return { game, status, variant, reason, line: place.line ?? line, warnings };
  }
  const { start, line: main } = result.pdn;
  const fen = formatFen(main.nodes.at(-1)?.position ?? start);
  return { game, status: 'legal', variant: start.variant, plies: countPlies(main), fen, line, warnings };
}

/** Replays every game of some PDN, variations too. For a bad game, `line` is that of its mistake. */
export async function* check(input: PdnInput, options?: PdnOptions): AsyncGenerator<CheckResult> {
  for await (const result of readPdn(input, options)) yield checkGame(result);
}

// Writing, in strict PDN 3.0.

const LINE_WIDTH = 80;

const fenOf = (position: Position) => writeFen(position, (square) => formatSquare(position, square));

/** PDN has no way to escape a brace. A line that starts like a tag would pass for a new game, too. */
function formatComment(comment: string): string {
  const safe = comment.replaceAll('{', '(').replaceAll('}', ')');
  return `{${safe.replace(/\n[ \t]*(?=\[\w+\s*["“])/g, ' ')}}`;
}

function formatTag([name, value]: [string, string]): string {
  const identifier = capitalised(name.replace(/\W/g, '_')).replace(/^(?![A-Z])/, 'X');
  return `[${identifier} "${value.replace(/["\\]/g, '\\$&').replace(/[\n\r\u2028\u2029]/g, ' ')}"]\n`;
}

function formatTags({ tags, start }: PdnGame): string {
  const all: Record<string, string> = {
    ...withStrictResult(tags, start),
    GameType: formatGameType(start, tags.GameType?.includes(',')),
  };
  if (tags.FEN?.trim() || !isSamePosition(start, initialPosition(start))) all.FEN = fenOf(start);
  return Object.entries(all).map(formatTag).join('');
}

function addWords(words: string[], start: Position, line: PdnLine, firstPly: number, leader: Colour): void {
  let before = start;
  let ply = firstPly;
  let needsNumber = true;
  for (const comment of line.comments) words.push(formatComment(comment));
  for (const node of line.nodes) {
    if ('move' in node) {
      ply = plyFrom(before, ply, leader);
      const number = needsNumber || ply % 2 === 0 ? `${moveNumber(ply)} ` : '';
      words.push(`${number}${formatMove(before, node.move, { short: true })}${node.strength ?? ''}`);
    } else words.push(`/FEN "${fenOf(node.setup)}"/`);
    for (const nag of node.nags) words.push(`$${nag}`);
    for (const comment of node.comments) words.push(formatComment(comment));
    for (const variation of node.variations) {
      const first = words.length;
      addWords(words, before, variation, ply, leader);
      if (words.length === first) continue;
      words[first] = `(${words[first]}`;
      words[words.length - 1] += ')';
      for (const comment of variation.afterword ?? []) words.push(formatComment(comment));
    }
    needsNumber = 'setup' in node || node.comments.length + node.variations.length > 0;
    if ('move' in node) ply++;
    before = node.position;
  }
}

function wrap(words: string[]): string {
  let column = 0;
  const pieces = words.map((word) => {
    const gap = column === 0 ? '' : column + 1 + word.length > LINE_WIDTH ? '\n' : ' ';
    const piece = gap + word;
    const lineEnd = piece.lastIndexOf('\n');
    column = lineEnd === -1 ? column + piece.length : piece.length - lineEnd - 1;
    return piece;
  });
  return pieces.join('');
}

function wordsOf(game: PdnGame): string[] {
  const words: string[] = [];
  addWords(words, game.start, game.line, game.firstPly ?? 0, leaderOf(game));
  return words;
}

/** A game's moves and notes on one line, without its tags. */
export const formatMoves = (game: PdnGame): string => wordsOf(game).join(' ');

/** Writes a game as strict PDN 3.0, ending with a line break. Put a blank line between games. */
export const formatPdn = (game: PdnGame): string => `${formatTags(game)}\n${wrap([...wordsOf(game), '*'])}\n`;
