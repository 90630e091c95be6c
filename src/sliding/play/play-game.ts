import { InputError } from '../../core/errors.ts';
import { startHistory } from '../../core/history.ts';
import { type EnterOptions, type Playable, type Reply, say, takeLinesInOrder } from '../../core/play.ts';
import { chooseSeed, createRandom, type Random } from '../../core/random.ts';
import { parseSize, type Size } from '../../core/size.ts';
import { counted, quote } from '../../core/words.ts';
import { findGoalName, parseBoard, parseGoal } from '../notation/board.ts';
import { formatMoves } from '../notation/moves.ts';
import { type Goal, goalPosition, isSolvable, nameGoal } from '../rules/goal.ts';
import { formatSize, isSameSize, type Position, validatePosition, validateSize } from '../rules/position.ts';
import { DIRECTION_NAMES, type Direction, Tray } from '../rules/slide.ts';
import { createSolver } from '../solver/solver.ts';
import type { Solver } from '../solver/types.ts';
import { Adviser } from './adviser.ts';
import { PRESET } from './board.ts';
import { exactDistanceOf, roughShuffle } from './levels.ts';
import { restoreHistory, startRound } from './round.ts';
import { Session } from './session.ts';
import type { PlayState } from './state.ts';
import { describeHint, describeLength, describeWin, explainStuckTile, explainUnreachable, HELP } from './words.ts';

export type { PlayState } from './state.ts';

/** How a game begins. */
export interface PlayOptions {
  /** Fixes the shuffles. */
  seed?: number;
  solver?: Solver;
  /** The board to start from, by default the preset of 9 Tiles. */
  position?: Position;
  /** By default `blank-last`. */
  goal?: Goal;
  /** An earlier game's `state`, to go on from. */
  state?: unknown;
}

type Command = (argument: string, signal?: AbortSignal) => Reply | Promise<Reply>;

const SHORT_FORMS = new Map(
  Object.entries({ r: 'shuffle', randomize: 'shuffle', h: 'hint', s: 'solve', u: 'undo', n: 'next', b: 'back' }),
).set('?', 'help');
const EXIT_WORDS = ['x', 'exit', 'q', 'quit'];
const LONGEST_SHOWN = 300;

function solvableRound(position: Position, goal: Goal | undefined): [start: Position, goal: Position] {
  validatePosition(position);
  const target = goalPosition(goal, position);
  if (!isSolvable(position, target)) throw new InputError(explainUnreachable(position, target));
  return [position, target];
}

function readCount(text: string, example: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InputError(`Give a whole number, as in "${example}".`);
}

