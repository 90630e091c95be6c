// A game as text, with a turn a line, or as JSON, with a game a line:
//
//   players 2
//   RFr@180 1,0 road:E   # a remark
//   tile CRr
//
//   {"players":2,"turns":["RFr@180 1,0 road:E"],"tile":"CRr"}
import * as v from 'valibot';
import { SEED, whole } from '../../core/arguments.ts';
import { InputError, locate } from '../../core/errors.ts';
import { parseJson } from '../../core/json.ts';
import { counted, quote } from '../../core/phrases.ts';
import { storedFormat } from '../../core/stored.ts';
import { cleanText } from '../../core/text.ts';
import type { Game } from '../rules/game.ts';
import { LEAST_PLAYERS, MOST_PLAYERS, type Turn } from '../rules/position.ts';
import { checkPlayers, parseName, parseNames } from './seats.ts';
import { formatTurn, parseTile, parseTurn } from './turn.ts';

/** A game, with what a saved one adds. */
export interface GameRecord extends Game {
  /** For each player, a person's name or a level. */
  readonly names?: readonly string[];
  /** Fixes the order of the tiles that are still to be drawn. */
  readonly seed?: number;
}

/** A game of a file, or why it can't be read. */
export type GameEntry = {
  /** The line on which it starts, from 1. */
  readonly line: number;
  readonly format: 'text' | 'json';
} & (
  | { readonly game: GameRecord; readonly turnLines: readonly number[]; readonly error?: undefined }
  | { readonly error: InputError; readonly game?: undefined }
);

export const PLAYERS = whole(LEAST_PLAYERS, MOST_PLAYERS);

const STORED_GAME = storedFormat({
  name: 'game',
  version: 1,
  isEditable: true,
  schema: v.object({
    players: PLAYERS,
    farmers: v.nullish(v.boolean(), true),
    names: v.nullish(v.array(v.string())),
    seed: v.nullish(SEED),
    turns: v.array(v.string()),
    tile: v.nullish(v.string()),
  }),
});

type Loose<Value> = { [Key in keyof Value]: undefined extends Value[Key] ? Value[Key] | null : Value[Key] };

/** Leaves out what is not given, so that equal games are equal values. */
export function recordOf({ players, farmers, names, seed, turns, tile }: Loose<GameRecord>): GameRecord {
  if (names && names.length !== players) {
    throw new InputError(`The game has ${players} players and ${counted(names.length, 'name')}. Give one for each.`);
  }
  return {
    players,
    farmers,
    ...(names && { names: names.map(parseName) }),
    ...(typeof seed === 'number' && { seed }),
    turns,
    ...(tile && { tile: parseTile(tile) }),
  };
}

