// What every game's entry point exports of the core.
export { InputError, type Place, type Warning } from './errors.ts';
export type { History } from './history.ts';
export type { EnterOptions, Playable, Reply } from './play.ts';
export type { Ending, SearchOptions } from './search.ts';
export type { Size } from './size.ts';
