// A workbook in My work: its exercises as PDN, and the progress through them.
import * as v from 'valibot';
import {
  formatPdn,
  type PdnGame,
  parsePdn,
  type Solver,
  toSvg,
  Workbook,
  type WorkbookProgress,
} from '../../../checkers/index.ts';
import { storedFormat } from '../../../core/stored.ts';
import { defineKind } from '../../shell/my-work/kind.ts';
import { prepareNearEndgame, solver } from '../solver.ts';
import { gameOf } from '../stored.ts';
import { readGames } from '../study/stored.ts';

const SECONDS_BETWEEN_MOVES = 0.6;

/** Shots to begin with, easiest first. */
const STARTERS = [
  'W:W26,30:B17,18',
  'W:W13,26,31:B7,K18,19',
  'W:W20,28,32:B10,11,18',
  'W:W19,26,31:B9,12,17',
  'W:W19,26,27,30:B10,12,13,18',
  'W:W20,24,K27,29:B9,11,K17,18',
];

const starters = (): PdnGame[] =>
  STARTERS.map((fen, index) =>
    gameOf(parsePdn(`[Event "First steps ${index + 1}"][FEN "${fen}"] 0-1`, { variant: 'english' })[0]),
  );

const judge: Pick<Solver, 'solve'> = {
  solve(problem, options) {
    prepareNearEndgame(problem);
    return solver.solve(problem, options);
  },
};

const texts = new WeakMap<Workbook, string>();

export const formatExercises = (exercises: readonly PdnGame[]): string => exercises.map(formatPdn).join('\n');

export function textOf(workbook: Workbook): string {
  if (!texts.has(workbook)) texts.set(workbook, formatExercises(workbook.exercises));
  return texts.get(workbook) as string;
}

export const newWorkbook = (exercises: readonly PdnGame[] = starters(), progress?: WorkbookProgress): Workbook =>
  new Workbook(exercises, { progress, solver: judge, pace: SECONDS_BETWEEN_MOVES });

/** The progress has a version of its own, which the library checks. */
const WORKBOOK_SAVE = storedFormat({
  name: 'workbook',
  version: 1,
  schema: v.object({ attachment: v.string(), progress: v.looseObject({}) }),
});

export const WORKBOOK = defineKind({
  game: 'checkers',
  kind: 'workbook',
  format: WORKBOOK_SAVE,
  fresh: () => newWorkbook(),
  store: (workbook, attach) => ({ attachment: attach(textOf(workbook)), progress: workbook.progress }),
  async restore({ attachment, progress }, attachments, shown) {
    const text = attachments[attachment] ?? '';
    const exercises = shown && textOf(shown) === text ? shown.exercises : await readGames(text);
    const workbook = newWorkbook(exercises, progress as unknown as WorkbookProgress);
    texts.set(workbook, text);
    return workbook;
  },
  edits: ({ state }) => [state.grades],
  view: ({ state }) => [state.index, state.accepted, state.isHelped],
  name: () => 'Exercises',
  thumbnail: ({ exercises, state }) => toSvg(exercises[state.index].start, { bottom: state.side, numbers: false }),
  download: (workbook) => ({ extension: '.pdn', content: textOf(workbook) }),
});
