// Writes strict PDN 3.0.
import { capitalised } from '../../../core/words.ts';
import { initialPosition, isSamePosition, type Position } from '../../rules/position.ts';
import { writeFen } from '../fen.ts';
import { formatMove } from '../format-move.ts';
import { formatSquare } from '../square.ts';
import { formatGameType } from './game-type.ts';
import type { PdnResult } from './interpret.ts';
import { moveNumber, type PdnGame, type PdnLine, plyFrom } from './tree.ts';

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
  const all: Record<string, string> = { ...tags, GameType: formatGameType(start, tags.GameType?.includes(',')) };
  if (tags.FEN?.trim() || !isSamePosition(start, initialPosition(start))) all.FEN = fenOf(start);
  return Object.entries(all).map(formatTag).join('');
}

function addWords(words: string[], start: Position, line: PdnLine, firstPly: number): void {
  let before = start;
  let ply = firstPly;
  let needsNumber = true;
  for (const comment of line.comments) words.push(formatComment(comment));
  for (const node of line.nodes) {
    if ('move' in node) {
      ply = plyFrom(before, ply);
      const number = needsNumber || ply % 2 === 0 ? `${moveNumber(ply)} ` : '';
      words.push(`${number}${formatMove(before, node.move, { short: true })}${node.strength ?? ''}`);
    } else words.push(`/FEN "${fenOf(node.setup)}"/`);
    for (const nag of node.nags) words.push(`$${nag}`);
    for (const comment of node.comments) words.push(formatComment(comment));
    for (const variation of node.variations) {
      const first = words.length;
      addWords(words, before, variation, ply);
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

function wordsOf({ start, line }: PdnGame): string[] {
  const words: string[] = [];
  addWords(words, start, line, 0);
  return words;
}

/** A game's moves and notes on one line, without its tags. */
export const formatMoves = (game: PdnGame): string => wordsOf(game).join(' ');

/** Writes a game as strict PDN 3.0, ending with a line break. Put a blank line between games. */
export const formatPdn = (game: PdnGame): string => `${formatTags(game)}\n${wrap([...wordsOf(game), '*'])}\n`;

/** A game that was refused is copied as it was written, so that saving a file loses nothing. */
export const formatResult = (result: PdnResult): string =>
  result.status === 'legal' ? formatPdn(result.pdn) : `${result.text}\n`;
