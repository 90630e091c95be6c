// Finds where each game starts and ends, in text that may still be arriving.
import { Lexer, LOOKAHEAD, type Token } from './lexer.ts';
import { MAX_NESTING } from './tree.ts';

/** One game's text and tokens. The tokens' offsets count from `offset`. */
export interface RawGame {
  game: number;
  line: number;
  text: string;
  offset: number;
  tokens: Token[];
}

/** More than any annotated game has, and few enough that a wrong file can't fill the memory. */
export const MAX_TOKENS = 1_000_000;

const OPENERS = new Set(['tag', 'brokenTag', 'move', 'number', 'setup']);
const MORE_MOVES = /[ \t]*\n?[ \t]*(?!1 ?\.(?!\.))(?:\d|[a-h][1-8]|\()/y;
const PARAGRAPH_END = /[ \t]*(?:\n[ \t]*(?:\n|$)|$)/y;
const SURE_END = /(?=\[[a-z]\w{0,99} ?["“])|[\s)](?:\*|[012]-[012]|1\/2-1\/2)[ \t]{0,99}\n/gi;

function isAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Follows one game, token by token. */
class GameScanner {
  readonly tokens: Token[] = [];
  readonly #text: string;
  readonly #tagNames = new Set<string>();
  #last?: Token;
  #hasBody = false;
  #mainMoves = 0;
  #depth = 0;
  #hasEnded = false;
  /** After the result and a blank line, remarks belong to the next game, if there is one. */
  #firstStray?: Token;

  constructor(text: string) {
    this.#text = text;
  }

  get isBetweenGames(): boolean {
    return this.#depth === 0 && (this.#hasEnded || (!this.#hasBody && this.#tagNames.size === 0));
  }

  get isOverLimit(): boolean {
    return this.#depth > MAX_NESTING || this.tokens.length > MAX_TOKENS;
  }

  /** Takes a token. If that shows the game to be over, returns the next game's first token. */
  take(token: Token): Token | undefined {
    if (this.#hasEnded && !this.#firstStray && this.#followsBlankLine(token)) this.#firstStray = token;
    if (this.#startsGame(token)) return this.#firstStray ?? token;
    const { kind } = token;
    if (kind === 'tag') this.#tagNames.add(token.name?.toLowerCase() ?? '');
    else if (kind === 'open') this.#depth++;
    else if (kind === 'close') this.#depth = Math.max(0, this.#depth - 1);
    else if (kind === 'result') this.#takeResult(token);
    else if (kind === 'move' && this.#depth === 0) this.#mainMoves++;
    else if (kind === 'setup') this.#mainMoves = 0;
    this.#hasBody ||= kind === 'move' || kind === 'setup' || kind === 'number' || kind === 'brokenComment';
    this.tokens.push(token);
    this.#last = token;
    return undefined;
  }

  #followsBlankLine({ start }: Token): boolean {
    return /\n.*\n/s.test(this.#text.slice(this.#last?.end ?? start, start));
  }

  #startsGame(token: Token): boolean {
    const { kind, name = '' } = token;
    if (kind === 'tag' || kind === 'brokenTag') {
      if (this.#hasEnded || this.#hasBody) return true;
      const isRepeated = this.#tagNames.has(name.toLowerCase());
      return isRepeated && (/^(event|fen)$/i.test(name) || this.#followsBlankLine(token));
    }
    if (this.#depth > 0) return false;
    if (this.#hasEnded) return OPENERS.has(kind);
    return token.text === '1.' && this.#mainMoves > 1 && this.#text[token.start - 1] === '\n';
  }

  /** A star straight after a move also marks it as forced, and a variation may name its own result. */
  #takeResult(token: Token): void {
    const marksMove = token.text === '*' && this.#last?.kind === 'move' && this.#last.end === token.start;
    const goesOn =
      this.#depth > 0
        ? !isAt(PARAGRAPH_END, this.#text, token.end)
        : marksMove && isAt(MORE_MOVES, this.#text, token.end);
    if (!goesOn) {
      this.#hasEnded = true;
      this.#depth = 0;
    } else if (marksMove) Object.assign(token, { kind: 'nag', text: '7' });
    else token.kind = 'comment';
  }
}

/** The tokens of the game at an offset, and where the next starts. Undefined if more text could change that. */
function scanGame(text: string, offset: number, isLast: boolean): { tokens: Token[]; end: number } | undefined {
  const lexer = new Lexer(text, offset);
  const scanner = new GameScanner(text);
  for (let token = lexer.next(true); token; token = lexer.next(scanner.isBetweenGames)) {
    const next = scanner.take(token);
    if (!next && scanner.isOverLimit) {
      // The game will be refused, so the rest of it is passed over unread.
      SURE_END.lastIndex = token.end;
      if (SURE_END.test(text)) return { tokens: scanner.tokens, end: SURE_END.lastIndex };
      break;
    }
    if (!next) continue;
    if (!isLast && token.end + LOOKAHEAD > text.length) return undefined;
    const tokens = next === token ? scanner.tokens : scanner.tokens.filter(({ start }) => start < next.start);
    return { tokens, end: next.start };
  }
  return isLast ? { tokens: scanner.tokens, end: text.length } : undefined;
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index !== -1; index = text.indexOf('\n', index + 1)) count++;
  return count;
}

export class GameSplitter {
  #held = '';
  /** A game is scanned again only once its text has doubled, which keeps a very long one linear. */
  #nextTry = 0;
  #games = 0;
  #line = 1;

  /** The games that a further piece of text completes. Its lines must end with `\n` alone. */
  *push(piece: string, isLast = false): Generator<RawGame> {
    this.#held += piece;
    if (!isLast && this.#held.length < this.#nextTry) return;
    const held = this.#held;
    let offset = 0;
    while (offset < held.length) {
      const scanned = scanGame(held, offset, isLast);
      if (!scanned || scanned.tokens.length === 0) break;
      const { tokens, end } = scanned;
      const { start } = tokens[0];
      const text = held.slice(start, end);
      const line = this.#line + countLineEnds(held.slice(offset, start));
      this.#line = line + countLineEnds(text);
      offset = end;
      yield { game: ++this.#games, line, text: text.trimEnd(), offset: start, tokens };
    }
    this.#held = held.slice(offset);
    this.#nextTry = 2 * this.#held.length;
  }
}

export const splitGames = (text: string): Generator<RawGame> => new GameSplitter().push(text, true);
