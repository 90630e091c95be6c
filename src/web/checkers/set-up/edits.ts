import {
  gameEnd,
  type Position,
  type Setup,
  startGame,
  startPosition,
  toPosition,
  toSetup,
  type Variant,
} from '../../../checkers/index.ts';
import { warnOfUncrownedMen } from '../../../checkers/notation/fen.ts';
import { cellsOf, textBoardColumn } from '../../../checkers/notation/setup.ts';
import { EMPTY, initialPosition } from '../../../checkers/rules/position.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';
import { capitalised } from '../../../core/words.ts';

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

/** The position that a setup stands for, if any, and what would keep a game from starting there. */
export function judge(setup: Setup): { position?: Position; obstacle?: string; doubt?: string } {
  try {
    const position = toPosition(setup);
    const end = gameEnd(startGame(position));
    const doubts: string[] = [];
    warnOfUncrownedMen(position, ({ message }) => doubts.push(message));
    return { position, obstacle: end && `${capitalised(end.reason)}, so there is nothing to play.`, doubt: doubts[0] };
  } catch (error) {
    if (error instanceof InputError) return { obstacle: error.message };
    throw error;
  }
}
