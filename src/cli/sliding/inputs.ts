// Turns a command's arguments into boards, for the batch runner.
import { quote } from '../../core/phrases.ts';
import type { PictureFile } from '../../drawing/picture-file.ts';
import { openPicture } from '../../node/puzzle-pictures.ts';
import {
  formatGoal,
  type Goal,
  goalPosition,
  InputError,
  type Position,
  type Problem,
  parseProblems,
  type Warning,
} from '../../sliding/index.ts';
import { isLoose } from '../../sliding/rules/goal.ts';
import type { Work } from '../common/batch.ts';
import { warn } from '../common/output.ts';
import { noteInput, openSource, readSource, type Source } from '../common/source.ts';
import { type BoardOptions, readGoal } from './options.ts';

export interface BoardInput {
  position: Position;
  /** `--goal`, read for this board's shape, or else the input's own. A bad `--goal` throws here, so that the board's file is not blamed. */
  goal(): Goal | undefined;
  /** Whether there are other boards. */
  inBatch: boolean;
}

export interface BoardInputs {
  sources: Source[];
  /** The part of a job that reads them. */
  reader: Pick<Work<BoardInput, never>, 'noun' | 'read'>;
  /** The boards of a source whose text has been read already. */
  boardsIn(text: string, source: Source): Iterable<BoardInput | InputError>;
}

/** What the generator of 42's n-puzzle writes above a board. */
const SNAIL_HEADER = /^\s*#\s*this puzzle is/i;

/** A board that was typed without quotes arrives as a cell or two in each argument. */
export const isUnquotedBoard = (args: string[]): boolean =>
  args.length > 2 && args.every((arg) => /^(?:\d{0,4}|[_x.])(?:[,/](?:\d{0,4}|[_x.]))?$/i.test(arg));

/** The picture of `--image`, which only `-o` can show. */
export async function openImage({
  image,
  output,
}: {
  image?: string;
  output?: string[];
}): Promise<PictureFile | undefined> {
  if (image === undefined) return undefined;
  if (!output) throw new InputError('--image puts a picture on the tiles of a file that is written. Name one with -o.');
  noteInput(image);
  return openPicture(image);
}

/** `usual` is the goal of a board that names none. */
export async function openBoards(args: string[], options: BoardOptions, usual?: Goal): Promise<BoardInputs> {
  const sources = (isUnquotedBoard(args) ? [args.join(' ')] : args).map(openSource);
  const goalFor = await readGoal(options.goal);

  let hasWarned = false;

  function chooseGoal({ position, goal: own }: Problem, file?: string): Goal | undefined {
    const asked = goalFor(position);
    if (!asked || !own || hasWarned) return asked ?? own ?? usual;
    const [wanted, written] = [asked, own].map((goal) => formatGoal(goalPosition(goal, position)));
    hasWarned = wanted !== written;
    if (hasWarned) warn({ file, message: `--goal is used in place of the input's own goal, ${quote(written)}.` });
    return asked;
  }

  function* boardsIn(text: string, { file }: Source): Generator<BoardInput | InputError> {
    if (options.goal === undefined && SNAIL_HEADER.test(text)) {
      warn({ file, message: 'A file with this header is usually meant for --goal snail.' });
    }
    const onWarning = (warning: Warning) => warn({ ...warning, file });
    const boards = parseProblems(text, { size: options.size, repeats: goalFor.repeats ?? isLoose(usual), onWarning });
    let inBatch = sources.length > 1;
    // Reading one board ahead tells the first whether it is alone.
    for (let next = boards.next(); !next.done; ) {
      const problem = next.value;
      next = boards.next();
      inBatch ||= !next.done;
      if (problem instanceof InputError) yield problem;
      else yield { position: problem.position, goal: () => chooseGoal(problem, file), inBatch };
    }
  }

  async function* read(source: Source) {
    for (const board of boardsIn(await readSource(source), source)) yield board;
  }

  return { sources, reader: { noun: 'board', read }, boardsIn };
}
