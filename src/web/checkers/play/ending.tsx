import { X } from 'lucide';
import type { GameEnd } from '../../../checkers/index.ts';
import { kingOf, manOf } from '../../../checkers/rules/position.ts';
import { capitalised } from '../../../core/words.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { PieceArt } from '../board/art.tsx';

interface EndingProps {
  end: GameEnd;
  headline: string;
  onAgain(): void;
  onReview(): void;
  onClose(): void;
}

/** Lies on the board when the game is over. */
export function Ending({ end, headline, onAgain, onReview, onClose }: EndingProps) {
  useShortcuts({ escape: onClose });
  const pieces = end.winner ? [kingOf(end.winner)] : [manOf('black'), manOf('white')];
  return (
    <section class="checkers-ending" aria-label="Result">
      <IconButton small icon={X} label="See the board" onClick={onClose} />
      <div class="checkers-ending-pieces">
        {pieces.map((piece) => (
          <PieceArt key={piece} piece={piece} />
        ))}
      </div>
      <h2>{headline}</h2>
      <p>{capitalised(end.reason)}.</p>
      <div class="columns">
        <Button onClick={onReview}>Review</Button>
        <Button kind="primary" onClick={onAgain}>
          Play again
        </Button>
      </div>
    </section>
  );
}
