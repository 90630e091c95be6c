// The engine's part in an exercise: whether a move is good enough, what to answer, and when enough has been shown.
import { parseMove } from '../../notation/move.ts';
import { currentPosition, type Game, type GameEnd, playMove } from '../../rules/game.ts';
import { legalMoves } from '../../rules/moves.ts';
import {
  type Colour,
  countPieces,
  isSamePosition,
  type Move,
  opponent,
  type Position,
  play,
} from '../../rules/position.ts';
import { rulesOf } from '../../rules/variants.ts';
import { isDecisive, seenFrom } from '../../solver/scores.ts';
import type { Analysis, SolveOptions, Solver } from '../../solver/types.ts';
import type { Aim } from './exercise.ts';

// In hundredths of a man.
/** A move this close to the best is as good. */
const MARGIN = 20;
/** From here up a position counts as won, and one way of winning is as good as another. */
export const WINNING = 150;
/** A move that falls short by less than this is searched again before it is refused. */
const DOUBTFUL = 200;
/** A draw has been held after so many of the player's moves: the further behind, the more it takes. */
const HELD = [
  { moves: 8, least: -100 },
  { moves: 16, least: -200 },
];
/** Or after this many, if they have won the pieces back. */
const MOVES_TO_LEVEL = 3;

/** An answer is given in this share of the time for judging. */
const ANSWER_SHARE = 0.4;

export const isAsGood = (score: number, best: number): boolean => score >= Math.min(best - MARGIN, WINNING);

type Value = Pick<Analysis, 'score' | 'outcome'>;

/** What a move and the best move are worth, to the side that plays them. */
export interface Comparison {
  played: Value;
  best: Value;
}

const isSettled = ({ score, outcome }: Value) => outcome !== null || isDecisive(score);

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** The value of a position to the side that has just moved. */
export const valueBefore = ({ score, outcome }: Value): Value => ({
  score: seenFrom(1, 0 - score),
  outcome: outcome && OPPOSITE[outcome],
});

export const leadsToSame = (position: Position, one: Move, other: Move): boolean =>
  isSamePosition(play(position, one), play(position, other));

export type Limits = Pick<SolveOptions, 'seconds' | 'depth'>;

export class Judge {
  readonly #solver: Pick<Solver, 'solve'>;
  readonly #limits: Limits;
  #ahead?: { game: Game; analysis: Promise<Analysis>; controller: AbortController };

  constructor(solver: Pick<Solver, 'solve'>, limits: Limits) {
    this.#solver = solver;
    this.#limits = limits;
  }

