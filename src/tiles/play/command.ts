import type { Layout, Placement } from '../rules/layout.ts';
import type { Area, Position } from './position.ts';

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
  /** The solver must fill `position` first, and its tiles in this area are laid. If it can't, nothing changes. */
  readonly fill?: Area;
  readonly held?: Placement | null;
}

export interface Command {
  /** What follows its name; optional parts are in brackets. */
  readonly usage: string;
  readonly summary: string;
  run(words: string[], table: Table, layout: Layout): Effect;
}
