// Where the page's exercises come from, and how they are printed.
import { formatCaption, type PdnGame, toExercises, toSheets } from '../../../checkers/index.ts';
import { termsOf } from '../../../checkers/play/workbook/exercise.ts';
import { counted, withCommas } from '../../../core/phrases.ts';
import { isPauseDue, pause } from '../../../core/search.ts';
import { notify } from '../../common/notices.ts';
import { type Collection, countGames, openGame } from '../study/collection.ts';

/** More than any book has, and few enough to list and to save at once. */
export const MOST_EXERCISES = 2000;

/** A FEN, or a move that is marked as bad. Other games need not be replayed. */
const MAY_HOLD_EXERCISE = /FEN|[\da-h]\s*\(?\?|\$[246]\b/i;

/** Says so if it has to leave out games that can't be read. */
export async function exercisesIn(collection: Collection): Promise<PdnGame[]> {
  const found: PdnGame[] = [];
  const unread: number[] = [];
  for (let index = 0, count = countGames(collection); index < count && found.length < MOST_EXERCISES; index++) {
    if (collection.changed.has(index) || MAY_HOLD_EXERCISE.test(collection.file.entries[index]?.text ?? '')) {
      const opened = openGame(collection, index);
      if (opened.status === 'legal') found.push(...toExercises(opened.pdn));
      else unread.push(index + 1);
    }
    if (isPauseDue()) await pause();
  }
  if (unread.length > 0) {
    const which = `${unread.length > 1 ? 'the first is ' : ''}game ${withCommas(unread[0])}`;
    notify(`Left out: ${counted(unread.length, 'game')} that can’t be read (${which}). Study says what is wrong.`);
  }
  return found.slice(0, MOST_EXERCISES);
}

const PRINT_STYLE =
  '@page { margin: 0 } body { margin: 0 } body > svg { display: block; margin: auto; break-inside: avoid }';

/** One document of all the sheets, which a browser prints a sheet to a page. */
export async function printable(exercises: readonly PdnGame[], numbers: boolean): Promise<Blob> {
  const diagrams = exercises.map((exercise) => ({
    position: exercise.start,
    caption: formatCaption(exercise),
    task: termsOf(exercise).task,
  }));
  const paper = /-(US|CA)$/.test(navigator.language) ? 'letter' : 'a4';
  const parts = [`<!doctype html><meta charset="utf-8"><title>Exercises</title><style>${PRINT_STYLE}</style>`];
  for (const sheet of toSheets(diagrams, { numbers, paper })) {
    parts.push(sheet);
    await pause();
  }
  return new Blob(parts, { type: 'text/html' });
}
