// Replays an opening, asks the engine for the next move, and saves a diagram of it.
import { writeFileSync } from 'node:fs';
import { currentPosition, formatFen, parseGame, parseMove, solve, toSvg, toText } from 'boardwright/checkers';
import { toPng } from 'boardwright/node';

const game = parseGame('1. 11-15 23-19 2. 8-11 22-17');
const position = currentPosition(game);
console.log(toText(position));
console.log(formatFen(position));

const { move, score } = await solve(game, { depth: 12 });
if (move) {
  console.log(`Best: ${move}, scoring ${score}`);
  writeFileSync('checkers.png', await toPng(toSvg(position, { arrows: [parseMove(position, move).path] })));
}
