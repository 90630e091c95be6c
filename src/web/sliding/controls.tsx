import { GraduationCap, Lightbulb, PencilLine, RotateCcw, Route, ScanSearch, Shuffle } from 'lucide';
import { useState } from 'preact/hooks';
import type { Size } from '../../core/size.ts';
import { formatSize, MAX_SIDE } from '../../sliding/rules/position.ts';
import { MainActions } from '../common/game-page.tsx';
import { closeSheet } from '../common/phone.ts';
import { writeSetting } from '../common/storage.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { Button } from '../controls/button.tsx';
import { Segmented } from '../controls/choices.tsx';
import { NumberField } from '../controls/fields.tsx';
import { Section } from '../controls/layout.tsx';
import { type Difficulty, LEVELS, MOST_EXACT_MOVES } from './difficulty.ts';
import { PictureControls } from './picture-controls.tsx';
import { SolutionPlayer } from './solution-player.tsx';
import type { SlidingPlay } from './use-puzzle.ts';
import type { SolutionControl } from './use-solution.ts';
import { METRIC_SETTING, type Puzzle } from './work.ts';

const USUAL_SIDES = [3, 4, 5, 6];
const OTHER = 0;
const SIZES = [
  ...USUAL_SIDES.map((side) => ({ value: side, label: `${side}×${side}` })),
  { value: OTHER, label: 'Other' },
];

const METRICS = [
  { value: 'single', label: 'Each tile' },
  { value: 'multi', label: 'Multi-tile' },
];

export function SizeFields({ size, onChange }: { size: Size; onChange(size: Size): void }) {
  const { width, height } = size;
  const sides = { min: 2, max: MAX_SIDE };
  return (
    <div class="columns">
      <NumberField label="Width" {...sides} value={width} onChange={(value) => onChange({ width: value, height })} />
      <NumberField label="Height" {...sides} value={height} onChange={(value) => onChange({ width, height: value })} />
    </div>
  );
}

function SizeChoice({ size, onChange }: { size: Size; onChange(size: Size): void }) {
  const [wantsOther, setWantsOther] = useState(false);
  const isUsual = !wantsOther && size.width === size.height && USUAL_SIDES.includes(size.width);

  function choose(side: number): void {
    setWantsOther(side === OTHER);
    if (side !== OTHER) onChange({ width: side, height: side });
  }

  return (
    <>
      <Segmented label="Size" options={SIZES} value={isUsual ? size.width : OTHER} onChange={choose} />
      {!isUsual && <SizeFields size={size} onChange={onChange} />}
    </>
  );
}

interface ControlsProps {
  play: SlidingPlay;
  puzzle: Puzzle;
  difficulty: Difficulty;
  solving: SolutionControl;
  onResize(size: string): void;
  onEdit(): void;
  onRead(): void;
}

export function Controls({ play, puzzle, difficulty, solving, onResize, onEdit, onRead }: ControlsProps) {
  const { position, solution, solved, moves, metric } = play.state;
  const { level, distance } = difficulty;
  const shuffle = () => play.enter(`shuffle ${difficulty.argument}`);
  const hint = () => play.enter('hint');
  const solve = () => solving.find();
  const teach = () => solving.teach().then(closeSheet);
  const begin = (line: string) => () => play.enter(line).then(closeSheet);
  function count(chosen: string): void {
    writeSetting(METRIC_SETTING, chosen);
    play.stop();
    void play.enter(`metric ${chosen}`);
  }

  useShortcuts({ r: shuffle, h: hint, s: solve, t: teach, x: () => play.enter('x') });

  return (
    <>
      <MainActions>
        <div class="columns sliding-actions">
          <Button kind="primary" icon={Shuffle} onClick={shuffle}>
            Shuffle
          </Button>
          <Button icon={Lightbulb} disabled={solved} onClick={hint}>
            Hint
          </Button>
          <Button icon={Route} disabled={solved} onClick={solve}>
            Solve
          </Button>
        </div>
      </MainActions>
      {solution && <SolutionPlayer play={play} solution={solution} control={solving} />}
      <div class="columns">
        <Button icon={GraduationCap} disabled={solved} onClick={teach}>
          Teach me
        </Button>
        <Button icon={ScanSearch} onClick={onRead}>
          Screenshot
        </Button>
      </div>
      <Section
        title="Puzzle"
        aside={
          <Button kind="quiet" small icon={RotateCcw} disabled={moves === 0} onClick={begin('restart')}>
            Restart
          </Button>
        }
      >
        <SizeChoice size={position} onChange={(size) => onResize(formatSize(size))} />
        <Segmented
          label="Shuffle difficulty"
          options={LEVELS}
          value={level}
          onChange={(chosen) => difficulty.change({ level: chosen })}
        />
        {level === 'exact' && (
          <NumberField
            label="Moves from the goal"
            min={1}
            max={MOST_EXACT_MOVES}
            value={distance}
            onChange={(chosen) => difficulty.change({ distance: chosen })}
          />
        )}
        <Segmented label="Count moves" options={METRICS} value={metric} onChange={count} />
      </Section>
      <div class="columns">
        <Button icon={PencilLine} onClick={onEdit}>
          Your own board
        </Button>
        <Button onClick={begin('preset')}>9 Tiles preset</Button>
      </div>
      <PictureControls puzzle={puzzle} />
    </>
  );
}
