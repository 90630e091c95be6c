// The search: expectimax over the tiles that remain, with move filters as in backgammon programs. Every move is valued
// as it stands; each pass then looks further at fewer of the best. Far from the root a sample of the deck stands in
// for all of it, the same sample for every move. With three tiles or fewer left to draw, the last pass is exact.
import type { Search } from '../../core/search.ts';
import { type Engine, leadOf } from './engine.ts';

/** One future turn. */
interface Ply {
  /** How many draws are sampled. With as many as there are tiles, every type is tried. */
  draws: number;
  /** How many of the best moves with each are followed further. */
  width: number;
}

interface Pass {
  /** How many of the root's best moves are searched, of those within `margin` points of the best. */
  moves: number;
  margin: number;
  plies: Ply[];
}

const ALL = Infinity;
const ply = (draws: number, width = 1): Ply => ({ draws, width });

const PASSES: Pass[] = [
  { moves: 12, margin: 4, plies: [ply(ALL)] },
  { moves: 5, margin: 1.5, plies: [ply(ALL), ply(4)] },
  { moves: 4, margin: 1.2, plies: [ply(ALL), ply(ALL)] },
  { moves: 4, margin: 1, plies: [ply(ALL), ply(ALL), ply(2)] },
  { moves: 8, margin: 2, plies: [ply(ALL, 3), ply(ALL), ply(2)] },
  { moves: 6, margin: 1.5, plies: [ply(ALL, 2), ply(ALL, 2), ply(ALL)] },
];

/** With few tiles left, the passes go to the end of the game and grow wider instead. */
const MOST_TILES_SOLVED = 3;

function passesFor(tilesLeft: number): Pass[] {
  if (tilesLeft > MOST_TILES_SOLVED) return PASSES;
  const toTheEnd = (width: number) => Array.from({ length: tilesLeft }, () => ply(ALL, width));
  const wider =
    tilesLeft > 1 ? [2, 6, 16].map((width) => ({ moves: 4 * width, margin: ALL, plies: toTheEnd(width) })) : [];
  return tilesLeft === 0 ? [] : [...wider, { moves: ALL, margin: ALL, plies: toTheEnd(ALL) }];
}

export interface Candidate {
  readonly move: number;
  /** The mover's expected final lead over the best of the others. */
  score: number;
}

/** Successive multiples of this are spread evenly between whole numbers. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The types to try, and the chance that each stands for. A systematic sample: evenly spaced, from `offset` in 0 to 1. */
function drawsFrom(deck: number[], draws: number, offset: number): Map<number, number> {
  const count = Math.min(draws, deck.length);
  const chances = new Map<number, number>();
  for (let draw = 0; draw < count; draw++) {
    const type = deck[Math.floor(((draw + offset) * deck.length) / count)];
    chances.set(type, (chances.get(type) ?? 0) + 1 / count);
  }
  return chances;
}

export class Expectimax {
  /** Every move of the root, best first. It is sound whenever the search pauses. */
  readonly candidates: Candidate[];
  /** How many turns ahead the best move has been searched, its own included. */
  depth = 1;
  /** Whether the scores are exact. */
  isExact: boolean;
  /** Moves valued. */
  nodes: number;
  readonly #engine: Engine;
  readonly #mover: number;
  #samples = 0;

  /** The engine holds the game, with a tile of this type drawn. */
  constructor(engine: Engine, type: number) {
    this.#engine = engine;
    this.#mover = engine.kernel.mover();
    this.nodes = engine.kernel.valueMoves(type);
    this.candidates = this.#ranked(this.nodes);
    this.isExact = engine.deck().length === 0;
  }

  /** Searches at least `lines` moves in each pass, and one that was `played`. Progress is reported after each pass. */
  *search(lines: number, played?: Candidate): Search<true> {
    const { candidates } = this;
    yield { steps: this.nodes, progress: true };
    const tilesLeft = this.#engine.deck().length;
    for (const { moves, margin, plies } of candidates.length > 0 ? passesFor(tilesLeft) : []) {
      const isClose = ({ score }: Candidate, rank: number) => rank < moves && score >= candidates[0].score - margin;
      const chosen = candidates.filter((each, rank) => rank < lines || each === played || isClose(each, rank));
      // A move that stands alone needs no deeper look once it has a score, unless that look is exact.
      if (chosen.length === 1 && this.depth > 1 && moves !== ALL) continue;
      for (const candidate of chosen) {
        this.#samples = 0;
        const score = leadOf(yield* this.#afterMove(candidate.move, plies), this.#mover);
        // The others move with the best, so that those not yet searched keep their distance from it.
        const shift = score - candidate.score;
        if (candidate === chosen[0]) for (const other of candidates) other.score += shift;
        candidate.score = score;
        candidates.sort((first, second) => second.score - first.score);
      }
      this.depth = 1 + plies.length;
      this.isExact = moves === ALL;
      yield { steps: 0, progress: true };
    }
  }

  #ranked(count: number): Candidate[] {
    const engine = this.#engine;
    const mover = engine.kernel.mover();
    return Array.from({ length: count }, (_, index) => ({
      move: engine.moves[index],
      score: engine.leadAfter(index, mover),
    })).sort((first, second) => second.score - first.score);
  }

  *#afterMove(move: number, plies: Ply[]): Search<never, ArrayLike<number>> {
    const { kernel } = this.#engine;
    kernel.mark();
    kernel.play(move);
    const values = yield* this.#beforeDraw(plies);
    kernel.undo();
    return values;
  }

  /** A chance node: each player's value, averaged over the next tile. */
  *#beforeDraw(plies: Ply[]): Search<never, ArrayLike<number>> {
    const engine = this.#engine;
    const deck = engine.deck();
    if (deck.length === 0) {
      engine.kernel.valuePosition();
      return engine.valuesAfter(0);
    }
    const mean: number[] = [];
    for (const [type, chance] of drawsFrom(deck, plies[0].draws, (++this.#samples * GOLDEN_RATIO) % 1)) {
      engine.kernel.mark();
      engine.kernel.draw(type);
      const values = yield* this.#withTile(type, plies, deck.length === 1);
      engine.kernel.undo();
      for (let player = 0; player < values.length; player++)
        mean[player] = (mean[player] ?? 0) + chance * values[player];
    }
    return mean;
  }

  /** A decision node: each player's value after the move that is best for the mover. */
  *#withTile(type: number, plies: Ply[], isLastTile: boolean): Search<never, ArrayLike<number>> {
    const engine = this.#engine;
    const count = engine.kernel.valueMoves(type);
    if (count === 0) return yield* this.#beforeDraw(plies);
    const mover = engine.kernel.mover();
    const [{ width }, ...further] = plies;
    const isLeaf = further.length === 0 || isLastTile;
    let best: ArrayLike<number> = engine.valuesAfter(engine.bestOf(count));
    const followed = isLeaf ? [] : this.#ranked(count).slice(0, width);
    this.nodes += count;
    yield { steps: count };
    for (const [rank, { move }] of followed.entries()) {
      const values = yield* this.#afterMove(move, further);
      if (rank === 0 || leadOf(values, mover) > leadOf(best, mover)) best = values;
    }
    return best;
  }
}
