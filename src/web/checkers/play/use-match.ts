// The game behind the Play tab: how it is started, saved and linked to.
import { useEffect, useState } from 'preact/hooks';
import { type Colour, formatPdn, PlayGame, type PlayOptions, type PlayState } from '../../../checkers/index.ts';
import { useSavedWork } from '../../common/use-kept-work.ts';
import { type Play, usePlay } from '../../common/use-play.ts';
import { type Link, MATCH_SAVE, readGame } from '../stored.ts';
import { opponentSolver as solver } from './opponent.ts';

export type CheckersPlay = Play<PlayState>;

/** All that a new game needs. */
export type Terms = Required<Pick<PlayOptions, 'game' | 'engine' | 'level' | 'bottom'>>;

const GREETING = ['Click or drag a piece, or type a move such as 11-15.'];

export function useMatch(isShown: boolean) {
  const [game, setGame] = useState(() => new PlayGame({ solver }));
  const play = usePlay(game, GREETING);
  const { position, engine, level, bottom, end } = play.state;
  const linkFields = () => ({ pdn: formatPdn(game.toPdn()), bottom });

  const isReady = useSavedWork({
    name: 'checkers-play',
    format: MATCH_SAVE,
    changes: [play.state.game, play.state.conceded, engine, level, bottom],
    save: () => ({ ...linkFields(), level }),
    restore(saved) {
      setGame(new PlayGame({ ...saved, pdn: readGame(saved.pdn), solver }));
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
    start: (terms: Terms) => load(formatPdn(new PlayGame(terms).toPdn()), terms.bottom),
    openLink(link: Link<'play'>): void {
      void load(formatPdn(readGame(link.pdn)), link.bottom);
    },
  };
}
