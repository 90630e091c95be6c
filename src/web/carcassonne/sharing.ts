// How a game leaves the page: as a link, as text, as a picture of the turn that is shown, or as a replay.
import { animate } from '../../carcassonne/diagram/animation.ts';
import { formatGame, type GameRecord, toSvg } from '../../carcassonne/index.ts';
import { encodeGif } from '../../drawing/gif.ts';
import { svgToCanvas } from '../common/files.ts';
import type { Sharing } from '../common/share-dialog.tsx';

async function pixelsOf(svg: string): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = await svgToCanvas(svg, { willReadFrequently: true });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  return new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}

async function toGif(game: GameRecord): Promise<Blob> {
  // @ts-expect-error: it has no types of its own
  const gifenc = await import('gifenc');
  return new Blob([await encodeGif(animate(game), { gifenc, pixelsOf })], { type: 'image/gif' });
}

export const sharingOf = (game: GameRecord, turn: number, linkTo: (fields: { game: string }) => string): Sharing => ({
  name: 'carcassonne',
  link: () => linkTo({ game: formatGame(game, { format: 'json' }).trim() }),
  svg: () => toSvg(game, { turn }),
  text: { label: 'Game', make: () => formatGame(game) },
  formats: [
    { label: 'GIF', extension: '.gif', make: () => toGif(game) },
    { label: 'Text', extension: '.txt', make: () => formatGame(game) },
    { label: 'JSON', extension: '.json', make: () => formatGame(game, { format: 'json' }) },
  ],
});
