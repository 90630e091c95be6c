import { useMemo, useRef, useState } from 'preact/hooks';
import type { Size } from '../../core/size.ts';
import { GOAL_NAMES, goalPosition, type Position } from '../../sliding/index.ts';
import { formatSize } from '../../sliding/rules/position.ts';
import { Button } from '../controls/button.tsx';
import { Segmented, Tabs } from '../controls/choices.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { TextField } from '../controls/fields.tsx';
import { Note } from '../controls/layout.tsx';
import { ArrangeBoard } from './arrange-board.tsx';
import { SizeFields } from './controls.tsx';
import {
  type Draft,
  goalInText,
  goalName,
  isPlayable,
  lastTwoCells,
  type Reading,
  readDraft,
  typedDraft,
  withSwap,
  writeRows,
} from './draft.ts';

interface EditorProps {
  initial: Draft;
  /** Whether the first draft was pasted or opened, and so is the user's. */
  isGiven: boolean;
  /** Shown until the draft has been readable once. */
  fallback: Position;
  onPlay(position: Position, goal: Position): void;
  onClose(): void;
}

const GOAL_LABELS: Record<string, string> = {
  'blank-last': 'Blank last',
  'blank-first': 'Blank first',
  snail: 'Snail',
};
const GOALS = GOAL_NAMES.map((name) => ({ value: name, label: GOAL_LABELS[name] }));
const labelOf = (goal: string) => (goalName(goal) ? GOAL_LABELS[goal].toLowerCase() : 'your own');

function Verdict({ reading, onChange }: { reading: Reading; onChange(change: Partial<Draft>): void }) {
  const { board, fault, unsolvable } = reading;
  if (fault && reading.sorted) {
    const { sorted } = reading;
    return (
      <Note tone="error">
        <p>{fault}</p>
        <div class="row sliding-cures">
          <Button small onClick={() => onChange({ goal: writeRows(sorted) })}>
            Aim for these tiles in order
          </Button>
        </div>
      </Note>
    );
  }
  if (fault || !board) return <Note tone="error">{fault}</Note>;
  if (!unsolvable) return <Note tone="good">This board can be solved.</Note>;
  const cells = lastTwoCells(board);
  return (
    <Note tone="error">
      <p>
        <b>This board can’t be solved.</b> {unsolvable.reason}
      </p>
      <div class="row sliding-cures">
        {unsolvable.reachableGoals.map((goal) => (
          <Button key={goal} small onClick={() => onChange({ goal })}>
            Aim for {labelOf(goal)}
          </Button>
        ))}
        <Button small onClick={() => onChange({ board: writeRows(withSwap(board, ...cells)) })}>
          Swap {board.tiles[cells[0]]} and {board.tiles[cells[1]]}
        </Button>
      </div>
    </Note>
  );
}

/** Type, paste or arrange a board and its goal, and see at once whether it can be solved. */
export function Editor({ initial, isGiven, fallback, onPlay, onClose }: EditorProps) {
  const [draft, setDraft] = useState(initial);
  const [part, setPart] = useState<keyof Draft>('board');
  const [wantedSize, setWantedSize] = useState<Size>();
  // The last draft that holds nothing of the user's.
  const blank = useRef(isGiven ? { ...initial, board: '' } : initial);
  const reading = useMemo(() => readDraft(draft), [draft]);
  // What a typed board aims for, unless it says otherwise.
  const aim = useRef({ goal: initial.goal, isChosen: false });

  function change(changed: Partial<Draft>): void {
    aim.current = { goal: changed.goal ?? draft.goal, isChosen: aim.current.isChosen || 'goal' in changed };
    // The board's text must not go on naming another goal.
    const rows = 'goal' in changed && reading.board && goalInText(draft.board) && writeRows(reading.board);
    setDraft({ ...draft, ...(rows && { board: rows }), ...changed });
  }

  function type(text: string): void {
    if (part === 'goal') change({ goal: text });
    else setDraft(typedDraft(text, aim.current.goal, aim.current.isChosen));
  }

  // Half-typed text leaves the last whole picture standing.
  const lastBoard = useRef(fallback);
  lastBoard.current = reading.board ?? lastBoard.current;
  const board = lastBoard.current;
  const goal = useMemo(() => reading.goal ?? goalPosition(goalName(draft.goal), board), [reading]);

  function resize(size: Size): void {
    const name = goalName(draft.goal) ?? GOAL_NAMES[0];
    blank.current = { board: writeRows(goalPosition(name, size)), goal: name };
    aim.current.goal = name;
    setDraft(blank.current);
  }

  const hasChanges =
    draft.board !== blank.current.board || (draft.goal !== blank.current.goal && !goalName(draft.goal));
  const question = wantedSize && {
    text: `Replace your board with a new ${wantedSize.width}×${wantedSize.height}?`,
    yes: 'Replace',
    onAnswer(isYes: boolean) {
      if (isYes) resize(wantedSize);
      setWantedSize(undefined);
    },
  };

  const parts = [
    { value: 'board', label: 'Board' },
    { value: 'goal', label: `Goal: ${labelOf(draft.goal)}` },
  ] as const;
  const actions = (
    <>
      <Button kind="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button kind="primary" disabled={!isPlayable(reading)} onClick={() => onPlay(board, goal)}>
        Play this board
      </Button>
    </>
  );

  return (
    <Dialog title="Your own board" wide actions={actions} hasChanges={hasChanges} question={question} onClose={onClose}>
      <Tabs label="What to edit" options={parts} value={part} onChange={setPart}>
        <div class="sliding-editor">
          <figure>
            <div class="sliding-easel">
              <ArrangeBoard
                key={part + formatSize(board)}
                position={part === 'board' ? board : goal}
                goal={goal}
                onChange={(arranged) => change({ [part]: writeRows(arranged) })}
              />
            </div>
            <figcaption class="faint">Pick two tiles, or drag one onto another, to swap them.</figcaption>
          </figure>
          <div class="stack">
            {part === 'board' ? (
              <SizeFields size={wantedSize ?? board} onChange={hasChanges ? setWantedSize : resize} />
            ) : (
              <Segmented
                label="Usual goals"
                options={GOALS}
                value={goalName(draft.goal)}
                onChange={(name) => change({ goal: name })}
              />
            )}
            <TextField
              label={`Type or paste the ${part}, with 0 for the blank${part === 'goal' ? ' and ? for any tile' : ''}`}
              rows={4}
              value={part === 'goal' && goalName(draft.goal) ? writeRows(goal) : draft[part]}
              invalid={!reading[part]}
              onChange={type}
            />
            <Verdict reading={reading} onChange={change} />
          </div>
        </div>
      </Tabs>
    </Dialog>
  );
}
