// Laying tiles by hand. A tile may be laid where it breaks a rule: the game then lists the fault.
import { InputError } from '../../core/errors.ts';
import { rotationFinder } from '../rules/fits.ts';
import { isPlaced, type Layout, type Placement, type Point, type Rotation } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import { cellName } from '../rules/phrases.ts';
import { distinctTurns } from '../rules/sides.ts';
import type { TileType } from '../rules/tile-set.ts';
import type { Command, Effect, Table } from './command.ts';
import {
  type Area,
  areaOf,
  EVERYWHERE,
  type Position,
  withCells,
  withoutLooseTiles,
  withoutTiles,
  withPins,
} from './position.ts';
import { isCell, parseArea, parseCell, parseRotation, parseTile } from './words.ts';

const NOTHING_HELD = 'No tile is in your hand. Name one, as in "hold TILE" or "place TILE 3,2".';

export function checkTurnable(tile: TileType, rotation: Rotation): Rotation {
  if (tile.rotate === false && rotation !== 0) throw new InputError(`${tile.name} may not be turned.`);
  return rotation;
}

function lay(position: Position, cell: Point, placement: Placement): Position {
  const laid = withCells(position, areaOf([cell]), () => placement);
  return withPins(laid, areaOf([...position.pinned, cell]));
}

/** The rotation that was meant if it fits, or else one that does, if any. */
function bestRotation(position: Position, cell: Point, tile: TileType, meant: Rotation): Rotation {
  const fitting = rotationFinder(withoutTiles(position, areaOf([cell])).layout)(tile, cell);
  return fitting.includes((meant % (90 * distinctTurns(tile))) as Rotation) ? meant : (fitting[0] ?? meant);
}

/** The tile and the cell may come in either order, and a rotation may follow them. */
function splitPlacing(words: string[]): { tile: string[]; cell: string[]; turn?: string } {
  const at = words.findLastIndex(isCell);
  if (at < 0) return { tile: words.slice(0, -2), cell: words.slice(-2) };
  if (at === 0) return { tile: words.slice(1), cell: [words[0]] };
  const turn = at + 1 < words.length ? words.slice(at + 1).join(' ') : undefined;
  return { tile: words.slice(0, at > 1 && words[at - 1] === 'at' ? at - 1 : at), cell: [words[at]], turn };
}

function place(words: string[], { position, held }: Table, layout: Layout): Effect {
  const parts = splitPlacing(words);
  const cell = parseCell(parts.cell, layout);
  if (parts.tile.length === 0 && !held) throw new InputError(NOTHING_HELD);
  const inHand = parts.tile.length === 0 ? held : null;
  const named = inHand ? { tile: tileFinder(layout.set)(inHand.tile) } : parseTile(parts.tile, layout);
  const asked = parts.turn === undefined ? named.rotation : parseRotation(parts.turn);
  const meant = !inHand || inHand.rotation === '?' ? 0 : inHand.rotation;
  const rotation = checkTurnable(named.tile, asked ?? bestRotation(position, cell, named.tile, meant));
  return { position: lay(position, cell, { tile: named.tile.name, rotation }) };
}

function rotate(words: string[], { position, held }: Table, layout: Layout): Effect {
  const cellWords = words.slice(0, words.length > 0 && isCell(words[0]) ? 1 : words.length > 1 ? 2 : 0);
  const degrees = parseRotation(words.slice(cellWords.length).join(' ') || '90');
  const turned = ({ tile, rotation }: Placement): Placement => {
    const sum = (((rotation === '?' ? 0 : rotation) + degrees) % 360) as Rotation;
    return { tile, rotation: checkTurnable(tileFinder(layout.set)(tile), sum) };
  };
  if (cellWords.length === 0) {
    if (!held) throw new InputError('No tile is in your hand. Name the cell to turn, as in "rotate 3,2".');
    const next = turned(held);
    return { held: next, messages: [`You hold ${next.tile}@${next.rotation}.`] };
  }
  const cell = parseCell(cellWords, layout);
  const content = layout.cells[cell[1]][cell[0]];
  if (!isPlaced(content)) throw new InputError(`There is no tile at ${cellName(cell)} to turn.`);
  return { position: lay(position, cell, turned(content)) };
}

function repin(position: Position, area: Area, isPinned: boolean): Effect {
  const wasPinned = areaOf(position.pinned);
  const next = withPins(position, (x, y) => (area(x, y) ? isPinned : wasPinned(x, y)));
  const count = next.pinned.length;
  return { position: next, messages: [count === 1 ? '1 tile is pinned.' : `${count} tiles are pinned.`] };
}

const onArea = (summary: string, run: (position: Position, area: Area) => Effect): Command => ({
  usage: 'AREA',
  summary,
  run: (words, { position }, layout) => run(position, parseArea(words, layout)),
});

export const EDIT_COMMANDS: Record<string, Command> = {
  place: { usage: '[TILE] CELL', summary: 'lay and pin a tile, turned to fit unless written as TILE@90', run: place },
  rotate: { usage: '[CELL] [DEGREES]', summary: 'turn a tile clockwise, or the one in your hand', run: rotate },
  remove: onArea('put tiles back in the box', (position, area) => ({ position: withoutTiles(position, area) })),
  pin: onArea('keep tiles when the solver lays the others again', (position, area) => repin(position, area, true)),
  unpin: onArea('let the solver replace tiles', (position, area) => repin(position, area, false)),
  hole: onArea('cut cells out of the board', (position, area) => ({ position: withCells(position, area, () => null) })),
  unhole: onArea('put cells back', (position, area) => ({
    position: withCells(position, area, (cell) => cell ?? '?'),
  })),
  clear: {
    usage: '',
    summary: 'remove every tile that is not pinned',
    run: (_, { position }) => ({ position: withoutLooseTiles(position, EVERYWHERE) }),
  },
};
