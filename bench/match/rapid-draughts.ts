import { createRequire } from 'node:module';
import { formatMove } from '../../src/checkers/notation/move.ts';
import { legalMoves } from '../../src/checkers/rules/moves.ts';
import { destination, type Move, origin, type Position } from '../../src/checkers/rules/position.ts';

/** Its squares count from 0. */
interface PeerMove {
  origin: number;
  destination: number;
  captures: number[];
}

interface PeerGame {
  adapter: { toEngineMove(move: PeerMove): { captures: number } };
}

// The package's own types don't resolve under Node's module rules.
const peer: {
  EnglishDraughts: { setup(data?: object): PeerGame };
  EnglishDraughtsComputerFactory: { alphaBeta(options: { maxDepth: number }): (game: PeerGame) => Promise<PeerMove> };
} = createRequire(import.meta.url)('rapid-draughts/english');

const { adapter } = peer.EnglishDraughts.setup();

function bitsOf({ board }: Position, letters: string): number {
  const captures = [...board].flatMap((letter, index) => (letters.includes(letter) ? [index] : []));
  return adapter.toEngineMove({ origin: 0, destination: 0, captures }).captures;
}

export async function rapidDraughtsMove(position: Position, maxDepth: number): Promise<string> {
  const game = peer.EnglishDraughts.setup({
    player: position.turn === 'white' ? 'light' : 'dark',
    board: { light: bitsOf(position, 'wW'), dark: bitsOf(position, 'bB'), king: bitsOf(position, 'WB') },
  });
  const chosen = await peer.EnglishDraughtsComputerFactory.alphaBeta({ maxDepth })(game);
  const beginsSo = (move: Move) =>
    origin(move) === chosen.origin + 1 && chosen.captures.every((index) => move.captures.includes(index + 1));
  const candidates = legalMoves(position).filter(beginsSo);
  // It stops a king's circular capture one jump short; the jump is finished for it.
  const move = candidates.find((candidate) => destination(candidate) === chosen.destination + 1) ?? candidates[0];
  return formatMove(position, move);
}
