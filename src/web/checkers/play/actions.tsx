import { Lightbulb, Square, StepForward, Undo } from 'lucide';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button } from '../../controls/button.tsx';
import type { CheckersPlay } from './use-match.ts';

/** What a player wants at hand, under the board. */
export function Actions({ play }: { play: CheckersPlay }) {
  const { game, position, engine, level, end, conceded, thinking } = play.state;
  const hasMoved = game.moves.length > Number(game.start.turn === engine) || conceded;
  const hint = !end && !thinking && position.variant === 'english' ? () => play.enter('hint') : undefined;
  const stop = thinking ? play.stop : undefined;

  function takeBack(): void {
    play.stop();
    void play.enter('back');
  }

  useShortcuts({ h: hint, t: hasMoved ? takeBack : undefined, escape: stop });

  function secondAction() {
    // Below full strength the wait is over before anyone could stop it, and the button would only flicker.
    if (thinking && level === 'master') return { label: 'Stop', icon: Square, run: stop };
    const isStalled = !thinking && !end && position.turn === engine;
    if (isStalled) return { label: 'Go on', icon: StepForward, run: () => play.enter('go') };
    return { label: 'Hint', icon: Lightbulb, run: hint };
  }

  const { label, icon, run } = secondAction();
  return (
    <div class="row checkers-actions">
      <Button icon={Undo} disabled={!hasMoved} onClick={takeBack}>
        Take back
      </Button>
      <Button icon={icon} disabled={!run} onClick={run}>
        {label}
      </Button>
    </div>
  );
}
