import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import { present } from '../../core/history.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import type { PlayState } from '../../sliding/index.ts';
import { MOVE_NAMES, tilesInMove, traceSlides } from '../../sliding/rules/slide.ts';
import { MainActions } from '../common/game-page.tsx';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { Slider } from '../controls/fields.tsx';
import { Icon } from '../controls/icon.tsx';
import { Section } from '../controls/layout.tsx';
import { placeOf, Stages } from './lesson.tsx';
import type { SlidingPlay } from './use-puzzle.ts';
import { movesIn, type SolutionControl } from './use-solution.ts';

type Solution = NonNullable<PlayState['solution']>;

const ARROWS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight };
const MOVES_PREVIEWED = 6;

function NextMoves({ state: { position, history, metric } }: { state: PlayState }) {
  const { slides, played } = present(history);
  const moves: number[] = [];
  for (let at = played; at < slides.length && moves.length < MOVES_PREVIEWED; ) {
    const count = tilesInMove(slides, at, metric);
    moves.push(count * slides[at]);
    at += count;
  }
  const coming = [...traceSlides(position, moves)];
  if (coming.length === 0) return <p class="sliding-moves faint">Every tile is home.</p>;
  return (
    <ol class="sliding-moves" aria-label="Next moves">
      {coming.map(({ tile, direction }, index) => (
        <li key={played + index}>
          {tile}
          <Icon icon={ARROWS[direction]} />
          <span class="visually-hidden"> {direction}</span>
        </li>
      ))}
    </ol>
  );
}

/** Shows the search for a shorter solution, or offers one. */
function Improver({ isSearching, stop, goOn }: SolutionControl['improver']) {
  return (
    <div class="sliding-improver">
      <p class="faint">{isSearching ? 'Looking for a shorter one…' : 'There may be a shorter one.'}</p>
      <Button small onClick={isSearching ? stop : goOn}>
        {isSearching ? 'Stop looking' : 'Look further'}
      </Button>
    </div>
  );
}

interface PlayerProps {
  play: SlidingPlay;
  solution: Solution;
  control: SolutionControl;
}

/** Steps through a solution, or plays it like a film. */
export function SolutionPlayer({ play, solution, control: { film, improver } }: PlayerProps) {
  const { isPlaying, speed, byHand } = film;
  const { tiles, step, optimal } = solution;
  const isAtEnd = step === tiles.length;
  useShortcuts({ n: () => byHand('next'), b: () => byHand('back'), p: film.toggle });

  const { stages, metric } = play.state;
  const place = placeOf(play.state);
  const title = stages ? 'A method to learn' : optimal ? 'Shortest solution' : 'Best solution found';
  const [made, all] = [step, tiles.length].map((count) => movesIn(play.state, count));
  const progress = `${withCommas(made)} of ${counted(all, MOVE_NAMES[metric])}`;
  return (
    <Section title={title} aside={<p class="faint">{progress}</p>}>
      {stages ? (
        <Stages stages={stages} current={place?.stage} onChoose={(to) => byHand(`step ${to}`)} />
      ) : (
        <NextMoves state={play.state} />
      )}
      <MainActions>
        <div class="sliding-player">
          {stages && <p class="sliding-explanation">{place?.stage.explanation}</p>}
          {stages && <p class="sliding-instruction">{place?.step.instruction ?? 'Every tile is home.'}</p>}
          <Slider label="Step" min={0} max={tiles.length} value={step} onChange={(to) => byHand(`step ${to}`)} />
          <div class="sliding-transport">
            <IconButton
              kind="plain"
              icon={ChevronLeft}
              label="Back"
              disabled={step === 0}
              onClick={() => byHand('back')}
            />
            <Button icon={isPlaying ? Pause : Play} onClick={film.toggle}>
              {isPlaying ? 'Pause' : place ? 'Show me' : 'Watch'}
            </Button>
            <IconButton
              kind="plain"
              icon={ChevronRight}
              label="Next"
              disabled={isAtEnd}
              onClick={() => byHand('next')}
            />
            <Button kind="quiet" onClick={film.changeSpeed}>
              Speed {speed}×
            </Button>
          </div>
        </div>
      </MainActions>
      {improver.isWanted && <Improver {...improver} />}
    </Section>
  );
}
