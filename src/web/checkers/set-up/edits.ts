import { isPieceList, type PositionOptions, parsePieces } from '../../../checkers/notation/piece-list.ts';
import { hasPdnTags, parseGame } from '../../../checkers/notation/position.ts';
import { cellsOf, type Setup, textBoardColumn, toPosition, toSetup } from '../../../checkers/notation/setup.ts';
import { gameEnd } from '../../../checkers/rules/ending.ts';
import { currentPosition, startGame } from '../../../checkers/rules/game.ts';
import { EMPTY, initialPosition, type Position, startPosition } from '../../../checkers/rules/position.ts';
import { rulesOf, type Variant } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';

export const withCell = (setup: Setup, cell: number, letter: string): Setup => ({
  ...setup,
  cells: setup.cells.slice(0, cell) + letter + setup.cells.slice(cell + 1),
});

export const emptied = (setup: Setup): Setup => ({ ...setup, cells: EMPTY.repeat(setup.cells.length) });

export const restarted = (setup: Setup): Setup => toSetup(initialPosition(setup));

/** Keeps the pieces, each on a cell of the same shade, unless they were at the start or the board changes size. */
export function withVariant(setup: Setup, variant: Variant): Setup {
  const { size } = rulesOf({ variant });
  if (size !== rulesOf(setup).size || setup.cells === restarted(setup).cells) return toSetup(startPosition(variant));
  const letters = cellsOf({ variant }).map(
    ({ column, row }) => setup.cells[row * size + textBoardColumn(setup, textBoardColumn({ variant }, column))],
  );
  return { variant, turn: setup.turn, cells: letters.join('') };
}

/** Reads any notation. A piece list alone may put pieces on light cells. */
export function readSetup(text: string, options: PositionOptions): Setup {
  if (isPieceList(text) && !hasPdnTags(text)) return parsePieces(text, options);
  return toSetup(currentPosition(parseGame(text, options)));
}

/** The position that a setup stands for, if any, and what would keep a game from starting there. */
export function judge(setup: Setup): { position?: Position; obstacle?: string } {
  try {
    const position = toPosition(setup);
    const end = gameEnd(startGame(position));
    return { position, obstacle: end && `${end.reason}, so there is nothing to play.` };
  } catch (error) {
    if (error instanceof InputError) return { obstacle: error.message };
    throw error;
  }
}
