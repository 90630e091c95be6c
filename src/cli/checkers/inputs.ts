// The positions that a command is given. The library reads them; this chooses among them and reports on them.
import {
  type Colour,
  type Game,
  type PdnGame,
  type PdnRefusal,
  type PositionEntry,
  type ReadPositionsOptions,
  readPositions,
  type Variant,
} from '../../checkers/index.ts';
import { startsWithFen } from '../../checkers/notation/detect.ts';
import { ASSUMED_ENGLISH } from '../../checkers/notation/fen.ts';
import { looksLikeMove } from '../../checkers/notation/move.ts';
import { legalPart } from '../../checkers/notation/pdn/pdn.ts';
import { countPlies, mainLine } from '../../checkers/notation/pdn/tree.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import type { Entry, Work } from '../common/batch.ts';
import { extensionOf } from '../common/options.ts';
import { note, warn } from '../common/output.ts';
import { blameSource, openSource, type Source, streamSource } from '../common/source.ts';
import type { Losses } from './losses.ts';

/** The games of a list such as `1,4,7-9`. */
export interface GameList {
  has(game: number): boolean;
  /** Infinity if the list runs to the end. */
  last: number;
  /** The input must have this many. */
  highestNamed: number;
}

export interface InputOptions {
  variant?: Variant;
  turn?: Colour;
  game?: number;
  games?: GameList;
  ply?: number;
}

interface ReadOptions extends InputOptions, Pick<ReadPositionsOptions, 'byLine' | 'asPdn'> {
  /** Takes only the first game of PDN, unless `game` names another. */
  firstGame?: boolean;
  /** Called if there is a game after the last that is taken. */
  onMore?(source: Source): void;
  /** Leaves out each game's own warnings. */
  isQuiet?: boolean;
  /** Passes on the games that `game` does not name, too. */
  keepsOthers?: boolean;
  /** Takes an empty input as an empty piece list, and does not refuse it. */
  takesEmpty?: boolean;
  /** One for each file of `-o`. */
  losses?: Losses[];
}

export type Input = Entry<PositionEntry>;

