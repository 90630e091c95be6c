import { Lightbulb, Square, Undo } from 'lucide';
import { Button } from '../../controls/button.tsx';
import { useShortcuts } from '../../shared/use-shortcuts.ts';
import type { CheckersPlay } from './use-match.ts';

/** What a player wants at hand, under the board. While the engine thinks, Hint gives way to Stop. */
export function Actions({ play }: { play: CheckersPlay }) {
  const { game, position, engine, end, conceded, thinking } = play.state;
  const hasMoved = game.moves.length > Number(game.start.turn === engine) || conceded;
  const hint = !end && !thinking && position.variant === 'english' ? () => play.enter('hint') : undefined;
  const stop = thinking ? play.stop : undefined;

  function takeBack(): void {
    play.stop();
    void play.enter('back');
  }

  useShortcuts({ h: hint, t: hasMoved ? takeBack : undefined, escape: stop });
  // A short wait is over before anyone could stop it, and the button would only flicker.
  const isStop = thinking && play.isBusy && play.state.level === 'master';
  return (
    <div class="row checkers-actions">
      <Button icon={Undo} disabled={!hasMoved} onClick={takeBack}>
        Take back
      </Button>
      <Button icon={isStop ? Square : Lightbulb} disabled={!isStop && !hint} onClick={isStop ? stop : hint}>
        {isStop ? 'Stop' : 'Hint'}
      </Button>
    </div>
  );
}
