// The formats of the page's saves and links. Both hold the game's own text, which has a version of its own.
import * as v from 'valibot';
import { storedFormat } from '../../core/stored.ts';

/** While turns are undone, `furthest` is the game as far as redo leads. */
export const GAME_SAVE = storedFormat({
  name: 'game',
  version: 1,
  schema: v.object({ game: v.string(), furthest: v.optional(v.string()) }),
});

export const LINK = storedFormat({ name: 'link', version: 1, schema: v.object({ game: v.string() }) });
