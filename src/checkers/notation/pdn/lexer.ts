// PDN's tokens, as people really write them. Nothing here throws: what can't be read becomes a token too.
import {
  FILE_PATTERN,
  FILES_IN_TEXT_PATTERN,
  isAlgebraic,
  latinised,
  SHORT_START_PATTERN,
  SQUARE_PATTERN,
} from '../square.ts';

export type TokenKind =
  | 'tag'
  | 'move'
  | 'number'
  | 'strength'
  | 'nag'
  | 'comment'
  | 'open'
  | 'close'
  | 'setup'
  | 'result'
  | 'prose'
  | 'brokenTag'
  | 'brokenComment'
  | 'junk';

export interface Token {
  kind: TokenKind;
  /** As written, but for a tag, comment or setup only what is inside. */
  text: string;
  /** A tag's name. For a move whose `text` has been put in the standard orientation, the move as it was written. */
  name?: string;
  start: number;
  end: number;
}

/** No token depends on text further past its end than this. */
export const LOOKAHEAD = 4096;

const DASH = String.raw`[-\u2010-\u2014\u2212]`;
const HALF = '(?:1/2|½|0[.,]5)';
/** After a move with no spaces in it, an x between spaces is the next move. */
const NOT_NEXT_MOVE = String.raw`(?!(?<=\d[-x]\d\d?)\s{1,4}x\s)`;
const STEP = String.raw`${NOT_NEXT_MOVE}\s{0,4}(?:${DASH}|[xх×:])\s{0,4}${SQUARE_PATTERN}`;
const NAMED_SQUARE = `${FILE_PATTERN}[1-8]`;
const SCORES = ['1-0', '0-[012]', '2-0', '1-1'].map((score) => score.replace('-', ` ?(?:${DASH}|:) ?`));

const sticky = (source: string) => new RegExp(source, 'iy');