/** 9 Tiles, and sliding puzzles of any size, played by lines of text. Enter `help` for the list. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;
  readonly #adviser: Adviser;
  readonly #random: Random;
  #watchers = 0;

  constructor({ seed = chooseSeed(), solver = createSolver(), position = PRESET, goal, state }: PlayOptions = {}) {
    const history =
      state === undefined ? startHistory(startRound(...solvableRound(position, goal))) : restoreHistory(state);
    this.#session = new Session(history);
    this.#adviser = new Adviser(this.#session, solver);
    this.#random = createRandom(seed);
  }

  /** The game as it stands, as plain data. */
  get state(): PlayState {
    return this.#session.value;
  }

  /** Calls the listener after every change. While anyone listens, each board's par is found in the background. */
  subscribe(listener: (state: PlayState) => void): () => void {
    const unsubscribe = this.#session.subscribe(listener);
    this.#watchers++;
    void this.#adviser.seekPar();
    return () => {
      unsubscribe();
      if (--this.#watchers === 0) this.#adviser.stop();
    };
  }

  /** Obeys one line, after those before it. A wrong line changes nothing and gets a message. */
  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, options);
  }

  readonly #enter = takeLinesInOrder(async (line, { signal }) => {
    if (EXIT_WORDS.includes(line.toLowerCase())) {
      this.#adviser.stop();
      return { messages: ['Goodbye.'], exited: true };
    }
    const reply = await this.#obey(line.toLowerCase(), signal);
    if (this.#watchers > 0 && !signal?.aborted) void this.#adviser.seekPar();
    return reply;
  });

  #obey(line: string, signal?: AbortSignal): Reply | Promise<Reply> {
    if (line === '') return say("Enter a tile's number, r to shuffle or x to exit.");
    if (/^\d[\d\s,]*$/.test(line)) return this.#moveTiles(line.match(/\d+/g)?.map(Number) ?? [], signal);
    const [word] = line.split(/\s/, 1);
    const name = SHORT_FORMS.get(word) ?? word;
    if (Object.hasOwn(this.#commands, name)) return this.#commands[name](line.slice(word.length).trim(), signal);
    return say(`Invalid input: ${quote(line)}. Try again with a tile's number, r to shuffle, x to exit, or help.`);
  }

  readonly #commands: Record<string, Command> = {
    up: (count, signal) => this.#moveToward('U', count, signal),
    down: (count, signal) => this.#moveToward('D', count, signal),
    left: (count, signal) => this.#moveToward('L', count, signal),
    right: (count, signal) => this.#moveToward('R', count, signal),
    push: (tile, signal) => this.#push(readCount(tile, 'push 6'), signal),
    shuffle: (level, signal) => this.#shuffle(this.state.goal, level, signal),
    size: (argument, signal) => this.#resize(argument, signal),
    board: (argument) => this.#setBoard(argument),
    goal: (goal) => this.#begin(this.state.position, parseGoal(goal, this.state.position), 'The goal is set.'),
    restart: () => this.#begin(this.state.start, this.state.goal, 'Back at the start.'),
    preset: () => this.#begin(PRESET, 'blank-last', 'Back at the preset board.'),
    undo: () => this.#travel('undo', this.state.canUndo),
    redo: () => this.#travel('redo', this.state.canRedo),
    hint: (_, signal) => this.#hint(signal),
    par: (_, signal) => this.#tellPar(signal),
    solution: (_, signal) => this.#findSolution(signal),
    solve: (_, signal) => this.#solve(signal),
    next: () => this.#stepTo((step) => step + 1),
    back: () => this.#stepTo((step) => step - 1),
    step: (number) => this.#stepTo(() => readCount(number, 'step 3')),
    help: () => say(...HELP),
  };

  /** Takes a turn, and returns the announcement of a win. */
  async #turn(slide: number, signal?: AbortSignal): Promise<string[]> {
    this.#session.slide(slide);
    if (!this.state.solved) return [];
    await this.#adviser.waitForPar(signal);
    return [describeWin(this.state)];
  }

  async #moveTiles(tiles: number[], signal?: AbortSignal): Promise<Reply> {
    const messages: string[] = [];
    for (const tile of tiles) {
      const tray = new Tray(this.state.position);
      const slide = tray.slideOfTile(tile);
      if (slide === undefined) return say(...messages, explainStuckTile(tile, tray));
      messages.push(...(await this.#turn(slide, signal)));
    }
    return say(...messages);
  }

  async #push(tile: number, signal?: AbortSignal): Promise<Reply> {
    const slide = new Tray(this.state.position).slideOfLine(tile);
    if (slide === undefined) return say(`Invalid move. Tile ${tile} is not in the blank's row or column.`);
    return say(...(await this.#turn(slide, signal)));
  }

  async #moveToward(direction: Direction, argument: string, signal?: AbortSignal): Promise<Reply> {
    const name = DIRECTION_NAMES[direction];
    const count = readCount(argument || '1', `${name} 2`);
    const slide = new Tray(this.state.position).slideToward(direction, count);
    if (slide !== undefined) return say(...(await this.#turn(slide, signal)));
    return say(`Invalid move. ${count === 1 ? 'No tile can' : `${count} tiles can't`} move ${name}.`);
  }

  #begin(position: Position, goal: Goal, message: string): Reply {
    this.#session.begin(...solvableRound(position, goal));
    return say(message);
  }

  async #shuffle(goal: Position, level: string, signal?: AbortSignal): Promise<Reply> {
    const distance = exactDistanceOf(level, goal);
    if (distance === undefined) return this.#begin(roughShuffle(level, goal, this.#random), goal, 'Shuffled.');
    const position = await this.#adviser.shuffleTo(distance, goal, this.#random.below(2 ** 31), signal);
    return this.#begin(position, goal, `Shuffled to ${counted(distance, 'move')} from the goal.`);
  }

  /** A named goal carries over to another size. */
  #goalFor(size: Size): Position {
    const { goal } = this.state;
    return isSameSize(goal, size) ? goal : goalPosition(findGoalName(nameGoal(goal)), size);
  }

  #resize(argument: string, signal?: AbortSignal): Promise<Reply> {
    const [, written, level = ''] = /^(\d+ ?[x×] ?\d+|\S*) *(.*)/s.exec(argument) ?? [];
    const size = parseSize(written);
    validateSize(size);
    return this.#shuffle(this.#goalFor(size), level, signal);
  }

  #setBoard(argument: string): Reply {
    const [board, goal] = argument.split(/(?<!#[^\n]{0,200})\bgoal\b/, 2);
    const position = parseBoard(board);
    const target = goal === undefined ? this.#goalFor(position) : parseGoal(goal, position);
    return this.#begin(position, target, `Your ${formatSize(position)} board is set.`);
  }

  #travel(way: 'undo' | 'redo', isPossible: boolean): Reply {
    this.#session[way]();
    return isPossible ? say() : say(`There is nothing to ${way}.`);
  }

  #findRoute(signal?: AbortSignal) {
    if (this.state.solved) throw new InputError('The board is solved. Enter r to shuffle.');
    return this.#adviser.findRoute(signal);
  }

  async #hint(signal?: AbortSignal): Promise<Reply> {
    const { tiles, optimal } = await this.#findRoute(signal);
    this.#session.update({ hint: tiles[0] });
    return say(describeHint(this.state.position, tiles, optimal));
  }

  async #tellPar(signal?: AbortSignal): Promise<Reply> {
    await this.#adviser.waitForPar(signal);
    const { par, moves } = this.state;
    if (!par) return say('Stopped.');
    return say(`The par is ${describeLength(par.length, par.optimal)}. You have made ${counted(moves, 'move')}.`);
  }

  async #findSolution(signal?: AbortSignal): Promise<Reply> {
    const { tiles, optimal } = await this.#findRoute(signal);
    const moves = tiles.length > LONGEST_SHOWN ? '' : `: ${formatMoves(this.state.position, tiles)}`;
    this.#session.follow(tiles, optimal);
    return say(`The solution takes ${describeLength(tiles.length, optimal)}${moves}.`);
  }

  async #solve(signal?: AbortSignal): Promise<Reply> {
    const { messages } = await this.#findSolution(signal);
    const length = this.state.solution?.tiles.length ?? 0;
    const stride = length > LONGEST_SHOWN ? length : 1;
    for (let step = 0; step < length; step += stride) this.#session.seek(stride);
    return say(...messages, 'Solved.');
  }

  #stepTo(choose: (step: number) => number): Reply {
    const { solution } = this.state;
    if (!solution) return say('There is no solution to step through. Enter solution to find one.');
    const step = choose(solution.step);
    if (step < 0) return say('This is the start of the solution.');
    if (step > solution.tiles.length) return say(`The solution ends after ${counted(solution.tiles.length, 'move')}.`);
    this.#session.seek(step - solution.step);
    return this.state.solved ? say('Solved.') : say();
  }
}
