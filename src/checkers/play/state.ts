import type { PdnGame } from '../notation/pdn/tree.ts';
import type { Game, GameEnd } from '../rules/game.ts';
import type { Colour, Move, Position } from '../rules/position.ts';
import type { Level } from '../solver/levels.ts';
import type { Solver } from '../solver/types.ts';

/** A game in play, as plain data. `new PlayGame(state)` takes it up again. */
export interface PlayState {
  readonly game: Game;
  /** The position after the game's last move. */
  readonly position: Position;
  /** The engine's side. Null when two people play. */
  readonly engine: Colour | null;
  readonly level: Level;
  readonly seed: number;
  /** The side to show at the bottom. */
  readonly bottom: Colour;
  /** Null while the game goes on. */
  readonly end: GameEnd | null;
  /** The same as `end` after a resignation or an agreed draw, which the moves don't show. */
  readonly conceded: GameEnd | null;
  /** The move that `hint` gave, until the position changes. */
  readonly hint: Move | null;
  /** Whether the engine is searching. */
  readonly thinking: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** How a game starts. */
export interface PlayOptions {
  /** By default, a new game of English checkers. */
  game?: Game;
  /** Takes up a game of PDN in place of `game`, with the sides and level that it was saved with. */
  pdn?: PdnGame;
  /** Null for two people. By default the engine takes the side that is not to move. It plays only English. */
  engine?: Colour | null;
  /** By default `medium`. */
  level?: Level;
  /** The longest that the engine thinks about a move or a hint. */
  seconds?: number;
  /** By default the person's side, or White. */
  bottom?: Colour;
  /** A resignation or an agreed draw that has already ended `game`. */
  conceded?: GameEnd | null;
  /** Fixes the engine's slips and the ballots. */
  seed?: number;
  /** By default, one is made when the engine is first needed. */
  solver?: Pick<Solver, 'solve'>;
}
