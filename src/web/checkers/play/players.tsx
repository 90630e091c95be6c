import type { Colour, PlayState } from '../../../checkers/index.ts';
import { kingOf, manOf, opponent } from '../../../checkers/rules/position.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { PieceArt } from '../board/art.tsx';

function describeForce(board: string, side: Colour): string {
  const [men, kings] = [manOf(side), kingOf(side)].map((letter) => board.split(letter).length - 1);
  const parts = [men > 0 && counted(men, 'man', 'men'), kings > 0 && counted(kings, 'king')];
  return parts.filter(Boolean).join(', ') || 'No pieces';
}

/** Who has which side, what each has left, and whose turn it is. */
export function Players({ state: { position, engine, bottom, end } }: { state: PlayState }) {
  const nameOf = (side: Colour) => (engine ? (side === engine ? 'Engine' : 'You') : capitalised(side));
  return (
    <ul class="checkers-players" aria-label="Players">
      {[bottom, opponent(bottom)].map((side) => (
        <li key={side} aria-current={!end && side === position.turn}>
          <PieceArt piece={manOf(side)} />
          <span class="checkers-label">
            <strong>{nameOf(side)}</strong>
            {engine && <i class="visually-hidden">, {side}, </i>}
            <span>{describeForce(position.board, side)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