export function readStoredGame(data: unknown): GameRecord {
  const stored = STORED_GAME.read(data);
  const turns = stored.turns.map((turn, index) => {
    try {
      return parseTurn(turn);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Turn ${index + 1}: ${error.message}`) : error;
    }
  });
  return recordOf({ ...stored, turns });
}

const SETTING = /^(players|player ?[1-5]|version|seed|farmers|no[- ]farmers|tile)\b ?[:=]? ?(.*)$/i;
const SWITCHES = new Map(['no', 'yes', 'off', 'on', 'false', 'true'].map((word, index) => [word, index % 2 === 1]));

/** A `#` inside quotes is part of a name. */
const withoutRemark = (line: string) =>
  line
    .replace(/"(?:[^"\\]|\\.){0,99}"|#.*/gs, (found) => (found.startsWith('#') ? '' : found))
    .replace(/\s+/g, ' ')
    .trim();

/** A text game, as far as it has been read. */
class Draft {
  readonly turnLines: number[] = [];
  readonly #turns: Turn[] = [];
  readonly #names: string[] = [];
  readonly #start: number;
  readonly #usualPlayers?: number;
  #rest: Partial<GameRecord> = {};
  #error?: InputError;
  hasHeading = false;

  constructor(start: number, usualPlayers?: number) {
    this.#start = start;
    this.#usualPlayers = usualPlayers;
  }

  add(text: string, line: number): void {
    const [, key, value] = SETTING.exec(text) ?? [];
    this.hasHeading ||= key?.toLowerCase() === 'players';
    try {
      if (this.#error) return;
      if (key) this.#set(key.toLowerCase(), value);
      else this.#addTurn(text, line);
    } catch (error) {
      this.#error = asInputError(error, line);
    }
  }

  #addTurn(text: string, line: number): void {
    const turn = parseTurn(text.replace(/^\d+[.):] ?/, '').replace(/ ?[;,.]$/, ''));
    this.#players();
    if (this.#rest.tile) throw new InputError('A turn follows the tile in hand. Put the line "tile" last.');
    this.#turns.push(turn);
    this.turnLines.push(line);
  }

  #players(): number {
    const players = this.#rest.players ?? this.#usualPlayers;
    if (players) return players;
    throw new InputError('The game does not say how many play. Start it with a line such as: players 2');
  }

  #set(key: string, value: string): void {
    const put = (fields: Partial<GameRecord>) => Object.assign(this.#rest, fields);
    if (key === 'players' && !value.includes(',')) {
      if (!/^\d{1,9}$/.test(value)) throw new InputError(`${quote(value)} is not a number of players. Write 2 to 5.`);
      put({ players: checkPlayers(Number(value)) });
    } else if (key === 'players') put({ players: Object.assign(this.#names, parseNames(value)).length });
    else if (key === 'version') STORED_GAME.read({ players: LEAST_PLAYERS, turns: [] }, { version: value });
    else if (key === 'tile') put({ tile: parseTile(value) });
    else if (key === 'seed')
      put({ seed: STORED_GAME.read({ players: LEAST_PLAYERS, turns: [], seed: value }).seed ?? 0 });
    else if (key.endsWith('farmers')) {
      const farmers = value === '' ? key === 'farmers' : SWITCHES.get(value.toLowerCase());
      if (farmers === undefined) throw new InputError('Write "farmers yes" or "farmers no".');
      put({ farmers });
    } else {
      const seat = Number(key.at(-1));
      if (seat > this.#players()) throw new InputError(`There is no player ${seat} in a game for ${this.#players()}.`);
      this.#names[seat - 1] = parseName(/^".*"$/.test(value) ? String(parseJson(value)) : value);
    }
  }

  entry(): GameEntry {
    const place = { line: this.#start, format: 'text' } as const;
    try {
      if (this.#error) throw this.#error;
      const players = this.#players();
      const names = Array.from({ length: players }, (_, index) => this.#names[index] ?? `Player ${index + 1}`);
      const fields = { farmers: true, ...this.#rest, players, turns: this.#turns };
      return {
        ...place,
        game: recordOf(this.#names.length ? { ...fields, names } : fields),
        turnLines: this.turnLines,
      };
    } catch (error) {
      return { ...place, error: asInputError(error, this.#start) };
    }
  }
}

function asInputError(error: unknown, line: number): InputError {
  const located = locate(error, { line });
  if (located instanceof InputError) return located;
  throw error;
}

function jsonEntries(text: string, line: number): GameEntry[] {
  const refused = (error: unknown): GameEntry => ({ line, format: 'json', error: asInputError(error, line) });
  let data: unknown;
  try {
    data = parseJson(text);
  } catch (error) {
    const { message, line: within = 1, column } = asInputError(error, 1);
    return [refused(new InputError(message, { line: line + within - 1, column }))];
  }
  return (Array.isArray(data) ? data : [data]).map((item) => {
    try {
      const game = readStoredGame(item);
      return { line, format: 'json', game, turnLines: game.turns.map(() => line) };
    } catch (error) {
      return refused(error);
    }
  });
}

/** How many more brackets a line opens than it closes. */
function depthOf(line: string): number {
  const bare = line.replace(/"(?:[^"\\]|\\.){0,999}"/g, '');
  return bare.replace(/[^[{]/g, '').length - bare.replace(/[^\]}]/g, '').length;
}

/** Takes a file's lines in order, and gives each game as soon as it is whole. */
export class GameReader {
  readonly #usualPlayers?: number;
  #line = 0;
  #draft?: Draft;
  /** JSON that runs over several lines. */
  #open?: { text: string; line: number; depth: number };
  #hasSeenJson = false;

  constructor(usualPlayers?: number) {
    this.#usualPlayers = usualPlayers;
  }

  push(raw: string): GameEntry[] {
    this.#line++;
    const clean = cleanText(raw);
    const startsJson = /^\s*[{[]/.test(clean);
    // A game that was cut short must not swallow the next.
    const isNext = this.#open?.text.trimStart().startsWith('{') && clean.startsWith('{');
    if (this.#open && !isNext) {
      this.#open.text += `\n${raw}`;
      this.#open.depth += depthOf(clean);
      return this.#open.depth > 0 ? [] : this.end();
    }
    if (startsJson) {
      const earlier = this.end();
      this.#hasSeenJson = true;
      this.#open = { text: raw, line: this.#line, depth: depthOf(clean) };
      return this.#open.depth > 0 && /[{[,]$/.test(clean.trimEnd()) ? earlier : [...earlier, ...this.end()];
    }
    return this.#pushText(raw, withoutRemark(clean));
  }

  #pushText(raw: string, text: string): GameEntry[] {
    if (text === '' || text.startsWith('//') || text.startsWith('```')) return [];
    const isHeading = /^players\b/i.test(text);
    if (this.#hasSeenJson && !this.#draft && !isHeading) return jsonEntries(raw, this.#line);
    const earlier = isHeading && this.#draft?.hasHeading ? this.end() : [];
    this.#draft ??= new Draft(this.#line, this.#usualPlayers);
    // A name keeps its own quotes and dashes.
    this.#draft.add(/^player ?\d/i.test(raw) ? withoutRemark(raw) : text, this.#line);
    return earlier;
  }

  /** Whatever is still unfinished. */
  end(): GameEntry[] {
    const [open, draft] = [this.#open, this.#draft];
    [this.#open, this.#draft] = [undefined, undefined];
    return [...(open ? jsonEntries(open.text, open.line) : []), ...(draft ? [draft.entry()] : [])];
  }
}

export const noGame = (): InputError => new InputError('There is no game here. Start one with the line: players 2');

export function readOneGame(text: string, usualPlayers?: number): GameRecord {
  const reader = new GameReader(usualPlayers);
  const [first, second] = [...text.split(/\r\n?|\n/).flatMap((line) => reader.push(line)), ...reader.end()];
  if (!first) throw noGame();
  if (first.error) throw first.error;
  if (second) throw new InputError('A second game starts here. Give one at a time.', { line: second.line });
  return first.game;
}

export function toStoredGame(game: GameRecord): object {
  return { version: STORED_GAME.version, ...recordOf(game), turns: game.turns.map(formatTurn) };
}

export function toGameText({ players, farmers, names = [], seed, turns, tile }: GameRecord): string {
  const lines = [
    `players ${players}`,
    `version ${STORED_GAME.version}`,
    ...names.map((name, index) => `player ${index + 1} ${/[#"]|^[:=]/.test(name) ? JSON.stringify(name) : name}`),
    ...(farmers ? [] : ['farmers no']),
    ...(seed === undefined ? [] : [`seed ${seed}`]),
    ...turns.map(formatTurn),
    ...(tile ? [`tile ${tile}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
