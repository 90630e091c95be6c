import { type GameInput, gameArgument } from '../carcassonne/arguments.ts';
import { animate } from '../carcassonne/diagram/animation.ts';
import { SVG_OPTIONS, type SvgOptions } from '../carcassonne/diagram/svg.ts';
import { gameAfter } from '../carcassonne/diagram/view.ts';
import { optionsOf, SIGNAL } from '../core/arguments.ts';
import { warnOfMissingLetters } from '../drawing/lettering.ts';
import { encodeGif } from './gif.ts';
import { type RenderOptions, rasterise } from './raster.ts';

const USUAL_TILE_SIZE = 60;

/** Draws a game of Carcassonne, turn by turn, as an animated GIF. A tile is 60 pixels wide by default. */
export async function gameToGif(game: GameInput, options?: SvgOptions & RenderOptions): Promise<Uint8Array> {
  const known = optionsOf(options, { ...SVG_OPTIONS, signal: SIGNAL });
  const record = gameAfter(gameArgument(game), known.turn);
  warnOfMissingLetters(record.names ?? [], known.onWarning);
  const { sample, ...stills } = animate(record, known.tileSize ?? USUAL_TILE_SIZE, known.grid);
  return encodeGif(stills, new Uint8Array((await rasterise(sample)).pixels), known.signal);
}
