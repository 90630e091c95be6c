import { formatPieces, type Setup, TextBoard, toText } from '../../../checkers/index.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { capitalised } from '../../../core/words.ts';

export const hasPieceList = (setup: Setup): boolean => rulesOf(setup).size === 8;

export const pieceListOf = (setup: Setup): string =>
  `{${formatPieces(setup)
    .map((piece) => `"${piece}"`)
    .join(', ')}}`;

/** The eight plain lines, or for a larger board the standard diagram. */
export const textBoardOf = (setup: Setup): string =>
  hasPieceList(setup) ? new TextBoard().draw(formatPieces(setup)).join('\n') : toText(setup, { numbers: false });

/** How the text board differs from the diagram. */
export function caveatOf(setup: Setup): string {
  if (!hasPieceList(setup)) return '';
  const differences = [!rulesOf(setup).mirrored && 'mirrored', /[WB]/.test(setup.cells) && 'no kings'];
  return capitalised(differences.filter(Boolean).join(', '));
}
