// Puts the solver's answers into words.
import { InputError } from '../../core/errors.ts';
import { counted, withCommas } from '../../core/words.ts';
import { formatBoard, type Position, type Solution, type SolveResult, toText } from '../../sliding/index.ts';
import { DIRECTION_NAMES, MutablePosition, slideDirection } from '../../sliding/rules/slide.ts';
import { describeUnsolvable } from './boards.ts';

/** A longer list of tiles is of no use to a reader, and the directions say the same. */
const MOST_TILES_LISTED = 1000;
const MOST_CELLS_LISTED = 40_000_000;

function headline({ length, optimal, lowerBound, goal }: Solution): string {
  const quality = optimal ? 'which is optimal' : `where at least ${withCommas(lowerBound)} are needed`;
  return `Solved in ${counted(length, 'move')} to the goal ${goal}, ${quality}`;
}

/** In a batch, each answer is one line. */
export function describeResult(result: SolveResult, inBatch: boolean): string {
  if (result.status === 'unsolvable') return describeUnsolvable(result);
  if (result.status === 'unknown') {
    const bound = counted(result.lowerBound, 'move');
    const cause = result.ended === 'stopped' ? 'The search was stopped.' : 'Try a longer --time.';
    return `Unknown. The goal ${result.goal} is at least ${bound} away. ${cause}`;
  }
  if (result.length === 0) return `${headline(result)}.`;
  if (inBatch) return `${headline(result)}: ${result.moves}`;
  const tiles = result.length > MOST_TILES_LISTED ? '' : `\nTiles: ${result.tiles.join(' ')}`;
  return `${headline(result)}.\nMoves: ${result.moves}${tiles}`;
}

/** The start, and the board after each move. */
export function* drawBoards(position: Position, { tiles }: Solution): Generator<string> {
  const board = new MutablePosition(position);
  yield `\nStart\n${toText(position)}`;
  for (const [index, tile] of tiles.entries()) {
    const direction = DIRECTION_NAMES[slideDirection(board.width, board.move(tile))];
    yield `\nMove ${index + 1}: tile ${tile} ${direction}\n${toText(board)}`;
  }
}

/** The same boards for JSON, where they must all fit in one line. */
export function listBoards(position: Position, { tiles }: Solution): string[] {
  if (tiles.length * position.tiles.length > MOST_CELLS_LISTED) {
    throw new InputError('The boards on the way are too many for one line of JSON. Leave out --json or --show-boards.');
  }
  const board = new MutablePosition(position);
  const after = (tile: number) => {
    board.move(tile);
    return formatBoard(board);
  };
  return [formatBoard(position), ...tiles.map(after)];
}
