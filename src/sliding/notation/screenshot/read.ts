// Reads the board that a screenshot of a picture puzzle shows, given the whole picture:
//
//   const { position, doubtful } = await readScreenshot(screenshot, whole, { size: '5x5' });
//
// `seams.ts` guesses where the puzzle is, `fitting.ts` settles that, and `matching.ts` names each cell's piece.
import * as v from 'valibot';
import { argument, numberThat, optionsOf, SIGNAL, whole as wholeNumber } from '../../../core/arguments.ts';
import { InputError, type Warning } from '../../../core/errors.ts';
import { drive, type Search } from '../../../core/search.ts';
import type { Size } from '../../../core/size.ts';
import { goalArgument, LATER, SIZE_OPTIONS, sizeOption } from '../../arguments.ts';
import { middlePart } from '../../diagram/faces.ts';
import { type Goal, goalPosition, isLoose } from '../../rules/goal.ts';
import { blankCell, formatSize, type Position, range } from '../../rules/position.ts';
import { type BoardReading, boardOfMatching } from './doubts.ts';
import { bestFit, type Cut, fitGrid, rankGuesses } from './fitting.ts';
import { type Matching, matchCells } from './matching.ts';
import { type Frame, type Grid, gridOf, meanOf, type Pixels, Sums, sampleCells, squaredDistance } from './sampling.ts';

/** What a screenshot can't tell. */
export interface ScreenshotOptions {
  /** The puzzle's columns and rows, up to 12 each. */
  size: Size | string;
  /** About where the puzzle is. By default it is sought in the whole screenshot. */
  frame?: Frame;
  /** How the pieces are numbered, and so which is missing. By default in order, around whichever is. */
  goal?: Goal;
  /** The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told of an unknown option. */
  onWarning?(warning: Warning): void;
}

/** A screenshot's board, and how sure it is. */
export interface ScreenshotReading extends BoardReading {
  /** Where the puzzle was found. */
  frame: Frame;
  /** The part of the whole picture that it shows: all, or the middle. */
  part: Frame;
}

const LONGEST_SIDE = 12;
const LEAST_PIXELS_A_CELL = 8;
/** Pictures are shrunk to this many pixels a side, or fewer. */
const WORKING_SIDE = 1000;
/** A frame that is drawn by hand may cut a little off the puzzle. */
const FRAME_SLACK = 0.1;
const BOXES = 8;
/** The guesses are fitted in batches that end here, until one is a clear match. */
const BATCHES = [3, 10, 30];
/** A picture matches if half its cells have less than the first misfit, and nearly all less than the second. */
const MISFIT = { clear: 0.05, usual: 0.2, poor: 0.4, mostPoor: 0.15 };
const TIMES_USUAL = 8;
/** What it costs to suppose that the missing piece is not the last, but another corner or any other. */
const RELUCTANCE = { corner: 0.7, other: 1.2 };

const PIXELS = v.pipe(
  v.object(
    {
      width: wholeNumber(1),
      height: wholeNumber(1),
      data: v.union([v.instance(Uint8Array), v.instance(Uint8ClampedArray)], 'the bytes of the pixels'),
    },
    'pixels, { width, height, data }, from a canvas or from loadPixels',
  ),
  v.check(({ width, height, data }) => data.length === 4 * width * height, 'pixels with four bytes of data each'),
);
const PLACE = numberThat(Number.isFinite, 'a number of pixels');
const FRAME = v.object({ x: PLACE, y: PLACE, width: PLACE, height: PLACE }, 'a frame, { x, y, width, height }');

const allOf = ({ width, height }: Size): Frame => ({ x: 0, y: 0, width, height });

function checkIsLargeEnough({ width, height }: Size, size: Size, subject: string): void {
  if (Math.min(width / size.width, height / size.height) >= LEAST_PIXELS_A_CELL) return;
  throw new InputError(
    `${subject} is too small for a ${formatSize(size)} puzzle. Each tile needs ${LEAST_PIXELS_A_CELL} pixels a side.`,
  );
}

