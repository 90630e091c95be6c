// A game in play: its undo history, its settings and the engine's turns. The commands act on it.

import type { Undoable } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { canRedo, canUndo, type History, present, record, redo, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import { capitalised, listed } from '../../core/phrases.ts';
import { type EnterOptions, type Reply, say } from '../../core/play.ts';
import { chooseSeed, createRandom, type Random } from '../../core/random.ts';
import { formatMove, parseMove } from '../notation/move.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import { currentPosition, playMove, startGame } from '../rules/game.ts';
import { legalMoves } from '../rules/moves.ts';
import { type Colour, type Move, opponent, type Position } from '../rules/position.ts';
import type { Level } from '../solver/levels.ts';
import { describeScore } from '../solver/scores.ts';
import type { SolveOptions, Solver } from '../solver/types.ts';
import {
  describeEnd,
  endOf,
  engineSide,
  historyOf,
  isEngineToMove,
  type Match,
  restoreMatch,
  saveMatch,
} from './match.ts';
import type { PlayOptions, PlayState } from './state.ts';

const HINT_SECONDS = 0.5;

export const INVITATION = 'Type side white or side black to play the engine.';

export const listMoves = (position: Position, moves = legalMoves(position)): string =>
  listed(
    moves.map((move) => formatMove(position, move)),
    'or',
  );

/** Loaded on use, so that a page whose engine is in a worker does not hold a second. */
export function ownSolver(): Pick<Solver, 'solve'> {
  let solver: Promise<Solver> | undefined;
  return {
    async solve(problem, options) {
      solver ??= import('../solver/solver.ts').then(({ createSolver }) => createSolver());
      return (await solver).solve(problem, options);
    },
  };
}

export class Session implements Undoable {
  readonly published: Observable<PlayState>;
  readonly random: Random;
  readonly #seed: number;
  readonly #seconds?: number;
  readonly #solver: Pick<Solver, 'solve'>;
  #history: History<Match>;
  #level: Level;
  #bottom: Colour;

  constructor(options: PlayOptions) {
    const saved = options.pdn && restoreMatch(options.pdn);
    const game = saved?.game ?? options.game ?? startGame();
    const engine = [options.engine, saved?.engine].find((side) => side !== undefined);
    const match = {
      game,
      openingPlies: Math.min(options.openingPlies ?? saved?.openingPlies ?? 0, game.moves.length),
      engine: engine === undefined ? opponent(currentPosition(game).turn) : engine,
      isEngineAsked: Boolean(engine ?? options.level),
      conceded: saved?.conceded ?? options.conceded ?? undefined,
      source: options.pdn,
    };
    this.#history = historyOf(match);
    this.#level = options.level ?? saved?.level ?? 'medium';
    this.#bottom = options.bottom ?? (engineSide(match) === 'white' ? 'black' : 'white');
    this.#seed = options.seed ?? chooseSeed();
    this.random = createRandom(this.#seed);
    this.#seconds = options.seconds;
    this.#solver = options.solver ?? ownSolver();
    this.published = new Observable(this.#snapshot());
  }

  get state(): PlayState {
    return this.published.value;
  }

  get match(): Match {
    return present(this.#history);
  }

  toPdn(): PdnGame {
    return saveMatch(this.match, this.#level);
  }

  /** The position, provided that the game is still on. */
  positionInPlay(): Position {
    if (this.state.end) throw new InputError(`The game is over. ${describeEnd(this.state.end)} Type new or undo.`);
    return this.state.position;
  }

  setLevel(level: Level): void {
    this.#level = level;
    this.#update({ level });
  }

  flip(): void {
    this.#bottom = opponent(this.#bottom);
    this.#update({ bottom: this.#bottom });
  }

  undo(): boolean {
    return this.#moveTo(undo(this.#history));
  }

  redo(): boolean {
    return this.#moveTo(redo(this.#history));
  }

  /** Makes a change as one step to undo, and then lets the engine reply. */
  advance(match: Match, options: EnterOptions, ...messages: string[]): Promise<Reply> {
    this.#moveTo(record(this.#history, match));
    return this.letEngineMove(options, ...messages);
  }

  /** Goes on to another game, between the same players unless it names its own. */
  begin(next: Omit<Match, 'engine'> & Partial<Match>, options: EnterOptions, ...messages: string[]): Promise<Reply> {
    const { engine = this.match.engine } = next;
    const match = { ...next, engine, isEngineAsked: Boolean(next.engine) || this.match.isEngineAsked };
    const hasLeft = this.state.engine && engine && !engineSide(match);
    return this.advance(match, options, ...messages, ...(hasLeft ? [`Two people are playing. ${INVITATION}`] : []));
  }

  /** Lets the engine move if it is its turn, and tells of the game's end. Its move is undone with the last. */
  async letEngineMove({ signal }: EnterOptions, ...messages: string[]): Promise<Reply> {
    if (isEngineToMove(this.match)) {
      const { position } = this.state;
      const { move } = await this.#search({ level: this.#level, seconds: this.#seconds, signal });
      const { entries, index } = this.#history;
      this.#moveTo({ entries: entries.with(index, { ...this.match, game: playMove(this.match.game, move) }), index });
      messages.push(`${capitalised(position.turn)} plays ${formatMove(position, move)}.`);
    }
    const { end, position } = this.state;
    if (end) return say(...messages, describeEnd(end));
    const moves = legalMoves(position);
    const reminder = `${capitalised(position.turn)} must capture: ${listMoves(position, moves)}.`;
    return moves[0].captures.length > 0 ? say(...messages, reminder) : say(...messages);
  }

  /** Finds the engine's choice for the side to move, and shows it in the state. */
  async hint({ signal }: EnterOptions): Promise<{ move: Move; verdict: string }> {
    const found = await this.#search({ level: 'master', seconds: this.#seconds ?? HINT_SECONDS, signal });
    this.#update({ hint: found.move });
    return found;
  }

  async #search(options: SolveOptions): Promise<{ move: Move; verdict: string }> {
    const { game, position } = this.state;
    this.#update({ thinking: true });
    try {
      const result = await this.#solver.solve(game, { ...options, seed: this.#seed + game.moves.length });
      const move = result.move ? parseMove(position, result.move) : legalMoves(position)[0];
      return { move, verdict: describeScore(result, 'moves') };
    } finally {
      this.#update({ thinking: false });
    }
  }

  #moveTo(history: History<Match>): boolean {
    if (history === this.#history) return false;
    const engine = engineSide(present(history));
    if (engine && engine !== engineSide(this.match)) this.#bottom = opponent(engine);
    this.#history = history;
    this.published.value = this.#snapshot();
    return true;
  }

  #update(changes: Partial<PlayState>): void {
    this.published.value = { ...this.state, ...changes };
  }

  #snapshot(): PlayState {
    const { match } = this;
    return {
      version: 1,
      game: match.game,
      ...(match.openingPlies ? { openingPlies: match.openingPlies } : {}),
      position: currentPosition(match.game),
      engine: engineSide(match),
      level: this.#level,
      seed: this.#seed,
      bottom: this.#bottom,
      end: endOf(match),
      conceded: match.conceded ?? null,
      hint: null,
      thinking: false,
      canUndo: canUndo(this.#history),
      canRedo: canRedo(this.#history),
    };
  }
}
