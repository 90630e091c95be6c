import { Trophy } from 'lucide';
import { withCommas } from '../../core/words.ts';
import type { PlayState } from '../../sliding/index.ts';
import { Icon } from '../controls/icon.tsx';
import { Stats } from '../controls/layout.tsx';
import { formatTime } from './use-clock.ts';

function verdict({ moves, par, solution }: PlayState): string {
  if (!par || solution) return 'Solved';
  if (moves === par.length) return 'Solved, right on par';
  return `Solved, ${withCommas(Math.abs(moves - par.length))} ${moves > par.length ? 'over' : 'under'} par`;
}

export function Scoreboard({ state, seconds }: { state: PlayState; seconds: number }) {
  const { moves, par, solved } = state;
  const parText = par ? `${par.optimal ? '' : '≤ '}${withCommas(par.length)}` : '…';
  return (
    <div class="sliding-score">
      {solved && moves > 0 && (
        <p class="sliding-verdict">
          <Icon icon={Trophy} />
          {verdict(state)}
        </p>
      )}
      <Stats figures={{ Time: formatTime(seconds), Moves: withCommas(moves), Par: parText }} />
    </div>
  );
}
