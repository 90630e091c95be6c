// Which mode a file or a pasted text belongs in.

import { hasPdnTags, startsWithFen } from '../../checkers/notation/forms.ts';
import { isPieceList } from '../../checkers/notation/piece-list.ts';
import { isTextBoard } from './set-up/read.ts';

/** A range in a FEN looks like a move, but follows a side's letter, a comma or a K. */
const MOVE_AFTER_FEN = /(?<![,:WBK\s])\s+(?:\d+\.+\s*)?(?:\d+[-x]\d|[a-h]\d[-x:][a-h])/i;

export const isFenWithMoves = (text: string): boolean => startsWithFen(text) && MOVE_AFTER_FEN.test(text);

export function isPosition(text: string): boolean {
  if (hasPdnTags(text)) return false;
  return isTextBoard(text) || isPieceList(text) || (startsWithFen(text) && !isFenWithMoves(text));
}
