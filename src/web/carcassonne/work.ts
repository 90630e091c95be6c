// A game as a thing of My work, and the pace at which the computer plays it.
import { createWorkerSolver } from '../../browser/index.ts';
import { formatGame, PlayGame, type PlayOptions, type PlayState, parseGame } from '../../carcassonne/index.ts';
import { listed } from '../../core/phrases.ts';
import { defineKind } from '../shell/my-work/kind.ts';
import { drawThumbnail } from './pieces.tsx';
import { GAME_SAVE } from './stored.ts';
import { isCalm, MS_A_SCORING } from './use-count.ts';

const solver = createWorkerSolver('carcassonne');

const MS_BETWEEN_TURNS = 700;

/** Waits until the last turn and its points have been seen. */
function pace({ log }: PlayState, signal?: AbortSignal): Promise<unknown> | undefined {
  if (isCalm() || signal?.aborted) return undefined;
  const scorings = log.findLast(({ move }) => !('discard' in move))?.scored.length ?? 0;
  return new Promise((resolve) => {
    setTimeout(resolve, MS_BETWEEN_TURNS + scorings * MS_A_SCORING);
    signal?.addEventListener('abort', resolve, { once: true });
  });
}

export const openGame = (options?: Pick<PlayOptions, 'game' | 'players' | 'farmers'>): PlayGame =>
  new PlayGame({ ...options, solver, pace });

export const GAME = defineKind({
  game: 'carcassonne',
  kind: 'game',
  format: GAME_SAVE,
  fresh: () => openGame(),
  store: ({ state: { game, furthest } }) => ({
    game: formatGame(game),
    furthest: furthest.turns.length > game.turns.length ? formatGame(furthest) : undefined,
  }),
  restore: ({ game, furthest = game }) =>
    PlayGame.restore({ game: parseGame(game), furthest: parseGame(furthest) }, { solver, pace }),
  edits: ({ state }) => [state.game],
  name: ({ state: { seats, end } }) =>
    `${listed(seats.map(({ name }) => name))}${end ? `, ${end.final.join('–')}` : ''}`,
  thumbnail: ({ state }) => drawThumbnail(state.position.tiles),
  download: ({ state }) => ({ extension: '.txt', content: formatGame(state.game) }),
});
