// The human method as a solver's result.
import { InputError } from '../../../core/errors.ts';
import { drive, type Search } from '../../../core/search.ts';
import { formatSlides, type MoveNotation } from '../../notation/moves.ts';
import { formatGoal } from '../../rules/goal.ts';
import type { Position } from '../../rules/position.ts';
import { countMoves } from '../../rules/slide.ts';
import { describeSlides, manhattanBound } from '../answer.ts';
import type { SolveOptions, SolveResult } from '../types.ts';
import { type PlannedStage, planStages } from './method.ts';

/** One thing to do in a stage. */
export interface StageStep {
  /** A sentence, such as "Bring 4 just below 3." */
  instruction: string;
  moves: string;
  /** How many single moves it takes. */
  length: number;
  /** The cell of the tile that it is about, before and after. Cells count from 0, row by row. */
  from: number;
  to: number;
}

/** A part of the human method, such as the end of a row. */
export interface Stage {
  name: string;
  /** A sentence that says what to do, and why. */
  explanation: string;
  moves: string;
  /** The tiles that it takes home. */
  tiles: number[];
  steps: StageStep[];
}

export const slidesOfStage = ({ steps }: PlannedStage): number[] => steps.flatMap(({ slides }) => slides);

export function describeStage(width: number, stage: PlannedStage, notation?: MoveNotation): Stage {
  const { name, explanation, tiles } = stage;
  const steps = stage.steps.map(({ instruction, slides, from, to }) => {
    return { instruction, moves: formatSlides(width, slides, notation), length: slides.length, from, to };
  });
  return { name, explanation, moves: formatSlides(width, slidesOfStage(stage), notation), tiles, steps };
}

export function* searchStages(position: Position, goal: Position): Search<never, PlannedStage[]> {
  const stages: PlannedStage[] = [];
  for (const stage of planStages(position, goal)) {
    stages.push(stage);
    yield { steps: slidesOfStage(stage).length };
  }
  return stages;
}

/** The board must be solvable. */
export async function solveByHand(position: Position, goal: Position, options: SolveOptions): Promise<SolveResult> {
  if (options.optimal || options.all)
    throw new InputError('The human method is easy to follow, but not shortest. Ask for one or the other.');
  const began = performance.now();
  const { value: planned, steps: nodes, ended } = await drive(searchStages(position, goal), options);
  const { metric = 'single' } = options;
  const lowerBound = manhattanBound(position, goal, metric);
  const summary = { lowerBound, goal: formatGoal(goal), nodes, ms: Math.round(performance.now() - began), ended };
  if (!planned) return { status: 'unknown', ...summary };
  const slides = planned.flatMap(slidesOfStage);
  const stages = planned.map((stage) => describeStage(goal.width, stage, options));
  const optimal = countMoves(slides, metric) === lowerBound;
  return { status: 'solved', optimal, ...describeSlides(position, slides, options), stages, ...summary };
}
