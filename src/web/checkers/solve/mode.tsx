import { BookOpen, RotateCcw } from 'lucide';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatPdn, type PdnGame, toExercises, toPdnGame, type WorkbookState } from '../../../checkers/index.ts';
import { exampleMoves } from '../../../checkers/notation/move.ts';
import { type Cursor, choicesAt, gameAt, positionAt } from '../../../checkers/notation/pdn/tree.ts';
import { isSameMove, opponent } from '../../../checkers/rules/position.ts';
import { InputError } from '../../../core/errors.ts';
import { counted, withCommas } from '../../../core/phrases.ts';
import type { Help } from '../../common/help-dialog.tsx';
import { announce } from '../../common/notices.ts';
import { closeSheet } from '../../common/phone.ts';
import { useLatest } from '../../common/use-latest.ts';
import { usePlay } from '../../common/use-play.ts';
import { Button } from '../../controls/button.tsx';
import { useWork } from '../../shell/my-work/use-work.ts';
import { LookButtons } from '../board/board.tsx';
import { MoveBoard } from '../board/move-board.tsx';
import { BOARD_KEYS, type Mode, type ModeHost, shareDiagram, subtitleOf } from '../mode.ts';
import { describePlace } from '../moves/describe.ts';
import { MoveTree, Stepper } from '../moves/move-tree.tsx';
import { readGame } from '../stored.ts';
import { countSolved, SolveControls, Verdict } from './controls.tsx';
import { MOST_EXERCISES, printable } from './exercises.ts';
import { formatExercises, newWorkbook, textOf, WORKBOOK } from './work.ts';
import './solve.css';

interface SolveMode extends Mode<'solve'> {
  /** Goes on with the workbook of these exercises that My work has, or adds one. */
  open(exercises: PdnGame[], name?: string): Promise<void>;
}

const GREETING = ['Make your move on the board. Open a PDN file to solve its problems.'];

const HELP: Help = {
  about: [
    'Play the move that you think is right. The engine judges it and answers, and any move that is as good as the solution will do.',
    'Open a PDN file of problems here, or press Solve it yourself in Study, which also makes exercises of the mistakes in an annotated game. Your progress is kept in My work.',
  ],
  keys: [
    ['H S', 'Hint; solution'],
    ['R', 'Try again'],
    ['G P N', 'List the exercises; the previous; the next that is not solved'],
    ['← → Home End', 'Step through the moves'],
    ...BOARD_KEYS,
  ],
};

const STATUS: Record<WorkbookState['phase'], string> = {
  open: 'Your move',
  thinking: 'Thinking…',
  wrong: 'Not that one',
  solved: 'Solved',
  shown: 'The solution',
};

/** The moves to list. Once an exercise is over, the author's own line comes with its notes. */
function pdnOf(exercise: PdnGame, { game, phase }: WorkbookState): PdnGame {
  const isAuthors = game.moves.every((move, ply) => {
    const node = exercise.line.nodes[ply];
    return node && 'move' in node && isSameMove(node.move, move);
  });
  if (isAuthors && (phase === 'solved' || phase === 'shown')) return exercise;
  return { ...toPdnGame(game, exercise.tags), firstPly: exercise.firstPly };
}

