// The engine's end of the Hub protocol, version 2, as protocol.txt of Scan 3.1 gives it:
//
//   await serveHub(createInterface({ input: process.stdin }), console.log);
import * as v from 'valibot';
import { argument, callback, oneOf, optionsOf } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/phrases.ts';
import { createQueue } from '../../core/queue.ts';
import { MAN } from '../../kernels/checkers/constants.ts';
import { VARIANT } from '../arguments.ts';
import { formatHubLine, formatHubMove, parseHubLine, parseHubMove, parseHubPosition } from '../notation/hub.ts';
import { DIALECTS, type Dialect, HUB_VARIANTS, translateMove, translatePosition } from '../notation/hub-dialects.ts';
import { parseMove } from '../notation/move.ts';
import { currentPosition, type Game, gameEnd, startGame } from '../rules/game.ts';
import { legalMoves } from '../rules/moves.ts';
import { type Position, play, startPosition } from '../rules/position.ts';
import type { Variant } from '../rules/variants.ts';
import { isDecisive, pliesOf } from '../solver/scores.ts';
import { createSolver } from '../solver/solver.ts';
import type { Analysis, SolveProgress, Solver } from '../solver/types.ts';
import { type Limits, readLevel } from './hub-level.ts';
import { ENGINE_OPTIONS } from './state.ts';

/** How a Hub session starts. The client may change the variant and the dialect with `set-param`. */
export interface HubOptions {
  /** By default International, as in the protocol. */
  variant?: Variant;
  /** `pydraughts` for that client's own numbers in English, Russian, Brazilian and Turkish. By default `standard`. */
  dialect?: 'standard' | 'pydraughts';
  /** Shown to the client beside the engine's name. */
  version?: string;
  /** By default a new one, with no store of tables. */
  solver?: Pick<Solver, 'solve'>;
}

type Args = Map<string, string>;

/** Scan's score for a win at once, in hundredths of a man. Clients read a forced result's length from it. */
const HUB_WIN = 10_000;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One `go`. Its clock starts when it has the engine and is no longer pondering. */
class Thought {
  readonly controller = new AbortController();
  readonly limits: Limits;
  isPondering: boolean;
  isBegun = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(limits: Limits, isPondering: boolean) {
    this.limits = limits;
    this.isPondering = isPondering;
  }

  get isEndless(): boolean {
    return this.isPondering || Object.values(this.limits).every((limit) => limit === undefined);
  }

  /** The solver's own clock would leave out the loading of weights and tables, which the client counts. */
  startClock(): void {
    const { seconds } = this.limits;
    if (!this.isBegun || this.isPondering || seconds === undefined) return;
    this.#timer ??= setTimeout(() => this.stop(), Math.min(1000 * seconds, LONGEST_TIMER_MS));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.controller.abort();
  }
}

function choose<Choice extends string>(name: string, choices: readonly Choice[], text = ''): Choice {
  const choice = choices.find((known) => known === text.toLowerCase().replace(/^frysk!$/, 'frysk'));
  if (choice) return choice;
  throw new InputError(`${name} must be ${listed(choices, 'or')}, not ${quote(text)}.`);
}

function formatLine(start: Position, line: string[], dialect: Dialect): string[] {
  let position = start;
  return line.map((text) => {
    const move = parseMove(position, text);
    position = play(position, move);
    return translateMove(formatHubMove(move), start.variant, dialect);
  });
}

function formatInfo({ depth, score, nodes, ms }: Analysis, line: string[]): string {
  const hundredths = isDecisive(score) ? Math.sign(score) * (HUB_WIN - pliesOf(score)) : score;
  return formatHubLine('info', {
    depth,
    score: (hundredths / MAN).toFixed(2),
    nodes,
    time: (ms / 1000).toFixed(3),
    nps: ms > 0 ? (nodes / ms / 1000).toFixed(1) : undefined,
    pv: line.join(' '),
  });
}

class HubSession {
  readonly #send: (line: string) => void;
  readonly #solver: Pick<Solver, 'solve'>;
  readonly #version?: string;
  readonly #inTurn = createQueue();
  /** Those that still owe a `done`. */
  readonly #thoughts = new Set<Thought>();
  #variant: Variant;
  #dialect: Dialect;
  #variesOpenings = true;
  /** Unset after a `pos` that was refused, since a move for the position before it would do harm. */
  #game?: Game;
  #limits: Limits = { seconds: 1 };
  /** The `level` lines between two searches add up. */
  #hasNewLimits = false;

  constructor(send: (line: string) => void, solver: Pick<Solver, 'solve'>, options: HubOptions) {
    this.#send = send;
    this.#solver = solver;
    this.#version = options.version;
    this.#variant = options.variant ?? 'international';
    this.#dialect = options.dialect ?? 'standard';
    this.#game = startGame(startPosition(this.#variant));
  }

  /** The protocol has unknown commands and arguments ignored. */
  async obey(command: string, args: Args): Promise<void> {
    try {
      if (command === 'hub') this.#introduce();
      else if (command === 'set-param') this.#setParameter(args.get('name'), args.get('value'));
      else if (command === 'init') await this.#startAfresh().finally(() => this.#send('ready'));
      else if (command === 'new-game') await this.#startAfresh();
      else if (command === 'pos') this.#setPosition(args);
      else if (command === 'level') this.#setLevel(args);
      else if (command === 'go') this.#go(args);
      else if (command === 'ponder-hit') this.#ponderHit();
      else if (command === 'stop') this.#stop();
      else if (command === 'ping') this.#send('pong');
    } catch (error) {
      this.#report(error);
    }
  }

