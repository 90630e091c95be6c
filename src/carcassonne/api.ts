// The rules and the notation, as the library offers them. Each function checks its arguments, and replays its game.
import * as v from 'valibot';
import { argument, oneOf, optionsOf } from '../core/arguments.ts';
import { InputError, type Warning } from '../core/errors.ts';
import { normaliseLines, splitLines } from '../core/text.ts';
import { CELL, type GameInput, gameArgument, TILE, TURN } from './arguments.ts';
import {
  type GameEntry,
  GameReader,
  type GameRecord,
  PLAYERS,
  readOneGame,
  toGameText,
  toStoredGame,
} from './notation/game.ts';
import { countFinally, reportTurns, type Scoring } from './notation/report.ts';
import { seatsOf } from './notation/seats.ts';
import { formatTurn, parseTurn } from './notation/turn.ts';
import { chanceToFill, type FillChance, type Stock, tilesInDeck } from './rules/deck.ts';
import { type Cell, type Feature, Table } from './rules/features.ts';
import { type Game, currentPosition as positionOf, replay, tileInHand } from './rules/game.ts';
import { isOver, legalTurns, type Position, type Turn, whyIllegal } from './rules/position.ts';

/** What a new game is played with. */
export interface StartOptions {
  /** From 2 to 5. By default 2. */
  players?: number;
  /** By default true. */
  farmers?: boolean;
  onWarning?(warning: Warning): void;
}

/** A game with only the start tile on the table. */
export function startGame(options?: StartOptions): Game {
  const { players = 2, farmers = true } = optionsOf(options, { players: PLAYERS, farmers: v.boolean() });
  return { players, farmers, turns: [] };
}

/** How to read games. */
export interface ParseOptions {
  /** For a text that has no line `players`. */
  players?: number;
  onWarning?(warning: Warning): void;
}

/** Reads one game, as text or as JSON, without asking whether it is legal. */
export function parseGame(text: string, options?: ParseOptions): GameRecord {
  return readOneGame(argument('text', v.string(), text), optionsOf(options, { players: PLAYERS }).players);
}

const PIECES = v.custom<string | AsyncIterable<string>>(
  (value) => typeof value === 'string' || Symbol.asyncIterator in Object(value),
  'text, or a stream of it',
);

async function* piecesOf(text: string | AsyncIterable<string>): AsyncGenerator<string> {
  if (typeof text === 'string') yield normaliseLines(text);
  else for await (const piece of text) yield argument('text', v.string('a stream of text'), piece);
}

/** Reads many games, each as soon as it has arrived. A malformed one comes with its error, and costs only itself. */
export async function* readGames(
  text: string | AsyncIterable<string>,
  options?: ParseOptions,
): AsyncGenerator<GameEntry> {
  const reader = new GameReader(optionsOf(options, { players: PLAYERS }).players);
  for await (const line of splitLines(piecesOf(argument('text', PIECES, text)))) yield* reader.push(line);
  yield* reader.end();
}

/** How to write a game. */
export interface FormatOptions {
  /** By default `text`, with a turn a line. JSON is one line. */
  format?: 'text' | 'json';
  onWarning?(warning: Warning): void;
}

/** Writes a game so that `parseGame` reads it back. */
export function formatGame(game: GameInput, options?: FormatOptions): string {
  const { format } = optionsOf(options, { format: oneOf(['text', 'json']) });
  const record = gameArgument(game);
  return format === 'json' ? `${JSON.stringify(toStoredGame(record))}\n` : toGameText(record);
}

/** Reads a turn such as `RFr@180 1,0 road:E`, without asking whether it is legal. */
export function parseMove(text: string): Turn {
  return parseTurn(argument('text', v.string(), text));
}

/** Writes a turn, such as `RFr@180 1,0 road:E`. */
export function formatMove(move: Turn): string {
  return formatTurn(argument('move', TURN, move));
}

/** The table, the meeples and the scores after a game's last turn. An illegal turn is an `InputError`. */
export function currentPosition(game: GameInput): Position {
  return positionOf(gameArgument(game));
}

/** Every legal turn with a tile, each once: by default the game's tile in hand. A game that is over has none. */
export function legalMoves(game: GameInput, tile?: string): Turn[] {
  const record = gameArgument(game);
  const drawn = argument('tile', v.nullish(TILE), tile) ?? record.tile;
  const position = positionOf(record);
  return isOver(position) ? [] : legalTurns(position, tileInHand(position, drawn));
}

/** The game after a turn, its text or a solver's result. An illegal one is an `InputError` that says why. */
export function playMove(game: GameInput, move: Turn | string | { readonly move: string }): GameRecord {
  const { tile, ...record } = gameArgument(game);
  const turn = argument('move', TURN, move);
  if (tile && tile !== turn.tile) throw new InputError(`The tile in hand is ${tile}, not ${turn.tile}.`);
  const reason = whyIllegal(positionOf(record), turn);
  if (reason) throw new InputError(reason);
  return { ...record, turns: [...record.turns, turn] };
}

/** Every city, road, field and monastery on the table, with its owners and what it is worth now. */
export function features(game: GameInput): Feature[] {
  return new Table(currentPosition(game)).features();
}

/** The tiles that are still face down. The tile in hand is not among them. */
export function tilesLeft(game: GameInput): Stock[] {
  const record = gameArgument(game);
  return tilesInDeck(positionOf(record), record.tile);
}

/** Which tiles can still fill an empty cell, and each player's chance of drawing one. */
export function fillChance(game: GameInput, cell: Cell): FillChance {
  const record = gameArgument(game);
  const position = positionOf(record);
  return chanceToFill(position, argument('cell', CELL, cell), record.tile && tileInHand(position, record.tile));
}

/** A game's score, or its first illegal turn. */
export type CheckResult =
  | {
      status: 'legal';
      turns: number;
      over: boolean;
      /** Each player's points before final scoring. */
      scores: readonly number[];
      /** With the open features and the fields, as if the game ended now. */
      final: readonly number[];
      /** The fields' part of that. */
      fields: readonly number[];
      /** Every score in order, with its turn from 1, or null for final scoring. */
      scored: (Scoring & { turn: number | null })[];
    }
  | { status: 'illegal'; turn: number; reason: string };

/** Replays a game and scores it, feature by feature. */
export function check(game: GameInput): CheckResult {
  const record = gameArgument(game);
  const { positions, fault } = replay(record);
  if (fault) return { status: 'illegal', ...fault };
  const [seats, end] = [seatsOf(record), positions[record.turns.length]];
  const { final, fields, scored } = countFinally(end, seats);
  const during = reportTurns(record.turns, positions, seats).flatMap((report, index) =>
    report.scored.map((scoring) => ({ turn: index + 1, ...scoring })),
  );
  return {
    status: 'legal',
    turns: record.turns.length,
    over: isOver(end),
    scores: end.scores,
    final,
    fields,
    scored: [...during, ...scored.map((scoring) => ({ turn: null, ...scoring }))],
  };
}
