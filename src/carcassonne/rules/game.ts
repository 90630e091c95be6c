// A game is its rules and its turns. Every position follows from those.
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import {
  afterTurn,
  isOver,
  type Position,
  type Rules,
  startPosition,
  type Turn,
  tilesLeft,
  whyIllegal,
} from './position.ts';

/** A game so far, as plain data. The start tile is not a turn. */
export interface Game extends Rules {
  readonly turns: readonly Turn[];
  /** The tile in the mover's hand, if one has been drawn. */
  readonly tile?: string;
}

export interface Replay {
  /** The start, and the position after each turn up to any that is illegal. */
  readonly positions: readonly Position[];
  /** The first illegal turn, from 1. */
  readonly fault?: { readonly turn: number; readonly reason: string };
}

export function replay(game: Game): Replay {
  const positions = [startPosition(game)];
  for (const [index, turn] of game.turns.entries()) {
    const reason = whyIllegal(positions[index], turn);
    if (reason) return { positions, fault: { turn: index + 1, reason } };
    positions.push(afterTurn(positions[index], turn));
  }
  return { positions };
}

/** The start, and the position after each turn. An illegal turn is an `InputError`. */
export function positionsOf(game: Game): readonly Position[] {
  const { positions, fault } = replay(game);
  if (fault) throw new InputError(`Turn ${fault.turn} is illegal. ${fault.reason}`);
  return positions;
}

export const currentPosition = (game: Game): Position => positionsOf(game)[game.turns.length];

/** A game after some of its turns. The tile in hand is then the next turn's. */
export function gameAfter<Kept extends Game>(game: Kept, turn = game.turns.length): Kept {
  const { length } = game.turns;
  if (turn > length) throw new InputError(`The game has ${counted(length, 'turn')}. Choose one from 0 to ${length}.`);
  return turn === length ? game : { ...game, turns: game.turns.slice(0, turn), tile: game.turns[turn].tile };
}

/** The tile that a problem is about, which must be one that can be drawn. */
export function tileInHand(position: Position, tile: string | undefined): string {
  if (isOver(position)) throw new InputError('The game is over: every tile has been played.');
  if (tile === undefined) {
    throw new InputError('No tile is in hand. Give the option "tile", or end the game with a line such as: tile RFr');
  }
  if (tilesLeft(position).some((left) => left.tile === tile && left.count > 0)) return tile;
  throw new InputError(`No ${tile} is left to draw. Name another tile.`);
}
