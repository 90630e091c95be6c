import { ArrowRight, Check, ChevronLeft, ChevronRight, Eye, Lightbulb, RotateCcw, SkipForward, X } from 'lucide';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boardSide, CELL, centreOf, type View } from '../../../checkers/diagram/view.ts';
import { formatCaption, type Grade, type Square, type Workbook, type WorkbookState } from '../../../checkers/index.ts';
import { destination, manOf } from '../../../checkers/rules/position.ts';
import { withCommas } from '../../../core/phrases.ts';
import { MainActions } from '../../common/game-page.tsx';
import { closeSheet } from '../../common/phone.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Icon } from '../../controls/icon.tsx';
import { PieceArt } from '../board/art.tsx';

const GRADE_NAMES: Record<Grade, string> = {
  solved: 'solved',
  helped: 'solved with help',
  tried: 'tried',
  new: 'not tried',
};

const countOf = (grades: readonly Grade[], wanted: Grade) => grades.filter((grade) => grade === wanted).length;

export const countSolved = ({ grades }: WorkbookState): number => countOf(grades, 'solved') + countOf(grades, 'helped');

interface SolveControlsProps {
  workbook: Workbook;
  /** Stops the engine, and enters a command. */
  obey(line: string): void;
}

/** The task, the way to the other exercises, and the buttons. A phone keeps them all under the board. */
export function SolveControls({ workbook, obey }: SolveControlsProps) {
  const { grades, index, task, side, phase, hint } = workbook.state;
  const [isListed, setListed] = useState(false);
  const open = (at: number) => (grades[at] ? () => obey(`exercise ${at + 1}`) : undefined);
  const isOver = phase === 'solved' || phase === 'shown';
  const [toPrevious, toNext] = [open(index - 1), open(index + 1)];
  const isLastLeft = grades.every((grade, at) => at === index || grade === 'solved' || grade === 'helped');
  const onward = isLastLeft ? toNext : () => obey('next');

  const first = isOver
    ? { label: phase === 'shown' ? 'Try it' : 'Again', icon: RotateCcw, run: () => obey('retry') }
    : {
        label: hint ? 'Show move' : 'Hint',
        icon: Lightbulb,
        run: hint?.move && phase === 'open' ? undefined : () => obey('hint'),
      };
  const solution = phase === 'shown' ? undefined : () => obey('solution');
  const last =
    phase === 'wrong'
      ? { label: 'Try again', icon: RotateCcw, run: () => obey('retry') }
      : { label: isOver ? 'Next' : 'Skip', icon: isOver ? ArrowRight : SkipForward, run: onward };
  const isLastDue = phase === 'wrong' || isOver;
  useShortcuts({
    h: isOver ? undefined : first.run,
    s: solution,
    r: () => obey('retry'),
    n: onward,
    p: toPrevious,
    g: () => setListed(true),
    enter: isLastDue ? last.run : undefined,
  });

  const place = `${withCommas(index + 1)} of ${withCommas(grades.length)}`;
  return (
    <>
      <MainActions>
        <div class="checkers-picker checkers-task" data-phase={phase}>
          <button type="button" aria-haspopup="dialog" onClick={() => setListed(true)}>
            <PieceArt piece={manOf(side)} />
            <span class="visually-hidden">Exercises: </span>
            <span class="checkers-label">
              <strong>{task}</strong>
              <span>{[place, formatCaption(workbook.exercises[index])].filter(Boolean).join(' · ')}</span>
            </span>
            <ProgressBar grades={grades} />
          </button>
          <IconButton small icon={ChevronLeft} label="Previous exercise" disabled={!toPrevious} onClick={toPrevious} />
          <IconButton small icon={ChevronRight} label="Next exercise" disabled={!toNext} onClick={toNext} />
        </div>
        <div class="columns checkers-answers">
          <Button icon={first.icon} disabled={!first.run} onClick={first.run}>
            {first.label}
          </Button>
          <Button icon={Eye} disabled={!solution} onClick={solution}>
            Solution
          </Button>
          <Button kind={isLastDue ? 'primary' : 'plain'} icon={last.icon} disabled={!last.run} onClick={last.run}>
            {last.label}
          </Button>
        </div>
      </MainActions>
      {isListed && (
        <ExerciseList
          state={workbook.state}
          onChoose={(at) => {
            setListed(false);
            closeSheet();
            open(at)?.();
          }}
          onClose={() => setListed(false)}
        />
      )}
    </>
  );
}

function ProgressBar({ grades }: { grades: readonly Grade[] }) {
  return (
    <span class="checkers-progress" aria-hidden="true">
      {(['solved', 'helped'] as const).map((grade) => (
        <span key={grade} data-grade={grade} style={{ width: `${(100 * countOf(grades, grade)) / grades.length}%` }} />
      ))}
    </span>
  );
}

interface ExerciseListProps {
  state: WorkbookState;
  onChoose(index: number): void;
  onClose(): void;
}

function ExerciseList({ state: { grades, index }, onChoose, onClose }: ExerciseListProps) {
  const list = useRef<HTMLDivElement>(null);
  // The dialog opens after this runs, and until then nothing takes the focus.
  useLayoutEffect(() => queueMicrotask(() => list.current?.querySelector<HTMLElement>('[aria-current]')?.focus()), []);
  return (
    <Dialog title="Exercises" wide onClose={onClose}>
      <ul class="checkers-legend">
        {Object.entries(GRADE_NAMES).map(([grade, name]) => (
          <li key={grade} data-grade={grade}>
            {withCommas(countOf(grades, grade as Grade))} {name}
          </li>
        ))}
      </ul>
      <div ref={list} class="checkers-exercises">
        {grades.map((grade, at) => (
          <button
            key={at}
            type="button"
            data-grade={grade}
            aria-label={`${at + 1}, ${GRADE_NAMES[grade]}`}
            aria-current={at === index || undefined}
            onClick={() => onChoose(at)}
          >
            {at + 1}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** On the board: a ring round the hinted piece, or a tick or a cross where the judged move ended. */
export function Verdict({ state, view }: { state: WorkbookState; view: View }) {
  const { phase, hint, game, accepted, side } = state;
  function over(square: Square) {
    const { x, y } = centreOf(view, square);
    const share = (length: number) => `${(100 * length) / boardSide(view)}%`;
    return { left: share(x - CELL / 2), top: share(y - CELL / 2), width: share(CELL) };
  }
  if (phase === 'open' && hint) return <div class="checkers-mark" data-kind="hint" style={over(hint.square)} />;
  const ownMoves = game.moves.filter((_, ply) => (ply % 2 === 0) === (game.start.turn === side));
  const move = ownMoves.at(-1);
  // A win or a draw that slipped away did so at no known move.
  const isRefused = phase === 'wrong' && game.moves.length - accepted.moves.length <= 2;
  if (!move || (phase !== 'solved' && !isRefused)) return null;
  return (
    <div key={phase} class="checkers-mark" data-kind={phase} style={over(destination(move))}>
      <Icon icon={isRefused ? X : Check} />
    </div>
  );
}
