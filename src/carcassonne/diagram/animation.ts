// A game as a run of pictures. After the first, each shows only a part of the page that a turn has changed.
import { checkPictureSize } from '../../core/limits.ts';
import type { Stills } from '../../drawing/gif.ts';
import { TILE } from '../../tiles/diagram/canvas.ts';
import type { GameRecord } from '../notation/game.ts';
import { seatsOf } from '../notation/seats.ts';
import { positionsOf } from '../rules/game.ts';
import { cellArea, drawView, pageOf, scoreArea } from './svg.ts';
import { type Bounds, type View, viewOf } from './view.ts';

/** Browsers lengthen any frame that is shorter than `part`. */
const MS = { start: 900, part: 20, turn: 450, end: 5000 };
const USUAL_TILE_SIZE = 60;
const SAMPLE_TILE_SIZE = 40;

export function animate(game: GameRecord, tileSize = USUAL_TILE_SIZE, grid?: boolean): Stills {
  const seats = seatsOf(game);
  const views = positionsOf(game).map((position) => viewOf(position, seats));
  const last = views[views.length - 1];
  const page = pageOf(last.position.tiles, seats.length);
  const scale = tileSize / TILE;
  checkPictureSize(Math.round(page.width * scale), Math.round(page.height * scale), 'Use smaller tiles (--tile-size).');

  function inPixels({ x, y, width, height }: Bounds): Bounds {
    const [left, right] = [x, x + width].map((edge) => Math.round((edge - page.x) * scale));
    const [top, bottom] = [y, y + height].map((edge) => Math.round((edge - page.y) * scale));
    return { x: left, y: top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
  }
  const still = (view: View, part: Bounds, ms: number) => ({
    area: inPixels(part),
    ms,
    draw({ x, y, width, height }: Bounds) {
      const area = { x: page.x + x / scale, y: page.y + y / scale, width: width / scale, height: height / scale };
      return drawView(view, { page, area, tileSize, grid });
    },
  });
  const changes = views.slice(1).flatMap((view) => {
    const { tiles, scored } = view.position;
    const cells = [...tiles.slice(-2).toReversed(), ...scored.flatMap(({ meeples }) => meeples)];
    return [
      ...cells.map((cell) => still(view, cellArea(cell), MS.part)),
      still(view, scoreArea(page), view === last ? MS.end : MS.turn),
    ];
  });
  const sample = drawView(last, { page, tileSize: Math.min(tileSize, SAMPLE_TILE_SIZE), grid });
  return { first: still(views[0], page, MS.start), changes, samples: [sample] };
}
