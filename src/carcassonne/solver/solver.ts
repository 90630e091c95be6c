// The opponent and the coach: the best turns with a tile, a weaker level's choice, and the review of a game.
import { createQueue } from '../../core/queue.ts';
import { chooseSeed, createRandom, type Random } from '../../core/random.ts';
import { drive, type Ending, type SearchOptions } from '../../core/search.ts';
import { formatTurn } from '../notation/turn.ts';
import { type Game, positionsOf, tileInHand } from '../rules/game.ts';
import { isDiscard, type Placing } from '../rules/position.ts';
import { Engine, leadOf, moveOf, turnOf, typeNumber } from './engine.ts';
import { type Candidate, Expectimax } from './expectimax.ts';
import type { Level } from './levels.ts';
import weights from './weights.json' with { type: 'json' };

/** The levels below master look no further than their own turn, and misjudge it: the softmax temperature, in points. */
const TEMPERATURES: Record<Level, number | undefined> = {
  beginner: 3,
  easy: 1.4,
  medium: 0.85,
  hard: 0.45,
  master: undefined,
};

/** A turn, and what it is worth. */
export interface Line {
  move: string;
  /** The mover's expected final lead over the best of the others, in points. */
  score: number;
}

/** What the engine makes of a position. */
export interface Analysis extends Line {
  /** The best turns, best first, if they were asked for. */
  lines?: Line[];
  /** How many turns ahead it looked, this one included. */
  depth: number;
  /** Whether the score is exact, as it can be for the last few tiles. */
  exact: boolean;
  /** How many turns it valued. */
  nodes: number;
  ms: number;
}

/** With no limit, a search takes one second at most. `steps` counts nodes. */
export interface SolveOptions extends SearchOptions<Analysis> {
  /** The tile in hand; by default the game's. */
  tile?: string;
  /** Plays as an opponent of this strength. `seed` fixes its slips. */
  level?: Level;
  /** Scores this many of the best turns. */
  lines?: number;
}

/** The last analysis of a search, and why the search ended. */
export interface SolveResult extends Analysis {
  ended: Ending;
  /** The seed of a level that makes random choices. */
  seed?: number;
}

/** A turn that gave points away. */
export interface Mistake {
  /** Its place in the game, from 1. */
  turn: number;
  player: number;
  move: string;
  /** For a loss of at least 2, 4 and 8 points. */
  mark: '?!' | '?' | '??';
  /** How much less its player could expect to lead by. */
  loss: number;
  score: number;
  best: Line;
}

/** The limits are for each turn. With none, the review is the same on every machine. */
export type AnnotateOptions = SearchOptions<{ turn: number; turns: number }>;

/** A game's review. */
export interface AnnotateResult {
  mistakes: Mistake[];
  /** The points that each player gave away in all. */
  losses: number[];
  /** `stopped` if the signal cut it short. */
  ended: Ending;
}

const DEFAULT_SECONDS = 1;
const REVIEW_STEPS = 40_000;
const MARKS = [
  ['??', 8],
  ['?', 4],
  ['?!', 2],
] as const;

// Adding 0 turns −0 into 0.
const rounded = (points: number) => Math.round(points * 100) / 100 + 0;
const lineOf = ({ move, score }: Candidate): Line => ({ move: formatTurn(turnOf(move)), score: rounded(score) });

/** By the Gumbel-max trick, a draw from the softmax of the scores. */
function misjudged(candidates: Candidate[], temperature: number, random: Random): Candidate {
  const seen = candidates.map(({ score }) => score - temperature * Math.log(-Math.log(random.fraction())));
  return candidates[seen.indexOf(Math.max(...seen))];
}

function startSearch(engine: Engine, game: Game, tile: string): Expectimax {
  engine.setUp(game, game.turns);
  engine.kernel.draw(typeNumber(tile));
  return new Expectimax(engine, typeNumber(tile));
}

