// Cuts typed text into words and punctuation, which is enough to tell the notations apart and to read a piece list:
//
//   B:W21,K30:B1 1-5   is   name : cell , cell : cell move
//   {"WHITE B2"}       is   { " colour cell " }

type Punctuation = ',' | ';' | ':' | '|' | '"' | "'" | '{' | '}' | '[' | ']';

/** A word is of the first kind that it fits. */
const WORDS = [
  ['number', /^\d+$/],
  ['cell', /^[a-z]\d+$/i],
  ['colour', /^(white|black)$/i],
  ['name', /^[a-z]+$/i],
  ['move', /^\d\d?([-x]\d\d?)+$|^[a-h]\d([-x][a-h]\d)+$|^[a-h][-x]?[a-h][1-8]$/i],
  ['moveNumber', /^\d+\./],
] as const;

export type Kind = Punctuation | (typeof WORDS)[number][0] | 'other';

export interface Token {
  kind: Kind;
  text: string;
  /** Offsets in the text. */
  start: number;
  end: number;
}

/** More than any position has, and few enough that a wrong file costs nothing. */
export const MOST_TOKENS = 2000;

/** One mark of punctuation, or a word: whatever runs to the next mark or space. */
const TOKEN = /([,;:|"'{}[\]])|[^,;:|"'{}[\]\s]+/g;

const kindOfWord = (word: string): Kind => WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? 'other';

/** The first `most` tokens. Spaces and line ends only separate them. */
export function tokenize(text: string, most = MOST_TOKENS): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match && tokens.length < most; match = TOKEN.exec(text)) {
    const [written, mark] = match;
    const kind = (mark as Punctuation | undefined) ?? kindOfWord(written);
    tokens.push({ kind, text: written, start: match.index, end: TOKEN.lastIndex });
  }
  return tokens;
}

/** Whether there is a token, and it is of one of some kinds. */
export const is = (token: Token | undefined, ...kinds: Kind[]): boolean =>
  token !== undefined && kinds.includes(token.kind);

/** The index of the first token from `at` on that is of none of some kinds. */
export function skip(tokens: Token[], at: number, kinds: Kind[]): number {
  let next = at;
  while (is(tokens[next], ...kinds)) next++;
  return next;
}
