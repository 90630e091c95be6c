import { InputError } from '../../core/errors.ts';
import { canRedo, canUndo, type History, present, record, redo, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import { type EnterOptions, type Playable, type Reply, say, takeLinesInOrder } from '../../core/play.ts';
import { chooseSeed, createRandom, type Random } from '../../core/random.ts';
import { capitalised } from '../../core/words.ts';
import { formatFen } from '../notation/fen.ts';
import { hasPdnTags } from '../notation/forms.ts';
import { formatMove, parseMove } from '../notation/move.ts';
import { formatPdn } from '../notation/pdn/pdn.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import { parseGame, parseOnePdn } from '../notation/position.ts';
import { currentPosition, playMove, startGame } from '../rules/game.ts';
import { legalMoves } from '../rules/moves.ts';
import { type Colour, initialPosition, type Move, opponent, type Position } from '../rules/position.ts';
import { chooseRuleset } from '../rules/variants.ts';
import { LEVELS, type Level } from '../solver/levels.ts';
import { describeScore } from '../solver/scores.ts';
import type { SolveOptions, Solver } from '../solver/types.ts';
import { type CommandName, choose, HELP, parseCommand } from './commands.ts';
import {
  AGREED_DRAW,
  beforeLastTurn,
  describeEnd,
  endOf,
  engineSide,
  historyOf,
  isEngineToMove,
  type Match,
  resignation,
  restoreMatch,
  saveMatch,
} from './match.ts';
import type { PlayOptions, PlayState } from './state.ts';
import { drawBallot, listMoves, readTurn } from './turns.ts';

export type { PlayOptions, PlayState } from './state.ts';

const HINT_SECONDS = 0.5;
const ENGLISH_ONLY = 'The engine plays English checkers only';

/** A game of checkers that takes lines of text: English against the engine, or any variant between two people. */
export class PlayGame implements Playable<PlayState> {
  readonly #state: Observable<PlayState>;
  readonly #seed: number;
  readonly #random: Random;
  readonly #seconds?: number;
  readonly #enter = takeLinesInOrder((line, options) => this.#obey(line, options));
  #solver?: Pick<Solver, 'solve'>;
  #history: History<Match>;
  #level: Level;
  #bottom: Colour;

  /** The engine never moves unasked: if it is to open, enter `go`. */
  constructor(options: PlayOptions = {}) {
    const saved = options.pdn && restoreMatch(options.pdn);
    const game = saved?.game ?? options.game ?? startGame();
    const engine = [options.engine, saved?.engine].find((side) => side !== undefined);
    const match = {
      game,
      engine: engine === undefined ? opponent(currentPosition(game).turn) : engine,
      conceded: saved?.conceded ?? options.conceded ?? undefined,
      source: options.pdn,
    };
    this.#history = historyOf(match);
    this.#level = choose(LEVELS, options.level ?? saved?.level ?? 'medium', 'level');
    this.#bottom = options.bottom ?? (engineSide(match) === 'white' ? 'black' : 'white');
    this.#seed = options.seed ?? chooseSeed();
    this.#random = createRandom(this.#seed);
    this.#seconds = options.seconds;
    this.#solver = options.solver;
    this.#state = new Observable(this.#snapshot());
  }

  /** A new value after each change. */
  get state(): PlayState {
    return this.#state.value;
  }

  /** Takes a move or a command; `help` lists them. An abort makes the engine play its best so far. */
  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, options);
  }

  /** Calls a listener on each change, so a move shows before the engine replies. Returns how to stop. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#state.subscribe(listener);
  }

  /** The game with its players and result, for `formatPdn`. The option `pdn` takes it up again. */
  toPdn(): PdnGame {
    return saveMatch(this.#match, this.#level);
  }

  get #match(): Match {
    return present(this.#history);
  }

  #snapshot(): PlayState {
    const match = this.#match;
    return {
      game: match.game,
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

  #show(history: History<Match>): void {
    const { engine } = present(history);
    if (engine && engine !== this.#match.engine) this.#bottom = opponent(engine);
    this.#history = history;
    this.#state.value = this.#snapshot();
  }

  /** The position, provided that the game is still on. */
  #inPlay(): Position {
    if (this.state.end) throw new InputError(`The game is over. ${describeEnd(this.state.end)} Type new or undo.`);
    return this.state.position;
  }

  async #think(options: SolveOptions): Promise<{ move: Move; verdict: string }> {
    const { game, position } = this.state;
    this.#state.value = { ...this.state, thinking: true };
    try {
      this.#solver ??= (await import('../solver/solver.ts')).createSolver();
      const result = await this.#solver.solve(game, { ...options, seed: this.#seed + game.moves.length });
      const move = result.move ? parseMove(position, result.move) : legalMoves(position)[0];
      return { move, verdict: describeScore(result) };
    } finally {
      this.#state.value = { ...this.state, thinking: false };
    }
  }

  /** Lets the engine move if it is its turn, and tells of the game's end. Its move is undone with the last. */
  async #carryOn({ signal }: EnterOptions, ...messages: string[]): Promise<Reply> {
    if (isEngineToMove(this.#match)) {
      const { position } = this.state;
      const { move } = await this.#think({ level: this.#level, seconds: this.#seconds, signal });
      const { entries, index } = this.#history;
      this.#show({ entries: entries.with(index, { ...this.#match, game: playMove(this.#match.game, move) }), index });
      messages.push(`${capitalised(position.turn)} plays ${formatMove(position, move)}.`);
    }
    const { end, position } = this.state;
    if (end) return say(...messages, describeEnd(end));
    const moves = legalMoves(position);
    const duty = `${capitalised(position.turn)} must capture: ${listMoves(position, moves)}.`;
    return moves[0].captures.length > 0 ? say(...messages, duty) : say(...messages);
  }

  #advance(match: Match, options: EnterOptions, ...messages: string[]): Promise<Reply> {
    this.#show(record(this.#history, match));
    return this.#carryOn(options, ...messages);
  }

  #load(text: string, options: EnterOptions): Promise<Reply> {
    if (!text) throw new InputError('Say what to load, such as: load B:W21,K30:B1,2');
    const warnings: string[] = [];
    const onWarning = ({ message }: { message: string }) => warnings.push(message);
    const { engine, game } = this.#match;
    if (!hasPdnTags(text)) {
      const loaded = parseGame(text, { variant: game.start.variant, onWarning });
      return this.#advance({ game: loaded, engine }, options, ...warnings);
    }
    const {
      level = this.#level,
      engine: savedEngine = engine,
      ...match
    } = restoreMatch(parseOnePdn(text, { onWarning }));
    this.#level = level;
    return this.#advance({ ...match, engine: savedEngine }, options, ...warnings);
  }

  #changeSide(text: string, options: EnterOptions): Promise<Reply> {
    const side = choose(['black', 'white', 'both'], text, 'side');
    if (side === 'both') return this.#advance({ ...this.#match, engine: null }, options, 'Two people are playing.');
    if (this.state.position.variant !== 'english') throw new InputError(`${ENGLISH_ONLY}. Type: new english`);
    return this.#advance({ ...this.#match, engine: opponent(side) }, options, `You play ${capitalised(side)}.`);
  }

  async #hint({ signal }: EnterOptions): Promise<Reply> {
    const position = this.#inPlay();
    if (position.variant !== 'english') return say(`${ENGLISH_ONLY}, so there is no hint. Type moves for a list.`);
    const { move, verdict } = await this.#think({ level: 'master', seconds: this.#seconds ?? HINT_SECONDS, signal });
    this.#state.value = { ...this.state, hint: move };
    return say(`Hint: ${formatMove(position, move)} (${verdict}).`);
  }

  #travel(history: History<Match>, word: string): Reply {
    if (history === this.#history) return say(`There is nothing to ${word}.`);
    this.#show(history);
    return say();
  }

  readonly #commands: Record<CommandName, (argument: string, options: EnterOptions) => Reply | Promise<Reply>> = {
    moves: () => say(`${capitalised(this.#inPlay().turn)} can play ${listMoves(this.state.position)}.`),
    hint: (_, options) => this.#hint(options),
    undo: () => this.#travel(undo(this.#history), 'undo'),
    redo: () => this.#travel(redo(this.#history), 'redo'),
    back: (_, options) => {
      const earlier = beforeLastTurn(this.#match);
      return earlier ? this.#advance(earlier, options) : say('There is no move of yours to take back.');
    },
    resign: (_, options) => {
      const { turn } = this.#inPlay();
      const loser = this.state.engine ? opponent(this.state.engine) : turn;
      return this.#advance({ ...this.#match, conceded: resignation(loser) }, options);
    },
    draw: (_, options) => {
      this.#inPlay();
      if (this.state.engine) return say('The engine plays on. Only two people can agree a draw.');
      return this.#advance({ ...this.#match, conceded: AGREED_DRAW }, options);
    },
    level: (name) => {
      this.#level = choose(LEVELS, name, 'level');
      this.#state.value = { ...this.state, level: this.#level };
      return say(`The level is ${this.#level}.`);
    },
    side: (side, options) => this.#changeSide(side, options),
    go: (_, options) => this.#carryOn(options),
    flip: () => {
      this.#bottom = opponent(this.#bottom);
      this.#state.value = { ...this.state, bottom: this.#bottom };
      return say();
    },
    new: (variant, options) => {
      const start = initialPosition(variant ? chooseRuleset(variant) : this.state.position);
      const remarks =
        start.variant !== 'english' && this.state.engine ? [`${ENGLISH_ONLY}, so this game is for two people.`] : [];
      return this.#advance({ game: startGame(start), engine: this.#match.engine }, options, ...remarks);
    },
    ballot: async (choice, options) => {
      const { game, title } = await drawBallot(choice, this.#random);
      return this.#advance({ game, engine: this.#match.engine }, options, title);
    },
    load: (text, options) => this.#load(text, options),
    fen: () => say(formatFen(this.state.position)),
    pdn: () => say(formatPdn(this.toPdn()).trimEnd()),
    help: () => say(...HELP),
    exit: () => ({ messages: [], exited: true }),
  };

  #obey(line: string, options: EnterOptions): Reply | Promise<Reply> {
    if (line === '') return say();
    const command = parseCommand(line);
    if (command) return this.#commands[command.name](command.argument, options);
    const position = this.#inPlay();
    if (position.turn === this.state.engine) return say("It is the engine's turn. Type go.");
    return this.#advance({ ...this.#match, game: playMove(this.#match.game, readTurn(position, line)) }, options);
  }
}
