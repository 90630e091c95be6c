// Beam search: breadth-first, keeping at each depth only the boards that the evaluation scores best. Its time is linear
// in the width and the depth. It may miss the shortest solution or the goal itself, so a reduction finishes its walk.

import { mix32 } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import { neighboursOf, type Puzzle, Walk } from '../puzzle.ts';
import * as evaluating from './evaluation.ts';

// V8 folds a module's own constants into hot code, but not imported ones.
const { MOST_CELLS, SPOTS } = evaluating;

const WIDEST_BEAM = 2 ** 18;
const LEVEL_WORDS = 2 ** 21;

// A candidate is a move from a kept board, as these words. The move is the board's number above the blank's direction.
const MOVE = 0;
const SCORE = 1;
const HASH = 2;
const CANDIDATE = 3;

const HISTOGRAM_SIZE = 1024;
const NO_DIRECTION = -1;
const GOAL_HASH = 0;
const NO_SCORE = 2 ** 29;

const boardWordsFor = (cells: number) => (cells + 3) >> 2;
export const widestBeamFor = (cells: number): number =>
  Math.min(WIDEST_BEAM, Math.floor(LEVEL_WORDS / boardWordsFor(cells)));

type BeamLevel = ReturnType<typeof createBeamLevel>;

/**
 * One depth of the beam, and the step to the next, for one search at a time. A move is scored without being made, and
 * only those that are kept get a board: its tiles by cell and then its spots by tile, in bytes. The arrays suit the
 * widest beam, since pages that are never touched cost nothing.
 */
