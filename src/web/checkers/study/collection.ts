// The games under study. Those of a file stay as text until one is looked at, so thousands cost little.

import {
  type Colour,
  formatPdn,
  type PdnGame,
  type PdnResult,
  startGame,
  toPdnGame,
  type Variant,
} from '../../../checkers/index.ts';
import { headingOf, type Tags } from '../../../checkers/notation/pdn/heading.ts';
import { indexPdn, type PdnEntry, readEntry } from '../../../checkers/notation/pdn/pdn.ts';
import { namesVariant } from '../../../checkers/notation/pdn/tags.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { folded, normaliseLines } from '../../../core/text.ts';

export interface PdnFile {
  name: string;
  text: string;
  entries: readonly PdnEntry[];
  /** Each game's tags, in the form that `findGames` searches. */
  searchTexts: readonly string[];
  /** The variant taken for games that name none, if any didn't. */
  inferred?: Variant;
}

export interface Collection {
  file: PdnFile;
  /** Games that were changed, and those added after the file's own, by their index. */
  changed: ReadonlyMap<number, PdnGame>;
}

/** A game to show, or why it can't be shown. */
export type Opened = PdnResult | { status: 'legal'; pdn: PdnGame; warnings: [] };

interface IndexOptions {
  /** For the games that name none. By default it is inferred. */
  variant?: Variant;
  signal?: AbortSignal;
  onProgress?(games: number, fraction: number): void;
}

const GAMES_BETWEEN_REPORTS = 250;
const BLANK_GAME = toPdnGame(startGame());

export const NO_FILE: PdnFile = { name: '', text: '', entries: [], searchTexts: [] };

function searchTextOf(tags: Tags): string {
  const { FEN, GameType, SetUp, Setup, ...words } = tags;
  return folded(Object.values(words).join('\n'));
}

/** Lists a text's games without holding up the page. Undefined if it was stopped. */
export async function indexFile(name: string, written: string, { variant, signal, onProgress }: IndexOptions = {}) {
  const text = normaliseLines(written);
  const entries: PdnEntry[] = [];
  const searchTexts: string[] = [];
  const file: PdnFile = { name, text, entries, searchTexts, inferred: variant };
  let read = 0;
  for await (const entry of indexPdn(text, { variant, onVariant: (inferred) => Object.assign(file, { inferred }) })) {
    if (signal?.aborted) return undefined;
    searchTexts.push(searchTextOf(entry.tags));
    read += entry.text.length;
    if (entries.push(entry) % GAMES_BETWEEN_REPORTS === 0) onProgress?.(entries.length, read / text.length);
  }
  return file;
}

/** The file with another variant taken for the games that name none. */
export function readAs(file: PdnFile, variant: Variant): PdnFile {
  const entries = file.entries.map((entry) => (namesVariant(entry.tags) ? entry : { ...entry, variant }));
  return { ...file, entries, inferred: variant };
}

/** With no game at all there is still a blank one, to move in. */
export function countGames({ file, changed }: Collection): number {
  let count = file.entries.length;
  while (changed.has(count)) count++;
  return Math.max(1, count);
}

export const isBlank = ({ file, changed }: Collection): boolean => file.entries.length + changed.size === 0;

export const baseName = ({ file }: Collection): string => file.name.replace(/\.\w+$/, '') || 'games';

export const tagsAt = ({ file, changed }: Collection, index: number): Tags =>
  (changed.get(index) ?? file.entries[index] ?? BLANK_GAME).tags;

export function labelAt(collection: Collection, index: number) {
  const ruleset = collection.changed.get(index)?.start ?? {
    variant: collection.file.entries[index]?.variant ?? 'english',
  };
  return labelOf(tagsAt(collection, index), rulesOf(ruleset).firstMover);
}

export function openGame({ file, changed }: Collection, index: number): Opened {
  const pdn = changed.get(index);
  if (!pdn && file.entries[index]) return readEntry(file.entries[index]);
  return { status: 'legal', pdn: pdn ?? BLANK_GAME, warnings: [] };
}

export const withGame = ({ file, changed }: Collection, index: number, pdn: PdnGame): Collection => ({
  file,
  changed: new Map(changed).set(index, pdn),
});

/** Without one of the games that were added after the file's own. */
export function withoutGame({ file, changed }: Collection, index: number): Collection {
  const others = [...changed].filter(([at]) => at !== index);
  return { file, changed: new Map(others.map(([at, game]) => [at > index ? at - 1 : at, game])) };
}

/** The indexes of the games whose tags hold every word of a query, whatever its case and accents. */
export function findGames(collection: Collection, query: string): number[] {
  const words = folded(query).split(/[\s,]+/);
  const found: number[] = [];
  for (let index = 0, count = countGames(collection); index < count; index++) {
    const changed = collection.changed.get(index);
    const text = changed ? searchTextOf(changed.tags) : (collection.file.searchTexts[index] ?? '');
    if (words.every((word) => text.includes(word))) found.push(index);
  }
  return found;
}

/** The file with the changed games written anew. All the rest, games that can't be read too, stays as it was. */
export function formatCollection(collection: Collection): string {
  const { file, changed } = collection;
  const parts: string[] = [];
  let copied = 0;
  let passed = 0;
  for (const [index, entry] of file.entries.entries()) {
    const start = file.text.indexOf(entry.text, passed);
    passed = start + entry.text.length;
    const pdn = changed.get(index);
    if (!pdn) continue;
    const before = file.text.slice(copied, start);
    parts.push(before, start === 0 || before.endsWith('\n') ? '' : '\n\n', formatPdn(pdn).trimEnd());
    copied = passed;
  }
  const own = (parts.join('') + file.text.slice(copied)).trimEnd();
  // A last game that is all tags would take the next one's tags for its own.
  const texts = [own.endsWith(']') && changed.has(file.entries.length) ? `${own}\n*` : own];
  for (let index = file.entries.length; index < countGames(collection); index++) {
    texts.push(formatPdn(changed.get(index) ?? BLANK_GAME));
  }
  return `${texts.flatMap((text) => text.trimEnd() || []).join('\n\n')}\n`;
}

/** A problem has no players, and goes by its event. */
function labelOf(tags: Tags, firstMover: Colour): { title: string; details: string } {
  const [title = 'Untitled game', ...rest] = headingOf(tags, firstMover);
  return { title, details: rest.join(' · ') };
}
