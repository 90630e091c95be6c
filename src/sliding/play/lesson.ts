// A lesson is a solution by the human method. A round keeps only its moves, and the words are made again from them.
import { afterSlides } from '../rules/slide.ts';
import { type PlannedStage, planStages } from '../solver/human/method.ts';
import { describeStage, type Stage, type StageStep, slidesOfStage } from '../solver/human/solve.ts';
import type { Round } from './state.ts';

/** By a round's `solution`, which stays the same object from move to move. */
const lessons = new WeakMap<object, Stage[] | null>();

/** Null if the method no longer gives the round's moves, as may happen to an old save. */
export function lessonOf({ start, goal, slides, played, solution }: Round, planned?: PlannedStage[]): Stage[] | null {
  if (!solution?.isLesson || played < solution.from) return null;
  if (!lessons.has(solution)) {
    const stages = planned ?? [...planStages(afterSlides(start, slides.slice(0, solution.from)), goal)];
    const isSame = stages.flatMap(slidesOfStage).join() === slides.slice(solution.from).join();
    lessons.set(solution, isSame ? stages.map((stage) => describeStage(goal.width, stage)) : null);
  }
  return lessons.get(solution) ?? null;
}

export interface LessonPlace {
  stage: Stage;
  step: StageStep;
  /** The moves before the stage, before the step, and to the step's end. */
  stageStart: number;
  start: number;
  end: number;
}

/** The step that holds the next move, when so many have been made. */
export function placeInLesson(stages: readonly Stage[], made: number): LessonPlace | undefined {
  let start = 0;
  for (const stage of stages) {
    const stageStart = start;
    for (const step of stage.steps) {
      if (made < start + step.length) return { stage, step, stageStart, start, end: start + step.length };
      start += step.length;
    }
  }
  return undefined;
}