/** The frame with some slack, as far as it is inside the screenshot. */
function searchedPart(screenshot: Size, { x, y, width, height }: Frame): Frame {
  const span = (start: number, length: number, most: number) =>
    [start - length * FRAME_SLACK, start + length * (1 + FRAME_SLACK)].map((at) =>
      Math.max(0, Math.min(most, Math.round(at))),
    );
  const [[left, right], [top, bottom]] = [span(x, width, screenshot.width), span(y, height, screenshot.height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A puzzle may show all of a picture that has another shape, stretched or on oblong tiles, or just its middle. */
function cutsOf(whole: Pixels, size: Size): Map<Cut, Frame> {
  const sums = new Sums(whole, allOf(whole), WORKING_SIDE);
  const aspect = whole.width / size.width / (whole.height / size.height);
  const cut = (part: (picture: Size) => Frame, aspects: number[]): [Cut, Frame] => [
    { pieces: (side) => sampleCells(sums, gridOf(part(sums)), size, side), aspects },
    part(whole),
  ];
  if (Math.abs(aspect - 1) <= 0.01) return new Map([cut(allOf, [1])]);
  return new Map([cut(allOf, [1, aspect]), cut((picture) => middlePart(picture, size), [1])]);
}

function checkHasDetail(pieces: Float64Array[]): void {
  const mean = meanOf(pieces);
  if (pieces.some((piece) => squaredDistance(piece, mean) > 2 * piece.length)) return;
  throw new InputError("The whole picture's pieces all look alike, so no tile can be told from another.");
}

function reluctanceFor({ width, height }: Size, goal?: Position): (piece: number) => number {
  if (goal) return (piece) => (piece === blankCell(goal) ? 0 : Infinity);
  const corners = [0, width - 1, width * (height - 1)];
  return (piece) => (piece === width * height - 1 ? 0 : RELUCTANCE[corners.includes(piece) ? 'corner' : 'other']);
}

const usualMisfit = ({ misfits }: Matching) => misfits.toSorted((one, other) => one - other)[misfits.length >> 1];
const poorCells = ({ misfits }: Matching) => range(misfits.length).filter((cell) => misfits[cell] > MISFIT.poor);

/** Cells that fit far worse than the rest, as under a finger or a glare. */
function oddCells(matching: Matching): number[] {
  const limit = Math.min(MISFIT.poor, Math.max(MISFIT.clear, TIMES_USUAL * usualMisfit(matching)));
  return range(matching.misfits.length).filter((cell) => matching.misfits[cell] > limit);
}

function frameOf({ corners: [x0, y0, x1, y1, x2, y2, x3, y3] }: Grid, { scale }: Sums, part: Frame): Frame {
  const [left, top, right, bottom] = [x0 + x3, y0 + y1, x1 + x2, y2 + y3].map((sum) => Math.round((sum * scale) / 2));
  return { x: part.x + left, y: part.y + top, width: right - left, height: bottom - top };
}

function* search(
  screenshot: Pixels,
  whole: Pixels,
  size: Size,
  part: Frame,
  goal?: Position,
): Search<never, ScreenshotReading> {
  const cuts = cutsOf(whole, size);
  checkHasDetail([...cuts.keys()][0].pieces(BOXES));
  const sums = new Sums(screenshot, part, WORKING_SIDE);
  const guesses = yield* rankGuesses(sums, size, [...cuts.keys()]);
  let best: { matching: Matching; grid: Grid; cut: Cut; error: number } | undefined;
  for (const [index, end] of BATCHES.entries()) {
    const batch = guesses.slice(BATCHES[index - 1], end);
    if (
      batch.length === 0 ||
      (best && usualMisfit(best.matching) < MISFIT.clear && poorCells(best.matching).length === 0)
    )
      break;
    const { grid, cut, pairs, error } = fitGrid(sums, size, yield* bestFit(sums, size, batch), BOXES);
    const matching = matchCells(
      sampleCells(sums, grid, size, BOXES),
      cut.pieces(BOXES),
      pairs,
      reluctanceFor(size, goal),
    );
    if (!best || error < best.error) best = { matching, grid, cut, error };
  }
  const poor = best ? poorCells(best.matching) : [];
  if (!best || usualMisfit(best.matching) > MISFIT.usual || poor.length > MISFIT.mostPoor * size.width * size.height) {
    throw new InputError(
      `No ${formatSize(size)} puzzle of that picture was found in the screenshot. Check the size and the whole picture, or put a frame round the puzzle.`,
    );
  }
  return {
    ...boardOfMatching(best.matching, best.cut.pieces(BOXES), oddCells(best.matching), size, goal),
    frame: frameOf(best.grid, sums, part),
    part: cuts.get(best.cut) as Frame,
  };
}

/**
 * Finds a picture puzzle in a screenshot or a straight photograph, and reads its board. One that does not show the
 * `whole` picture's pieces is refused with an `InputError`.
 */
export async function readScreenshot(
  screenshot: Pixels,
  whole: Pixels,
  options: ScreenshotOptions,
): Promise<ScreenshotReading> {
  const [shot, picture] = [argument('screenshot', PIXELS, screenshot), argument('whole', PIXELS, whole)];
  const given = typeof options === 'string' ? { size: options } : options;
  const known = optionsOf(given, { ...SIZE_OPTIONS, frame: FRAME, goal: LATER, signal: SIGNAL });
  const size = sizeOption(known);
  if (!size) throw new InputError('The option "size" is missing. Give the puzzle\'s columns and rows, such as "4x4".');
  if (Math.max(size.width, size.height) > LONGEST_SIDE)
    throw new InputError(
      `The limit for reading a picture puzzle is ${LONGEST_SIDE}x${LONGEST_SIDE}, not ${formatSize(size)}.`,
    );
  const named = goalArgument(known.goal, size);
  if (isLoose(named))
    throw new InputError("The goal numbers the picture's pieces, so give one with no repeats and no ?.");
  const part = searchedPart(shot, known.frame ?? allOf(shot));
  checkIsLargeEnough(part, size, known.frame ? 'The part of the screenshot in the frame' : 'The screenshot');
  checkIsLargeEnough(picture, size, 'The whole picture');
  const { value } = await drive(search(shot, picture, size, part, named && goalPosition(named, size)), known);
  known.signal?.throwIfAborted();
  return value as ScreenshotReading;
}
