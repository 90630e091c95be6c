// Study's commands. Any other line is moves to try.

import { type AnnotateProgress, type Mistake, parseMove, type Solver } from '../../../checkers/index.ts';
import { looksLikeMove } from '../../../checkers/notation/move.ts';
import {
  addMove,
  back,
  countAt,
  deleteFrom,
  type Edited,
  forward,
  lineEnd,
  nodeAt,
  positionAt,
  promoteVariation,
  START,
  updateNode,
} from '../../../checkers/notation/pdn/tree.ts';
import { type Command, type Commands, defineCommands, type Run, undoRedoExit } from '../../../core/commands.ts';
import { InputError } from '../../../core/errors.ts';
import { capitalised, counted, quote, withCommas } from '../../../core/phrases.ts';
import { type Playable, type Reply, say, takeLinesInOrder } from '../../../core/play.ts';
import { asWarning } from '../../common/notices.ts';
import { commentsAt, describePlace, STRENGTHS } from '../moves/describe.ts';
import { countGames, findGames, labelAt, openGame } from './collection.ts';
import { mergeAnalysis } from './merge.ts';
import type { Study, StudyState } from './study.ts';

interface Session {
  study: Study;
  solver: Solver;
  onProgress(progress: AnnotateProgress): void;
  /** Whether the page still has this study. */
  isOpen(): boolean;
  /** Whether a dialog is at work on what is shown. */
  isEditing(): boolean;
  isAnnotating?: boolean;
}

const MOST_FOUND = 10;

function nameGame({ collection }: StudyState, index: number): string {
  const { title, details } = labelAt(collection, index);
  return `Game ${withCommas(index + 1)}: ${title}${details && `, ${details}`}`;
}

/** Which game is shown, and what its reader had to say of it. */
export function introduce(state: StudyState): string[] {
  const { opened, index } = state;
  const remarks =
    opened.status === 'legal' ? opened.warnings.map(({ message }) => asWarning(message)) : [opened.reason];
  return [nameGame(state, index), ...remarks];
}

function sumUp(mistakes: Mistake[]): string {
  const counts = (['black', 'white'] as const).map((side) => {
    const own = mistakes.filter(({ player }) => player === side);
    return `${capitalised(side)} made ${own.length === 0 ? 'no mistake' : counted(own.length, 'mistake')}`;
  });
  return `${counts.join(', and ')}.`;
}

const placeIn = (study: Study): Edited => ({ game: study.game, cursor: study.state.cursor });

const goTo =
  (find: (place: Edited) => Edited['cursor']): Run<Session> =>
  ({ study }) => {
    study.go(find(placeIn(study)));
    return say(describePlace(study.game, study.state.cursor));
  };

function change(study: Study, edited: Edited, message = describePlace(edited.game, edited.cursor)): Reply {
  study.edit(edited);
  return say(message);
}

const tryMoves: Run<Session> = ({ study }, line) => {
  if (line === '') return say(...COMMANDS.help());
  const words = line
    .replace(/\d+\.+/g, ' ')
    .trim()
    .split(/\s+/);
  const moves = words.every((word) => looksLikeMove(word)) ? words : [line];
  if (!looksLikeMove(moves[0])) throw new InputError(`${quote(line)} is not a move or a command. Try "help".`);
  let edited = placeIn(study);
  for (const move of moves) {
    edited = addMove(edited.game, edited.cursor, parseMove(positionAt(edited.game, edited.cursor), move));
  }
  return change(study, edited);
};

/** The user goes on working meanwhile, so the notes are merged into the game as it is by then. */
const annotate: Run<Session> = async (session, _, { signal }) => {
  const { study, solver, onProgress } = session;
  if (session.isAnnotating) return say('Annotate is running already.');
  const { game: base, state: began } = study;
  const findGame = study.bookmark();
  session.isAnnotating = true;
  const { game, mistakes, ended } = await solver.annotate(base, { signal, onProgress }).finally(() => {
    session.isAnnotating = false;
  });

  const index = session.isOpen() ? findGame() : undefined;
  const opened = index === undefined ? undefined : openGame(study.state.collection, index);
  if (index === undefined || opened?.status !== 'legal') {
    return say('The game was closed while it was being annotated, so no notes were added.');
  }
  const hasWaitedAtStart = study.state === began && countAt(began.cursor) === 0 && !session.isEditing();
  const merged = mergeAnalysis(opened.pdn, base, game);
  if (merged.game !== opened.pdn) study.takeNotes(index, merged.game);
  if (hasWaitedAtStart && mistakes.length > 0) study.go([mistakes[0].ply]);
  const sentences = [
    index !== study.state.index && `Game ${withCommas(index + 1)}:`,
    ended === 'stopped' && 'Stopped before the end. Until then,',
    sumUp(mistakes),
    merged.lost > 0 && `The game has lost ${merged.lost} of those moves meanwhile.`,
  ];
  return say(sentences.filter(Boolean).join(' '));
};

