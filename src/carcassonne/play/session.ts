// A game in play: its deck, its undo history, the computer's turns and the coach's searches. The commands act on it.
import type { Undoable } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { type History, present, record } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import { type EnterOptions, type Reply, say } from '../../core/play.ts';
import { chooseSeed, mix32 } from '../../core/random.ts';
import { pause } from '../../core/search.ts';
import { countFinally, reportTurns, type TurnReport } from '../notation/report.ts';
import { seatsOf, usualNames } from '../notation/seats.ts';
import { parseTurn } from '../notation/turn.ts';
import { shuffledDeck } from '../rules/deck.ts';
import type { LaidTile } from '../rules/features.ts';
import { type Game, positionsOf, tileInHand } from '../rules/game.ts';
import {
  afterTurn,
  freeSpots,
  isDiscard,
  isOver,
  meeplesInHand,
  openingsFor,
  type Position,
  type Turn,
  whyIllegal,
} from '../rules/position.ts';
import { createSolver, type Solver } from '../solver/on-demand.ts';
import type { AnnotateResult, Line } from '../solver/solver.ts';
import type { PlayState, Settings } from './state.ts';

/** What stays the same through one game, but for a change of seats. */
interface Deal {
  names: readonly string[];
  readonly seed: number;
  readonly deck: readonly string[];
}

/** A game at the moment when someone has drawn a tile that fits, or at its end. */
interface Step {
  readonly deal: Deal;
  readonly turns: readonly Turn[];
  /** The start, and the position after each turn. */
  readonly positions: readonly Position[];
}

const positionAt = ({ positions }: Step) => positions[positions.length - 1];

function gameAt({ deal: { names, seed, deck }, turns, positions: [{ players, farmers }] }: Step): PlayState['game'] {
  const tile = deck.at(turns.length);
  return { players, farmers, names, seed, turns, ...(tile && { tile }) };
}

const withTurn = (step: Step, turn: Turn): Step => ({
  deal: step.deal,
  turns: [...step.turns, turn],
  positions: [...step.positions, afterTurn(positionAt(step), turn)],
});

function afterDiscards(step: Step): Step {
  const tile = step.deal.deck[step.turns.length];
  const isStuck = tile && openingsFor(positionAt(step), tile).length === 0;
  return isStuck ? afterDiscards(withTurn(step, { tile, discard: true })) : step;
}

/** Every step of a game so far, so that one that is taken up can be undone too. */
function stepsOf({ game: given, players: names, farmers, seed }: Settings): Step[] {
  if (given?.turns.length && names && names.length !== given.players) {
    throw new InputError(`The game is for ${given.players} players. Name that many, not ${names.length}.`);
  }
  const players = names?.length ?? given?.players ?? 2;
  const game = { turns: [], ...given, players, farmers: farmers ?? given?.farmers ?? true };
  const positions = positionsOf(game);
  if (game.tile) tileInHand(positions[game.turns.length], game.tile);
  const chosen = seed ?? given?.seed ?? chooseSeed();
  const deal = { names: names ?? given?.names ?? usualNames(players), seed: chosen, deck: shuffledDeck(game, chosen) };
  const upTo = (count: number) => ({
    deal,
    turns: game.turns.slice(0, count),
    positions: positions.slice(0, count + 1),
  });
  const earlier = game.turns.flatMap((turn, index) => (isDiscard(turn) ? [] : upTo(index)));
  return [...earlier, afterDiscards(upTo(game.turns.length))];
}

const told = (reports: readonly TurnReport[]) =>
  reports.flatMap(({ text, scored }) => [text, ...scored.map((scoring) => `  ${scoring.text}`)]);

export class Session implements Undoable {
  readonly published: Observable<PlayState>;
  readonly #settings: Settings;
  readonly #solver: Solver;
  #history: History<Step>;

