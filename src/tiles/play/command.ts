import type { Layout, Placement } from '../layout.ts';
import type { Position } from './position.ts';

/** What a command has to work on. */
export interface Table {
  readonly position: Position;
  readonly held: Placement | null;
  /** A seed that the game has not used yet. */
  newSeed(): number;
}

/** What a command asks of the game. Commands themselves change nothing. */
export interface Effect {
  readonly messages?: string[];
  readonly position?: Position;
  /** Whether the solver must fill `position` first. If it can't, the game stays as it was. */
  readonly fill?: boolean;
  readonly held?: Placement | null;
}

export interface Command {
  /** What follows its name; optional parts are in brackets. */
  readonly usage: string;
  readonly summary: string;
  run(words: string[], table: Table, layout: Layout): Effect;
}
