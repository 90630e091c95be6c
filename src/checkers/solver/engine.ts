// One variant's engine: its kernel, weights and tables, and how one call of `solve` uses them.
import { chooseSeed, createRandom, type Random } from '../../core/random.ts';
import { drive, type Search } from '../../core/search.ts';
import type { TableStore } from '../../core/tables.ts';
import { WIN } from '../../kernels/checkers/constants.ts';
import { formatMove } from '../notation/move.ts';
import { type Game, type GameEnd, gameEnd } from '../rules/game.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import { countPieces, initialPosition, isSameMove, isSamePosition, type Position, play } from '../rules/position.ts';
import type { Ruleset } from '../rules/variants.ts';
import { bestLine, bestLineInGame } from './endgame/best-play.ts';
import {
  bytesOf,
  mostPieces,
  piecesOf,
  provenPieces,
  type Slice,
  sliceHolding,
  slicesAfter,
} from './endgame/slices.ts';
import { Tablebase } from './endgame/tablebase.ts';
import { Kernel } from './kernel.ts';
import { type Handicap, type Plan, planSearch } from './levels.ts';
import { isDecisive, pliesOf, seenFrom } from './scores.ts';
import { Deepening } from './search/deepening.ts';
import { bareRoot, isCutShort, onceMoreDraws, type Root, rootAfter, rootOf, type Variation } from './search/root.ts';
import type { Analysis, MoveAnalysis, SolveOptions, SolveResult } from './types.ts';
import { installWeights, loadWeights } from './weights.ts';

/** An opponent that has one move looks only far enough to give a score. */
const FORCED_DEPTH = 8;
/** A master varies its first moves, among the best few that are no more than `margin` behind. */
const OPENING = { plies: 6, moves: 3, margin: 6, temperature: 3 };
/** Programs rely on these English tables being built under any limit. They take about a second. */
const ALWAYS_BUILT = 4;
/** By the pieces of a slice, the most pieces of a position whose search is worth reading it for. */
const WORTH_READING = [0, 0, 64, 64, 64, 14, 8];
/** A timed search reads no more tables than this, and as much again for each second that it has. */
const BYTES_READ = 200e6;
const MOST_BYTES_READ = 1e9;

function describeMove(start: Position, { score, line, isProven }: Variation): MoveAnalysis {
  let position = start;
  const written = line.map((move) => {
    const text = formatMove(position, move);
    position = play(position, move);
    return text;
  });
  const outcome = score === 0 ? 'draw' : score > 0 ? 'win' : 'loss';
  const plies = isProven && isDecisive(score) ? pliesOf(score) : null;
  return { move: written[0], score, outcome: isProven ? outcome : null, plies, line: written };
}

/** Each path of a capture is a legal move of its own, though the engine weighs only one for each result. */
function withEveryPath(position: Position, variations: Variation[]): Variation[] {
  const captures = legalMoves(position).filter((move) => move.captures.length > 1);
  return variations.flatMap((variation) => {
    const [first, ...rest] = variation.line;
    const others = captures.filter(
      (move) => !isSameMove(move, first) && isSamePosition(play(position, move), play(position, first)),
    );
    return [variation, ...others.map((move) => ({ ...variation, line: [move, ...rest] }))];
  });
}

/** Samples a move from a softmax of the scores, by the Gumbel-max trick. A forced result is never misjudged. */
function sample(variations: Variation[], temperature: number, random: Random): Variation {
  const noisy = variations.map(({ score }) =>
    isDecisive(score) ? score : score - temperature * Math.log(-Math.log(random.fraction() || 0.5)),
  );
  return variations[noisy.indexOf(Math.max(...noisy))];
}

/**
 * A weaker level plays as people do: it weighs every move, but looks only a little way ahead, misjudges by a little,
 * and now and then forgets to ask what the reply could take.
 */
