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

function patternOf(image: PictureFile, board: Size, id: string): Markup {
  const { markup, ...size } = uprightPicture(image);
  const part = middlePart(size, board);
  const [width, height] = [board.width * CELL, board.height * CELL];
  const fitted = element('g', { transform: `scale(${width / part.width}) translate(${-part.x} ${-part.y})` }, markup);
  return element('pattern', { id, patternUnits: 'userSpaceOnUse', width, height }, fitted);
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
  const paper = element('rect', { ...FACE, fill: '#fff' });

  function piece(home: number): Markup {
    if ('pieces' in image)
      return element('image', { href: image.pieces[home], width: CELL, height: CELL, 'clip-path': `url(#${id})` });
    const [x, y] = [(home % goal.width) * CELL, Math.floor(home / goal.width) * CELL];
    const shifted = { x: FACE.x + x, y: FACE.y + y, transform: `translate(${-x} ${-y})` };
    return element('rect', { ...FACE, ...shifted, fill: `url(#${id})` });
  }

  const source = 'pieces' in image ? element('clipPath', { id }, element('rect', FACE)) : patternOf(image, goal, id);
  return {
    definitions: element('defs', {}, source),
    draw(tile, cell) {
      const home = solved.tiles[cell] === tile || tile === BLANK ? cell : (homes.get(tile)?.[0] ?? cell);
      return element('g', {}, paper, piece(home));
    },
    hasNumbers: numbers,
  };
}
