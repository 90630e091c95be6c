// Finding games by their tags, by a position, and without duplicates.
//
//   for await (const { text } of find(stream, { tags: { player: 'tinsley' }, unique: true })) console.log(text);
import { InputError, type Warning } from '../../../core/errors.ts';
import { listed, quote } from '../../../core/phrases.ts';
import { folded } from '../../../core/text.ts';
import { isSamePosition, type Position } from '../../rules/position.ts';
import { rulesOf, VARIANTS, type Variant } from '../../rules/variants.ts';
import { parsePosition } from '../position.ts';
import { SeenGames } from './fingerprint.ts';
import { type Tags, tagOf } from './heading.ts';
import { parseSyntax, splitGames } from './parser.ts';
import { legalPart, type PdnInput, type PdnOptions, readPdn } from './pdn.ts';
import type { PdnResult } from './replay.ts';
import { scoreOf } from './tags.ts';
import type { PdnGame } from './tree.ts';

/** What a game must have. It must meet every condition that is given. */
export interface GameQuery {
  /**
   * Texts that tags must contain, whatever their case and accents. After `=`, a text must be the whole tag.
   * The name `player` means White or Black.
   */
  tags?: Readonly<Record<string, string | readonly string[]>>;
  /** Anywhere in the main line, with the same side to move. Text is read under each game's own variant. */
  position?: Position | string;
  /** Keeps only the first game of each start and main line. */
  unique?: boolean;
}

/** What to find, and how to read the PDN. */
export interface FindOptions extends GameQuery, PdnOptions {}

function valuesOf(tags: Tags, name: string): string[] {
  const names = name.toLowerCase() === 'player' ? ['White', 'Black', name] : [name];
  return names.flatMap((each) => tagOf(tags, each) ?? []);
}

function tagTest(name: string, text: string): (tags: Tags) => boolean {
  const isWhole = text.startsWith('=');
  const wanted = folded(text.slice(Number(isWhole)).trim());
  const score = name.toLowerCase() === 'result' ? scoreOf(wanted) : undefined;
  // 1-0 and 2-0 are one result on two scales.
  if (score !== undefined) return (tags) => scoreOf(tags.Result) === score;
  const fits = (value: string) => (isWhole ? folded(value.trim()) === wanted : folded(value).includes(wanted));
  return (tags) => valuesOf(tags, name).some(fits);
}

/** The position that is meant in each variant. Text that is a position in none is refused. */
function readingsOf(position: Position | string): Map<Variant, Position> {
  if (typeof position !== 'string') return new Map([[position.variant, position]]);
  const readings = new Map<Variant, Position>();
  const errors: InputError[] = [];
  for (const variant of VARIANTS) {
    try {
      const read = parsePosition(position, { variant });
      readings.set(read.variant, read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  if (readings.size === 0) throw new InputError(`The position to find can't be read: ${errors[0].message}`);
  return readings;
}

function reaches({ start, line }: PdnGame, wanted: Position | undefined): boolean {
  if (!wanted) return false;
  return isSamePosition(start, wanted) || line.nodes.some(({ position }) => isSamePosition(position, wanted));
}

function tagsOf(result: PdnResult): Tags {
  if (result.status === 'legal') return result.pdn.tags;
  const [raw] = splitGames(result.text);
  return raw ? parseSyntax(raw).tags : {};
}

/** The test of one query, for games in their order. */
export class GameFilter {
  readonly #tests: ((tags: Tags) => boolean)[];
  readonly #readings?: Map<Variant, Position>;
  readonly #seen?: SeenGames;
  /** The tags that were asked for and that no game has had so far. */
  #unknownTags: string[];
  /** The variants of the games in which the position was looked for. */
  readonly #variants = new Set<Variant>();

  constructor({ tags = {}, position, unique }: GameQuery) {
    this.#tests = Object.entries(tags).flatMap(([name, texts]) => [texts].flat().map((text) => tagTest(name, text)));
    this.#readings = position === undefined ? undefined : readingsOf(position);
    this.#seen = unique ? new SeenGames() : undefined;
    this.#unknownTags = Object.keys(tags);
  }

  /** A game that can't be replayed still has its tags, and its positions as far as its mistake. It is never a duplicate. */
  matches(result: PdnResult): boolean {
    const tags = tagsOf(result);
    this.#unknownTags = this.#unknownTags.filter((name) => valuesOf(tags, name).length === 0);
    if (!this.#tests.every((test) => test(tags))) return false;
    if (this.#readings) {
      const game = legalPart(result);
      if (game) this.#variants.add(game.start.variant);
      if (!game || !reaches(game, this.#readings.get(game.start.variant))) return false;
    }
    return !this.#seen || result.status !== 'legal' || this.#seen.add(result.pdn);
  }

  /** The conditions that none of the games so far could have met, which are likely to be slips. */
  get doubts(): Warning[] {
    const messages = this.#unknownTags.map((name) => `No game has a tag named ${quote(name)}.`);
    const variants = [...this.#variants];
    if (variants.length > 0 && !variants.some((variant) => this.#readings?.has(variant))) {
      const titles = variants.map((variant) => rulesOf({ variant }).title);
      messages.push(`The games are ${listed(titles)}, and the position to find is not.`);
    }
    return messages.map((message) => ({ message }));
  }
}

export async function* find(input: PdnInput, options: FindOptions): AsyncGenerator<PdnResult> {
  const filter = new GameFilter(options);
  for await (const result of readPdn(input, options)) if (filter.matches(result)) yield result;
  for (const doubt of filter.doubts) options.onWarning?.(doubt);
}
