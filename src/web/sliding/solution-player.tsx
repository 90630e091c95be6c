import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import { useEffect, useState } from 'preact/hooks';
import { counted, withCommas } from '../../core/phrases.ts';
import { type PlayState, type Position, traceMoves } from '../../sliding/index.ts';
import { MainActions } from '../common/game-page.tsx';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { Slider } from '../controls/fields.tsx';
import { Icon } from '../controls/icon.tsx';
import { Section } from '../controls/layout.tsx';
import type { SlidingPlay } from './use-puzzle.ts';

type Solution = NonNullable<PlayState['solution']>;

const ARROWS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight };
/** Above this speed, several moves are made at once. */
const FASTEST_SMOOTH = 16;
const SPEEDS = [1, 2, 4, FASTEST_SMOOTH, 256, 4096];
const MS_A_MOVE = 480;
const MOVES_PREVIEWED = 6;

function NextMoves({ position, solution: { tiles, step } }: { position: Position; solution: Solution }) {
  const coming = [...traceMoves(position, tiles.slice(step, step + MOVES_PREVIEWED))];
  if (coming.length === 0) return <p class="sliding-moves faint">Every tile is home.</p>;
  return (
    <ol class="sliding-moves" aria-label="Next moves">
      {coming.map(({ tile, direction }, index) => (
        <li key={step + index}>
          {tile}
          <Icon icon={ARROWS[direction]} />
          <span class="visually-hidden"> {direction}</span>
        </li>
      ))}
    </ol>
  );
}

/** Steps through a solution, or plays it like a film. */
export function SolutionPlayer({ play, solution }: { play: SlidingPlay; solution: Solution }) {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const { tiles, step, optimal } = solution;
  const isAtEnd = step === tiles.length;
  const speeds = SPEEDS.filter((option) => option <= Math.max(FASTEST_SMOOTH, tiles.length / 2));
  const stride = Math.ceil(speed / FASTEST_SMOOTH);
  const send = (line: string) => play.enter(line, { echo: false });

  function byHand(line: string): void {
    setPlaying(false);
    void send(line);
  }

  async function togglePlaying(): Promise<void> {
    if (isAtEnd) await send('step 0');
    setPlaying(!isPlaying);
  }

  useEffect(() => {
    if (isAtEnd) setPlaying(false);
    const advance = () => send(`step ${Math.min(tiles.length, step + stride)}`);
    const timer = isPlaying && !isAtEnd ? setTimeout(advance, (MS_A_MOVE * stride) / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isAtEnd, step, speed]);

  useShortcuts({ n: () => byHand('next'), b: () => byHand('back'), p: togglePlaying });

  const progress = `${withCommas(step)} of ${counted(tiles.length, 'move')}`;
  return (
    <Section title={optimal ? 'Shortest solution' : 'Best solution found'} aside={<p class="faint">{progress}</p>}>
      <NextMoves position={play.state.position} solution={solution} />
      <MainActions>
        <div class="sliding-player">
          <Slider label="Step" min={0} max={tiles.length} value={step} onChange={(to) => byHand(`step ${to}`)} />
          <div class="sliding-transport">
            <IconButton
              kind="plain"
              icon={ChevronLeft}
              label="Back"
              disabled={step === 0}
              onClick={() => byHand('back')}
            />
            <Button icon={isPlaying ? Pause : Play} onClick={togglePlaying}>
              {isPlaying ? 'Pause' : 'Watch'}
            </Button>
            <IconButton
              kind="plain"
              icon={ChevronRight}
              label="Next"
              disabled={isAtEnd}
              onClick={() => byHand('next')}
            />
            <Button kind="quiet" onClick={() => setSpeed(speeds[(speeds.indexOf(speed) + 1) % speeds.length])}>
              Speed {speed}×
            </Button>
          </div>
        </div>
      </MainActions>
    </Section>
  );
}