const step = (way: 'undo' | 'redo'): Command<Session> => ({
  ...undoRedoExit[way],
  run({ study }) {
    if (!(way === 'undo' ? study.canUndo : study.canRedo)) return say(`There is nothing to ${way}.`);
    study[way]();
    return say(way === 'undo' ? 'Undone.' : 'Redone.');
  },
});

const COMMANDS: Commands<Session> = defineCommands<Session>(
  {
    next: { summary: 'go one move on', run: goTo(({ game, cursor }) => forward(game, cursor)) },
    back: { summary: 'go one move back', run: goTo(({ cursor }) => back(cursor)) },
    start: { summary: 'go to the start', run: goTo(() => START) },
    end: { summary: "go to the line's end", run: goTo(({ game, cursor }) => lineEnd(game, cursor)) },
    game: {
      usage: 'NUMBER',
      summary: 'show another game',
      run({ study }, argument) {
        const number = Number(argument.replaceAll(',', ''));
        const count = countGames(study.state.collection);
        if (!Number.isInteger(number) || number < 1 || number > count) {
          throw new InputError(`Give a game's number, from 1 to ${withCommas(count)}.`);
        }
        study.select(number - 1);
        return say(...introduce(study.state));
      },
    },
    find: {
      usage: '[WORDS]',
      summary: 'list games by their tags',
      run({ study }, words) {
        const found = findGames(study.state.collection, words);
        const names = found.slice(0, MOST_FOUND).map((index) => nameGame(study.state, index));
        return say(`Found ${counted(found.length, 'game')}.`, ...names);
      },
    },
    comment: {
      usage: 'TEXT',
      summary: 'add a comment here',
      run({ study }, text) {
        const { game, cursor } = placeIn(study);
        const comments = [...commentsAt(game, cursor), text];
        return change(study, { game: updateNode(game, cursor, { comments }), cursor }, 'The comment is added.');
      },
    },
    mark: {
      usage: '[MARK]',
      summary: `mark this move: ${STRENGTHS.join(' ')}`,
      run({ study }, strength) {
        const { game, cursor } = placeIn(study);
        if (!nodeAt(game, cursor)) throw new InputError('Go to the move that you want to mark.');
        if (strength && !STRENGTHS.includes(strength)) throw new InputError(`A mark is one of ${STRENGTHS.join(' ')}`);
        return change(study, { game: updateNode(game, cursor, { strength: strength || undefined }), cursor });
      },
    },
    promote: {
      summary: 'move this variation up',
      run({ study }) {
        const { game, cursor } = placeIn(study);
        if (cursor.length === 1) throw new InputError('This is the main line already.');
        return change(
          study,
          promoteVariation(game, cursor),
          'The variation has changed places with the line above it.',
        );
      },
    },
    delete: {
      summary: 'delete from this move on',
      run({ study }) {
        const { game, cursor } = placeIn(study);
        if (countAt(cursor) === 0) throw new InputError('Go to the first move that you want to delete.');
        return change(study, deleteFrom(game, cursor), 'That move and those after it are deleted.');
      },
    },
    annotate: { summary: "mark the game's mistakes", run: annotate },
    undo: step('undo'),
    redo: step('redo'),
  },
  { intro: ['Type a move, such as 11-15, or several, to try a line.'], otherwise: tryMoves },
);

export const createStudyConsole = (session: Session): Playable<StudyState> => ({
  get state() {
    return session.study.state;
  },
  subscribe: (listener) => session.study.subscribe(listener),
  // Each line has a queue to itself. One that waited for Annotate would act on whatever was shown by then.
  enter: (line, options) => takeLinesInOrder((clean) => COMMANDS.obey(session, clean, options ?? {}))(line),
});
