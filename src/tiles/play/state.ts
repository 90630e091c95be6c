// What the terminal and the page show of a game, and how it is read back once it has been stored.
import * as v from 'valibot';
import { canRedo, canUndo, type History, present } from '../../core/history.ts';
import { storedFormat } from '../../core/stored.ts';
import { BORDERS, PATHS, SAMPLE, WRAP } from '../arguments.ts';
import { wholeFrom } from '../notation/json.ts';
import { poolSchema, tilesetSchema } from '../notation/set-json.ts';
import { tileSchema } from '../notation/tile-fields.ts';
import { type Fault, findFaults } from '../rules/check.ts';
import { MAX_LAYOUT_SIDE } from '../rules/create-layout.ts';
import { countLeft, type Fit, findFits, type TilesLeft } from '../rules/fits.ts';
import { type Layout, type Placement, type Point, versionFor } from '../rules/layout.ts';
import { baseSet, type TileSet } from '../rules/tile-set.ts';
import type { Impossibility, SolveProgress } from '../solver/model/method.ts';
import type { Position } from './position.ts';

/** How many ways there are to fill a board's empty cells or, on a full board, those that were just filled. */
export interface Solutions {
  /** How many such cells there are. */
  readonly cells: number;
  readonly count: number;
  /** If it is false, there are at least `count`. */
  readonly exact: boolean;
  /** All the digits of a count that is too large for a number to hold exactly. */
  readonly digits?: string;
}

/** Everything that a terminal or a page shows of the game, as plain data. */
export interface PlayState {
  /** Of this shape, so that `PlayGame.restore` can read a state that another release stored. */
  readonly version: number;
  readonly layout: Layout;
  /** The tiles that stay when the solver lays the others again. */
  readonly pinned: readonly Point[];
  /** That of the last fill. */
  readonly seed: number;
  /** The tile in the player's hand, and the cells that it fits. */
  readonly held: Placement | null;
  readonly fits: readonly Fit[];
  readonly left: readonly TilesLeft[];
  readonly faults: readonly Fault[];
  /** Why the last fill failed, until the board changes. */
  readonly impossible: Impossibility | null;
  /** What `unique`, `next` and `count` have found out about this board, if anything. */
  readonly solutions?: Solutions;
  /** Not null while the solver works. */
  readonly progress: SolveProgress | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

const optionalList = <Item>(item: v.GenericSchema<unknown, Item>) => v.optional(v.array(item));

const pointSchema = v.strictTuple([wholeFrom(0, MAX_LAYOUT_SIDE - 1), wholeFrom(0, MAX_LAYOUT_SIDE - 1)]);
const placementSchema = v.object({ tile: v.string(), rotation: v.picklist([0, 90, 180, 270, '?']) });

// Unlike a set's file, a state is not written by hand, so no name or label in it is mended.
const setSchema = v.object({
  name: v.optional(v.string()),
  start: v.optional(v.string()),
  apart: optionalList(v.string()),
  mates: optionalList(v.strictTuple([v.string(), v.string()])),
  pairs: optionalList(v.strictTuple([v.string(), v.string()])),
  sample: v.optional(SAMPLE),
  tileSize: v.optional(wholeFrom(1)),
  tilesets: optionalList(tilesetSchema),
  pool: v.optional(poolSchema),
  tiles: v.array(
    v.object({
      name: v.string(),
      count: v.optional(v.number()),
      weight: v.optional(v.number()),
      edges: v.strictTuple([v.string(), v.string(), v.string(), v.string()]),
      tags: optionalList(v.string()),
      rotate: v.optional(v.boolean()),
      joins: optionalList(v.pipe(v.string(), v.regex(/^[NESW]+$/))),
      blank: v.optional(v.boolean()),
      reflection: tileSchema.entries.reflection,
      image: tileSchema.entries.image,
      origin: tileSchema.entries.origin,
    }),
  ),
});

/** The base set comes back as itself, since the page knows it by identity. */
const isBaseSet = (set: TileSet) => JSON.stringify(set) === JSON.stringify(v.parse(setSchema, baseSet));

/** Only what the rest of a state follows from. `createLayout` then holds the cells and rules against the set. */
export const STORED_STATE = storedFormat({
  name: 'saved game',
  version: 2,
  schema: v.object({
    layout: v.object({
      width: v.number(),
      height: v.number(),
      cells: v.array(v.array(v.union([placementSchema, v.literal('?'), v.null()]))),
      set: v.pipe(
        setSchema,
        v.transform((set): TileSet => (isBaseSet(set) ? baseSet : set)),
      ),
      rules: v.object({
        copies: v.number(),
        start: v.nullable(pointSchema),
        apart: v.array(v.string()),
        border: v.nullable(v.string()),
        openEdges: v.number(),
        connected: v.nullable(v.string()),
        require: v.array(v.string()),
        borders: v.optional(BORDERS),
        wrap: v.optional(WRAP),
        paths: v.optional(PATHS),
      }),
    }),
    pinned: v.array(pointSchema),
    seed: v.number(),
    held: v.nullish(placementSchema, null),
  }),
});

/** A tile that is not in the set is dropped from the hand. */
export function stateOf(history: History<Position>, inHand: Placement | null): PlayState {
  const position = present(history);
  const { layout } = position;
  const held = layout.set.tiles.some(({ name }) => name === inHand?.tile) ? inHand : null;
  return {
    version: versionFor(layout),
    ...position,
    held,
    fits: held ? findFits(layout, held.tile) : [],
    left: countLeft(layout),
    faults: findFaults(layout),
    impossible: null,
    progress: null,
    canUndo: canUndo(history),
    canRedo: canRedo(history),
  };
}
