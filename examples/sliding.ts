// Solves the hardest kind of 8-puzzle, keeping tables on disk, and plays the answer on a board.
import { createDiskStore } from 'boardwright/node';
import { Board, createSolver, parseBoard, toText } from 'boardwright/sliding';

const position = parseBoard('8 6 7/2 5 4/3 0 1');
const solver = createSolver({ store: createDiskStore() });

const result = await solver.solve(position);
if (result.status === 'solved') {
  console.log(`${result.length} moves: ${result.moves}`);
  const board = new Board(position);
  for (const tile of result.tiles) board.move(tile);
  console.log(toText(board.position));
}