  constructor(settings: Settings) {
    const entries = stepsOf(settings);
    this.#history = { entries, index: entries.length - 1 };
    this.#settings = settings;
    this.#solver = settings.solver ?? createSolver();
    this.published = new Observable(this.#snapshot());
  }

  get state(): PlayState {
    return this.published.value;
  }

  /** The tile in hand, provided that the game is still on. */
  tileInHand(): string {
    const { end, game } = this.state;
    if (end) throw new InputError(`The game is over. ${end.text} Type review, new or undo.`);
    return game.tile as string;
  }

  /** The same, provided that a person is to play it. */
  personsTile(): string {
    const [tile, { seats, position }] = [this.tileInHand(), this.state];
    const { name, level } = seats[position.player - 1];
    if (level) throw new InputError(`${name} is to play. Type go to let it.`);
    return tile;
  }

  /** Shows a place for the tile in hand, or takes it back. */
  propose(pending: LaidTile | null): void {
    this.#update({ pending, spots: pending ? freeSpots(this.state.position, pending) : [] });
  }

  /** Takes a person's turn, and then lets the computer take its own. */
  play(turn: Turn, options: EnterOptions): Promise<Reply> {
    const tile = this.personsTile();
    if (turn.tile !== tile) throw new InputError(`The tile in hand is ${tile}, not ${turn.tile}.`);
    return this.letComputerPlay(options, ...this.#take(turn));
  }

  /** Starts another game. Undo leads back to this one. */
  start(settings: Settings): void {
    this.#moveTo(stepsOf(settings).reduce((history, step) => record(history, step), this.#history));
  }

  seat(player: number, name: string): void {
    const { deal } = present(this.#history);
    deal.names = deal.names.with(player - 1, name);
    this.#moveTo(this.#history);
  }

  undo(): boolean {
    if (!this.state.pending) return this.#goTo(this.#nextStop(-1));
    this.propose(null);
    return true;
  }

  redo(): boolean {
    return this.#goTo(this.#nextStop(1));
  }

  /** Goes to the moment after so many turns of the first game, and leaves the rest to redo. */
  goBackTo(taken: number): void {
    this.#goTo(this.#history.entries.findIndex(({ turns }) => turns.length >= taken));
  }

  /** Plays until it is a person's turn. An abort ends the search under way, whose best turn so far is the last. */
  async letComputerPlay({ signal }: EnterOptions, ...messages: string[]): Promise<Reply> {
    const { pace, seconds } = this.#settings;
    for (;;) {
      const { end, seats, position, game } = this.state;
      if (end) return say(...messages, 'The final count:', ...end.scored.map(({ text }) => `  ${text}`), end.text);
      const { name, level } = seats[position.player - 1];
      if (!level) return say(...messages);
      const seed = mix32(mix32(game.seed) + game.turns.length);
      const result = await this.#think(position.player, async (problem) => {
        // The weaker levels answer without a pause, in which alone an abort or a redraw could come.
        await Promise.all([pause(), pace?.(this.state, signal)]);
        return signal?.aborted ? undefined : this.#solver.solve(problem, { level, seconds, seed, signal });
      });
      if (!result) return say(...messages, `Stopped before the turn of ${name}. Type go to play on.`);
      messages.push(...this.#take(parseTurn(result.move)));
    }
  }

  /** Finds the best few turns for the mover, and shows them in the state. */
  async advise(count: number, { signal }: EnterOptions): Promise<Line[]> {
    this.tileInHand();
    const options = { lines: count, seconds: this.#settings.seconds, signal };
    const { lines = [], move } = await this.#think('coach', (problem) => this.#solver.solve(problem, options));
    this.#update({ hint: parseTurn(move), lines, pending: null, spots: [] });
    return lines;
  }

  async review({ signal }: EnterOptions): Promise<AnnotateResult> {
    const review = await this.#think('coach', (problem) => this.#solver.annotate(problem, { signal }));
    this.#update({ review });
    return review;
  }

  /** The solver is given the turns and the tile in hand, and nothing that tells the order of the deck. */
  async #think<Result>(thinking: PlayState['thinking'], search: (problem: Game) => Promise<Result>): Promise<Result> {
    const { players, farmers, turns, tile } = this.state.game;
    this.#update({ thinking });
    try {
      return await search({ players, farmers, turns, tile });
    } finally {
      this.#update({ thinking: null });
    }
  }

  #take(turn: Turn): string[] {
    const step = present(this.#history);
    const reason = whyIllegal(positionAt(step), turn);
    if (reason) throw new InputError(reason);
    this.#moveTo(record(this.#history, afterDiscards(withTurn(step, turn))));
    return told(this.state.log.slice(step.turns.length));
  }

  /** Undo and redo stop at a person's turn, and where a game was left. With no person, they stop at every turn. */
  #nextStop(way: 1 | -1): number | undefined {
    const { entries, index } = this.#history;
    for (let at = index + way; entries[at]; at += way) {
      const [{ deal }, { player, players }] = [entries[at], positionAt(entries[at])];
      const seats = seatsOf({ players, names: deal.names });
      if (!seats[player - 1].level || seats.every(({ level }) => level) || entries[at + 1]?.deal !== deal) return at;
    }
    return undefined;
  }

  #goTo(index: number | undefined): boolean {
    if (index !== undefined) this.#moveTo({ ...this.#history, index });
    return index !== undefined;
  }

  #moveTo(history: History<Step>): void {
    this.#history = history;
    this.published.value = this.#snapshot();
  }

  #update(changes: Partial<PlayState>): void {
    this.published.value = { ...this.state, ...changes };
  }

  #snapshot(): PlayState {
    const step = present(this.#history);
    const { deal, turns, positions } = step;
    const position = positionAt(step);
    const game = gameAt(step);
    const seats = seatsOf(game);
    return {
      version: 1,
      game,
      furthest: gameAt(this.#history.entries.findLast((entry) => entry.deal === deal) as Step),
      position,
      seats,
      supply: seats.map((_, index) => meeplesInHand(position, index + 1)),
      deck: Math.max(0, deal.deck.length - turns.length - 1),
      log: reportTurns(turns, positions, seats),
      openings: game.tile ? openingsFor(position, game.tile) : [],
      pending: null,
      spots: [],
      end: isOver(position) ? countFinally(position, seats) : null,
      thinking: null,
      hint: null,
      lines: [],
      review: null,
      canUndo: this.#nextStop(-1) !== undefined,
      canRedo: this.#nextStop(1) !== undefined,
    };
  }
}
