// The game behind the Play tab: how it is started, saved and linked to.
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { formatPdn } from '../../../checkers/notation/pdn/write.ts';
import { PlayGame, type PlayOptions, type PlayState } from '../../../checkers/play/play-game.ts';
import type { Colour } from '../../../checkers/rules/position.ts';
import { LEVELS } from '../../../checkers/solver/levels.ts';
import type { LinkFields } from '../../common/formats.ts';
import { useSavedWork } from '../../common/use-kept-work.ts';
import { type Play, usePlay } from '../../common/use-play.ts';
import { COLOUR, readGame, readStored, SAVE_VERSION } from '../stored.ts';
import { opponentSolver as solver } from './opponent.ts';

export type CheckersPlay = Play<PlayState>;

/** All that a new game needs. */
export type Terms = Required<Pick<PlayOptions, 'game' | 'engine' | 'level' | 'bottom'>>;

// The PDN's tags say which side the engine has. `bottom` comes last, so a link that is cut short is refused.
const LINK = v.object({ pdn: v.string(), bottom: COLOUR });
const SAVE = v.object({ ...LINK.entries, level: v.picklist(LEVELS) });

const GREETING = ['Click or drag a piece, or type a move such as 11-15.'];

export function useMatch(isShown: boolean) {
  const [game, setGame] = useState(() => new PlayGame({ solver }));
  const play = usePlay(game, GREETING);
  const { position, engine, level, bottom, end } = play.state;
  const linkFields = () => ({ pdn: formatPdn(game.toPdn()), bottom });

  const isReady = useSavedWork({
    name: 'checkers-play',
    version: SAVE_VERSION,
    changes: [play.state.game, play.state.conceded, engine, level, bottom],
    save: () => ({ ...linkFields(), level }),
    restore(data) {
      const saved = readStored(SAVE, data);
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
    openLink(fields: LinkFields): void {
      const link = readStored(LINK, fields);
      void load(formatPdn(readGame(link.pdn)), link.bottom);
    },
  };
}
