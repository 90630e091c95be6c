// How a board leaves the page. Ten thousand whole tiles take seconds to paint, so a large board is never painted at once.
import { pause } from '../../core/search.ts';
import { element, geometry, svgDocument } from '../../drawing/svg.ts';
import { createFaces } from '../../sliding/diagram/faces.ts';
import {
  boardExtent,
  CELL,
  cellOrigin,
  defaultTileSize,
  drawFrame,
  drawTile,
  pictureSize,
  placed,
} from '../../sliding/diagram/svg.ts';
import { type Position, toSvg } from '../../sliding/index.ts';
import { BLANK, formatSize } from '../../sliding/rules/position.ts';
import { svgBlob } from '../common/files.ts';
import type { Sharing } from '../common/share-dialog.tsx';
import { isDense, outlinesByColour } from './board-view.tsx';
import { writeFile, writeLine } from './draft.ts';
import type { TilePicture } from './work.ts';

const PIXELS_A_STRIP = 96;

function drawOverview(position: Position, goal: Position): string {
  const paths = [...outlinesByColour(position, goal)].map(([fill, d]) => element('path', { d, fill }));
  return svgDocument({ ...boardExtent(position), title: formatSize(position) }, drawFrame(position), paths);
}

/** The picture of `toSvg`, painted in strips with a pause between them. */
async function paintInStrips(position: Position, goal: Position, picture?: TilePicture): Promise<Blob> {
  const faces = picture && createFaces(picture.image, position, goal, picture);
  const { width, height } = pictureSize(position, defaultTileSize(position));
  const extent = boardExtent(position);
  const units = (PIXELS_A_STRIP * extent.width) / width;
  const canvas = new OffscreenCanvas(width, height);
  for (let strip = 0; strip * PIXELS_A_STRIP < height; strip++) {
    const top = strip * units;
    const tiles = position.tiles.map((tile, cell) => {
      const origin = cellOrigin(position, cell);
      const isSeen = tile !== BLANK && origin.y + CELL > top && origin.y < top + units;
      return isSeen && placed(drawTile(tile, { goal, cell, faces }), origin);
    });
    const frame = { width, height: PIXELS_A_STRIP, viewBox: geometry`0 ${top} ${extent.width} ${units}`, title: '' };
    const image = new Image();
    image.src = URL.createObjectURL(svgBlob(svgDocument(frame, faces?.definitions, drawFrame(position), tiles)));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    // Without this option a canvas puts off its painting, and does it all in the end.
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, strip * PIXELS_A_STRIP);
    await pause();
  }
  return canvas.convertToBlob();
}

export const sharingOf = (position: Position, goal: Position, link: () => string, picture?: TilePicture): Sharing => ({
  name: `sliding-${formatSize(position)}`,
  link,
  svg: () => toSvg(position, { goal, ...picture }),
  ...(isDense(position) && {
    preview: async () => svgBlob(drawOverview(position, goal)),
    png: () => paintInStrips(position, goal, picture),
  }),
  text: { label: 'Board', make: () => writeLine(position, goal) },
  formats: [{ label: 'Text', extension: '.txt', make: () => writeFile(position, goal) }],
});
