// A puzzle as a thing of My work: its game, its clock and its picture.
import { createWorkerSolver } from '../../browser/index.ts';
import { Observable } from '../../core/observable.ts';
import type { PictureFile } from '../../drawing/picture-file.ts';
import { imageArgument } from '../../sliding/arguments.ts';
import { formatGoal, PlayGame, type PlayOptions, type Position, toSvg } from '../../sliding/index.ts';
import { readSetting } from '../common/storage.ts';
import { defineKind } from '../shell/my-work/kind.ts';
import { writeFile } from './draft.ts';
import { PUZZLE_SAVE } from './stored.ts';
import { Clock } from './use-clock.ts';

const solver = createWorkerSolver('sliding');

/** A new puzzle counts moves as the player last chose to. */
export const METRIC_SETTING = 'sliding-metric';

/** Drawing a larger board would hold the page up. */
const LONGEST_PICTURED_SIDE = 20;

/** What is on the tiles, as `toSvg` takes it. */
export interface TilePicture {
  image: PictureFile;
  numbers: boolean;
}

export class Puzzle {
  readonly game: PlayGame;
  readonly clock = new Clock();
  readonly #picture = new Observable<TilePicture | undefined>(undefined);
  readonly #opened: unknown;
  #timedRound: Position;
  /** By each round's start, so that taking back a shuffle brings its time back too. */
  readonly #times = new WeakMap<Position, number>();

  /** Throws if the board can't reach its goal. */
  constructor(options: Pick<PlayOptions, 'position' | 'goal' | 'state'> = {}, picture?: TilePicture, ms = 0) {
    this.#picture.value = picture;
    const metric = !options.state && readSetting(METRIC_SETTING) === 'multi' ? 'multi' : undefined;
    this.game = new PlayGame({ ...options, metric, solver });
    this.clock.set(ms);
    this.#opened = this.game.state.history;
    this.#timedRound = this.game.state.start;
  }

  get picture(): TilePicture | undefined {
    return this.#picture.value;
  }

  setPicture(picture: TilePicture | undefined): void {
    this.#picture.value = picture;
  }

  /** The clock waits for a move in this tab, so a tab that is only open adds no time. */
  get isTimed(): boolean {
    const { history, moves, solved } = this.game.state;
    return history !== this.#opened && moves > 0 && !solved;
  }

  subscribe(listener: () => void): () => void {
    const leavePicture = this.#picture.subscribe(listener);
    const leaveGame = this.game.subscribe(({ start }) => {
      if (start !== this.#timedRound) {
        this.#times.set(this.#timedRound, this.clock.ms);
        this.#timedRound = start;
        this.clock.set(this.#times.get(start) ?? 0);
      }
      listener();
    });
    return () => {
      leavePicture();
      leaveGame();
    };
  }
}

export const titleOf = ({ width, height, tiles }: Position): string =>
  width === 3 && height === 3 ? '9 Tiles' : `${tiles.length - 1} Puzzle`;

/** Of a large board it shows a corner, with the tiles numbered anew in their order. */
function drawPuzzle({ game, picture }: Puzzle): string {
  const { position, goal } = game.state;
  if (Math.max(position.width, position.height) <= LONGEST_PICTURED_SIDE) return toSvg(position, { goal, ...picture });
  const [width, height] = [position.width, position.height].map((side) => Math.min(side, LONGEST_PICTURED_SIDE));
  const corner = position.tiles.filter((_, cell) => cell % position.width < width && cell / position.width < height);
  const ranked = [...corner.keys()].sort((one, other) => corner[one] - corner[other]);
  return toSvg({ width, height, tiles: corner.map((_, cell) => ranked.indexOf(cell)) });
}

export const PUZZLE = defineKind({
  game: 'sliding',
  kind: 'puzzle',
  format: PUZZLE_SAVE,
  fresh: () => new Puzzle(),
  store({ game, clock, picture }, attach) {
    const { version, history } = game.state;
    const saved = { game: { version, history }, ms: Math.round(clock.ms) };
    if (!picture) return saved;
    const { url, ...size } = picture.image;
    return { ...saved, picture: { key: attach(url), ...size, numbers: picture.numbers } };
  },
  restore({ game, ms, picture }, attachments) {
    const shown = picture && {
      image: imageArgument({ ...picture, url: attachments[picture.key] }),
      numbers: picture.numbers,
    };
    return new Puzzle({ state: game }, shown, ms);
  },
  edits: ({ game, picture }) => [game.state.history, picture],
  view: ({ clock }) => [clock.ms],
  name({ game: { state }, picture }) {
    const goal = formatGoal(state.goal) === 'snail' ? ' in a spiral' : '';
    return `${titleOf(state.position)}${goal}${picture ? ' with a picture' : ''}${state.solved && state.moves > 0 ? ', solved' : ''}`;
  },
  thumbnail: drawPuzzle,
  download: ({ game: { state } }) => ({ extension: '.txt', content: writeFile(state.position, state.goal) }),
  release1: 'sliding',
});
