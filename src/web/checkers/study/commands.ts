// Study's text face.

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
import { InputError } from '../../../core/errors.ts';
import { type EnterOptions, type Playable, say, takeLinesInOrder } from '../../../core/play.ts';
import { capitalised, counted, quote, withCommas } from '../../../core/words.ts';
import { commentsAt, describePlace, STRENGTHS } from '../moves/words.ts';
import { countGames, findGames, labelAt } from './collection.ts';
import type { Study, StudyState } from './study.ts';

type Command = (argument: string, options: EnterOptions) => string[] | Promise<string[]>;

const MOST_FOUND = 10;

const HELP = [
  'Type a move, such as 11-15, or several, to try a line.',
  'Look: next, back, start, end, game NUMBER, find WORDS.',
  'Change: comment TEXT, mark !|?|!!|??|!?|?!, promote, delete, annotate, undo, redo.',
];

function nameGame({ collection }: StudyState, index: number): string {
  const { title, details } = labelAt(collection, index);
  return `Game ${withCommas(index + 1)}: ${title}${details && `, ${details}`}`;
}

/** Which game is shown, and what its reader had to say of it. */
export function introduce(state: StudyState): string[] {
  const { opened, index } = state;
  const remarks = opened.status === 'legal' ? opened.warnings.map(({ message }) => message) : [opened.reason];
  return [nameGame(state, index), ...remarks];
}

function sumUp(mistakes: Mistake[]): string {
  const counts = (['black', 'white'] as const).map((side) => {
    const own = mistakes.filter(({ player }) => player === side);
    return `${capitalised(side)} made ${own.length === 0 ? 'no mistake' : counted(own.length, 'mistake')}`;
  });
  return `${counts.join(', and ')}.`;
}

export function createStudyConsole(
  study: Study,
  solver: Solver,
  onProgress: (progress: AnnotateProgress) => void,
): Playable<StudyState> {
  const here = (): Edited => ({ game: study.game, cursor: study.state.cursor });

  const goTo = (find: (place: Edited) => Edited['cursor']) => () => {
    study.go(find(here()));
    return [describePlace(study.game, study.state.cursor)];
  };

  function change(edited: Edited, message: string): string[] {
    study.edit(edited);
    return [message];
  }

  function tryMoves(line: string): string[] {
    const words = line
      .replace(/\d+\.+/g, ' ')
      .trim()
      .split(/\s+/);
    const moves = words.every((word) => looksLikeMove(word)) ? words : [line];
    if (!looksLikeMove(moves[0])) throw new InputError(`${quote(line)} is not a move or a command. Try "help".`);
    let edited = here();
    for (const move of moves) {
      edited = addMove(edited.game, edited.cursor, parseMove(positionAt(edited.game, edited.cursor), move));
    }
    return change(edited, describePlace(edited.game, edited.cursor));
  }

  function step(way: 'undo' | 'redo'): string[] {
    if (!(way === 'undo' ? study.canUndo : study.canRedo)) return [`There is nothing to ${way}.`];
    study[way]();
    return [way === 'undo' ? 'Undone.' : 'Redone.'];
  }

  const commands: Record<string, Command> = {
    help: () => HELP,
    next: goTo(({ game, cursor }) => forward(game, cursor)),
    back: goTo(({ cursor }) => back(cursor)),
    start: goTo(() => START),
    end: goTo(({ game, cursor }) => lineEnd(game, cursor)),
    undo: () => step('undo'),
    redo: () => step('redo'),

    game(argument) {
      const number = Number(argument.replaceAll(',', ''));
      const count = countGames(study.state.collection);
      if (!Number.isInteger(number) || number < 1 || number > count) {
        throw new InputError(`Give a game's number, from 1 to ${withCommas(count)}.`);
      }
      study.select(number - 1);
      return introduce(study.state);
    },

    find(words) {
      const found = findGames(study.state.collection, words);
      const names = found.slice(0, MOST_FOUND).map((index) => nameGame(study.state, index));
      return [`Found ${counted(found.length, 'game')}.`, ...names];
    },

    comment(text) {
      if (!text) throw new InputError('Write the comment after the word: comment Black is cramped.');
      const { game, cursor } = here();
      const comments = [...commentsAt(game, cursor), text];
      return change({ game: updateNode(game, cursor, { comments }), cursor }, 'The comment is added.');
    },

    mark(strength) {
      const { game, cursor } = here();
      if (!nodeAt(game, cursor)) throw new InputError('Go to the move that you want to mark.');
      if (strength && !STRENGTHS.includes(strength)) throw new InputError(`A mark is one of ${STRENGTHS.join(' ')}`);
      const marked = updateNode(game, cursor, { strength: strength || undefined });
      return change({ game: marked, cursor }, describePlace(marked, cursor));
    },

    promote() {
      const { game, cursor } = here();
      if (cursor.length === 1) throw new InputError('This is the main line already.');
      return change(promoteVariation(game, cursor), 'The variation has changed places with the line above it.');
    },

    delete() {
      const { game, cursor } = here();
      if (countAt(cursor) === 0) throw new InputError('Go to the first move that you want to delete.');
      return change(deleteFrom(game, cursor), 'That move and those after it are deleted.');
    },

    async annotate(_, { signal }) {
      const { collection, index } = study.state;
      const { game, mistakes, ended } = await solver.annotate(study.game, { signal, onProgress });
      if (study.state.collection !== collection) return ['The games changed meanwhile, so no notes were added.'];
      if (mistakes.length > 0) study.edit({ game, cursor: [mistakes[0].ply] }, index);
      return [`${ended === 'stopped' ? 'Stopped before the end. Until then, ' : ''}${sumUp(mistakes)}`];
    },
  };

  return {
    get state() {
      return study.state;
    },
    subscribe: (listener) => study.subscribe(listener),
    enter: takeLinesInOrder(async (line, options) => {
      const [word] = line.split(/\s/, 1);
      const name = word === '?' || word === '' ? 'help' : word.toLowerCase();
      const rest = line.slice(word.length).trim();
      return say(...(Object.hasOwn(commands, name) ? await commands[name](rest, options) : tryMoves(line)));
    }),
  };
}
