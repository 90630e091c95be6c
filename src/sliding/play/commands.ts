// What a line of play can say, and what the game answers. A line is a move, or a command from the table at the end.
import { choose, defineCommands, type Run, undoRedoExit } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { present } from '../../core/history.ts';
import { counted, listed, quote, withCommas } from '../../core/phrases.ts';
import { type Reply, say } from '../../core/play.ts';
import type { Random } from '../../core/random.ts';
import { parseSize, type Size } from '../../core/size.ts';
import { findGoalName, readGoal } from '../notation/board.ts';
import { readProblem } from '../notation/boards.ts';
import { formatSlides, type Move, readMoves } from '../notation/moves.ts';
import { slideOf } from '../rules/check.ts';
import {
  checkCanShuffle,
  filledGoal,
  findMismatch,
  formatGoal,
  type Goal,
  goalPosition,
  isLoose,
  meetsGoal,
  randomPosition,
} from '../rules/goal.ts';
import { BLANK, formatSize, isSameSize, type Position, validateSize } from '../rules/position.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  METRICS,
  MOVE_NAMES,
  MutablePosition,
  movableTiles,
  slideDirection,
  tilesInMove,
} from '../rules/slide.ts';
import { randomWalk } from '../solver/shuffle.ts';
import { PRESET } from './board.ts';
import { placeInLesson } from './lesson.ts';
import { lengthOf } from './routes.ts';
import type { Session } from './session.ts';
import type { PlayState } from './state.ts';

/** A longer solution is neither written out nor played move by move. */
const LONGEST_SHOWN = 300;
/** On a larger board, a shuffle to an exact distance could keep the player waiting. */
const MOST_CELLS_EXACT = 16;

function readCount(text: string, example: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InputError(`Give a whole number, as in "${example}".`);
}

const inMoves = ({ metric }: PlayState, count: number) => counted(count, MOVE_NAMES[metric]);

// Moves

function describeWin(state: PlayState): string {
  const { moves, par } = state;
  const solved = `Solved in ${inMoves(state, moves)}`;
  if (!par) return `${solved}. You win!`;
  const over = moves - par.length;
  if (over === 0) return `${solved}, right on par. You win!`;
  return `${solved}, ${withCommas(Math.abs(over))} ${over > 0 ? 'over' : 'under'} the par of ${withCommas(par.length)}. You win!`;
}

function explainStuck(move: Move, position: Position): string {
  if (typeof move !== 'number' && 'count' in move) {
    const { direction, count } = move;
    return `Invalid move. ${count === 1 ? 'No tile can' : `${count} tiles can't`} move ${DIRECTION_NAMES[direction]}.`;
  }
  const fault = position.tiles.some((tile) => tile === move && tile !== BLANK)
    ? `Tile ${move} is not next to the blank`
    : `There is no tile ${move}`;
  return `Invalid move. ${fault}. Try again with ${listed(movableTiles(position), 'or')}.`;
}

/** What a lesson says at the start of each stage and step. */
function nextInstruction({ stages, solution }: PlayState): string[] {
  const place = stages && solution && placeInLesson(stages, solution.step);
  if (!place || place.start !== solution.step) return [];
  const { stage, step } = place;
  const moves = step.length > LONGEST_SHOWN ? '' : ` (${step.moves})`;
  return [
    ...(place.stageStart === place.start ? [`${stage.name}. ${stage.explanation}`] : []),
    step.instruction + moves,
  ];
}

/** Makes a legal slide, and announces a win. */
async function takeTurn(session: Session, slide: number, signal?: AbortSignal): Promise<Reply> {
  session.slide(slide);
  if (!session.value.solved) return say(...nextInstruction(session.value));
  await session.adviser.waitForPar(signal);
  return say(describeWin(session.value));
}

