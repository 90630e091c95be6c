// The puzzle behind the page, and how it is opened and linked to.
import { formatBoard, formatGoal, type PlayState, type Position, parseBoard, parseGoal } from '../../sliding/index.ts';
import { useLink } from '../common/use-link.ts';
import { useSubscription } from '../common/use-observable.ts';
import { type Play, usePlay } from '../common/use-play.ts';
import { useWork } from '../shell/my-work/use-work.ts';
import { LINK } from './stored.ts';
import { useClock } from './use-clock.ts';
import { PUZZLE, Puzzle, type TilePicture } from './work.ts';

export type SlidingPlay = Play<PlayState>;

const GREETING = ['Put the tiles in order.', 'Enter a tile’s number to move it, r to shuffle or x to exit.'];

export function usePuzzle() {
  const { isReady, value: puzzle, add } = useWork(PUZZLE);
  const play = usePlay(puzzle.game, GREETING);
  useSubscription(puzzle);
  const seconds = useClock(puzzle.clock, puzzle.isTimed);

  /** Adds a board to My work, and plays it. */
  const addBoard = (position: Position, goal: Position, name?: string, picture?: TilePicture) =>
    add(new Puzzle({ position, goal }, picture), { name, source: true });

  const linkTo = useLink(isReady, {
    format: LINK,
    open(fields, source) {
      const position = parseBoard(fields.board, { repeats: true });
      return add(new Puzzle({ position, goal: parseGoal(fields.goal, position) }), { source });
    },
  });

  // The goal comes first, since a link that is cut short then fails for want of tiles, and never opens as another puzzle.
  const link = () => linkTo({ goal: formatGoal(play.state.goal), board: formatBoard(play.state.position) });

  return { isReady, puzzle, play, seconds, link, addBoard };
}
