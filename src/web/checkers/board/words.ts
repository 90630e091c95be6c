import type { Piece } from '../../../checkers/index.ts';
import { colourOf, EMPTY, isKing } from '../../../checkers/rules/position.ts';

export function describePiece(letter: string): string {
  const piece = letter as Piece;
  return letter === EMPTY ? 'empty' : `${colourOf(piece)} ${isKing(piece) ? 'king' : 'man'}`;
}