/** Stops at the first move that is illegal. */
async function makeMoves(session: Session, moves: Move[], signal?: AbortSignal): Promise<Reply> {
  const messages: string[] = [];
  for (const next of moves) {
    const board = new MutablePosition(session.value.position);
    const slide = slideOf(next, board);
    if (slide === undefined) return say(...messages, explainStuck(next, board));
    messages.push(...(await takeTurn(session, slide, signal)).messages);
  }
  return say(...messages);
}

/** A line that starts with no command: tiles' numbers, or a direction with an optional count. */
const move: Run<Session> = (session, line, { signal }) => {
  if (line === '') return say("Enter a tile's number, r to shuffle or x to exit.");
  if (/^\d[\d\s,]*$/.test(line)) return makeMoves(session, line.match(/\d+/g)?.map(Number) ?? [], signal);
  const [, way, count] = /^(up|down|left|right)(?!\S)\s*(.*)/is.exec(line) ?? [];
  const direction = way?.[0].toUpperCase() as Direction;
  if (way) return makeMoves(session, [{ direction, count: readCount(count || '1', `${way.toLowerCase()} 2`) }], signal);
  if (/^[dl]$/i.test(line))
    return say('Invalid input: a lone letter is a command. Try again with down or left, or D1 or L1.');
  return say(`Invalid input: ${quote(line)}. Try again with a tile's number, r to shuffle, x to exit, or help.`);
};

const push: Run<Session> = (session, argument, { signal }) => {
  const tile = readCount(argument, 'push 6');
  const slide = new MutablePosition(session.value.position).slideOfLine(tile);
  if (slide !== undefined) return takeTurn(session, slide, signal);
  return say(`Invalid move. Tile ${tile} is not in the blank's row or column.`);
};

// New boards

function begin(session: Session, position: Position, goal: Goal, message: string): Reply {
  session.begin(position, goal);
  return say(message);
}

/** How many moves from the goal a level is. Undefined is any number: a uniform shuffle. */
function movesOf(level: string, { tiles }: Position): number | undefined {
  if (/^\d{1,9}$/.test(level)) return Number(level);
  if (level === '' || level === 'hard') return undefined;
  if (level === 'easy') return Math.ceil(tiles.length * 0.7);
  if (level === 'medium') return Math.round(tiles.length * (tiles.length > 4 ? 1.6 : 1));
  throw new InputError(`${quote(level)} is not a level. Choose easy, medium, hard or a number of moves.`);
}

/** It walks on while the goal is met, as a partial one may be for long. */
function walkFromGoal(goal: Position, solved: Position, moves: number, random: Random): Position {
  checkCanShuffle(goal);
  let { tiles } = solved;
  do {
    // The walk tells tiles apart by their cells.
    const from = { ...goal, blank: tiles.indexOf(BLANK), tiles: Uint16Array.from(tiles.keys()) };
    const before = tiles;
    tiles = Array.from(randomWalk(from, moves, random).tiles, (cell) => before[cell]);
  } while (meetsGoal({ ...goal, tiles }, goal));
  return { ...goal, tiles };
}

async function shuffle(session: Session, goal: Position, level: string, signal?: AbortSignal): Promise<Reply> {
  const { random, adviser } = session;
  const moves = movesOf(level.toLowerCase(), goal);
  const solved = filledGoal(goal, session.value.position.tiles);
  if (moves === undefined) return begin(session, randomPosition(goal, random, solved), goal, 'Shuffled.');
  const isExact = /^\d/.test(level) || (goal.tiles.length <= MOST_CELLS_EXACT && !isLoose(goal));
  if (!isExact) return begin(session, walkFromGoal(goal, solved, moves, random), goal, 'Shuffled.');
  const position = await adviser.shuffleTo(moves, goal, random.below(2 ** 31), signal);
  const noun = session.value.metric === 'multi' ? 'single-tile move' : 'move';
  return begin(session, position, goal, `Shuffled to ${counted(moves, noun)} from the goal.`);
}

