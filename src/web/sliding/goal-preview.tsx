import { useMemo } from 'preact/hooks';
import { type Position, toSvg } from '../../sliding/index.ts';
import { describeBoard } from './spoken.ts';

/** Beyond this, the numbers of so small a picture can't be read. */
const LONGEST_SIDE = 6;

/** A small picture of the goal, in a corner of the table. */
export function GoalPreview({ goal }: { goal: Position }) {
  const isReadable = Math.max(goal.width, goal.height) <= LONGEST_SIDE;
  const svg = useMemo(() => isReadable && toSvg(goal, { goal }), [goal]);
  if (!svg) return null;
  return (
    <figure class="sliding-goal" style={{ '--columns': goal.width }}>
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={describeBoard(goal)} />
      <figcaption>Goal</figcaption>
    </figure>
  );
}