  /** Resolves when every search has given its move. */
  async close(): Promise<void> {
    this.#stop();
    await this.#inTurn(() => undefined);
  }

  #report(error: unknown): void {
    this.#send(formatHubLine('error', { message: error instanceof Error ? error.message : String(error) }));
  }

  #introduce(): void {
    const names = [...HUB_VARIANTS.keys()];
    const variant = names.find((name) => HUB_VARIANTS.get(name) === this.#variant);
    const parameters = [
      { name: 'variant', value: variant, type: 'enum', values: names.join(' ') },
      { name: 'dialect', value: this.#dialect, type: 'enum', values: DIALECTS.join(' ') },
      { name: 'vary-openings', value: String(this.#variesOpenings), type: 'bool' },
    ];
    this.#send(formatHubLine('id', { name: 'Boardwright', version: this.#version }));
    for (const parameter of parameters) this.#send(formatHubLine('param', parameter));
    this.#send('wait');
  }

  #setParameter(name?: string, value?: string): void {
    if (name === 'dialect') this.#dialect = choose(name, DIALECTS, value);
    else if (name === 'vary-openings') this.#variesOpenings = choose(name, ['true', 'false'], value) === 'true';
    else if (name === 'variant') {
      this.#variant = HUB_VARIANTS.get(choose(name, [...HUB_VARIANTS.keys()], value)) as Variant;
      this.#game = startGame(startPosition(this.#variant));
    }
  }

  /** A search to a depth loads the variant's engine, and makes it forget the searches before. */
  async #startAfresh(): Promise<void> {
    if (this.#thoughts.size === 0) await this.#solver.solve(startPosition(this.#variant), { depth: 1 });
  }

  #setPosition(args: Args): void {
    this.#game = undefined;
    const variant = this.#variant;
    const start = translatePosition(parseHubPosition(args.get('pos') ?? '', { variant }), this.#dialect);
    let position = start;
    const moves = (args.get('moves')?.match(/\S+/g) ?? []).map((text) => {
      const move = parseHubMove(position, translateMove(text, variant, this.#dialect));
      position = play(position, move);
      return move;
    });
    this.#game = { start, moves };
  }

  #setLevel(args: Args): void {
    this.#limits = readLevel(args, this.#hasNewLimits ? this.#limits : {});
    this.#hasNewLimits = true;
  }

  #go(args: Args): void {
    for (const earlier of this.#thoughts) if (earlier.isEndless) earlier.stop();
    const [game, thought] = [this.#game, new Thought(this.#limits, args.has('ponder'))];
    const varies = this.#variesOpenings && !args.has('analyze');
    this.#hasNewLimits = false;
    this.#thoughts.add(thought);
    void this.#inTurn(async () => {
      // The client waits for `done`, so even a search that fails ends with one.
      const [move, ponder] = await this.#think(game, thought, varies).catch((error) => {
        this.#report(error);
        return [];
      });
      thought.stop();
      this.#thoughts.delete(thought);
      this.#send(formatHubLine('done', { move, ponder }));
    });
  }

  /** Gives the line that the engine expects. */
  async #think(game: Game | undefined, thought: Thought, varies: boolean): Promise<string[]> {
    if (!game) throw new InputError('There is no position, since the last was refused. Send pos again.');
    const dialect = this.#dialect;
    const position = currentPosition(game);
    const [anyMove] = legalMoves(position);
    if (!anyMove) throw new InputError('There is no legal move in this position.');
    const tell = (analysis: Analysis) => {
      const line = formatLine(position, analysis.line, dialect);
      if (line.length > 0) this.#send(formatInfo(analysis, line));
      return line;
    };
    thought.isBegun = true;
    thought.startClock();
    const { depth, steps, seconds = Infinity } = thought.limits;
    // The client is the referee, and may play on where our rules see a draw.
    const result = await this.#solver.solve(gameEnd(game) ? startGame(position) : game, {
      depth,
      steps,
      seconds: thought.isPondering ? Infinity : seconds,
      level: 'master',
      lines: varies ? undefined : 1,
      signal: thought.controller.signal,
      onProgress: (progress: SolveProgress) => 'table' in progress || tell(progress),
    });
    return result.move ? tell(result) : [translateMove(formatHubMove(anyMove), position.variant, dialect)];
  }

  #ponderHit(): void {
    for (const thought of this.#thoughts) {
      thought.isPondering = false;
      thought.startClock();
    }
  }

  #stop(): void {
    for (const thought of this.#thoughts) thought.stop();
  }
}

const LINES = v.custom<Iterable<unknown> | AsyncIterable<unknown>>(
  (value) => typeof value === 'object' && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value),
  'a list or a stream of lines',
);
const TEXT = v.string('text');
const HUB_OPTIONS = { variant: VARIANT, dialect: oneOf(DIALECTS), version: TEXT, solver: ENGINE_OPTIONS.solver };

/**
 * Is an engine for a draughts program: obeys its lines as they arrive, and answers through `send`. `quit`, or the end
 * of the lines, stops any search and ends the session.
 */
export async function serveHub(
  lines: Iterable<string> | AsyncIterable<string>,
  send: (line: string) => void,
  options?: HubOptions,
): Promise<void> {
  const input = argument('lines', LINES, lines);
  const given = optionsOf(options, HUB_OPTIONS);
  const session = new HubSession(
    argument('send', callback<typeof send>(), send),
    given.solver ?? createSolver(),
    given,
  );
  try {
    for await (const line of input) {
      const { command, args } = parseHubLine(argument('lines', TEXT, line));
      if (command === 'quit') break;
      await session.obey(command, args);
    }
  } finally {
    await session.close();
  }
}