/** A named goal carries over to another size. */
const goalFor = ({ goal }: PlayState, size: Size): Position =>
  isSameSize(goal, size) ? goal : goalPosition(findGoalName(formatGoal(goal)), size);

const resize: Run<Session> = (session, argument, { signal }) => {
  const [, written, level = ''] = /^(\d+ ?[x×] ?\d+|\S*) *(.*)/is.exec(argument) ?? [];
  const size = parseSize(written);
  validateSize(size);
  return shuffle(session, goalFor(session.value, size), level, signal);
};

const setBoard: Run<Session> = (session, argument) => {
  const doubts: string[] = [];
  const { position, goal } = readProblem(argument, {
    repeats: isLoose(session.value.goal),
    onWarning: ({ message }) => doubts.push(message),
  });
  const kept = goalFor(session.value, position);
  // An ordinary board after one with repeated tiles gets the usual goal.
  session.begin(position, goal ?? (findMismatch(position, kept) && !isLoose(position) ? 'blank-last' : kept));
  return say(...doubts, `Your ${formatSize(position)} board is set.`);
};

const setGoal: Run<Session> = (session, goal) => {
  const { position } = session.value;
  return begin(session, position, readGoal(goal, position), 'The goal is set.');
};

const setMetric: Run<Session> = (session, name) => {
  const metric = choose(METRICS, name, 'metric');
  session.setMetric(metric);
  return say(metric === 'multi' ? 'Tiles that go one way in a line count as one move.' : 'Each tile counts as a move.');
};

// Hints and solutions

const describeLength = (state: PlayState, length: number, optimal: boolean): string =>
  `${inMoves(state, length)}${optimal ? '' : ', perhaps fewer'}`;

const hint: Run<Session> = async (session, _, { signal }) => {
  const route = await session.adviser.hint(signal);
  const { from, slides, metric, optimal } = route;
  const verb = tilesInMove(slides, 0, metric) > 1 ? 'push' : 'move';
  const direction = DIRECTION_NAMES[slideDirection(from.width, slides[0])];
  const distance = `${optimal ? '' : 'at most '}${inMoves(session.value, lengthOf(route))}`;
  return say(`Hint: ${verb} tile ${session.value.hint} ${direction}. The goal is ${distance} away.`);
};

const tellPar: Run<Session> = async (session, _, { signal }) => {
  const par = await session.adviser.findPar(signal);
  const state = session.value;
  return say(
    `The par is ${describeLength(state, par.length, par.optimal)}. You have made ${inMoves(state, state.moves)}.`,
  );
};

const findSolution: Run<Session> = async (session, _, { signal }) => {
  const route = await session.adviser.findRoute(signal);
  const { from, slides, optimal } = route;
  const moves = slides.length > LONGEST_SHOWN ? '' : `: ${formatSlides(from.width, slides)}`;
  session.follow(slides, optimal);
  return say(`The solution takes ${describeLength(session.value, lengthOf(route), optimal)}${moves}.`);
};

const teach: Run<Session> = async (session, _, { signal }) => {
  const stages = await session.adviser.planLesson(signal);
  session.beginLesson(stages);
  const opening = `The lesson has ${counted(stages.length, 'stage')}. Make each step's moves, or enter next.`;
  return say(opening, ...nextInstruction(session.value));
};

/** How many tiles the solution's next move has (1), or its last (−1). */
function tilesToStep({ history, metric, solution }: PlayState, way: 1 | -1): number {
  const { slides, played } = present(history);
  if (way === 1) return tilesInMove(slides, played, metric);
  return Math.min(tilesInMove(slides, played - 1, metric, -1), solution?.step || 1);
}

const solve: Run<Session> = async (session, argument, options) => {
  const { messages } = await findSolution(session, argument, options);
  const length = session.value.solution?.tiles.length ?? 0;
  if (length > LONGEST_SHOWN) session.seek(length);
  while ((session.value.solution?.step ?? length) < length) session.seek(tilesToStep(session.value, 1));
  return say(...messages, 'Solved.');
};

