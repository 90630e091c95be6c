// The puzzle that a board poses, and the commands that ask how many solutions it has. On a board with empty cells the
// puzzle is to fill those. On a full one it is what the last fill solved, or else the cells of the unpinned tiles.
import { type CommandTable, choose } from '../../core/commands.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import { type EnterOptions, type Reply, say } from '../../core/play.ts';
import { isOpen, type Layout } from '../rules/layout.ts';
import { cellName } from '../rules/names.ts';
import { cellsWhere, changedCells, EVERYWHERE, withCells } from './position.ts';
import { firstFew, type Session } from './session.ts';
import type { Solutions } from './state.ts';

const NO_PUZZLE = 'Every tile is pinned, so there is nothing to solve. Remove or unpin some.';
const MOST_DIGITS = 21;
const MOST_CELLS_TOLD = 8;

/** A long count is cut off, and so never too high. */
function ways({ count, digits = String(count), exact }: Omit<Solutions, 'cells'>): string {
  if (digits.length > MOST_DIGITS) return `over ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1} ways`;
  return `${exact ? '' : 'at least '}${withCommas(digits)} ${count === 1 ? 'way' : 'ways'}`;
}

export function describeSolutions(solutions: Solutions): string {
  const { count, exact } = solutions;
  const cells = solutions.cells === 1 ? 'The cell' : `The ${withCommas(solutions.cells)} cells`;
  if (exact && count === 0) return `There is no solution. ${cells} can't be filled.`;
  if (exact && count === 1) return `There is only one solution. ${cells} can be filled in no other way.`;
  if (count === 0) return 'No solution was found, and no proof that there is none.';
  if (count === 1) return 'There is a solution. Whether it is the only one is not known.';
  if (!exact && count === 2) return `There is more than one solution. ${cells} can be filled in other ways.`;
  return `${cells} can be filled in ${ways(solutions)}.`;
}

/** Looks for two solutions. Nothing if the board has changed meanwhile. */
async function findTwo(session: Session, puzzle: Layout, seed: number | undefined, { signal }: EnterOptions) {
  const result = await session.counter.checkUnique(puzzle, { seed, seconds: session.seconds, signal });
  const found =
    'other' in result ? [result.layout, result.other] : 'layout' in result ? [result.layout ?? []].flat() : [];
  const exact = result.status === 'unique' || result.status === 'impossible';
  const tally = { count: found.length, exact };
  const solutions = result.status === 'unknown' ? { ...tally, cells: 0 } : session.learn(puzzle, tally);
  const reason = result.status === 'impossible' ? [result.reason] : [];
  return { found, told: [describeSolutions(solutions), ...reason] };
}

async function unique(session: Session, puzzle: Layout, _: string, options: EnterOptions): Promise<Reply> {
  const { found, told } = await findTwo(session, puzzle, undefined, options);
  if (found.length < 2) return say(...told);
  const cells = changedCells(cellsWhere(puzzle, isOpen), found[0], found[1]).map(cellName);
  return say(...told, `Two of them differ at ${firstFew(cells, MOST_CELLS_TOLD).join('  ')}`);
}

async function next(session: Session, puzzle: Layout, _: string, options: EnterOptions): Promise<Reply> {
  const { position } = session;
  const { found, told } = await findTwo(session, puzzle, session.newSeed(), options);
  const open = cellsWhere(puzzle, isOpen);
  const changes = (layout: Layout) => changedCells(open, position.layout, layout).length;
  const other = found.find((layout) => changes(layout) > 0);
  if (!other || session.position !== position) return say(...told);
  const solved = withCells(position, EVERYWHERE, (cell, x, y) =>
    isOpen(puzzle.cells[y][x]) ? other.cells[y][x] : cell,
  );
  session.moveTo(solved, puzzle);
  if (position.layout === puzzle) return say('This is a solution.', ...told);
  return say(`This is another solution. It differs in ${counted(changes(other), 'cell')}.`);
}

async function count(session: Session, puzzle: Layout, word: string, { signal }: EnterOptions): Promise<Reply> {
  const distinct = word !== '' && choose(['distinct'], word, 'way to count') === 'distinct';
  const { count, digits, exact, impossible } = await session.counter.countLayouts(puzzle, {
    distinct,
    seconds: session.seconds,
    signal,
    onProgress: ({ count }) => count <= Number.MAX_SAFE_INTEGER && session.learn(puzzle, { count, exact: false }),
  });
  const tally = { count, exact, ...(digits && { digits }) };
  if (distinct && count > 0)
    return say(`Counting turned and mirrored boards once, there are ${ways(tally)} to fill it.`);
  return say(describeSolutions(session.learn(puzzle, tally)), ...(impossible ? [impossible.reason] : []));
}

const onPuzzle = (run: typeof count) => (session: Session, argument: string, options: EnterOptions) => {
  const { puzzle } = session;
  return puzzle ? run(session, puzzle, argument, options) : say(NO_PUZZLE);
};

export const PUZZLE_COMMANDS: CommandTable<Session> = {
  unique: {
    summary: 'say whether the empty cells, or those just filled, have only one solution',
    run: onPuzzle(unique),
  },
  next: { summary: 'show a different solution of those cells', run: onPuzzle(next) },
  count: { usage: '[distinct]', summary: 'count their solutions', run: onPuzzle(count) },
};
