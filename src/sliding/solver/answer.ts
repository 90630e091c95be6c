// A solution that was found as slides, in the words of a result.
import { formatSlides } from '../notation/moves.ts';
import { manhattanDistance } from '../rules/measures.ts';
import { blankCell, isPermutation, type Position } from '../rules/position.ts';
import { countRuns, type Metric, tilesOfSlides } from '../rules/slide.ts';
import type { SolveOptions } from './types.ts';

/** The slides must be of one tile each. */
export function describeSlides(position: Position, slides: readonly number[], options: SolveOptions) {
  let blank = blankCell(position);
  return {
    length: slides.length,
    multiTileLength: countRuns(slides),
    moves: formatSlides(position.width, slides, options),
    tiles: tilesOfSlides(position, slides),
    ...(!isPermutation(position.tiles) && { cells: slides.map((slide) => (blank += slide)) }),
  };
}

/** A move takes each of its tiles one step, so no solution is shorter than this. */
export function manhattanBound(position: Position, goal: Position, metric: Metric): number {
  const mostTiles = metric === 'multi' ? Math.max(goal.width, goal.height) - 1 : 1;
  return Math.ceil(manhattanDistance(position, goal) / mostTiles);
}
