// Which mode a file or a pasted text belongs in.
import { hasMoves, hasPdnTags, splitFen, startsWithFen } from '../../checkers/notation/forms.ts';

/** Telling a position from a game takes no more than this, however long the file. */
const openingOf = (text: string) => text.slice(0, 100_000);

export const isPosition = (text: string): boolean => /\S/.test(text) && !hasMoves(openingOf(text));

export const isFenWithMoves = (text: string): boolean =>
  startsWithFen(text) && !hasPdnTags(openingOf(text)) && !isPosition(text);

/** A list of FENs, one a line, as games that start from them. Any other text is left as it is. */
export function withFensAsGames(text: string): string {
  if (!startsWithFen(text)) return text;
  const lines = text.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
  const isFen = (line: string) => startsWithFen(line) && !hasMoves(line);
  if (lines.length < 2 || !lines.every(isFen)) return text;
  return lines.map((line, index) => `[Event "Position ${index + 1}"]\n[FEN "${splitFen(line).fen}"]\n*\n`).join('\n');
}
