import { type GameInput, gameArgument } from '../carcassonne/arguments.ts';
import { animate } from '../carcassonne/diagram/animation.ts';
import { SVG_OPTIONS, type SvgOptions } from '../carcassonne/diagram/svg.ts';
import { gameAfter } from '../carcassonne/rules/game.ts';
import { optionsOf, SIGNAL } from '../core/arguments.ts';
import { encodeGif } from '../drawing/gif.ts';
import { warnOfMissingLetters } from '../drawing/lettering.ts';
import { gifTools } from './gif.ts';
import type { RenderOptions } from './raster.ts';

/** Draws a game of Carcassonne, turn by turn, as an animated GIF. A tile is 60 pixels wide by default. */
export async function gameToGif(game: GameInput, options?: SvgOptions & RenderOptions): Promise<Uint8Array> {
  const known = optionsOf(options, { ...SVG_OPTIONS, signal: SIGNAL });
  const record = gameAfter(gameArgument(game), known.turn);
  warnOfMissingLetters(record.names ?? [], known.onWarning);
  return encodeGif(animate(record, known.tileSize, known.grid), gifTools(), known.signal);
}