  /** Starts to score every move, so that the work is done while the player thinks. */
  thinkAhead(game: Game): Promise<Analysis> {
    if (this.#ahead?.game === game) return this.#ahead.analysis;
    this.forget();
    const controller = new AbortController();
    const analysis = this.#solver.solve(game, { ...this.#limits, lines: 'all', signal: controller.signal });
    // Whoever needs the analysis meets its failure, and the next to ask tries again.
    analysis.catch(() => this.#ahead?.analysis === analysis && this.forget());
    this.#ahead = { game, analysis, controller };
    return analysis;
  }

  forget(): void {
    this.#ahead?.controller.abort();
    this.#ahead = undefined;
  }

  /** Every move with its score. Like each search here, it throws if it is stopped. */
  async analyse(game: Game, signal?: AbortSignal): Promise<Analysis> {
    signal?.throwIfAborted();
    const forget = () => this.forget();
    signal?.addEventListener('abort', forget);
    const analysis = await this.thinkAhead(game).finally(() => signal?.removeEventListener('abort', forget));
    signal?.throwIfAborted();
    return analysis;
  }

  async #search(game: Game, share: number, signal?: AbortSignal, lines?: 'all'): Promise<Analysis> {
    const { seconds, depth } = this.#limits;
    const analysis = await this.#solver.solve(game, { seconds: seconds && seconds * share, depth, lines, signal });
    signal?.throwIfAborted();
    return analysis;
  }

  /** The best line. A search for one move goes deeper than one for all, and a win that is not seen yet gets longer. */
  async best(game: Game, aim: Aim | undefined, signal?: AbortSignal): Promise<Analysis> {
    const first = await this.analyse(game, signal);
    if (isSettled(first) || (first.score >= WINNING && aim === 'win')) return first;
    return this.#search(game, aim === 'win' ? 2 : 1, signal);
  }

  async compare(game: Game, move: Move, aim: Aim | undefined, signal?: AbortSignal): Promise<Comparison> {
    const position = currentPosition(game);
    const isPlayed = (text: string | null) => text !== null && leadsToSame(position, parseMove(position, text), move);
    const first = await this.analyse(game, signal);
    const played = first.lines?.find((line) => isPlayed(line.move));
    if (played) {
      const isSure = isAsGood(played.score, first.score)
        ? aim !== 'win' || played.score >= WINNING || first.lines?.length === 1
        : isSettled(played) || Math.min(first.score, WINNING) - played.score >= DOUBTFUL;
      if (isSure || (isSettled(first) && isSettled(played))) return { played, best: first };
    }
    const best = await this.best(game, aim, signal);
    if (isPlayed(best.move)) return { played: best, best };
    return { played: valueBefore(await this.#search(playMove(game, move), 1, signal)), best };
  }

  /** The engine's answer, in a game that is not over. */
  async answer(game: Game, signal?: AbortSignal): Promise<Analysis & { chosen: Move }> {
    const position = currentPosition(game);
    const analysis = await this.#search(game, ANSWER_SHARE, signal);
    const isTabledDraw = analysis.outcome === 'draw' && analysis.depth === 0;
    const testing = isTabledDraw ? await this.#mostTesting(game, signal) : undefined;
    return { ...analysis, chosen: testing ?? parseMove(position, analysis.move as string) };
  }

  /** To the tables all drawing moves are alike. The one that tests the player leaves the most ways to go wrong. */
  async #mostTesting(game: Game, signal?: AbortSignal): Promise<Move | undefined> {
    const position = currentPosition(game);
    const { lines = [] } = await this.#search(game, ANSWER_SHARE, signal, 'all');
    let chosen: { move: Move; share: number } | undefined;
    for (const line of lines.filter(({ outcome }) => outcome === 'draw')) {
      const move = parseMove(position, line.move);
      const { lines: replies = [] } = await this.#search(playMove(game, move), ANSWER_SHARE / 4, signal, 'all');
      const share = replies.filter(({ outcome }) => outcome === 'loss').length / Math.max(1, replies.length);
      if (!chosen || share > chosen.share) chosen = { move, share };
    }
    return chosen?.move;
  }
}

export type Outcome = 'reached' | 'missed';

export const outcomeAtEnd = ({ winner }: GameEnd, side: Colour, aim: Aim): Outcome =>
  winner === side || (winner === null && aim !== 'win') ? 'reached' : 'missed';

/**
 * Whether an exercise is over, with the engine to move. Like a book, it stops a win once the other side has lost a
 * piece and is behind, and a draw once it has been held for a while. `value` is the position's to the player.
 */
export function outcomeOf(game: Game, side: Colour, aim: Aim, value: Value): Outcome | undefined {
  if (aim === 'best') return 'reached';
  const now = currentPosition(game);
  const moves = Math.ceil(game.moves.length / 2);
  const theirs = countPieces(now, opponent(side));
  const lead = countPieces(now, side) - theirs;
  const isQuiet = legalMoves(now)[0].captures.length === 0;
  const hasGained = isQuiet && theirs < countPieces(game.start, opponent(side)) && !rulesOf(now).noMoveWins;
  if (aim === 'win') {
    if (value.score >= WINNING) return hasGained && lead > 0 ? 'reached' : undefined;
    // An estimate is no reason to give up: the player may see further than the engine.
    return isSettled(value) ? 'missed' : undefined;
  }
  if (isSettled(value) && value.score < 0) return 'missed';
  const isLevel = hasGained && lead >= 0 && moves >= MOVES_TO_LEVEL && value.score >= -MARGIN;
  const isHeld = isQuiet && HELD.some((held) => moves >= held.moves && value.score > held.least);
  return isLevel || isHeld ? 'reached' : undefined;
}