function chooseWithHandicap(search: Deepening, { temperature, oversight }: Handicap, random: Random): Variation {
  const glance = (candidate: Variation) => ({
    score: search.glance(candidate),
    line: candidate.line.slice(0, 1),
    isProven: false,
  });
  return sample(random.fraction() < oversight ? search.candidates.map(glance) : search.candidates, temperature, random);
}

function varyOpening({ candidates }: Deepening, random: Random): Variation {
  const close = candidates.filter(({ score }) => score >= candidates[0].score - OPENING.margin);
  return sample(close, OPENING.temperature, random);
}

const isOpening = ({ start, moves }: Game) =>
  moves.length < OPENING.plies && isSamePosition(start, initialPosition(start));

/** One call of `solve`. */
class Task {
  readonly root: Root;
  readonly position: Position;
  /** A position with no moves before it has its value in theory, and a game that under the draw rules. */
  readonly isBare: boolean;
  /** How many moves are to be scored. */
  readonly lines: number | undefined;
  start = performance.now();

  constructor(game: Game, { lines }: SolveOptions) {
    this.root = rootOf(game);
    this.position = this.root.position;
    this.isBare = game.moves.length === 0;
    this.lines = lines === 'all' ? Infinity : lines;
  }

  analysis(chosen: Variation, all: Variation[], { depth, nodes } = { depth: 0, nodes: 0 }): Analysis {
    const { move = null, score, outcome, plies, line } = describeMove(this.position, chosen);
    const ms = Math.round((performance.now() - this.start) * 100) / 100;
    const within = isDecisive(score) ? pliesOf(score) : null;
    const analysis = { move, score, depth, nodes, ms, line, outcome, plies, within };
    if (this.lines === undefined) return analysis;
    const listed = withEveryPath(this.position, all).slice(0, this.lines);
    return { ...analysis, lines: listed.map((variation) => describeMove(this.position, variation)) };
  }

  afterEnd({ winner }: GameEnd): Analysis {
    const score = winner === null ? 0 : winner === this.position.turn ? WIN : -WIN;
    return this.analysis({ score, line: [], isProven: true }, []);
  }

  /** Undefined where the draw rules overrule the tables, and a search has to do without them. */
  lookUp(tables: Tablebase): Analysis | undefined {
    this.start = performance.now();
    const bestFrom = (root: Root) =>
      this.isBare ? bestLine(tables, bareRoot(root.position)) : bestLineInGame(tables, root);
    const best = bestFrom(this.root);
    if (!best) return undefined;
    const all = [best];
    for (const move of this.lines === undefined ? [] : withoutDuplicates(legalMoves(this.position))) {
      if (isSamePosition(play(this.position, move), play(this.position, best.line[0]))) continue;
      const reply = bestFrom(rootAfter(this.root, move));
      if (!reply) return undefined;
      all.push({ ...reply, score: seenFrom(1, 0 - reply.score), line: [move, ...reply.line] });
    }
    return this.analysis(
      best,
      all.sort((one, other) => other.score - one.score),
    );
  }

  /** Deepens until the moves that are asked for are proven or `depth` is done, and reports each depth. */
  *deepen(search: Deepening, depth: number, count: number, proves: boolean): Search<Analysis> {
    do {
      yield* search.deepen(count);
      if (proves) yield* search.prove();
      // The prover knows no draw rules.
      for (const candidate of search.candidates) {
        candidate.isProven &&= this.isBare || candidate.score === 0 || !isCutShort(this.root, candidate.line);
      }
      yield { steps: 0, progress: this.analysis(search.candidates[0], search.candidates, search) };
    } while (search.depth < depth && !search.candidates.every(({ isProven }) => isProven));
  }
}

export class Engine {
  readonly kernel: Kernel;
  readonly tables: Tablebase;
  readonly #ruleset: Ruleset;
  #canEvaluate = false;

