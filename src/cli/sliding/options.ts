// Options that mean the same in every sliding command.
import { Option } from 'commander';
import { InputError, withPlace } from '../../core/errors.ts';
import { MAX_PICTURE_SIDE } from '../../core/limits.ts';
import { parseSize, type Size } from '../../core/size.ts';
import type { Goal } from '../../sliding/index.ts';
import { allowsRepeats, findGoalName, readGoal as goalOfText } from '../../sliding/notation/board.ts';
import { isSameSize, validateSize } from '../../sliding/rules/position.ts';
import { METRICS } from '../../sliding/rules/slide.ts';
import { oneOf, wholeNumber } from '../common/options.ts';
import { warn } from '../common/output.ts';
import { openSource, readSource } from '../common/source.ts';

export interface BoardOptions {
  size?: Size;
  goal?: string;
  json?: boolean;
}

export const BOARD_ARGUMENT = 'rows split by /, a flat list, or a file of boards; - reads standard input';

export const sizeOption = (description = 'the shape of a flat list (default: square)'): Option =>
  new Option('--size <WxH>', description).argParser((text) => {
    const size = parseSize(text);
    validateSize(size);
    return size;
  });

export const goalOption = (
  description = "blank-last, blank-first, snail, or a board in which numbers may repeat and ? is any (default: the input's, or blank-last)",
): Option => new Option('--goal <goal>', description);

export const blankMovesOption = (): Option =>
  new Option('--blank-moves', "U D L R give the blank's direction, not the tile's");

export const tablesOption = (): Option =>
  new Option('--tables <size>', 'small, or large: slow to build once, and much faster to search').argParser(
    oneOf(['small', 'large']),
  );

export const tileSizeOption = (): Option =>
  new Option('--tile-size <px>', "a tile's side in a picture (default: 120, less on large boards)").argParser(
    wholeNumber(1, MAX_PICTURE_SIDE),
  );

export const imageOption = (description = 'a PNG, JPEG or GIF to put on the tiles'): Option =>
  new Option('--image <file>', description);

export const numbersOption = (): Option => new Option('--numbers', "with --image, show each tile's number too");

export interface GoalOption {
  (size?: Size): Goal | undefined;
  /** Whether it lets a board's tiles repeat. */
  repeats?: boolean;
}

/** Reads `--goal` once, and gives it for each board: a flat list takes the board's shape. */
export async function readGoal(argument: string | undefined): Promise<GoalOption> {
  const name = argument === undefined ? undefined : findGoalName(argument);
  if (argument === undefined || name) return () => name;
  const source = openSource(argument);
  const text = await readSource(source);
  let goal: Goal | undefined;
  const goalFor: GoalOption = (size) => {
    try {
      if (typeof goal !== 'object' || !size || !isSameSize(goal, size))
        goal = goalOfText(text, size, (warning) => warn({ ...warning, file: source.file ?? '--goal' }));
      return goal;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`--goal: ${withPlace({ message: error.message, file: source.file })}`);
    }
  };
  return Object.assign(goalFor, { repeats: allowsRepeats(text) });
}

/** For commands that make their own board, whose size may come from the goal. */
export async function readSizeAndGoal(options: BoardOptions): Promise<{ size: Size; goal?: Goal }> {
  const goal = (await readGoal(options.goal))(options.size);
  const { width, height } = options.size ?? (typeof goal === 'object' ? goal : { width: 3, height: 3 });
  return { size: { width, height }, goal };
}

export const metricOption = (): Option =>
  new Option('--metric <metric>', 'single, or multi: tiles in a line move as one').argParser(oneOf(METRICS));
