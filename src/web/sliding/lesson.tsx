// The human method on the player's own board: its stages, and the marks that show each step.
import { Check } from 'lucide';
import { useMemo } from 'preact/hooks';
import { present } from '../../core/history.ts';
import type { PlayState, Stage } from '../../sliding/index.ts';
import { type LessonPlace, placeInLesson } from '../../sliding/play/lesson.ts';
import { blankCell } from '../../sliding/rules/position.ts';
import { Icon } from '../controls/icon.tsx';

/** So many stages are listed either side of the present one. */
const STAGES_AROUND = 4;

export const placeOf = ({ stages, solution }: PlayState): LessonPlace | undefined =>
  stages && solution ? placeInLesson(stages, solution.step) : undefined;

/** Where the step's tile stands now, and where it is going. */
export function lessonMarks(state: PlayState): { subject?: number; target?: number } {
  const place = placeOf(state);
  if (!place || !state.solution) return {};
  const { slides, played } = present(state.history);
  const made = slides.slice(played - (state.solution.step - place.start), played);
  let blank = made.reduce((cell, slide) => cell - slide, blankCell(state.position));
  let subject = place.step.from;
  for (const slide of made) {
    if (blank + slide === subject) subject = blank;
    blank += slide;
  }
  return { subject, target: place.step.to };
}

interface StagesProps {
  stages: readonly Stage[];
  current?: Stage;
  /** Takes the number of moves before the stage. */
  onChoose(step: number): void;
}

export function Stages({ stages, current, onChoose }: StagesProps) {
  const listed = useMemo(() => {
    let end = 0;
    return stages.flatMap((stage) => {
      const start = end;
      for (const { length } of stage.steps) end += length;
      return end > start ? { stage, start } : [];
    });
  }, [stages]);
  const now = current ? listed.findIndex(({ stage }) => stage === current) : listed.length;
  return (
    <ol class="sliding-stages" aria-label="Stages">
      {listed.map(
        ({ stage, start }, index) =>
          Math.abs(index - now) <= STAGES_AROUND && (
            <li key={start}>
              <button type="button" aria-current={index === now && 'step'} onClick={() => onChoose(start)}>
                {index < now && <Icon icon={Check} />}
                {stage.name}
              </button>
            </li>
          ),
      )}
    </ol>
  );
}
