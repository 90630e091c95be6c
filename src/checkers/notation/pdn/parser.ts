// From tokens to games as written, before any rule is applied. `GameSplitter` finds where each game starts and ends,
// in text that may still be arriving; `parseSyntax` builds one game's tags and tree.

import { capitalised, quote, withCommas } from '../../../core/phrases.ts';
import { cleanText } from '../../../core/text.ts';
import { isFineResult, Lexer, LOOKAHEAD, type Token } from './lexer.ts';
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
const MAX_TOKENS = 1_000_000;

const OPENERS = new Set(['tag', 'brokenTag', 'move', 'number', 'setup']);
const MORE_MOVES = /[ \t]*\n?[ \t]*(?!1 ?\.(?!\.))(?:\d|[a-h][-x:]?[a-h]?[1-8]|\()/y;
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

export interface WrittenNode {
  /** A move or a setup. */
  token: Token;
  strength?: string;
  nags: number[];
  comments: string[];
  variations: WrittenLine[];
}

export interface WrittenLine {
  comments: string[];
  nodes: WrittenNode[];
  /** Variations that are written before any move of the line. */
  openers: WrittenLine[];
  afterword: string[];
  /** The offsets of its text, with the brackets. */
  start: number;
  end: number;
}

/** A warning or an error, at a token. */
export interface Remark {
  message: string;
  token: Token;
  /** Set when the position at the line's end depends on how this move is read. */
  ambiguity?: string;
}

export interface WrittenGame {
  tags: Record<string, string>;
  fenTag?: Token;
  /** The result written after the moves. */
  ending?: string;
  line: WrittenLine;
  /** Words outside any comment. They are kept as comments. */
  prose: Token[];
  /** Why the game can't be read. */
  fault?: Remark;
}

const STANDARD_TAGS = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result', 'FEN', 'GameType', 'Variant'];
const STANDARD_SPELLING = new Map(STANDARD_TAGS.map((name) => [name.toLowerCase(), name]));

const emptyLine = (start: number): WrittenLine => ({
  comments: [],
  nodes: [],
  openers: [],
  afterword: [],
  start,
  end: start,
});

function addTag(game: WrittenGame, token: Token): void {
  const { name: written = '', text } = token;
  // With its capital, no name can be one of Object.prototype's.
  const name = STANDARD_SPELLING.get(written.toLowerCase()) ?? capitalised(written);
  const earlier = game.tags[name];
  game.tags[name] = earlier && earlier !== text ? `${earlier}; ${text}` : text;
  if (name === 'FEN' && text.trim()) game.fenTag = token;
}

function addResult(game: WrittenGame, { text }: Token): void {
  if (text === '*') return;
  if (isFineResult(text)) game.ending = text;
  else game.ending = /[½/5]/.test(text) ? '1/2-1/2' : cleanText(text).replace(/ ?[-:] ?/, '-');
  if (/^[*?]?$/.test(game.tags.Result ?? '')) game.tags.Result = game.ending;
}

function faultOf({ kind, text }: Token): string | undefined {
  if (kind === 'brokenComment') return 'A comment is never closed. End it with "}".';
  if (kind === 'brokenTag') return `The tag ${quote(text)} is not closed. Write a tag as [Event "Club night"].`;
  if (kind === 'junk') return `${quote(text)} is not a move. Write moves as 11-15, and put remarks in {braces}.`;
  return undefined;
}

class TreeBuilder {
  readonly game: WrittenGame = { tags: {}, line: emptyLine(0), prose: [] };
  readonly #outer: { line: WrittenLine; bracket: Token }[] = [];
  #line = this.game.line;
  /** Where the next comment goes. */
  #comments = this.#line.comments;
  #previous?: Token;

  /** Returns what is wrong, if the token can't be taken. */
  take(token: Token): string | undefined {
    const node = this.#line.nodes.at(-1);
    const previous = this.#previous;
    this.#previous = token;
    switch (token.kind) {
      case 'move':
      case 'setup':
        this.#comments = [];
        this.#line.nodes.push({ token, strength: undefined, nags: [], comments: this.#comments, variations: [] });
        break;
      case 'strength':
        if (node?.token.kind === 'move') node.strength = (node.strength ?? '') + token.text;
        else this.#comments.push(token.text);
        break;
      case 'nag':
        if (node) node.nags.push(Number(token.text));
        else this.#comments.push(`$${token.text}`);
        break;
      case 'comment':
        this.#comments.push(token.text.trim());
        break;
      case 'prose':
        this.#addProse(token, previous?.kind === 'prose');
        break;
      case 'tag':
        addTag(this.game, token);
        break;
      case 'result':
        addResult(this.game, token);
        break;
      case 'open':
        return this.#open(token);
      case 'close':
        return this.#close(token);
    }
    return faultOf(token);
  }

  get unclosedBracket(): Token | undefined {
    return this.#outer[0]?.bracket;
  }

  #addProse(token: Token, continues: boolean): void {
    const begun = continues && this.game.prose.pop();
    const whole = begun ? { ...begun, text: `${begun.text} ${token.text}` } : token;
    this.game.prose.push(whole);
    if (begun) this.#comments.pop();
    this.#comments.push(whole.text);
  }

  #open(bracket: Token): string | undefined {
    if (this.#outer.length >= MAX_NESTING) {
      return `Variations are nested more than ${MAX_NESTING} deep, which is the limit. Close some with ")".`;
    }
    this.#outer.push({ line: this.#line, bracket });
    this.#line = emptyLine(bracket.start);
    this.#comments = this.#line.comments;
    return undefined;
  }

  #close({ end }: Token): string | undefined {
    const variation = this.#line;
    const line = this.#outer.pop()?.line;
    if (!line) return 'This ")" closes no variation. Remove it, or add its "(".';
    this.#line = line;
    variation.end = end;
    const node = line.nodes.at(-1);
    const siblings = node?.variations ?? line.openers;
    if (variation.nodes.length > 0) {
      siblings.push(variation);
      this.#comments = variation.afterword;
    } else {
      // Brackets with no move of their own only wrap what is in them.
      for (const inner of variation.openers) siblings.push(inner);
      this.#comments = (node ?? line).comments;
      if (variation.comments.length > 0) this.#comments.push(variation.comments.join(' ').trim());
    }
    return undefined;
  }
}

export function parseSyntax({ tokens }: Pick<RawGame, 'tokens'>): WrittenGame {
  const builder = new TreeBuilder();
  const { game } = builder;
  const refuse = (message: string | undefined, token: Token | undefined) => {
    if (message && token) game.fault ??= { message, token };
  };
  for (const token of tokens) {
    // Some tournaments share out ten points, so a result such as 4-6 looks like one more move.
    if (token === tokens[tokens.length - 1] && token.kind === 'move' && token.text === game.tags.Result) break;
    // After a fault the tags are still read, so that a list of games can name this one.
    if (!game.fault || token.kind === 'tag') refuse(builder.take(token), token);
  }
  refuse(`A game may have at most ${withCommas(MAX_TOKENS)} moves and remarks. Split it.`, tokens[MAX_TOKENS]);
  refuse('A variation is never closed. End it with ")".', builder.unclosedBracket);
  if (game.line.nodes.length === 0 && !game.fenTag) {
    const hasTags = tokens.some(({ kind }) => kind === 'tag');
    const words = hasTags ? game.prose.find(({ start }) => start > tokens[0].start) : game.prose[0];
    refuse(words && faultOf({ ...words, kind: 'junk' }), words);
  }
  return game;
}
