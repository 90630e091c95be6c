// The puzzle behind the page: its game, its clock, and how it is saved and linked to.
import { useRef, useState } from 'preact/hooks';
import { createWorkerSolver } from '../../browser/index.ts';
import {
  formatBoard,
  formatGoal,
  PlayGame,
  type PlayState,
  type Position,
  parseBoard,
  parseGoal,
} from '../../sliding/index.ts';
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
  return play.enter(`board ${formatBoard(position)} goal ${formatGoal(goal)}`);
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
      const restored = PlayGame.restore(state, { solver });
      timedRound.current = restored.state.start;
      clock.set(ms);
      setGame(restored);
    },
  });

  const linkTo = useLink(isReady, {
    format: LINK,
    open(fields) {
      const board = parseBoard(fields.board);
      // Starting a game throws if the board can't reach its goal.
      const { state } = new PlayGame({ solver, position: board, goal: parseGoal(fields.goal, board) });
      return setBoard(play, board, state.goal);
    },
  });

  // The goal comes first, since a link that is cut short then fails for want of tiles, and never opens as another puzzle.
  const link = () => linkTo({ goal: formatGoal(goal), board: formatBoard(position) });

  return { isReady, play, seconds, link };
}
