import type { Command } from 'commander';
import { parseJson } from '../../core/json.ts';
import { Observable } from '../../core/observable.ts';
import { counted } from '../../core/phrases.ts';
import { type EnterOptions, type Playable, type Reply, say } from '../../core/play.ts';
import { chooseSeed } from '../../core/random.ts';
import { createDiskStore } from '../../node/index.ts';
import {
  createSolver,
  InputError,
  type Metric,
  PlayGame,
  type PlayOptions,
  type PlayState,
  toText,
} from '../../sliding/index.ts';
import { COMMANDS } from '../../sliding/play/commands.ts';
import { MOVE_NAMES } from '../../sliding/rules/slide.ts';
import { answersOf, type Entry } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { type GameFiles, withFileCommands } from '../common/file-commands.ts';
import { seedOption } from '../common/options.ts';
import { note, warn } from '../common/output.ts';
import { playInTerminal } from '../common/play-loop.ts';
import { saveQuietly } from '../common/save.ts';
import { openSource, parseSource, readFileText, readSource, type Source } from '../common/source.ts';
import { type BoardInput, openBoards } from './inputs.ts';
import { playLive } from './live/play.ts';
import { describeScore, fitsScreen } from './live/screen.ts';
import { type BoardOptions, goalOption, metricOption, readSizeAndGoal, sizeOption } from './options.ts';

interface Options extends BoardOptions {
  seed?: number;
  metric?: Metric;
  plain?: boolean;
}

const GREETING = "Enter a tile's number to move it, r to shuffle, x to exit, or help for more.";

type Settings = Required<Pick<PlayOptions, 'seed' | 'solver'>>;

const isSavedGame = (text: string) => /^\s*\{/.test(text) && /"history"\s*:/.test(text);

/** The game that the arguments hold, as a saved game or as one board. Undefined if a mistake has been reported. */
async function openGame(args: string[], options: Options, settings: Settings): Promise<PlayGame | undefined> {
  const { sources, reader, boardsIn } = await openBoards(args, options);
  async function* read(source: Source) {
    const text = await readSource(source);
    if (!isSavedGame(text)) yield* boardsIn(text, source);
    else if (options.goal === undefined && !options.size) yield PlayGame.restore(parseJson(text), settings);
    else throw new InputError('A saved game has its own size and goal. Leave out --size and --goal.');
  }
  const run = ({ input }: Entry<BoardInput | PlayGame>) =>
    input instanceof PlayGame ? input : new PlayGame({ ...settings, position: input.position, goal: input.goal() });
  for await (const { result } of answersOf(sources, {}, { ...reader, read, run, single: 'A game' })) return result;
  return undefined;
}

/** Plays as one game until `load` puts another in its place. */
class CurrentGame extends Observable<PlayState> implements Playable<PlayState> {
  #game: PlayGame;
  #unsubscribe = () => {};

  constructor(game: PlayGame) {
    super(game.state);
    this.#game = game;
    this.replace(game);
  }

  get state(): PlayState {
    return this.value;
  }

  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#game.enter(line, options);
  }

  replace(game: PlayGame): void {
    this.close();
    this.#game = game;
    this.value = game.state;
    this.#unsubscribe = game.subscribe((state) => {
      this.value = state;
    });
  }

  /** Stops the search for the par, which would keep the program alive. */
  close(): void {
    this.#unsubscribe();
  }
}

function filesOf(current: CurrentGame, settings: Settings): GameFiles {
  function savedGame(): string {
    const { version, history } = current.state;
    return `${JSON.stringify({ version, history })}\n`;
  }
  return {
    game: 'sliding',
    commands: COMMANDS,
    usualFile: 'puzzle.json',
    progress: () => (current.state.solved || current.state.moves === 0 ? undefined : savedGame()),
    write: (file) => saveQuietly(file, savedGame()),
    async read(file) {
      const game = await parseSource(openSource(file), 'saved game', (text) => {
        if (isSavedGame(text)) return PlayGame.restore(parseJson(text), settings);
        throw new InputError('This is not a saved game. For a board, enter: board BOARD');
      });
      current.replace(game);
      return say(`Loaded ${file}, after ${counted(game.state.moves, MOVE_NAMES[game.state.metric])}.`);
    },
    holdsOnlyThisGame: async (file) => isSavedGame(await readFileText(file)),
  };
}

const canRedraw = () => process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

function playByLines(game: Playable<PlayState>): Promise<void> {
  return playInTerminal(game, {
    greeting: [GREETING],
    render: ({ position }) => toText(position),
    prompt: (state) => `${describeScore(state)}> `,
  });
}

async function play(args: string[], options: Options): Promise<void> {
  const { seed = chooseSeed() } = options;
  const settings = { seed, solver: createSolver({ store: createDiskStore({ onWarning: warn }) }) };
  const first =
    args.length > 0
      ? await openGame(args, options, settings)
      : new PlayGame({ ...settings, ...(await readSizeAndGoal(options)) });
  if (!first) return;
  if (options.metric) await first.enter(`metric ${options.metric}`);
  if (options.seed === undefined) note(`Shuffles follow seed ${seed}.`);
  const current = new CurrentGame(first);
  try {
    const game = withFileCommands(current, { ...filesOf(current, settings), opened: args[0] });
    const isLive = !options.plain && canRedraw() && fitsScreen(game.state.position);
    await (isLive ? playLive(game) : playByLines(game));
    await game.leave();
  } finally {
    current.close();
  }
}

export function define(command: Command): void {
  command
    .argument('[board...]', 'a board or a saved game to start from (default: the preset of 9 Tiles)')
    .addOption(sizeOption('start from a shuffled board of this shape'))
    .addOption(goalOption())
    .addOption(metricOption())
    .addOption(seedOption())
    .option('--plain', 'print each board below the last, with no arrow keys or animation')
    .action(play);
  addExamples(command, [
    'sliding play',
    'sliding play --size 4x4',
    'sliding play "2 8 3/1 6 4/7 0 5" --goal snail',
    'sliding play puzzle.json',
  ]);
}
