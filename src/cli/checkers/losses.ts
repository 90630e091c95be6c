// What `-o` would lose by replacing an input. Only a file that holds all that the input held may do that unasked.
import { existsSync, statSync } from 'node:fs';
import type { PositionEntry } from '../../checkers/index.ts';
import { startsWithFen } from '../../checkers/notation/detect.ts';
import { isTextBoard } from '../../checkers/notation/piece-list.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { settings } from '../common/command.ts';
import type { Source } from '../common/source.ts';

export type Target = 'fen' | 'pieces' | 'pdn' | 'json';

const RECORD_FIELDS = ['version', 'variant', 'algebraic', 'tags', 'start', 'moves', 'fen', 'line', 'file', 'game'];

/** Words, comments, variations, marks, results and a FEN's move counters, none of which a bare position or game keeps. */
function hasRemarks({ text, setup }: PositionEntry): boolean {
  if (setup) return !isTextBoard(text) && /[\p{L}\d]/u.test(text.replace(/white|black|[a-h][1-8]/gi, ''));
  const bare = text.replace(/\[?\s*FEN\b/i, '').replace(/[a-h]?[-x:]?[a-h][1-8]/gi, '9');
  return /[#{(%$!½]|\?(?!:)|\p{L}{3}|:[HF]\d|\s[012]-[012](?!\d)|1\/2/u.test(bare);
}

/** What an entry holds that a notation does not. A bad game of PDN is copied into PDN as it is. */
export function lossOf(entry: PositionEntry, target: Target): string | undefined {
  const { notation, status, setup, text } = entry;
  const isWhole = target === 'pdn' || target === 'json';
  if (notation === 'pdn' && target === 'pdn') return undefined;
  if (status !== 'legal' && !(setup && target === 'pieces')) return `the bad entry at line ${entry.line}`;
  if (notation === 'pdn' || notation === 'json') {
    if (!isWhole) return 'its moves, tags and notes';
    const other = notation === 'json' && Object.keys(JSON.parse(text)).find((field) => !RECORD_FIELDS.includes(field));
    return other ? `the field "${other}"` : undefined;
  }
  if (hasRemarks(entry)) return 'its remarks';
  if (isWhole || setup || status !== 'legal') return undefined;
  const { start, line } = entry.pdn;
  if (line.nodes.length > 0) return 'its moves';
  const isBeyondList = /[WB]/.test(start.board) || start.turn !== rulesOf(start).firstMover;
  return target === 'pieces' && isBeyondList ? 'its kings or its side to move' : undefined;
}

/** Cyrillic or Greek that is read as Windows-1252 comes out as long runs of accented letters. */
export const looksGarbled = (text: string): boolean => !settings.encoding && /[À-ÿ]{4}/.test(text);

const countLetters = (text: string) => text.replace(/[^\p{L}\d]/gu, '').length;

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((file) => statSync(file, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}

/** Follows the reading of the inputs that one file of `-o` would replace. */
export class Losses {
  readonly #replaced: Source[];
  readonly #lossOfEntry: (entry: PositionEntry) => string | undefined;
  /** Those that have not been read to their end. */
  readonly #unread: Set<Source>;
  /** How many letters were read that no entry holds. */
  #skipped = 0;
  #hasHash = false;
  #hasBareFen = false;
  #first?: string;

  constructor(file: string, sources: Source[], lossOfEntry: (entry: PositionEntry) => string | undefined) {
    // Standard input may be this file too, which `save` finds out.
    const isReplaced = ({ kind, argument }: Source) =>
      kind === 'stdin' || (kind === 'file' && isSameFile(argument, file));
    this.#replaced = existsSync(file) ? sources.filter(isReplaced) : [];
    this.#unread = new Set(this.#replaced);
    this.#lossOfEntry = lossOfEntry;
  }

  replaces(source: Source): boolean {
    return this.#replaced.includes(source);
  }

  noteText(text: string): void {
    this.#hasBareFen ||= this.#skipped === 0 && startsWithFen(text);
    this.#hasHash ||= text.includes('#');
    this.#skipped += countLetters(text);
    if (looksGarbled(text)) this.#first ??= 'its letters, which seem to need --encoding';
  }

  noteEntry(entry: PositionEntry): void {
    this.#skipped -= countLetters(entry.text);
    this.#first ??= this.#lossOfEntry(entry);
  }

  noteEnd(source: Source): void {
    this.#unread.delete(source);
  }

  describe(): string | undefined {
    if (this.#first) return this.#first;
    if (this.#unread.size > 0) return 'what could not be read';
    // A list of FENs that is read as PDN gains letters in its tags, which would hide those of its remarks.
    return this.#skipped > 0 || (this.#hasBareFen && this.#hasHash) ? 'its title or remarks' : undefined;
  }
}
