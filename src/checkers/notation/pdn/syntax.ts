// From a game's tokens to its tags and its tree of moves as written, before any rule is applied.
import { cleanText } from '../../../core/text.ts';
import { capitalised, quote, withCommas } from '../../../core/words.ts';
import type { Token } from './lexer.ts';
import { MAX_TOKENS, type RawGame } from './split.ts';
import { MAX_NESTING } from './tree.ts';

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
  /** Variations that come before any move of the line. */
  openers: WrittenLine[];
  afterword: string[];
  /** The offsets of its text, with the brackets. */
  start: number;
  end: number;
}

/** Something to tell of, at a token. */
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

const STANDARD_TAGS = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result', 'FEN', 'GameType'];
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
  game.ending = /[½/5]/.test(text) ? '1/2-1/2' : cleanText(text).replace(/ ?[-:] ?/, '-');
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
