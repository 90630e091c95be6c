// Moves as text: directions with a count for a run (`R2DL`), or the tiles' numbers (`7 4 1`).
import { InputError, type Warning } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { cleanText, placeAt } from '../../core/text.ts';
import { type Direction, OPPOSITE, slideDirection } from '../rules/slide.ts';

/** A tile to move, by its number or its cell, or a number of tiles to move one way. */
export type Move = number | { cell: number } | { direction: Direction; count: number };

export interface MoveNotation {
  /** Letters give the blank's direction, not the tile's. */
  blankMoves?: boolean;
  onWarning?(warning: Warning): void;
}

const TOKEN = /(up|down|left|right|[udlr↑↓←→])(\d*)|(\d+)|#[^\n]*|[\s,;"'[\]()]+|->|(?<=\w ?)-/giy;
const ARROWS: Record<string, Direction> = { '↑': 'U', '↓': 'D', '←': 'L', '→': 'R' };
const DECODER = new TextDecoder();

/** Reads moves one at a time, so that a long list takes no memory. */
export function* readMoves(typed: string, { blankMoves, onWarning }: MoveNotation = {}): Generator<Move> {
  const text = cleanText(typed);
  let end = 0;
  const kinds = new Set<boolean>();
  for (const [whole, word, count, tile] of text.matchAll(TOKEN)) {
    if (word && Number(count || 1) === 0) break;
    if ((word || tile) && kinds.size < 2 && kinds.add(Boolean(tile)).size === 2) {
      const message = 'A number among directions is read as a tile. A count goes straight after its letter, as in R2.';
      onWarning?.({ message, ...placeAt(text, end) });
    }
    end += whole.length;
    if (tile) yield Number(tile);
    if (!word) continue;
    const direction = ARROWS[word] ?? word[0].toUpperCase();
    yield { direction: blankMoves ? OPPOSITE[direction] : direction, count: Number(count || 1) };
  }
  if (end === text.length) return;
  const word = quote(text.slice(end, end + 20).split(/\s/, 1)[0]);
  const cure = "Write U, D, L and R, with a count for a run (R2), or the tiles' numbers.";
  throw new InputError(`${word} is not a move. ${cure}`, placeAt(text, end));
}

/** Writes slides of one tile each as directions. */
export function formatSlides(width: number, slides: readonly number[], { blankMoves }: MoveNotation = {}): string {
  // A string grown a letter at a time takes many times its length in memory.
  const letters = new Uint8Array(slides.length);
  slides.forEach((slide, index) => {
    letters[index] = slideDirection(width, blankMoves ? -slide : slide).charCodeAt(0);
  });
  return DECODER.decode(letters).replace(/U{2,}|D{2,}|L{2,}|R{2,}/g, (run) => run[0] + run.length);
}