function createBeamLevel() {
  const evaluation = new evaluating.Evaluation();
  // As constants of this closure, the arrays are compiled in by address, which halves the cost of a move.
  const { tileChanges, pairChanges, conflictCosts, partners, neighbours, spots, cellsBySpot, lines } = evaluation;
  const boards = new BigInt64Array(2 * LEVEL_WORDS);
  const bytes = new Uint8Array(boards.buffer);
  const candidates = new Int32Array((3 * WIDEST_BEAM + 1) * CANDIDATE);
  const kept = new Int32Array((WIDEST_BEAM + 1) * CANDIDATE);
  const histogram = new Int32Array(HISTOGRAM_SIZE);
  const seen = new Int32Array(4 * WIDEST_BEAM);
  const keys = new Int32Array(MOST_CELLS * MOST_CELLS).map((_, index) => mix32(index + 1));
  const level = {
    width: 0,
    height: 0,
    blank: 0,
    cells: 0,
    beamWidth: 0,
    seenMask: 0,
    /** In words: this level's boards are in one half of the memory, and their parents in the other. */
    boardsAt: 0,
    candidateCount: 0,
    histogramBase: 0,
    bestScore: 0,
    bestIndex: 0,
    goalIndex: 0,
  };

  /** The linear conflicts that a tile in `cell` has with the other tiles of its home line. */
  function countConflicts(tilesAt: number, tile: number, cell: number, isRow: boolean): number {
    const { width, height, blank } = level;
    const linesAt = isRow ? MOST_CELLS : 0;
    const line = lines[linesAt + tile];
    const stride = isRow ? 1 : width;
    let conflicts = 0;
    let at = isRow ? Math.imul(line, width) : line;
    for (let left = isRow ? width : height; left > 0; left--, at = (at + stride) | 0) {
      const other = bytes[(tilesAt + at) | 0];
      const belongs = +(lines[linesAt + other] === line) & +(other !== blank);
      conflicts = (conflicts + (belongs & (Math.imul(other - tile, at - cell) >>> 31))) | 0;
    }
    return conflicts;
  }

  function changeOfPairs(spotsAt: number, tile: number, direction: number): number {
    const sides = partners[tile];
    const at = (direction * 8 * SPOTS + SPOTS - bytes[(spotsAt + tile) | 0]) | 0;
    return (
      pairChanges[(at + bytes[(spotsAt + (sides & 255)) | 0]) | 0] +
      pairChanges[(at + 2 * SPOTS + bytes[(spotsAt + ((sides >> 8) & 255)) | 0]) | 0] +
      pairChanges[(at + 4 * SPOTS + bytes[(spotsAt + ((sides >> 16) & 255)) | 0]) | 0] +
      pairChanges[(at + 6 * SPOTS + bytes[(spotsAt + (sides >> 24)) | 0]) | 0]
    );
  }

  function scoreMoves(index: number, tilesAt: number, to: number, backward: number, score: number, hash: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const from = neighbours[to * 4 + direction];
      if (from < 0 || direction === backward) continue;
      const tile = bytes[(tilesAt + from) | 0];
      let next = (score + tileChanges[(tile * MOST_CELLS + from) * 4 + direction]) | 0;
      next = (next + changeOfPairs((tilesAt + level.cells) | 0, tile, direction)) | 0;
      const changesRow = direction === 0 || direction === 3;
      const linesAt = changesRow ? MOST_CELLS : 0;
      const home = lines[linesAt + tile];
      const enters = home === lines[linesAt + to];
      if (enters || home === lines[linesAt + from]) {
        const cost = Math.imul(
          countConflicts(tilesAt, tile, enters ? to : from, changesRow),
          conflictCosts[linesAt + home],
        );
        next = (enters ? next + cost : next - cost) | 0;
      }
      const at = level.candidateCount++ * CANDIDATE;
      candidates[at + MOVE] = (index << 2) | direction;
      candidates[at + SCORE] = next;
      candidates[at + HASH] = hash ^ keys[tile * MOST_CELLS + to] ^ keys[tile * MOST_CELLS + from];
      histogram[Math.max(0, Math.min((next - level.histogramBase) | 0, HISTOGRAM_SIZE - 1))]++;
    }
  }

  return {
    start(puzzle: Puzzle, beamWidth: number): void {
      const { width, height, blank, tiles } = puzzle;
      const cells = tiles.length;
      const seenMask = -1 >>> Math.clz32(Math.max(4 * beamWidth, 4096) - 1);
      // A field that once held a double would stay one, and slow all that reads it.
      const sizes = { width, height, blank, cells, beamWidth, seenMask };
      for (const [name, size] of Object.entries(sizes)) level[name as keyof typeof sizes] = size | 0;
      Object.assign(level, { boardsAt: 0, candidateCount: 0, histogramBase: -(HISTOGRAM_SIZE >> 1) });
      evaluation.prepare(puzzle);
      seen.fill(~GOAL_HASH, 0, seenMask + 1);
      histogram.fill(0);
      bytes.set(tiles);
      let hash = GOAL_HASH;
      for (const [cell, tile] of tiles.entries()) {
        bytes[cells + tile] = spots[cell];
        if (tile !== blank) hash ^= keys[tile * MOST_CELLS + cell] ^ keys[tile * MOST_CELLS + tile];
      }
      scoreMoves(0, 0, tiles.indexOf(blank), NO_DIRECTION, 0, hash);
    },

    /** Keeps the best candidates whose Zobrist hash is new, and counts them. A histogram of scores gives the cut-off. */
    select(): number {
      const { beamWidth, seenMask, candidateCount } = level;
      let cut = 0;
      let ties = beamWidth;
      for (; cut < HISTOGRAM_SIZE - 1 && histogram[cut] < ties; cut++) ties -= histogram[cut];
      const limit = level.histogramBase + cut;
      let count = 0;
      let bestScore = NO_SCORE;
      level.goalIndex = -1;
      for (let at = 0; at < candidateCount * CANDIDATE && count < beamWidth; at += CANDIDATE) {
        const score = candidates[at + SCORE];
        if (score > limit || (score === limit && ties-- <= 0)) continue;
        const hash = candidates[at + HASH];
        if (seen[hash & seenMask] === hash) continue;
        seen[hash & seenMask] = hash;
        if (hash === GOAL_HASH) level.goalIndex = count;
        if (score < bestScore) {
          bestScore = score;
          level.bestIndex = count;
        }
        kept[count * CANDIDATE + MOVE] = candidates[at + MOVE];
        kept[count * CANDIDATE + SCORE] = score;
        kept[count++ * CANDIDATE + HASH] = hash;
      }
      level.bestScore = bestScore;
      level.histogramBase = bestScore - (HISTOGRAM_SIZE >> 2);
      level.candidateCount = 0;
      level.boardsAt ^= LEVEL_WORDS;
      histogram.fill(0);
      return count;
    },

    /** Makes some of the kept moves, notes them in `moves`, and scores the moves that may follow. */
    expand(first: number, end: number, moves: Int32Array): void {
      const { boardsAt, cells, blank } = level;
      const boardWords = boardWordsFor(cells);
      for (let index = first; index < end; index++) {
        const at = index * CANDIDATE;
        const move = kept[at + MOVE];
        moves[index] = move;
        const source = ((boardsAt ^ LEVEL_WORDS) + Math.imul(move >> 2, boardWords)) | 0;
        const target = (boardsAt + Math.imul(index, boardWords)) | 0;
        for (let word = 0; word < boardWords; word++) boards[(target + word) | 0] = boards[(source + word) | 0];
        const tilesAt = target << 3;
        const spotsAt = (tilesAt + cells) | 0;
        const to = cellsBySpot[bytes[(spotsAt + blank) | 0]];
        const from = neighbours[to * 4 + (move & 3)];
        const tile = bytes[(tilesAt + from) | 0];
        bytes[(tilesAt + to) | 0] = tile;
        bytes[(tilesAt + from) | 0] = blank;
        bytes[(spotsAt + tile) | 0] = spots[to];
        bytes[(spotsAt + blank) | 0] = spots[from];
        scoreMoves(index, tilesAt, from, 3 - (move & 3), kept[at + SCORE], kept[at + HASH]);
      }
    },

    /** The goal if it was kept, else the board that looks best. Scores count from the start's. */
    best(): { score: number; index: number; isGoal: boolean } {
      const { boardsAt, cells, goalIndex, bestIndex, bestScore } = level;
      const tilesAt = (boardsAt + goalIndex * boardWordsFor(cells)) * 8;
      const isGoal = goalIndex >= 0 && bytes.subarray(tilesAt, tilesAt + cells).every((tile, cell) => tile === cell);
      return { score: bestScore, index: isGoal ? goalIndex : bestIndex, isGoal };
    },
  };
}

