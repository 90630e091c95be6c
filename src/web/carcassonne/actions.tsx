// The buttons by the table, which follow what there is to do, and their keys.
import {
  Check,
  ChevronLeft,
  ChevronRight,
  FastForward,
  History,
  Lightbulb,
  Pause,
  PersonStanding,
  Play as PlayIcon,
  Plus,
  RotateCw,
  SearchCheck,
  X,
} from 'lucide';
import type { PlayState } from '../../carcassonne/index.ts';
import { MainActions } from '../common/game-page.tsx';
import { openSheet } from '../common/phone.ts';
import type { Play } from '../common/use-play.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { Button } from '../controls/button.tsx';
import { Slider } from '../controls/fields.tsx';
import type { Count } from './use-count.ts';
import type { Replay } from './use-replay.ts';
import type { TurnDraft } from './use-turn.ts';

interface ActionsProps {
  play: Play<PlayState>;
  turn: TurnDraft;
  replay: Replay;
  count: Count;
  onNew(): void;
}

function useKeys({ play, turn, replay, count, onNew }: ActionsProps, hint: () => unknown): void {
  const [{ end, log }, { draft }] = [play.state, turn];
  const isLooking = replay.isPast || end !== null;
  useShortcuts({
    arrowleft: isLooking ? () => replay.show(replay.at - 1) : () => turn.step(-1, 0),
    arrowright: isLooking ? () => replay.show(replay.at + 1) : () => turn.step(1, 0),
    arrowup: () => turn.step(0, -1),
    arrowdown: () => turn.step(0, 1),
    r: turn.rotate,
    m: turn.nextSpot,
    enter: draft ? turn.confirm : count.skip,
    c: turn.confirm,
    escape: play.isBusy ? undefined : draft ? () => turn.propose() : () => replay.show(log.length),
    h: hint,
    p: replay.toggle,
    n: onNew,
  });
}

export function Actions(props: ActionsProps) {
  const { play, turn, replay, count, onNew } = props;
  const { end, log, seats, position, thinking } = play.state;
  const { draft } = turn;
  const isStopped = !end && seats[position.player - 1].level !== null && thinking === null;
  const hint = () => turn.isOpen && thinking === null && play.enter('hint');
  const stepBack = () => replay.show(replay.at - 1);
  const stepOn = () => replay.show(replay.at + 1);

  useKeys(props, hint);

  const newGame = (
    <Button kind={end && !count.scoring && !replay.isPast ? 'primary' : 'plain'} icon={Plus} onClick={onNew}>
      New game
    </Button>
  );
  const replaying = (
    <>
      <Button icon={ChevronLeft} disabled={replay.at === 0} onClick={stepBack}>
        Back
      </Button>
      <Button icon={replay.isRunning ? Pause : PlayIcon} onClick={replay.toggle}>
        {replay.isRunning ? 'Pause' : 'Watch'}
      </Button>
      <Button icon={ChevronRight} onClick={stepOn}>
        Next
      </Button>
      <Button kind="primary" icon={FastForward} onClick={() => replay.show(log.length)}>
        Latest
      </Button>
    </>
  );
  const ended = (
    <>
      {count.scoring ? (
        <Button icon={FastForward} onClick={count.skip}>
          Skip
        </Button>
      ) : (
        <Button icon={History} onClick={replay.toggle}>
          Replay
        </Button>
      )}
      <Button icon={SearchCheck} disabled={play.isBusy} onClick={() => play.enter('review').then(openSheet)}>
        Review
      </Button>
      {newGame}
    </>
  );
  const playing = (
    <>
      <Button icon={Lightbulb} disabled={!turn.isOpen || thinking !== null} onClick={hint}>
        Hint
      </Button>
      {log.length === 0 && !draft ? (
        newGame
      ) : (
        <Button icon={X} disabled={!draft} onClick={() => turn.propose()}>
          Pick up
        </Button>
      )}
      <Button icon={RotateCw} disabled={!turn.canRotate} onClick={turn.rotate}>
        Turn
      </Button>
      <Button icon={PersonStanding} disabled={turn.spots.length === 0} onClick={turn.nextSpot}>
        Meeple
      </Button>
      <Button
        kind="primary"
        icon={isStopped ? PlayIcon : Check}
        disabled={!draft && !isStopped}
        onClick={isStopped ? () => play.enter('go') : turn.confirm}
      >
        {isStopped ? 'Play on' : 'Confirm'}
      </Button>
    </>
  );

  return (
    <>
      <MainActions>
        <div class="columns carc-actions">{replay.isPast ? replaying : end ? ended : playing}</div>
      </MainActions>
      {log.length > 0 && (
        <div class="carc-replay">
          <Slider label="Turn shown" min={0} max={log.length} value={replay.at} onChange={replay.show} />
          {(replay.isPast || !end) && newGame}
        </div>
      )}
    </>
  );
}