export function useSolveMode(host: ModeHost): SolveMode {
  const { isReady, value: workbook, ...work } = useWork(WORKBOOK, host.show);
  const latest = useLatest(workbook);
  const play = usePlay(workbook, GREETING);
  const { state } = workbook;
  const { game, accepted, phase, side, hint, index, grades } = state;
  const exercise = workbook.exercises[index];
  // Each of these names what it was meant for, and so lapses by itself.
  const [looking, setLooking] = useState<{ pdn: PdnGame; cursor: Cursor }>();
  const [flipped, setFlipped] = useState<PdnGame>();

  useEffect(() => {
    if (host.isShown && isReady) void play.enter('go', { echo: false });
  }, [workbook, host.isShown, isReady]);

  const pdn = useMemo(() => pdnOf(exercise, state), [exercise, game, phase]);
  const present = [(phase === 'shown' ? accepted : game).moves.length];
  const cursor = looking?.pdn === pdn ? looking.cursor : present;
  const isPresent = cursor.join() === present.join();
  const position = positionAt(pdn, cursor);
  const look = { bottom: flipped === exercise ? opponent(side) : side, numbers: host.look.numbers };
  const [next] = choicesAt(pdn, cursor);
  const arrow =
    phase === 'shown' ? next && 'move' in next.node && next.node.move : phase === 'open' && isPresent && hint?.move;

  function go(place: Cursor): void {
    setLooking({ pdn, cursor: place });
    announce(describePlace(pdn, place));
  }

  function obey(line: string): void {
    play.stop();
    void play.enter(line, { echo: false });
  }

  /** A tap on a board that takes no move does what is wanted next. */
  function onClosedTap(): void {
    if (phase === 'shown' && next) go(next.cursor);
    else if (!isPresent && phase !== 'shown') go(present);
    else if (phase === 'wrong') obey('retry');
    else if (phase === 'open') obey('go');
  }

  async function open(exercises: PdnGame[], name?: string): Promise<void> {
    await work.whenReady;
    closeSheet();
    const text = formatExercises(exercises);
    if (text === textOf(latest.current) || (await work.reopen(text))) return;
    await work.add(newWorkbook(exercises), { name });
    const count = counted(exercises.length, 'exercise');
    play.print(`${exercises.length === MOST_EXERCISES ? `The first ${count}` : count}. ${latest.current.state.task}.`);
  }

  const solved = `${withCommas(countSolved(state))} of ${withCommas(grades.length)} solved`;
  return {
    isReady,
    open,
    openLink({ pdn }) {
      const exercises = toExercises(readGame(pdn));
      if (exercises.length === 0) throw new InputError('It holds no exercise.');
      return open(exercises);
    },
    controls: (
      <>
        <SolveControls workbook={workbook} obey={obey} />
        <MoveTree game={pdn} cursor={cursor} empty="Your moves will be listed here." onGo={go} />
        <div class="columns">
          <Button icon={RotateCcw} disabled={game.moves.length === 0} onClick={() => obey('again')}>
            Start again
          </Button>
          <Button icon={BookOpen} onClick={() => host.study(pdn, cursor, { bottom: look.bottom })}>
            Study it
          </Button>
        </div>
      </>
    ),
    page: {
      // Judging is part of the exercise, so it is not shown as a job that holds the user up.
      play: { ...play, isBusy: false },
      subtitle: subtitleOf(`${STATUS[phase]} · ${solved}`, position),
      placeholder: `${exampleMoves(position)[0]}, hint, solution or help`,
      board: (
        <MoveBoard
          position={position}
          look={look}
          lastMove={gameAt(pdn, cursor).moves.at(-1)}
          arrows={arrow ? [arrow.path] : []}
          isOpen={isPresent && phase === 'open' && position.turn === side}
          onMove={play.enter}
          onRefusal={play.print}
          onClosedTap={onClosedTap}
        >
          {isPresent && <Verdict state={state} view={{ ...position, bottom: look.bottom }} />}
        </MoveBoard>
      ),
      underBoard: (
        <>
          <Stepper game={pdn} cursor={cursor} onGo={go} />
          <LookButtons
            look={look}
            onFlip={() => setFlipped(flipped === exercise ? undefined : exercise)}
            onNumbers={host.setNumbers}
          />
        </>
      ),
      history: { canUndo: game.moves.length > 0, canRedo: false, undo: () => obey('undo'), redo: () => undefined },
      sharing: {
        name: 'exercises',
        link: () => host.linkTo({ pdn: formatPdn(exercise), bottom: side }),
        ...shareDiagram(exercise.start, { ...look, caption: state.task }, [
          { label: 'All as PDN', extension: '.pdn', make: () => textOf(workbook) },
          { label: 'All as sheets', extension: '.html', make: () => printable(workbook.exercises, look.numbers) },
        ]),
      },
      help: HELP,
    },
  };
}
