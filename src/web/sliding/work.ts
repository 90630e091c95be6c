// A puzzle as a thing of My work: its game and its clock.
import { createWorkerSolver } from '../../browser/index.ts';
import { formatGoal, PlayGame, type PlayOptions, type Position, toSvg } from '../../sliding/index.ts';
import { defineKind } from '../shell/my-work/kind.ts';
import { writeFile } from './draft.ts';
import { PUZZLE_SAVE } from './stored.ts';
import { Clock } from './use-clock.ts';

const solver = createWorkerSolver('sliding');

/** Drawing a larger board would hold the page up. */
const LONGEST_PICTURED_SIDE = 20;

export class Puzzle {
  readonly game: PlayGame;
  readonly clock = new Clock();
  readonly #opened: unknown;
  #timedRound: Position;
  /** By each round's start, so that taking back a shuffle brings its time back too. */
  readonly #times = new WeakMap<Position, number>();

  /** Throws if the board can't reach its goal. */
  constructor(options: Pick<PlayOptions, 'position' | 'goal' | 'state'> = {}, ms = 0) {
    this.game = new PlayGame({ ...options, solver });
    this.clock.set(ms);
    this.#opened = this.game.state.history;
    this.#timedRound = this.game.state.start;
  }

  /** The clock waits for a move in this tab, so a tab that is only open adds no time. */
  get isTimed(): boolean {
    const { history, moves, solved } = this.game.state;
    return history !== this.#opened && moves > 0 && !solved;
  }

  subscribe(listener: () => void): () => void {
    return this.game.subscribe(({ start }) => {
      if (start !== this.#timedRound) {
        this.#times.set(this.#timedRound, this.clock.ms);
        this.#timedRound = start;
        this.clock.set(this.#times.get(start) ?? 0);
      }
      listener();
    });
  }
}

export const titleOf = ({ width, height, tiles }: Position): string =>
  width === 3 && height === 3 ? '9 Tiles' : `${tiles.length - 1} Puzzle`;

/** Of a large board it shows a corner, with the tiles numbered anew in their order. */
function drawPuzzle({ position, goal }: { position: Position; goal: Position }): string {
  if (Math.max(position.width, position.height) <= LONGEST_PICTURED_SIDE) return toSvg(position, { goal });
  const [width, height] = [position.width, position.height].map((side) => Math.min(side, LONGEST_PICTURED_SIDE));
  const corner = position.tiles.filter((_, cell) => cell % position.width < width && cell / position.width < height);
  const ranked = corner.toSorted((one, other) => one - other);
  return toSvg({ width, height, tiles: corner.map((tile) => ranked.indexOf(tile)) });
}

export const PUZZLE = defineKind({
  game: 'sliding',
  kind: 'puzzle',
  format: PUZZLE_SAVE,
  fresh: () => new Puzzle(),
  store({ game, clock }) {
    const { version, history } = game.state;
    return { game: { version, history }, ms: Math.round(clock.ms) };
  },
  restore: ({ game, ms }) => new Puzzle({ state: game }, ms),
  edits: ({ game }) => [game.state.history],
  view: ({ clock }) => [clock.ms],
  name({ game: { state } }) {
    const goal = formatGoal(state.goal) === 'snail' ? ' in a spiral' : '';
    return `${titleOf(state.position)}${goal}${state.solved && state.moves > 0 ? ', solved' : ''}`;
  },
  thumbnail: ({ game }) => drawPuzzle(game.state),
  download: ({ game: { state } }) => ({ extension: '.txt', content: writeFile(state.position, state.goal) }),
  release1: 'sliding',
});