  constructor(ruleset: Ruleset, store?: TableStore) {
    this.#ruleset = ruleset;
    this.kernel = new Kernel(ruleset);
    this.tables = new Tablebase(this.kernel, store);
    this.kernel.exports.clearHistory();
  }

  /** Evaluates by material alone, so that a match can show what the weights add. */
  countMaterial(man: number, king: number): void {
    this.kernel.exports.setEvaluation(man, king, 1);
    this.#canEvaluate = true;
  }

  async #loadWeights(): Promise<void> {
    if (!this.#canEvaluate) installWeights(this.kernel, this.#ruleset, await loadWeights(this.#ruleset.variant));
    this.#canEvaluate = true;
  }

  /** Builds or reads the tables that this search is to use, and returns them. */
  async #loadTables(position: Position, plan: Plan, options: SolveOptions): Promise<Slice[]> {
    const { variant } = position;
    const pieces = countPieces(position);
    const isLimited = plan.isRepeatable || options.seconds !== undefined;
    const built = isLimited ? (variant === 'english' ? ALWAYS_BUILT : 0) : provenPieces(variant);
    const isInTables = sliceHolding(position) !== undefined;
    if (isInTables && pieces <= built && !options.level) {
      const slices = slicesAfter(position, pieces);
      return (await this.tables.load(slices, options)) ? slices : [];
    }
    if (plan.isRepeatable) return [];
    let bytesLeft = isInTables ? Infinity : Math.min(BYTES_READ * (1 + plan.seconds), MOST_BYTES_READ);
    const slices = slicesAfter(position, mostPieces(variant)).filter((slice) => {
      bytesLeft -= bytesOf(slice);
      return bytesLeft >= 0 && pieces <= WORTH_READING[piecesOf(slice)];
    });
    await this.tables.read(slices);
    return slices;
  }

  async solve(game: Game, options: SolveOptions): Promise<SolveResult> {
    const task = new Task(game, options);
    const { position, root } = task;
    const end = gameEnd(game);
    if (end) return { ...task.afterEnd(end), ended: 'done' };
    const plan = planSearch(options);
    const slices = await this.#loadTables(position, plan, options);
    const isInTables = sliceHolding(position) && slices.length > 0 && slices.every((slice) => this.tables.holds(slice));
    const known = isInTables && task.lookUp(this.tables);
    if (known) return { ...known, ended: 'done' };

    await this.#loadWeights();
    const { fitTable, clearTable, clearHistory } = this.kernel.exports;
    fitTable(plan.expectedNodes);
    // Earlier searches knew nothing of a position that could now draw by coming up again.
    if (plan.isRepeatable || onceMoreDraws(root).length > 0) {
      clearTable();
      clearHistory();
    }
    task.start = performance.now();
    const tablePieces = isInTables ? countPieces(position) - 1 : slices.length > 0 ? this.tables.pieces : 0;
    return this.#search(task, new Deepening(this.kernel, root, tablePieces), plan, options, isOpening(game));
  }

  async #search(
    task: Task,
    search: Deepening,
    plan: Plan,
    options: SolveOptions,
    isEarly: boolean,
  ): Promise<SolveResult> {
    const { handicap } = plan;
    const varies = options.level && !handicap && isEarly && task.lines === undefined;
    const count = handicap ? Infinity : varies ? OPENING.moves : (task.lines ?? 1);
    const depth = options.level && search.moves.length === 1 ? Math.min(plan.depth, FORCED_DEPTH) : plan.depth;
    const { ended } = await drive(task.deepen(search, depth, count, !handicap), { ...options, seconds: plan.seconds });
    const resultOf = (chosen: Variation) => ({ ...task.analysis(chosen, search.candidates, search), ended });
    if (!handicap && !varies) return resultOf(search.candidates[0]);
    const seed = options.seed ?? chooseSeed();
    const random = createRandom(seed);
    return { ...resultOf(handicap ? chooseWithHandicap(search, handicap, random) : varyOpening(search, random)), seed };
  }
}
