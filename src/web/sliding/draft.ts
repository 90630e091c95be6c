// A board and goal as they are being typed or arranged. Both are kept as text, so the fields and the picture agree.
import { InputError, withPlace } from '../../core/errors.ts';
import {
  check,
  formatBoard,
  formatGoal,
  GOAL_NAMES,
  goalPosition,
  type Position,
  parseBoard,
  parseGoal,
  parseProblems,
} from '../../sliding/index.ts';
import { isLoose } from '../../sliding/rules/goal.ts';
import { BLANK, formatTile, highestTile, rowsOf } from '../../sliding/rules/position.ts';

export interface Draft {
  board: string;
  /** A goal's name, or its tiles. */
  goal: string;
}

export interface Reading {
  board?: Position;
  goal?: Position;
  /** Why the board or the goal can't be read. */
  fault?: string;
  /** If the board repeats tiles and the goal does not suit it, one that does. */
  sorted?: Position;
  unsolvable?: { reason: string; reachableGoals: string[] };
}

const LONGEST_TEXT = 500_000;

export function readDraft(draft: Draft): Reading {
  const reading: Reading = {};
  try {
    reading.board = parseBoard(draft.board, { repeats: true });
    reading.goal = goalPosition(parseGoal(draft.goal, reading.board), reading.board);
    const result = check(reading.board, { goal: reading.goal });
    if (result.status === 'unsolvable') reading.unsolvable = result;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { board, goal } = reading;
    reading.fault = `${board && !goal ? 'Goal' : 'Board'}${error.line ? ',' : ':'} ${withPlace(error)}`;
    if (board && goal && isLoose(board)) {
      const tiles = board.tiles.filter((tile) => tile !== BLANK).sort((one, other) => one - other);
      reading.sorted = { ...board, tiles: [...tiles, BLANK] };
    }
  }
  return reading;
}

/** A row a line, in columns. */
export function writeRows(position: Position): string {
  const digits = String(highestTile(position)).length;
  return rowsOf(position)
    .map((row) => row.map((tile) => formatTile(tile).padStart(digits)).join(' '))
    .join('\n');
}

export const goalName = (text: string) => GOAL_NAMES.find((name) => name === text);

export const draftOf = (position: Position, goal: Position): Draft => ({
  board: writeRows(position),
  goal: goalName(formatGoal(goal)) ?? writeRows(goal),
});

/** The goal rides in a comment, which every other reader of boards skips. */
export const writeFile = (position: Position, goal: Position): string =>
  `# goal: ${formatGoal(goal)}\n${writeRows(position)}\n`;

/** On one line, as the console's `board` takes it. */
export function writeLine(position: Position, goal: Position): string {
  const name = formatGoal(goal);
  return `${formatBoard(position)}${name === GOAL_NAMES[0] ? '' : ` goal ${name}`}`;
}

export function checkLength(characters: number): void {
  if (characters > LONGEST_TEXT) {
    throw new InputError('That is too long to be one board, whose limit is 100x100. Open one board at a time.');
  }
}

/** The goal that a board's text names. A comment's is taken even where the board or the goal has a fault. */
export function goalInText(text: string): string | undefined {
  const [problem] = parseProblems(text, { repeats: true });
  const goal = problem instanceof InputError ? undefined : problem?.goal;
  if (!goal) return /^[ \t]*#[ \t]*goal[ \t]*:(.+)/im.exec(text)?.[1].trim();
  return typeof goal === 'string' ? goal : (goalName(formatGoal(goal)) ?? writeRows(goal));
}

export function draftOfText(text: string): Draft {
  checkLength(text.length);
  return { board: text, goal: goalInText(text) ?? GOAL_NAMES[0] };
}

export const isPlayable = ({ fault, unsolvable }: Reading): boolean => !fault && !unsolvable;

/** A goal in the text comes first. One that is only left from the last puzzle gives way where the usual one suits. */
export function typedDraft(board: string, goal: string, isChosen: boolean): Draft {
  const named = goalInText(board);
  if (named || isChosen || goal === GOAL_NAMES[0]) return { board, goal: named ?? goal };
  const [kept, usual] = [goal, GOAL_NAMES[0]].map((tried) => readDraft({ board, goal: tried }));
  const givesWay = !isPlayable(kept) && (isPlayable(usual) || (usual.board && !kept.goal));
  return { board, goal: givesWay ? GOAL_NAMES[0] : goal };
}

export function withSwap(position: Position, one: number, other: number): Position {
  const { tiles } = position;
  return { ...position, tiles: tiles.with(one, tiles[other]).with(other, tiles[one]) };
}

/** The last two tiles, which as a rule are the pair that a puzzle's setter swapped. */
export function lastTwoCells({ tiles }: Position): [number, number] {
  const [one, other] = [...tiles.keys()].filter((cell) => tiles[cell] !== BLANK).slice(-2);
  return [one, other];
}