async function solveWith(engine: Engine, game: Game, options: SolveOptions): Promise<SolveResult> {
  const started = performance.now();
  const { level, lines, steps, signal, onProgress } = options;
  const position = positionsOf(game)[game.turns.length];
  const tile = tileInHand(position, options.tile ?? game.tile);
  const search = startSearch(engine, game, tile);
  const { candidates } = search;
  const analysis = (chosen: Line, all = candidates.slice(0, lines).map(lineOf)): Analysis => ({
    ...chosen,
    ...(lines !== undefined && { lines: all }),
    depth: search.depth,
    exact: search.isExact,
    nodes: search.nodes,
    ms: rounded(performance.now() - started),
  });

  if (candidates.length === 0) {
    engine.kernel.valuePosition();
    const score = rounded(leadOf(engine.valuesAfter(0), position.player - 1));
    const discard = { move: formatTurn({ tile, discard: true }), score };
    return { ...analysis(discard, [discard]), ended: 'done' };
  }
  const temperature = level && TEMPERATURES[level];
  if (temperature) {
    const seed = options.seed ?? chooseSeed();
    return { ...analysis(lineOf(misjudged(candidates, temperature, createRandom(seed)))), ended: 'done', seed };
  }
  const limit = options.seconds ?? (steps === undefined ? DEFAULT_SECONDS : Infinity);
  const { ended } = await drive(search.search(lines ?? 1), {
    seconds: Math.max(0, limit - (performance.now() - started) / 1000),
    steps,
    signal,
    onProgress: onProgress && (() => onProgress(analysis(lineOf(candidates[0])))),
  });
  return { ...analysis(lineOf(candidates[0])), ended };
}

/** The engine lists a feature once, though a tile may have two parts of it; so a turn is found by what it does. */
function candidateFor(engine: Engine, { candidates }: Expectimax, turn: Placing): Candidate {
  const move = moveOf(turn);
  const known = candidates.find((candidate) => candidate.move === move);
  if (known) return known;
  const mover = engine.kernel.mover();
  engine.kernel.mark();
  engine.kernel.play(move);
  engine.kernel.valuePosition();
  engine.kernel.undo();
  candidates.push({ move, score: leadOf(engine.valuesAfter(0), mover) });
  return candidates[candidates.length - 1];
}

async function annotateWith(engine: Engine, game: Game, options: AnnotateOptions): Promise<AnnotateResult> {
  const { seconds, steps = seconds === undefined ? REVIEW_STEPS : undefined, signal, onProgress } = options;
  const positions = positionsOf(game);
  const mistakes: Mistake[] = [];
  const losses = new Array<number>(game.players).fill(0);
  for (const [index, turn] of game.turns.entries()) {
    onProgress?.({ turn: index + 1, turns: game.turns.length });
    if (isDiscard(turn)) continue;
    const search = startSearch(engine, { ...game, turns: game.turns.slice(0, index) }, turn.tile);
    const played = candidateFor(engine, search, turn);
    const { ended } = await drive(search.search(1, played), { seconds, steps, signal });
    if (ended === 'stopped') return { mistakes, losses, ended };
    const [best] = search.candidates;
    const { player } = positions[index];
    const loss = rounded(Math.max(0, best.score - played.score));
    losses[player - 1] = rounded(losses[player - 1] + loss);
    const [mark] = MARKS.find(([, least]) => loss >= least) ?? [];
    const move = formatTurn(turn);
    if (mark)
      mistakes.push({ turn: index + 1, player, move, mark, loss, score: rounded(played.score), best: lineOf(best) });
  }
  return { mistakes, losses, ended: 'done' };
}

/** Trusts its arguments. The library's own `createSolver` checks them, and then loads this one. */
export function createSolver() {
  const enqueue = createQueue();
  let engine: Engine | undefined;
  const withEngine = <Result>(work: (engine: Engine) => Promise<Result>) =>
    enqueue(() => {
      engine ??= new Engine(weights);
      return work(engine);
    });
  return {
    solve: (game: Game, options: SolveOptions = {}) => withEngine((engine) => solveWith(engine, game, options)),
    annotate: (game: Game, options: AnnotateOptions = {}) =>
      withEngine((engine) => annotateWith(engine, game, options)),
  };
}