function stepTo(session: Session, chooseStep: (step: number) => number): Reply {
  const { solution } = session.value;
  if (!solution) return say('There is no solution to step through. Enter solution to find one.');
  const step = chooseStep(solution.step);
  if (step < 0) return say('This is the start of the solution.');
  if (step > solution.tiles.length)
    return say(
      `The solution ends after ${counted(solution.tiles.length, session.value.metric === 'multi' ? 'tile' : 'move')}.`,
    );
  session.seek(step - solution.step);
  return session.value.solved ? say('Solved.') : say(...nextInstruction(session.value));
}

function exit(session: Session): Reply {
  session.adviser.stop();
  return { messages: ['Goodbye.'], exited: true };
}

export const COMMANDS = defineCommands<Session>(
  {
    push: { usage: 'NUMBER', summary: 'slide that tile and those between it and the blank', run: push },
    shuffle: {
      usage: '[LEVEL]',
      aliases: ['r', 'randomize'],
      summary: 'easy, medium, hard or a number of moves',
      startsAnother: true,
      run: (session, level, { signal }) => shuffle(session, session.value.goal, level, signal),
    },
    size: { usage: 'WxH [LEVEL]', summary: 'a shuffled board of another size', startsAnother: true, run: resize },
    board: {
      usage: 'BOARD [goal G]',
      summary: 'your own board, with / between its rows',
      startsAnother: true,
      run: setBoard,
    },
    goal: { usage: 'G', summary: 'blank-last, blank-first, snail or a board (? is any)', run: setGoal },
    metric: { usage: 'M', summary: 'single, or multi: tiles in a line count as one move', run: setMetric },
    restart: {
      summary: 'go back to the start of this board',
      run: (session) => begin(session, session.value.start, session.value.goal, 'Back at the start.'),
    },
    preset: {
      summary: 'go back to the board of 9 Tiles',
      startsAnother: true,
      run: (session) => begin(session, PRESET, 'blank-last', 'Back at the preset board.'),
    },
    hint: { aliases: ['h'], summary: 'show the next move', run: hint },
    par: { summary: 'tell the fewest moves from the start', run: tellPar },
    solve: { aliases: ['s'], summary: 'play to the goal', run: solve },
    solution: { summary: 'find the way, for next, back or step', run: findSolution },
    teach: { aliases: ['t'], summary: 'learn a method that solves any board, step by step', run: teach },
    next: {
      aliases: ['n'],
      summary: "make the solution's next move",
      run: (session) => stepTo(session, (at) => at + tilesToStep(session.value, 1)),
    },
    back: {
      aliases: ['b'],
      summary: 'take it back',
      run: (session) => stepTo(session, (at) => at - tilesToStep(session.value, -1)),
    },
    step: {
      usage: 'N',
      summary: 'go to where N of its tiles have moved',
      run: (session, number) => stepTo(session, () => readCount(number, 'step 3')),
    },
    ...undoRedoExit,
    exit: { ...undoRedoExit.exit, run: exit },
  },
  {
    intro: ["Enter a tile's number, or several; up, down, left or right; or letters: D2LU."],
    otherwise: move,
  },
);

const DIRECTION = /(?:up|down|left|right|[udlr↑↓←→])(?:[1-9]\d*)?/gi;

/** Directions come before commands, as `R D` and `U L` start with one. A lone `r` still shuffles, and `u` undoes. */
export const obey: Run<Session> = (session, line, options) => {
  const areDirections = !/^[udlr]?$/i.test(line) && /^[\s,]*$/.test(line.replace(DIRECTION, '')) && /[^\s,]/.test(line);
  return areDirections
    ? makeMoves(session, [...readMoves(line)], options.signal)
    : COMMANDS.obey(session, line, options);
};