const BOARDS_A_CHECKPOINT = 20_000;
/** A step is the time of one node of IDA*, and a board in a beam takes about this many. */
const STEPS_A_BOARD = 2;
/** A beam that has found nothing better for this many moves has stalled. */
const MOVES_TO_STALL = 50;

/** `history[depth][board]` is the number of the board's parent, above the blank's direction. */
function retrace(puzzle: Puzzle, history: Int32Array[], index: number): Walk {
  const directions = new Uint8Array(history.length);
  for (let depth = history.length - 1, board = index; depth >= 0; depth--) {
    directions[depth] = history[depth][board] & 3;
    board = history[depth][board] >> 2;
  }
  const neighbours = neighboursOf(puzzle);
  const walk = new Walk(puzzle);
  for (const direction of directions) walk.step(neighbours[walk.blankCell * 4 + direction]);
  return walk;
}

function* search(level: BeamLevel, puzzle: Puzzle, width: number, mostMoves: number): Search<never, Walk> {
  const history: Int32Array[] = [];
  let best = { score: 0, index: 0, isGoal: false, depth: 0 };
  level.start(puzzle, width);
  while (!best.isGoal && history.length < Math.min(mostMoves, best.depth + MOVES_TO_STALL)) {
    const moves = new Int32Array(level.select());
    if (moves.length === 0) break;
    history.push(moves);
    for (let first = 0; first < moves.length; first += BOARDS_A_CHECKPOINT) {
      const end = Math.min(first + BOARDS_A_CHECKPOINT, moves.length);
      level.expand(first, end, moves);
      yield { steps: (end - first) * STEPS_A_BOARD };
    }
    const leader = level.best();
    if (leader.isGoal || leader.score < best.score) best = { ...leader, depth: history.length };
  }
  return retrace(puzzle, history.slice(0, best.depth), best.index);
}

/** V8 specialises a closure's code only while it has one instance, so searches reuse the first level when it is free. */
let firstLevel: BeamLevel | undefined;
let isFirstFree = true;

/** A walk to the goal, or else to the best board that was met before the beam stalled or made `mostMoves`. */
export function* searchBeam(puzzle: Puzzle, width: number, mostMoves: number): Search<never, Walk> {
  if (!isFirstFree) return yield* search(createBeamLevel(), puzzle, width, mostMoves);
  firstLevel ??= createBeamLevel();
  isFirstFree = false;
  try {
    return yield* search(firstLevel, puzzle, width, mostMoves);
  } finally {
    isFirstFree = true;
  }
}