/** Several arguments are a batch of files, unless they are the words of one text. */
export function sourcesOf(args: string[]): Source[] {
  const sources = args.map(openSource);
  const isName = ({ kind, argument }: Source) => kind !== 'text' || /^[^\s{"]+\.[a-z]{3,4}$/i.test(argument);
  if (sources.some(isName)) return sources;
  const words = args.map((word, index) => (index === 0 ? word : `${startsWithFen(word) ? '\n' : ' '}${word}`));
  return [{ kind: 'text', argument: words.join('') }];
}

export const isChosen = (entry: PositionEntry, { game, games }: InputOptions): boolean =>
  games?.has(entry.game) ?? entry.game === (game ?? entry.game);

async function* noting(pieces: AsyncIterable<string>, losses: Losses[]): AsyncGenerator<string> {
  for await (const piece of pieces) {
    for (const loss of losses) loss.noteText(piece);
    yield piece;
  }
}

const isPdnFile = ({ kind, argument }: Source) => kind === 'file' && extensionOf(argument) === '.pdn';

function entriesIn(source: Source, { variant, turn, byLine, asPdn }: ReadOptions, losses: Losses[]) {
  const { kind, file } = source;
  return readPositions(noting(streamSource(source), losses), {
    variant,
    turn,
    asPdn,
    byLine: byLine && kind !== 'text',
    untagged: kind === 'text' ? 'position' : isPdnFile(source) ? 'pdn' : undefined,
    onVariant(inferred) {
      const message = `No GameType tag: read as ${rulesOf({ variant: inferred }).title} (--variant chooses another).`;
      note(withPlace({ file, message }));
    },
  });
}

/** What an input with nothing in it comes to. */
async function* emptyInput(source: Source, { variant, turn, asPdn, byLine, takesEmpty }: ReadOptions) {
  if (asPdn || isPdnFile(source)) throw new InputError('There is no game in it. A game looks like: 1. 11-15 23-19 *');
  // A program that keeps `solve -` open may have nothing to ask.
  if (byLine && source.kind === 'stdin') return;
  if (!takesEmpty) throw new InputError('It is empty, so there is no position in it. An empty board is written {}.');
  if (source.file) warn({ file: source.file, message: 'It is empty, and is drawn as an empty board.' });
  yield* readPositions('{}', { variant, turn });
}

/** Makes the function that tells of each entry's doubts. What would be the same for every entry is said once. */
function createWarner(source: Source, options: ReadOptions): (entry: PositionEntry) => void {
  const { variant } = options;
  let hasDisagreed = false;
  let hasAssumed = false;
  return (entry) => {
    const taken = entry.status === 'legal' ? entry.pdn.start.variant : entry.variant;
    if (entry.notation === 'pdn' && variant && taken && taken !== variant && !hasDisagreed) {
      hasDisagreed = true;
      const tag = /\[\s*GameType/i.test(entry.text) ? 'GameType' : 'Variant';
      warn({
        file: source.file,
        line: entry.line,
        message: `The ${tag} tag says ${taken}; --variant is for games without one.`,
      });
    }
    // A piece list that is only drawn has nothing to warn of, so its warnings wait for `gameOf`.
    if (entry.warnings.length === 0 || entry.setup || options.isQuiet || !isChosen(entry, options)) return;
    const others = entry.warnings.filter(({ message }) => message !== ASSUMED_ENGLISH);
    printWarnings(hasAssumed ? { ...entry, warnings: others } : entry, source);
    hasAssumed ||= others.length < entry.warnings.length;
  };
}

/** A FEN or moves, even illegal ones, were never meant for a file's name. */
const isNotation = ({ status, notation, text }: PositionEntry) =>
  status === 'legal' || notation.startsWith('fen') || text.split(' ').every(looksLikeMove);

/** Every position of a source, or only the one that `--game` names. */
export async function* positionsIn(source: Source, options: ReadOptions): AsyncGenerator<PositionEntry> {
  const { game, games, firstGame, keepsOthers, asPdn, onMore } = options;
  const losses = options.losses?.filter((loss) => loss.replaces(source)) ?? [];
  const warnOf = createWarner(source, options);
  // A word that is no game at all is more likely a mistyped file name.
  const mayBeFileName = asPdn && source.kind === 'text' && /^\S*$|\.[a-z]{3}$/i.test(source.argument.trim());
  let count = 0;
  let isDone = false;
  for await (const entry of entriesIn(source, options, losses)) {
    if (isDone) return onMore?.(source);
    if (entry.status === 'invalid' && mayBeFileName) throw new InputError(entry.reason);
    count++;
    source.isUnderstood ||= isNotation(entry);
    for (const loss of losses) loss.noteEntry(entry);
    warnOf(entry);
    if (isChosen(entry, options) || keepsOthers) yield entry;
    const isLast = count === (games?.last ?? game ?? (firstGame && entry.notation === 'pdn' && 1));
    isDone = isLast && !keepsOthers && losses.length === 0;
    if (isDone && !onMore) return;
  }
  if (count === 0) yield* emptyInput(source, options);
  const needed = games?.highestNamed ?? game;
  if (needed && needed > Math.max(count, 1)) {
    throw new InputError(`There is no game ${needed}, only ${counted(count, 'game')}.`, { file: source.file });
  }
  for (const loss of losses) loss.noteEnd(source);
}

/** The reading half of a batch. */
export const readingPositions = (
  options: ReadOptions,
): Pick<Work<PositionEntry, unknown>, 'noun' | 'labelsTyped' | 'read' | 'gameOf'> => ({
  noun: options.asPdn ? 'PDN game' : 'position',
  labelsTyped: true,
  read: (source) => positionsIn(source, options),
  gameOf: ({ notation, game }) => (notation === 'pdn' || options.asPdn ? game : undefined),
});

const numbered = ({ notation, game }: PositionEntry, message: string) =>
  notation === 'pdn' ? `game ${game}: ${message}` : message;

function printWarnings(entry: PositionEntry, { file }: Source): void {
  for (const warning of entry.warnings) warn({ ...warning, file, message: numbered(entry, warning.message) });
}

export const errorOf = (entry: PositionEntry & PdnRefusal, { file }: Source): InputError =>
  new InputError(numbered(entry, entry.reason), { ...entry.place, file });

/** An illegal game up to its mistake, if that reaches the ply: the first thing to do with one is to look at it. */
export function legalPartOf(entry: PositionEntry, ply: number | undefined): PdnGame | undefined {
  if (entry.status !== 'illegal' || ply === undefined) return undefined;
  const part = legalPart(entry);
  return part && countPlies(part.line) >= ply ? part : undefined;
}

function pdnOf({ input, source }: Omit<Input, 'label'>, ply: number | undefined): PdnGame {
  if (input.status === 'legal') return input.pdn;
  const error = errorOf(input, source);
  const part = legalPartOf(input, ply);
  if (!part) throw input.notation === 'pdn' ? error : blameSource(error, source, 'position');
  warn(error);
  return part;
}

/** An entry's moves, as far as `--ply`. A bad entry is thrown. */
export function gameOf(entry: Omit<Input, 'label'>, { ply }: InputOptions): Game {
  if (entry.input.setup) printWarnings(entry.input, entry.source);
  const pdn = pdnOf(entry, ply);
  const plies = countPlies(pdn.line);
  if (ply !== undefined && ply > plies) {
    throw new InputError(`There is no ply ${ply}: the game has ${counted(plies, 'ply', 'plies')}. Ply 0 is its start.`);
  }
  return mainLine(pdn, ply);
}

/** The game with its tags and notes, if the entry has such things and all of it is wanted. */
export const wholeGameOf = (entry: PositionEntry, { ply }: InputOptions): PdnGame | undefined =>
  entry.status === 'legal' && ply === undefined && ['pdn', 'json'].includes(entry.notation) ? entry.pdn : undefined;

/** What `--game` or `--ply` leaves out of an entry. */
export function partLeftOut(entry: PositionEntry, options: InputOptions): string | undefined {
  if (!isChosen(entry, options)) return entry.notation === 'pdn' ? 'its other games' : 'its other positions';
  const isBare = entry.notation === 'fen' || entry.notation === 'pieces';
  return options.ply === undefined || (isBare && options.ply === 0) ? undefined : 'what --ply leaves out';
}
