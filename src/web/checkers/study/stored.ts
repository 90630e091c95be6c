import { formatPdn, type PdnGame, readPdn } from '../../../checkers/index.ts';
import type { Cursor } from '../../../checkers/notation/pdn/tree.ts';
import { InputError } from '../../../core/errors.ts';
import { isPauseDue, pause } from '../../../core/search.ts';
import type { StoredValue } from '../../../core/stored.ts';
import type { LinkFields } from '../../common/formats.ts';
import { type FILE_SAVE, gameOf, type Link, readGame, type STUDY_SAVE } from '../stored.ts';
import { indexFile, NO_FILE, type PdnFile } from './collection.ts';
import type { Study, StudyState } from './study.ts';

const markOf = ({ name, text }: PdnFile) => `${text.length} ${name}`;

/** A step through a game saves the place anew, which must not mean writing every changed game anew. */
const written = new WeakMap<PdnGame, string>();

function writeGame(game: PdnGame): string {
  if (!written.has(game)) written.set(game, formatPdn(game));
  return written.get(game) as string;
}

export async function readGames(text: string): Promise<PdnGame[]> {
  const games: PdnGame[] = [];
  for await (const result of readPdn(text)) games.push(gameOf(result));
  const isGame = ({ tags, line }: PdnGame) => line.nodes.length + Object.keys(tags).length > 0;
  if (!games.some(isGame)) throw new InputError('That text holds no game. Paste PDN, moves, a FEN or a piece list.');
  return games;
}

export const storeFile = ({ name, text, inferred }: PdnFile) => ({ name, text, variant: inferred });

export async function restoreFile({ name, text, variant }: StoredValue<typeof FILE_SAVE>): Promise<PdnFile> {
  return (await indexFile(name, text, { variant })) ?? NO_FILE;
}

export const storeWork = ({ collection: { file, changed }, index, cursor }: StudyState) => ({
  mark: markOf(file),
  index,
  cursor,
  changed: Array.from(changed, ([at, game]) => [at, writeGame(game)]),
});

/** Should the file that was worked on be gone, the changed games are kept, after those of the file that is there. */
export async function restoreWork(study: Study, work: StoredValue<typeof STUDY_SAVE>): Promise<void> {
  const { mark, index, cursor, changed } = work;
  const { file } = study.state.collection;
  const isSameFile = mark === markOf(file);
  const games = new Map<number, PdnGame>();
  let added = 0;
  for (const [at, text] of changed.toSorted(([first], [second]) => first - second)) {
    games.set(isSameFile && at < file.entries.length ? at : file.entries.length + added++, readGame(text));
    if (isPauseDue()) await pause();
  }
  study.restore({ file, changed: games }, isSameFile ? index : 0, isSameFile ? cursor : [0]);
}

export const storeLink = ({ opened, cursor }: StudyState): LinkFields => ({
  pdn: opened.status === 'legal' ? writeGame(opened.pdn) : opened.text,
  at: cursor.join('.'),
});

export function restoreLink({ pdn, at }: Link<'study'>): { game: PdnGame; cursor: Cursor } {
  return { game: readGame(pdn), cursor: at.split('.').map(Number) };
}
