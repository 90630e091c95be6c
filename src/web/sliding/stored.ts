// The formats of the page's saves and links.
import * as v from 'valibot';
import { storedFormat } from '../../core/stored.ts';

export const PUZZLE_SAVE = storedFormat({
  name: 'puzzle',
  // Version 2 adds the picture.
  version: 2,
  schema: v.object({
    /** The game's state, which has a version of its own. */
    game: v.looseObject({}),
    /** The clock is not worth losing a game for. */
    ms: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
    /** `key` names the attachment that has its `data:` URL. */
    picture: v.optional(v.object({ key: v.string(), width: v.number(), height: v.number(), numbers: v.boolean() })),
  }),
});

export const LINK = storedFormat({
  name: 'link',
  version: 1,
  schema: v.object({ goal: v.optional(v.string(), 'blank-last'), board: v.string() }),
});
