// A game's state is plain data, derived from a history of rounds. That history is also what a saved game holds.
import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { canRedo, canUndo, type History, present } from '../../core/history.ts';
import { listed } from '../../core/phrases.ts';
import { storedFormat } from '../../core/stored.ts';
import { explainUnsolvable } from '../rules/check.ts';
import { type Goal, goalOfBoard, isSolvable, meetsGoal } from '../rules/goal.ts';
import { type Position, validatePosition } from '../rules/position.ts';
import {
  afterSlides,
  countRuns,
  METRICS,
  type Metric,
  MutablePosition,
  slideLength,
  tilesOfSlides,
} from '../rules/slide.ts';
import type { Stage } from '../solver/human/solve.ts';
import { lessonOf } from './lesson.ts';

/** One board and the turns taken on it. A game is a history of rounds, so that undo takes back a shuffle too. */
export interface Round {
  readonly start: Position;
  readonly goal: Position;
  /** Each turn, as the change in the blank's cell. */
  readonly slides: readonly number[];
  /** How many of them are made. The rest were undone, or are a solution still to be played. */
  readonly played: number;
  /** Set while the turns from `from` on are the solver's. A lesson is by the human method. */
  readonly solution?: { readonly from: number; readonly optimal: boolean; readonly isLesson?: boolean };
  /** Whether moves of an earlier solution were made. */
  readonly helped?: boolean;
  /** By default `single`. */
  readonly metric?: Metric;
}

/** A game of sliding tiles, as plain data. `version` and `history` are enough to restore it. */
export interface PlayState {
  readonly version: number;
  readonly history: History<Round>;
  readonly position: Position;
  /** The board as this round began. */
  readonly start: Position;
  readonly goal: Position;
  /** How `moves` and `par` are counted, and what a hint and a solution make fewest. */
  readonly metric: Metric;
  /** Moves since the start. */
  readonly moves: number;
  readonly solved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The shortest solution known from the start, once it has been found. */
  readonly par: { length: number; optimal: boolean } | null;
  /** The tile that a hint named. */
  readonly hint: number | null;
  /** Its cell, which tells equal tiles apart. */
  readonly hintCell: number | null;
  /** A solution that is being stepped through: `step` of its tiles have moved. */
  readonly solution: { tiles: readonly number[]; step: number; optimal: boolean } | null;
  /** The stages of that solution, if it is a lesson. */
  readonly stages: readonly Stage[] | null;
  /** What a line is waiting for. */
  readonly thinking: { label: string; fraction: number | null } | null;
}

function solutionOf({ start, slides, played, solution }: Round, known?: readonly number[]): PlayState['solution'] {
  if (!solution || played < solution.from) return null;
  const { from, optimal } = solution;
  if (known) return { tiles: known, step: played - from, optimal };
  const tiles = tilesOfSlides(afterSlides(start, slides.slice(0, from)), slides.slice(from));
  return { tiles, step: played - from, optimal };
}

/** The state of a history, with no par or hint yet. `tiles` are those of the round's solution, if they are at hand. */
export function stateOf(history: History<Round>, tiles?: readonly number[]): PlayState {
  const round = present(history);
  const { start, goal, slides, played, metric = 'single' } = round;
  const made = slides.slice(0, played);
  const position = afterSlides(start, made);
  return {
    version: STORED_STATE.version,
    history,
    position,
    start,
    goal,
    metric,
    moves:
      metric === 'multi'
        ? countRuns(made.map((slide) => slide / slideLength(start.width, slide)))
        : made.reduce((sum, slide) => sum + slideLength(start.width, slide), 0),
    solved: meetsGoal(position, goal),
    canUndo: played > 0 || canUndo(history),
    canRedo: played < slides.length || canRedo(history),
    par: null,
    hint: null,
    hintCell: null,
    solution: solutionOf(round, tiles),
    stages: lessonOf(round),
    thinking: null,
  };
}

/** A round with no turns yet. A board that can't reach its goal is refused. */
export function startRound(start: Position, wanted: Goal | undefined): Round {
  const goal = goalOfBoard(wanted, start);
  if (isSolvable(start, goal)) return { start, goal, slides: [], played: 0 };
  const { reason, reachableGoals } = explainUnsolvable(start, goal);
  const others = reachableGoals.length > 0 ? ` It can reach the goal ${listed(reachableGoals, 'or')}.` : '';
  throw new InputError(`That can't be solved. ${reason}${others}`);
}

const Integer = v.pipe(v.number(), v.integer());
const Count = v.pipe(Integer, v.minValue(0));
const PositionSchema = v.object({ width: Count, height: Count, tiles: v.array(Count) });
const GoalSchema = v.object({ width: Count, height: Count, tiles: v.array(Integer) });
const RoundSchema = v.object({
  start: PositionSchema,
  goal: GoalSchema,
  slides: v.array(Integer),
  played: Count,
  solution: v.optional(v.object({ from: Count, optimal: v.boolean(), isLesson: v.optional(v.boolean()) })),
  helped: v.optional(v.boolean()),
  metric: v.optional(v.picklist(METRICS)),
});

const STORED_STATE = storedFormat({
  name: 'saved game',
  // Version 2 adds repeated tiles, `?` in a goal, lessons and the metric.
  version: 2,
  schema: v.object({
    history: v.pipe(
      v.object({ entries: v.array(RoundSchema), index: Count }),
      v.check(({ entries, index }) => index < entries.length),
    ),
  }),
});

function checkRound({ start, goal, slides, played, solution }: Round): void {
  validatePosition(start);
  validatePosition(goal, 'goal');
  const board = new MutablePosition(startRound(start, goal).start);
  const isLegal = played <= slides.length && slides.every((slide) => board.allows(slide) && board.slide(slide));
  if (!isLegal) throw new InputError('Its moves are not legal.');
  if (!solution) return;
  const isTileByTile = slides.slice(solution.from).every((slide) => slideLength(start.width, slide) === 1);
  if (solution.from >= slides.length || !isTileByTile || !meetsGoal(board, goal))
    throw new InputError('Its solution does not lead to the goal.');
}

/** The rounds of a saved state. The schema checks their shape, and replaying them checks the rest. */
export function restoreHistory(saved: unknown): History<Round> {
  const { history } = STORED_STATE.read(saved);
  try {
    history.entries.forEach(checkRound);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The saved game is damaged, so start a new one. ${error.message}`);
  }
  return history;
}
