// A solution as an animation. After the first frame, each holds only the two cells that its move changes.
import { createRequire } from 'node:module';
import { LIMIT, SIGNAL } from '../core/arguments.ts';
import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/phrases.ts';
import { encodeGif, type GifTools } from '../drawing/gif.ts';
import { FLAG, imageArgument, LATER, movesArgument, problemAndOptions } from '../sliding/arguments.ts';
import { type AnimationOptions, animate } from '../sliding/diagram/animation.ts';
import { defaultTileSize, type Look } from '../sliding/diagram/svg.ts';
import { singleSlides } from '../sliding/rules/check.ts';
import { filledGoal, goalPosition } from '../sliding/rules/goal.ts';
import type { Position } from '../sliding/rules/position.ts';
import type { Solution } from '../sliding/solver/types.ts';
import { cutIntoPieces } from './puzzle-pictures.ts';
import { type RenderOptions, rasterise } from './raster.ts';

const MOST_MOVES = 5000;

export const gifTools = (): GifTools => ({
  gifenc: createRequire(import.meta.url)('gifenc'),
  pixelsOf: async (svg) => new Uint8Array((await rasterise(svg)).pixels),
});

/** The start and the goal have every colour that the tiles can take. A small drawing shows them as well as a large one. */
function sampleColours(start: Position, { tileSize = Infinity, ...options }: Look): string[] {
  const look = {
    ...options,
    tileSize: Math.min(tileSize, defaultTileSize(start), 1200 / Math.max(start.width, start.height)),
  };
  return [start, filledGoal(goalPosition(look.goal, start), start.tiles)].map((position) => {
    const { first } = animate(position, [], look);
    return first.draw(first.area);
  });
}

/** Draws the moves of these tiles on a sliding puzzle, such as a solution's, as an animated GIF. */
export async function toGif(
  position: Position,
  tiles: readonly number[] | string | Solution,
  options?: AnimationOptions & RenderOptions,
): Promise<Uint8Array> {
  const known = problemAndOptions(position, options, {
    tileSize: LIMIT,
    image: LATER,
    numbers: FLAG,
    blankMoves: FLAG,
    signal: SIGNAL,
  });
  const moved = [...singleSlides(known.position, movesArgument('tiles', tiles, known.options))];
  if (moved.length > MOST_MOVES) {
    throw new InputError(
      `The limit for a GIF is ${withCommas(MOST_MOVES)} moves, and there are ${withCommas(moved.length)}.`,
    );
  }
  const { image, tileSize } = known.options;
  const pieces = image === undefined ? image : await cutIntoPieces(imageArgument(image), known.position, tileSize);
  const look = { ...known.options, image: pieces };
  const samples = sampleColours(known.position, look);
  return encodeGif({ ...animate(known.position, moved, look), samples }, gifTools(), known.options.signal);
}
