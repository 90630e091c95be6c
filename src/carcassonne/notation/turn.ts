// A turn as text: `RFr@180 1,0 road:E` lays a tile turned by 180° with a meeple, and `CFC.2 discard` puts one away.
import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/phrases.ts';
import { cleanText } from '../../core/text.ts';
import { baseSet, type Rotation } from '../../tiles/index.ts';
import { tileFinder } from '../../tiles/rules/names.ts';
import { SIDE_LETTERS } from '../../tiles/rules/sides.ts';
import { isDiscard, type Turn } from '../rules/position.ts';
import { HALF_NAMES, type Spot } from '../rules/segments.ts';

const PLACES = new Map<string, readonly string[]>([
  ['city', [...SIDE_LETTERS]],
  ['road', [...SIDE_LETTERS]],
  ['field', HALF_NAMES],
]);

const PLACING = /^([^\s@]+)(?: ?@ ?(-?\d{1,4})°?)? \(?([-+]?\d{1,6}) ?, ?([-+]?\d{1,6})\)?(?: (.+))?$/;

const findTile = tileFinder(baseSet);

/** The base set's own spelling of a tile's name. */
export const parseTile = (text: string): string => findTile(text.trim()).name;

export function parseSpot(text: string): Spot {
  const [kind, place = '', extra] = text.toLowerCase().split(/ ?: ?| /);
  if (kind === 'monastery' && place === '') return kind;
  const places = PLACES.get(kind);
  if (places?.includes(place.toUpperCase()) && !extra) return `${kind}:${place.toUpperCase()}` as Spot;
  const cure = places
    ? `Follow "${kind}:" with ${listed(places, 'or')}`
    : 'Write monastery, city:N, road:E or field:NNW';
  throw new InputError(`${quote(text)} is not a place for a meeple. ${cure}.`);
}

function parseRotation(degrees: string): Rotation {
  if (Number(degrees) % 90 === 0) return (((Number(degrees) % 360) + 360) % 360) as Rotation;
  throw new InputError(`A tile can't be turned by ${degrees} degrees. Write 0, 90, 180 or 270.`);
}

/** Reads a turn, without asking whether it is legal. */
export function parseTurn(text: string): Turn {
  const line = cleanText(text).trim().replace(/\s+/g, ' ');
  const discarded = /^(\S+) discard$/i.exec(line)?.[1];
  if (discarded) return { tile: parseTile(discarded), discard: true };
  const [, tile, degrees = '0', x, y, meeple] = PLACING.exec(line) ?? [];
  if (!tile) throw new InputError(`${quote(line)} is not a turn. Write one such as: RFr@180 1,0 road:E`);
  // Adding 0 turns −0 into 0.
  const laid = { tile: parseTile(tile), rotation: parseRotation(degrees), x: Number(x) + 0, y: Number(y) + 0 };
  return meeple ? { ...laid, meeple: parseSpot(meeple) } : laid;
}

export function formatTurn(turn: Turn): string {
  if (isDiscard(turn)) return `${turn.tile} discard`;
  return `${turn.tile}@${turn.rotation} ${turn.x},${turn.y}${turn.meeple ? ` ${turn.meeple}` : ''}`;
}
