// A picture on the tiles. It is cut to the board's shape about its middle, and each tile shows the piece at its home.
import type { Size } from '../../core/size.ts';
import { type PictureFile, uprightPicture } from '../../drawing/picture-file.ts';
import { element, type Markup } from '../../drawing/svg.ts';
import { filledGoal } from '../rules/goal.ts';
import { BLANK, cellsOfEachTile, type Position } from '../rules/position.ts';

/** The side of a cell, in the drawing's units. */
export const CELL = 100;

export const FACE = { x: 1, y: 1, width: CELL - 2, height: CELL - 2, rx: 7 };

/** A picture that has been cut up already: a `data:` URL for each cell. A renderer then decodes only what it draws. */
export interface Pieces {
  pieces: readonly string[];
}

export interface Faces {
  /** Goes once into any drawing that has a face. */
  definitions: Markup;
  /** The face of a tile that stands in a cell, drawn at 0,0. The blank's is the piece of that cell. */
  draw(tile: number, cell: number): Markup;
  hasNumbers: boolean;
}

/** The largest part of a picture, about its middle, that has the board's shape. */
export function middlePart(picture: Size, board: Size): Size & { x: number; y: number } {
  const side = Math.min(picture.width / board.width, picture.height / board.height);
  const [width, height] = [side * board.width, side * board.height];
  return { x: (picture.width - width) / 2, y: (picture.height - height) / 2, width, height };
}

function drawWhole(image: PictureFile, board: Size, id: string): Markup {
  const { markup, ...size } = uprightPicture(image);
  const { x, y, width } = middlePart(size, board);
  return element('g', { id, transform: `scale(${(board.width * CELL) / width}) translate(${-x} ${-y})` }, markup);
}

/** `id` tells apart the boards of one document. */
export function createFaces(
  image: PictureFile | Pieces,
  position: Position,
  goal: Position,
  { numbers = false, id = 'bw-picture' }: { numbers?: boolean; id?: string },
): Faces {
  const solved = filledGoal(goal, position.tiles);
  const homes = cellsOfEachTile(solved);
  const clip = element('clipPath', { id: `${id}-face` }, element('rect', FACE));
  const paper = element('rect', { ...FACE, fill: '#fff' });
  const piece = (home: number) =>
    'pieces' in image
      ? element('image', { href: image.pieces[home], width: CELL, height: CELL })
      : element('use', { href: `#${id}`, x: -(home % goal.width) * CELL, y: -Math.floor(home / goal.width) * CELL });
  return {
    definitions: element('defs', {}, clip, !('pieces' in image) && drawWhole(image, goal, id)),
    draw(tile, cell) {
      const home = solved.tiles[cell] === tile || tile === BLANK ? cell : (homes.get(tile)?.[0] ?? cell);
      return element('g', { 'clip-path': `url(#${id}-face)` }, paper, piece(home));
    },
    hasNumbers: numbers,
  };
}
