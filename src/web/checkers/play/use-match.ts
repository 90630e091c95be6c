// The game behind the Play tab: how it is started, saved and linked to.

import { useEffect, useState } from 'preact/hooks';
import {
  type Colour,
  formatPdn,
  PlayGame,
  type PlayOptions,
  type PlayState,
  type Problem,
  type Solver,
} from '../../../checkers/index.ts';
import { useSavedWork } from '../../common/use-kept-work.ts';
import { type Play, usePlay } from '../../common/use-play.ts';
import { isMotionWanted, MS_PER_HOP } from '../board/pieces.tsx';
import { isNearEndgame, solver } from '../solver.ts';
import { type Link, MATCH_SAVE, readGame } from '../stored.ts';

export type CheckersPlay = Play<PlayState>;

/** All that a new game needs. */
export type GameOptions = Required<Pick<PlayOptions, 'game' | 'engine' | 'level' | 'bottom'>>;

const GREETING = ['Click or drag a piece, or type a move such as 11-15.'];

export function useMatch(isShown: boolean) {
  const [game, setGame] = useState(() => new PlayGame({ solver: opponentSolver }));
  const play = usePlay(game, GREETING);
  const { position, engine, level, bottom, end } = play.state;
  const linkFields = () => ({ pdn: formatPdn(game.toPdn()), bottom });

  const isReady = useSavedWork({
    name: 'checkers-play',
    format: MATCH_SAVE,
    changes: [play.state.game, play.state.conceded, engine, level, bottom],
    save: () => ({ ...linkFields(), level }),
    restore(saved) {
      setGame(new PlayGame({ ...saved, pdn: readGame(saved.pdn), solver: opponentSolver }));
    },
  });

  // A game that was saved while the engine was thinking would otherwise wait for ever.
  useEffect(() => {
    if (isShown && !end && position.turn === engine && !game.state.thinking) void play.enter('go', { echo: false });
  }, [game, isShown]);

  /** Loading PDN changes the position, the sides and the level as one step to undo. */
  async function load(pdn: string, side: Colour): Promise<void> {
    play.stop();
    await play.enter(`load ${pdn}`, { echo: false });
    if (game.state.bottom !== side) await play.enter('flip', { quiet: true });
  }

  return {
    isReady,
    play,
    linkFields,
    toPdn: () => game.toPdn(),
    start: (terms: GameOptions) => load(formatPdn(new PlayGame(terms).toPdn()), terms.bottom),
    openLink(link: Link<'play'>): void {
      void load(formatPdn(readGame(link.pdn)), link.bottom);
    },
  };
}

const MS_BETWEEN_MOVES = 300;

function msToSeeLastMove(problem: Problem): number {
  const path = ('moves' in problem && problem.moves.at(-1)?.path) || [];
  return MS_BETWEEN_MOVES + (isMotionWanted() ? MS_PER_HOP * Math.max(0, path.length - 1) : 0);
}

function rest(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    setTimeout(resume, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', () => resume(), { once: true });
  });
}

/** The engine at a person's pace. Most levels answer at once, and two moves at once can't be followed. */
const opponentSolver: Pick<Solver, 'solve'> = {
  async solve(problem, options = {}) {
    // Full strength uses the endgame tables once they are there, and never waits for them.
    if (options.level === 'master' && isNearEndgame(problem)) solver.prepare().catch(() => undefined);
    const [result] = await Promise.all([
      solver.solve(problem, options),
      rest(msToSeeLastMove(problem), options.signal),
    ]);
    return result;
  },
};
