// One depth of a beam search, and the step to the next. A move is scored without being made; only those that are
// kept get a board, which is its tiles by cell and then its spots by tile, in bytes.
import { mix32 } from '../../../core/random.ts';
import type { Puzzle } from '../puzzle.ts';
import * as disordering from './disorder.ts';

// The compiler folds a module's own constants into hot code, but not imported ones.
const { MOST_CELLS, SPOTS } = disordering;

const WIDEST_BEAM = 2 ** 18;
const LEVEL_WORDS = 2 ** 21;

// A candidate is a move from a kept board, as these words. The move is the board's number above the blank's direction.
const MOVE = 0;
const SCORE = 1;
const HASH = 2;
const CANDIDATE = 3;

const TALLIED_SCORES = 1024;
const NO_DIRECTION = -1;
const GOAL_HASH = 0;
const NO_SCORE = 2 ** 29;

const boardWordsFor = (cells: number) => (cells + 3) >> 2;
export const widestBeamFor = (cells: number): number =>
  Math.min(WIDEST_BEAM, Math.floor(LEVEL_WORDS / boardWordsFor(cells)));

export type BeamLevel = ReturnType<typeof createBeamLevel>;

/** It serves one search at a time. Memory that a narrow beam never touches costs nothing. */
export function createBeamLevel() {
  const disorder = new disordering.Disorder();
  // As constants of this closure, the arrays are compiled in by address, which halves the cost of a move.
  const { tileChanges, pairChanges, conflictCosts, partners, neighbours, spots, cellsBySpot, lines } = disorder;
  const boards = new BigInt64Array(2 * LEVEL_WORDS);
  const bytes = new Uint8Array(boards.buffer);
  const candidates = new Int32Array((3 * WIDEST_BEAM + 1) * CANDIDATE);
  const kept = new Int32Array((WIDEST_BEAM + 1) * CANDIDATE);
  const tally = new Int32Array(TALLIED_SCORES);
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
    lowestTallied: 0,
    bestScore: 0,
    bestIndex: 0,
    goalIndex: 0,
  };

  /** The tiles of a line that belong in it, and are on the wrong side of a tile that is in `cell`. */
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
      tally[Math.max(0, Math.min((next - level.lowestTallied) | 0, TALLIED_SCORES - 1))]++;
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
      Object.assign(level, { boardsAt: 0, candidateCount: 0, lowestTallied: -(TALLIED_SCORES >> 1) });
      disorder.prepare(puzzle);
      seen.fill(~GOAL_HASH, 0, seenMask + 1);
      tally.fill(0);
      bytes.set(tiles);
      let hash = GOAL_HASH;
      for (const [cell, tile] of tiles.entries()) {
        bytes[cells + tile] = spots[cell];
        if (tile !== blank) hash ^= keys[tile * MOST_CELLS + cell] ^ keys[tile * MOST_CELLS + tile];
      }
      scoreMoves(0, 0, tiles.indexOf(blank), NO_DIRECTION, 0, hash);
    },

    /** Keeps the best candidates that have not been seen before, and returns how many they are. */
    select(): number {
      const { beamWidth, seenMask, candidateCount } = level;
      let cut = 0;
      let ties = beamWidth;
      for (; cut < TALLIED_SCORES - 1 && tally[cut] < ties; cut++) ties -= tally[cut];
      const limit = level.lowestTallied + cut;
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
      level.lowestTallied = bestScore - (TALLIED_SCORES >> 2);
      level.candidateCount = 0;
      level.boardsAt ^= LEVEL_WORDS;
      tally.fill(0);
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
