// The schemas with which the library checks its arguments.
import * as v from 'valibot';
import { argument, SEED, whole } from '../core/arguments.ts';
import { isFields } from '../core/stored.ts';
import { type GameRecord, PLAYERS, readOneGame, recordOf } from './notation/game.ts';
import { parseSpot, parseTile, parseTurn } from './notation/turn.ts';
import type { Turn } from './rules/position.ts';
import { ROTATIONS } from './rules/segments.ts';

/** A game, as `parseGame` gives it or as its JSON has it, or its text. */
export type GameInput =
  | string
  | (Omit<GameRecord, 'farmers' | 'turns'> & {
      readonly farmers?: boolean;
      readonly turns: readonly (Turn | string)[];
    });

const FARTHEST = 999_999;
const COORDINATE = whole(-FARTHEST, FARTHEST);

export const TILE = v.pipe(v.string('the name of a tile, such as "RFr"'), v.transform(parseTile));
const SPOT = v.pipe(v.string('a spot, such as "road:E"'), v.transform(parseSpot));
export const CELL = v.object({ x: COORDINATE, y: COORDINATE }, 'a cell, such as { x: 1, y: 0 }');
export const LAID_TILE = v.object(
  { tile: TILE, rotation: v.picklist(ROTATIONS, '0, 90, 180 or 270'), ...CELL.entries },
  'a tile as it lies, such as { tile: "RFr", rotation: 0, x: 1, y: 0 }',
);

const PLACING = v.pipe(
  v.object({ ...LAID_TILE.entries, meeple: v.nullish(SPOT) }, 'a turn, such as "RFr@180 1,0 road:E"'),
  v.transform(({ meeple, ...laid }) => (meeple ? { ...laid, meeple } : laid)),
);
const DISCARD = v.object({ tile: TILE, discard: v.literal(true) });
const WRITTEN = v.pipe(v.string(), v.transform(parseTurn));
const SOLVED = v.pipe(
  v.object({ move: WRITTEN }),
  v.transform(({ move }) => move),
);

/** A turn, its text, or a solver's result. */
export const TURN: v.GenericSchema<unknown, Turn> = v.lazy((value) => {
  if (typeof value === 'string') return WRITTEN;
  if (isFields(value) && 'move' in value) return SOLVED;
  return isFields(value) && value.discard ? DISCARD : PLACING;
});

const RECORD = v.pipe(
  v.object(
    {
      players: PLAYERS,
      farmers: v.nullish(v.boolean(), true),
      names: v.nullish(v.array(v.string())),
      seed: v.nullish(SEED),
      turns: v.array(TURN),
      tile: v.nullish(TILE),
    },
    'a game, as startGame or parseGame makes',
  ),
  v.transform((record) => recordOf(record)),
);

const TEXT = v.pipe(
  v.string(),
  v.transform((text) => readOneGame(text)),
);

export const GAME: v.GenericSchema<unknown, GameRecord> = v.lazy((value) =>
  typeof value === 'string' ? TEXT : RECORD,
);

export const gameArgument = (game: unknown): GameRecord => argument('game', GAME, game);
