// Plays each opening twice, with the colours swapped, to the end under the full rules.
import { parseMove } from '../../src/checkers/notation/move.ts';
import { currentPosition, type Game, gameEnd, playMove } from '../../src/checkers/rules/game.ts';
import { legalMoves } from '../../src/checkers/rules/moves.ts';
import { InputError } from '../../src/core/errors.ts';
import type { Player } from './players.ts';

/** A player's work over a match. Looked-up answers, which report no nodes searched, are left out. */
export interface Effort {
  moves: number;
  cpuMs: number;
  nodes: number;
}

export interface MatchResult {
  /** The first player's points from each game; an opening's two games are neighbours. */
  points: number[];
  efforts: Effort[];
}

/** Some variants have no rule that ends a game in which nothing happens. */
const MOST_PLIES = 400;

export type OnGame = (game: Game, black: Player, white: Player, result: MatchResult) => void;

async function ask(player: Player, game: Game, effort: Effort) {
  const before = player.cpuMs();
  const { move, nodes } = await player.answer(game);
  if (nodes !== 0) {
    effort.moves++;
    effort.cpuMs += player.cpuMs() - before;
    effort.nodes += nodes ?? 0;
  }
  try {
    return parseMove(currentPosition(game), String(move));
  } catch (error) {
    throw new InputError(`${player.name} gave no legal move: ${(error as Error).message}`);
  }
}

/** `black` is the index of the player who has Black. A forced move is made without asking. */
async function playGame(opening: Game, players: Player[], black: number, efforts: Effort[]): Promise<Game> {
  let game = opening;
  while (!gameEnd(game) && game.moves.length < MOST_PLIES) {
    const position = currentPosition(game);
    const side = position.turn === 'black' ? black : 1 - black;
    const moves = legalMoves(position);
    game = playMove(game, moves.length === 1 ? moves[0] : await ask(players[side], game, efforts[side]));
  }
  return game;
}

export async function playMatch(players: Player[], openings: Game[], onGame?: OnGame): Promise<MatchResult> {
  const result: MatchResult = { points: [], efforts: players.map(() => ({ moves: 0, cpuMs: 0, nodes: 0 })) };
  for (const opening of openings) {
    for (const black of [0, 1]) {
      const game = await playGame(opening, players, black, result.efforts);
      const winner = gameEnd(game)?.winner;
      result.points.push(winner ? Number((winner === 'black') === (black === 0)) : 0.5);
      onGame?.(game, players[black], players[1 - black], result);
    }
  }
  return result;
}
