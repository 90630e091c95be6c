import { Eraser } from 'lucide';
import type { Piece } from '../../../checkers/index.ts';
import { EMPTY } from '../../../checkers/rules/position.ts';
import { capitalised } from '../../../core/words.ts';
import { Icon } from '../../controls/icon.tsx';
import { PieceArt } from '../board/art.tsx';
import { describePiece } from '../board/words.ts';

export const BRUSHES = ['b', 'B', 'w', 'W', EMPTY];

/** Chooses what a tap on the board puts down. */
export function Palette({ brush, onChange }: { brush: string; onChange(brush: string): void }) {
  return (
    <fieldset class="field">
      <legend class="visually-hidden">Piece to place</legend>
      <div class="segmented checkers-palette">
        {BRUSHES.map((letter) => {
          const name = letter === EMPTY ? 'Eraser' : capitalised(describePiece(letter));
          return (
            <label key={letter} title={name}>
              <input
                type="radio"
                name="checkers-brush"
                aria-label={name}
                checked={letter === brush}
                onChange={() => onChange(letter)}
              />
              {letter === EMPTY ? <Icon icon={Eraser} /> : <PieceArt piece={letter as Piece} />}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
