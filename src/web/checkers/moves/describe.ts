// Moves and results in words.
import { formatMove, type GameEnd, type PdnGame, type PdnNode, type Position } from '../../../checkers/index.ts';
import { back, type Cursor, lineAt, nodeAt, positionAt } from '../../../checkers/notation/pdn/tree.ts';
import { capitalised } from '../../../core/phrases.ts';

/** PDN's first six glyphs, in their order. */
export const STRENGTHS = ['!', '?', '!!', '??', '!?', '?!'];

const FORCED_MOVE = 7;

const formatGlyph = (nag: number) => STRENGTHS[nag - 1] ?? (nag === FORCED_MOVE ? '*' : ` $${nag}`);

export const marksOf = ({ strength = '', nags }: PdnNode): string => strength + nags.map(formatGlyph).join('');

export const nameOf = (before: Position, node: PdnNode): string =>
  'move' in node ? formatMove(before, node.move, { short: true }) : 'New position';

export const commentsAt = (game: PdnGame, cursor: Cursor): readonly string[] =>
  (nodeAt(game, cursor) ?? lineAt(game, cursor)).comments;

/** The move at a cursor, with its notes, as a sentence. */
export function describePlace(game: PdnGame, cursor: Cursor): string {
  const node = nodeAt(game, cursor);
  const before = positionAt(game, back(cursor));
  const mover = node && 'move' in node ? `${capitalised(before.turn)}: ` : '';
  const move = node ? `${mover}${nameOf(before, node)}${marksOf(node)}` : 'The start';
  const place = cursor.length > 1 ? `${move}, in a variation` : move;
  return [/[!?]$/.test(place) ? place : `${place}.`, ...commentsAt(game, cursor)].join(' ');
}

export const verdictOf = ({ winner }: GameEnd): string => (winner ? `${capitalised(winner)} wins` : 'Drawn');
