// An opening explorer: which games reach a position, what was played there, and how they ended.
//
//   const explorer = new Explorer();
//   for await (const result of readPdn(stream)) if (result.status === 'legal') explorer.add(result.pdn, result.game);
//   const { moves } = explorer.explore(position);
import { argument, whole } from '../../../core/arguments.ts';
import { pdnArgument, positionArgument } from '../../arguments.ts';
import { legalMoves } from '../../rules/moves.ts';
import { type Colour, type Position, play } from '../../rules/position.ts';
import { formatMove } from '../move.ts';
import { keyOf } from './fingerprint.ts';
import { winnerOf } from './heading.ts';
import type { PdnGame } from './tree.ts';

/** How some games ended. Those with no result count only in `games`. */
export interface Results {
  games: number;
  /** The games that each side won. */
  white: number;
  black: number;
  draws: number;
}

/** What the games did with a position. Each counts once, where its main line first reaches it. */
export interface Exploration extends Results {
  /** The most played first. */
  moves: (Results & { move: string })[];
  /** Each game's number, and how many nodes of its main line lead to the position. */
  places: { game: number; ply: number }[];
}

interface Indexed {
  /** The start's, then that of each position of the main line. */
  keys: Float64Array;
  winner: Colour | null | undefined;
}

const NUMBER = whole(0);
const NO_RESULTS: Results = { games: 0, white: 0, black: 0, draws: 0 };

function count(results: Results, winner: Indexed['winner']): void {
  results.games++;
  if (winner !== undefined) results[winner ?? 'draws']++;
}

/** Holds eight bytes for each position of each game, and not the games themselves. */
export class Explorer {
  readonly #games = new Map<number, Indexed>();
  #highest = 0;

  /** Adds a game under a number, by default the next from 1. It replaces any game of that number. */
  add(game: PdnGame, number?: number): void {
    const pdn = pdnArgument(game);
    const at = argument('number', NUMBER, number ?? this.#highest + 1);
    const keys = new Float64Array(pdn.line.nodes.length + 1);
    keys[0] = keyOf(pdn.start);
    for (const [index, node] of pdn.line.nodes.entries()) keys[index + 1] = keyOf(node.position);
    this.#games.set(at, { keys, winner: winnerOf(pdn) });
    this.#highest = Math.max(this.#highest, at);
  }

  remove(number: number): void {
    this.#games.delete(argument('number', NUMBER, number));
  }

  explore(position: Position): Exploration {
    const from = positionArgument(position);
    const key = keyOf(from);
    // A move is known by the position that it leaves.
    const moves = new Map(
      legalMoves(from)
        .toReversed()
        .map((move) => [keyOf(play(from, move)), { move: formatMove(from, move), ...NO_RESULTS }]),
    );
    const all = { ...NO_RESULTS };
    const places: Exploration['places'] = [];
    for (const [game, { keys, winner }] of this.#games) {
      const ply = keys.indexOf(key);
      if (ply === -1) continue;
      places.push({ game, ply });
      count(all, winner);
      const next = moves.get(keys[ply + 1]);
      if (next) count(next, winner);
    }
    const played = [...moves.values()].reverse().filter(({ games }) => games > 0);
    return {
      ...all,
      moves: played.sort((one, other) => other.games - one.games),
      places: places.sort((one, other) => one.game - other.game),
    };
  }
}
