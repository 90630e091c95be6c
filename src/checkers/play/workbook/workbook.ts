// Exercises to solve: the player moves, and the engine judges and answers.
//
//   const workbook = new Workbook(games.flatMap(toExercises));
//   console.log(workbook.state.task, (await workbook.enter('27-23')).messages);
import * as v from 'valibot';
import { argument, callback, LIMIT, optionsOf, SIGNAL, whole, withMethods } from '../../../core/arguments.ts';
import { defineCommands } from '../../../core/commands.ts';
import { InputError, type Warning } from '../../../core/errors.ts';
import { quote } from '../../../core/phrases.ts';
import { type EnterOptions, type Playable, type Reply, say, takeLinesInOrder } from '../../../core/play.ts';
import { pdnArgument } from '../../arguments.ts';
import { looksLikeMove } from '../../notation/move.ts';
import type { PdnGame } from '../../notation/pdn/tree.ts';
import { positionEnd } from '../../rules/game.ts';
import { MAX_DEPTH } from '../../solver/levels.ts';
import type { Solver } from '../../solver/types.ts';
import { ownSolver } from '../session.ts';
import { Judge } from './judge.ts';
import { Session } from './session.ts';
import { progressOf, restoreState, stateAt, type WorkbookProgress, type WorkbookState } from './state.ts';

/** How a workbook judges, and where it takes up. */
export interface WorkbookOptions {
  /** What an earlier workbook of the same exercises had as its `progress`. */
  progress?: WorkbookProgress;
  solver?: Pick<Solver, 'solve'>;
  /** For each look at a position; a doubtful move gets a few. By default 1.5, unless `depth` is given. */
  seconds?: number;
  depth?: number;
  /** The least time before the engine answers, in seconds, for a board that is watched. By default 0. */
  pace?: number;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

const DEFAULT_SECONDS = 1.5;

const OPTIONS = {
  progress: v.unknown(),
  solver: withMethods<Pick<Solver, 'solve'>>('a solver, such as createSolver makes', 'solve'),
  seconds: LIMIT,
  depth: whole(1, MAX_DEPTH),
  pace: LIMIT,
};

type Act = (session: Session, argument: string, signal?: AbortSignal) => Promise<string[]>;

/** All that comes of one line is one message, since a phone shows only the last. */
const told =
  (act: Act) =>
  async (session: Session, argument: string, { signal }: EnterOptions): Promise<Reply> => {
    const sentences = await act(session, argument, signal);
    return sentences.length > 0 ? say(sentences.join(' ')) : say();
  };

const by = (method: 'hint' | 'solution' | 'retry' | 'undo' | 'again' | 'next' | 'resume') =>
  told((session, _, signal) => session[method](signal));

const COMMANDS = defineCommands<Session>(
  {
    hint: { aliases: ['h'], summary: 'name the piece to move, and then its move', run: by('hint') },
    solution: { aliases: ['s'], summary: 'show the solution', run: by('solution') },
    retry: { summary: 'try again after a wrong move', run: by('retry') },
    undo: { aliases: ['u'], summary: 'take back your last move', run: by('undo') },
    again: { summary: 'start this exercise again', run: by('again') },
    next: { aliases: ['n'], summary: 'go to the next exercise that is not solved', run: by('next') },
    exercise: {
      usage: 'NUMBER',
      summary: 'go to another exercise',
      run: told((session, number, signal) => session.open(Number(number.replaceAll(',', '')) - 1, signal)),
    },
    go: { summary: 'let the engine move, where it begins', run: by('resume') },
  },
  {
    intro: ['Type your move, such as 11-15.'],
    otherwise: told(async (session, line, signal) => {
      if (line === '') return [];
      if (!looksLikeMove(line)) throw new InputError(`${quote(line)} is not a move or a command. Try "help".`);
      return session.move(line, signal);
    }),
  },
);

function exercisesArgument(given: unknown): PdnGame[] {
  const list = argument('exercises', v.pipe(v.array(v.unknown()), v.nonEmpty('a list of at least one game')), given);
  return list.map((value, index) => {
    const exercise = pdnArgument(value, `exercises.${index}`);
    if (!positionEnd(exercise.start)) return exercise;
    throw new InputError(`The argument "exercises.${index}" is over before it starts. toExercises leaves those out.`);
  });
}

/** Takes lines of text, as a `PlayGame` does: a move, `hint`, `solution`, `next` and more, which `help` lists. */
export class Workbook implements Playable<WorkbookState> {
  readonly exercises: readonly PdnGame[];
  readonly #session: Session;
  readonly #enter = takeLinesInOrder((line, options) => COMMANDS.obey(this.#session, line, options));

  /** `toExercises` makes exercises of problems and of reviewed games. */
  constructor(exercises: readonly PdnGame[], options?: WorkbookOptions) {
    this.exercises = exercisesArgument(exercises);
    const given = optionsOf(options, OPTIONS);
    const { progress, solver = ownSolver(), depth, seconds = depth ? undefined : DEFAULT_SECONDS } = given;
    const grades = this.exercises.map(() => 'new' as const);
    const state = progress ? restoreState(this.exercises, progress) : stateAt(this.exercises, grades, 0);
    this.#session = new Session(this.exercises, state, new Judge(solver, { seconds, depth }), given.pace ?? 0);
  }

  get state(): WorkbookState {
    return this.#session.state.value;
  }

  /** Plain data with a version, to keep and to give to a later workbook. */
  get progress(): WorkbookProgress {
    return progressOf(this.state);
  }

  /** A signal that stops the engine takes the move back. */
  async enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, optionsOf(options, { signal: SIGNAL }));
  }

  subscribe(listener: (state: WorkbookState) => void): () => void {
    return this.#session.state.subscribe(argument('listener', callback<typeof listener>(), listener));
  }
}