const GAP = sticky(String.raw`[\s,\u200b\u2060\x1a\0]*`);
const RESULT = sticky(String.raw`(?:${SCORES.join('|')}|${HALF} ?${DASH} ?${HALF}|1/2|½)(?!\d)|\*`);
/** The results of the plus draw, and of the Delft and Goes systems. */
const FINE_RESULT = sticky(
  String.raw`1\+ ?- ?1-|1- ?- ?1\+|1 ?${HALF} ?- ?${HALF}|${HALF} ?- ?1 ?${HALF}|[01]\.\d\d-[01]\.\d\d`,
);
const MOVES = [
  `${SQUARE_PATTERN}(?:${STEP}){1,40}`,
  `(?:${NAMED_SQUARE}){2,40}`,
  String.raw`(?:0[1-9]|[1-4]\d|50){2}(?!\.)`,
  `${SHORT_START_PATTERN}(?:${STEP}){0,40}`,
];
const MOVE = sticky(String.raw`(?:${MOVES.join('|')})(?!\d)`);
/** Most of a file is these, so they are tried first. No result or move number starts as one does. */
const PLAIN_MOVE = /(?:[3-9]|\d\d)(?:[-x]\d\d?){1,40}(?=[ \n](?:\d|\*))/y;
const PLAIN_NUMBER = /\d+\.(?= )/y;
const BARE_CAPTURE = sticky(String.raw`x(?=[\s,;!?)]|$)`);
const FILES_ONLY = new RegExp(FILES_IN_TEXT_PATTERN, 'y');
const NUMBER = sticky(
  String.raw`\d+ ?[.…]+|[.…]+|\d+(?=\s{1,80}(?:${SQUARE_PATTERN}(?:${STEP}|[a-h]|\d\d)|${SHORT_START_PATTERN}))`,
);
const TAGS = [
  sticky(String.raw`\[\s*([a-z]\w*)\s*"([^"\\\n]*(?:\\.[^"\\\n]*){0,9999})"\s*\]`),
  // Bare quotes in the value, curly quotes around it, or a line break in it.
  sticky(String.raw`\[\s*([a-z]\w*)\s*["“”„'‘]((?:.|\n(?!\s*\[)){0,1000}?)["“”'’]\s*\]`),
  sticky(String.raw`\[\s*([a-z]\w*) +([^\]["\n]{0,1000})\]`),
];
const OTHERS: [TokenKind, RegExp][] = [
  ['strength', /([!?]+)|\(([!?]+)\)/y],
  ['nag', /\$(\d{1,9})/y],
  ['open', /\(/y],
  ['close', /\)/y],
  ['setup', /\/\s*(?:FEN\s*)?["“]?([WB?]\s*:[^/"”]{0,1000})["”]?\s*\//iy],
  ['brokenTag', /\[\s*[a-z]\w*\s*["“].*/iy],
  ['number', /;(?=\s*(?:\d|[a-h][1-8]))|--?(?=\s|$)/y],
  ['comment', /[%;](.*)/y],
  ['prose', /(?:[\p{L}'’"“”][\p{L}\p{M}'’"“”.:]*(?:[-/]\p{L}+){0,9}|[-+=#±∓∞&~]+)(?![-x:]\d)/uy],
  // A number that numbers no move, such as a year or half of a move.
  ['prose', /\d+(?=\s)/y],
  ['junk', /[^\s{([]+|./sy],
];
const COMMENT_EVENT = /[{}]|\n[ \t]*\[[a-z]\w*\s*["“]/gi;
const TITLE = /(?![\d\s]*[-x:.…]\s*(?:\d|[a-h][-x:]?[a-h]?[1-8]|[a-h][-x:]?[a-h]\b))[^[{%;(*\n][^[{\n]{0,999}(?=\n|$)/y;
const EACH_MOVE = new RegExp(`${SQUARE_PATTERN}${STEP}|[a-h][1-8][a-h][1-8]|${SHORT_START_PATTERN}`, 'gi');

export function isFineResult(text: string): boolean {
  FINE_RESULT.lastIndex = 0;
  return FINE_RESULT.test(text);
}

export class Lexer {
  readonly #text: string;
  #offset: number;
  #previous?: TokenKind;
  #hasNumericMove = false;

  constructor(text: string, offset = 0) {
    this.#text = text;
    this.#offset = offset;
  }

  /** Between games, a whole line of words is one token, so that numbers in a title aren't taken for moves. */
  next(isBetweenGames: boolean): Token | undefined {
    GAP.lastIndex = this.#offset;
    GAP.test(this.#text);
    // A title starts a line or follows a result. Looking for one at every word would be slow.
    const isAfterGame = this.#previous === undefined || this.#previous === 'result';
    const mayBeTitle = isBetweenGames && (isAfterGame || this.#text.slice(this.#offset, GAP.lastIndex).includes('\n'));
    this.#offset = GAP.lastIndex;
    if (this.#offset >= this.#text.length) return undefined;
    const token =
      (mayBeTitle && this.#title()) ||
      (this.#text[this.#offset] === '[' && this.#tag()) ||
      this.#plain('move', PLAIN_MOVE) ||
      this.#plain('number', PLAIN_NUMBER) ||
      this.#plain('result', FINE_RESULT) ||
      this.#plain('result', RESULT) ||
      this.#move(MOVE) ||
      this.#plain('number', NUMBER) ||
      this.#comment() ||
      this.#wordlikeMove(isBetweenGames) ||
      this.#other();
    this.#offset = token.end;
    this.#previous = token.kind;
    this.#hasNumericMove ||= token.kind === 'move' && !isAlgebraic(token.text);
    return token;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#offset;
    return pattern.exec(this.#text);
  }

  #token(kind: TokenKind, text: string, end: number, name?: string): Token {
    return { kind, text, name, start: this.#offset, end };
  }

  #plain(kind: TokenKind, pattern: RegExp): Token | undefined {
    pattern.lastIndex = this.#offset;
    if (!pattern.test(this.#text)) return undefined;
    return this.#token(kind, this.#text.slice(this.#offset, pattern.lastIndex), pattern.lastIndex);
  }

  #move(pattern: RegExp): Token | undefined {
    const token = this.#plain('move', pattern);
    if (token && isAlgebraic(token.text)) token.text = latinised(token.text);
    return token;
  }

  /** A lone X, or files with no rank, is a move only among moves, and not among words. */
  #wordlikeMove(isBetweenGames: boolean): Token | undefined {
    const previous = this.#previous;
    if (previous === 'prose' || (previous && isBetweenGames)) return undefined;
    const capture = previous && previous !== 'tag' ? this.#plain('move', BARE_CAPTURE) : undefined;
    return capture ?? (this.#hasNumericMove ? undefined : this.#move(FILES_ONLY));
  }

  #title(): Token | undefined {
    const line = this.#plain('prose', TITLE);
    if (!line || this.#plain('move', MOVE) || this.#plain('result', RESULT)) return undefined;
    const isWords = /\p{L}{3}|^[-=_#~\s]+$/u.test(line.text);
    return isWords && (line.text.match(EACH_MOVE)?.length ?? 0) < 2
      ? { ...line, text: line.text.trimEnd() }
      : undefined;
  }

  #tag(): Token | undefined {
    for (const pattern of TAGS) {
      const match = this.#match(pattern);
      if (!match) continue;
      const value = match[2].replace(/\\(["\\])/g, '$1').replaceAll('\n', ' ');
      return this.#token('tag', value, pattern.lastIndex, match[1]);
    }
    return undefined;
  }

  /** Whether the next brace closes something, and is near. */
  #closesSoon(offset: number): boolean {
    return /^[^{}]*\}/.test(this.#text.slice(offset, offset + LOOKAHEAD / 2));
  }

  /** A comment that is never closed ends at the next game's tags, so that it costs one game and no more. */
  #comment(): Token | undefined {
    const text = this.#text;
    if (text[this.#offset] !== '{') return undefined;
    let inner = 0;
    COMMENT_EVENT.lastIndex = this.#offset + 1;
    for (let event = COMMENT_EVENT.exec(text); event; event = COMMENT_EVENT.exec(text)) {
      const { index } = event;
      if (event[0] === '{') inner++;
      else if (event[0] !== '}') {
        if (!this.#closesSoon(index)) return this.#token('brokenComment', '{', index);
      } else if (inner > 0 && this.#closesSoon(index + 1)) inner--;
      else return this.#token('comment', text.slice(this.#offset + 1, index), index + 1);
    }
    return this.#token('brokenComment', '{', text.length);
  }

  #other(): Token {
    for (const [kind, pattern] of OTHERS) {
      const match = this.#match(pattern);
      if (match) return this.#token(kind, match[1] ?? match[2] ?? match[0], pattern.lastIndex);
    }
    throw new Error('The pattern for junk matches any character');
  }
}
