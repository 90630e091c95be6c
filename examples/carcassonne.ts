// Lays a tile, asks the engine what to do with the next, and explains the score.
import { check, playMove, solve, startGame, toText } from 'boardwright/carcassonne';

const opened = playMove(startGame({ players: 2 }), 'RFr@0 1,0 road:E');
const best = await solve(opened, { tile: 'C', steps: 20_000 });
const game = playMove(opened, best);
console.log(`The engine plays ${best.move}\n${toText(game)}`);

const result = check(game);
if (result.status === 'legal') for (const { text } of result.scored) console.log(text);
