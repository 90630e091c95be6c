// The puzzle behind the page: its game, its clock, and how it is saved and linked to.
import { useRef, useState } from 'preact/hooks';
import { createWorkerSolver } from '../../browser/index.ts';
import { InputError } from '../../core/errors.ts';
import { parseBoard, parseGoal } from '../../sliding/notation/board.ts';
import { PlayGame, type PlayState } from '../../sliding/play/play-game.ts';
import { explainUnreachable } from '../../sliding/play/words.ts';
import { goalPosition, isSolvable, nameGoal } from '../../sliding/rules/goal.ts';
import { formatBoard, type Position } from '../../sliding/rules/position.ts';
import { useLink, useSavedWork } from '../common/use-kept-work.ts';
import { type Play, usePlay } from '../common/use-play.ts';
import { LINK, PUZZLE_SAVE } from './stored.ts';
import { Clock, useClock } from './use-clock.ts';

export type SlidingPlay = Play<PlayState>;

const GREETING = ['Put the tiles in order.', 'Enter a tile’s number to move it, r to shuffle or x to exit.'];

const solver = createWorkerSolver('sliding');

/** By each round's start, so that taking back a shuffle brings its time back too. */
const timesOfRounds = new WeakMap<Position, number>();

/** Begins a round, as a step that can be undone. */
export function setBoard(play: SlidingPlay, position: Position, goal: Position): Promise<unknown> {
  return play.enter(`board ${formatBoard(position)} goal ${nameGoal(goal)}`);
}

export function usePuzzle() {
  const [game, setGame] = useState(() => new PlayGame({ solver }));
  const [clock] = useState(() => new Clock());
  const play = usePlay(game, GREETING);
  const { version, history, position, start, goal, moves, solved } = play.state;

  const timedRound = useRef(start);
  if (timedRound.current !== start) {
    timesOfRounds.set(timedRound.current, clock.ms);
    timedRound.current = start;
    clock.set(timesOfRounds.get(start) ?? 0);
  }
  const seconds = useClock(clock, moves > 0 && !solved);

  const isReady = useSavedWork({
    name: 'sliding',
    format: PUZZLE_SAVE,
    changes: [history, seconds],
    save: () => ({ game: { version, history }, ms: Math.round(clock.ms) }),
    restore({ game: state, ms }) {
      const restored = new PlayGame({ solver, state });
      timedRound.current = restored.state.start;
      clock.set(ms);
      setGame(restored);
    },
  });

  const linkTo = useLink(isReady, {
    format: LINK,
    open(fields) {
      const board = parseBoard(fields.board);
      const target = goalPosition(parseGoal(fields.goal, board), board);
      if (!isSolvable(board, target)) throw new InputError(explainUnreachable(board, target));
      return setBoard(play, board, target);
    },
  });

  // The goal comes first, since a link that is cut short then fails for want of tiles, and never opens as another puzzle.
  const link = () => linkTo({ goal: nameGoal(goal), board: formatBoard(position) });

  return { isReady, play, seconds, link };
}
