// Looking back through a game, which leaves the game as it is.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Mistake, PlayState } from '../../carcassonne/index.ts';
import { positionsOf } from '../../carcassonne/rules/game.ts';
import { type Moment, MS_A_SCORING } from './use-count.ts';

const MS_A_TURN = 550;

export type Replay = ReturnType<typeof useReplay>;

export function useReplay(state: PlayState) {
  const { game, log } = state;
  const [looking, setLooking] = useState<{ game: unknown; at: number; isRunning?: boolean; mistake?: Mistake }>();
  const past = looking?.game === game && looking.at < log.length ? looking : undefined;
  const at = past?.at ?? log.length;
  const positions = useMemo(() => past && positionsOf(game), [game, past === undefined]);
  const moment = useMemo<Moment>(
    () => (positions ? { position: positions[at], log: log.slice(0, at), end: null } : state),
    [positions, at, log],
  );
  const show = (turns: number, isRunning = false) => setLooking({ game, at: Math.max(0, turns), isRunning });

  useEffect(() => {
    const ms = MS_A_TURN + (log[at - 1]?.scored.length ?? 0) * MS_A_SCORING;
    const timer = past?.isRunning ? setTimeout(() => show(at + 1, true), ms) : undefined;
    return () => clearTimeout(timer);
  }, [past]);

  return {
    /** How many turns the table shows. */
    at,
    moment,
    tile: past ? game.turns[at].tile : game.tile,
    isPast: past !== undefined,
    isRunning: past?.isRunning ?? false,
    mistake: past?.mistake,
    show,
    toggle: () => show(past ? at : 0, !past?.isRunning),
    showMistake: (mistake: Mistake) => setLooking({ game, at: mistake.turn - 1, mistake }),
  };
}
