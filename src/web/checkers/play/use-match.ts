// The game behind the Play tab: how it is started and linked to.

import { useEffect } from 'preact/hooks';
import { formatPdn, type Game, type PlayOptions, type PlayState } from '../../../checkers/index.ts';
import { COMMANDS } from '../../../checkers/play/commands.ts';
import { type Play, usePlay } from '../../common/use-play.ts';
import { useWork } from '../../shell/my-work/use-work.ts';
import type { ModeHost } from '../mode.ts';
import { type Link, readGame } from '../stored.ts';
import { MATCH, newMatch } from '../work.ts';

export type CheckersPlay = Play<PlayState>;

/** All that a new game needs. */
export type GameOptions = Required<Pick<PlayOptions, 'game' | 'openingPlies' | 'engine' | 'level' | 'bottom'>>;

const GREETING = ['Click or drag a piece, or type a move such as 11-15.'];

/** How long a tab that follows another leaves the engine's move to that one, which may have closed. */
const MS_FOR_OTHER_TAB = 20_000;

export function useMatch({ isShown, show }: ModeHost) {
  const { isReady, isFollowed, value: game, add, typing } = useWork(MATCH, show);
  const play = usePlay(game, GREETING);

  // The engine never moves unasked, and a game may open on its turn.
  useEffect(() => {
    function ask(): void {
      const { end, position, engine, thinking } = game.state;
      if (!end && position.turn === engine && !thinking) void play.enter('go', { echo: false });
    }
    const timer = isShown ? setTimeout(ask, isFollowed ? MS_FOR_OTHER_TAB : 0) : undefined;
    return () => clearTimeout(timer);
  }, [game, isShown]);

  return {
    isReady,
    play,
    onCommand: typing(COMMANDS, play.enter),
    linkFields: () => ({ pdn: formatPdn(game.toPdn()), bottom: game.state.bottom }),
    toPdn: () => game.toPdn(),
    /** `firstPly` is a problem's own numbering, which only its PDN holds. */
    start(terms: GameOptions, firstPly?: number): Promise<void> {
      const match = newMatch(terms);
      return add(firstPly === undefined ? match : newMatch({ ...terms, pdn: { ...match.toPdn(), firstPly } }));
    },
    /** Links to two moves of a game are links to one thing. Gives that game. */
    async openLink({ at, ...link }: Link<'play'>): Promise<Game> {
      const match = newMatch({ pdn: readGame(link.pdn), bottom: link.bottom });
      await add(match, { source: JSON.stringify(link) });
      return match.state.game;
    },
  };
}
