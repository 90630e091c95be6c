// Who plays. A seat is written as one word or name: a level for the computer, and anything else for a person.
import { InputError } from '../../core/errors.ts';
import { capitalised, quote } from '../../core/phrases.ts';
import { LEAST_PLAYERS, MOST_PLAYERS } from '../rules/position.ts';
import { LEVELS, type Level } from '../solver/levels.ts';

/** The players' colours, in the order of play. */
export const COLOURS = ['red', 'blue', 'yellow', 'black', 'white'] as const;

/** A player. */
export interface Seat {
  /** What messages call them. No two seats have the same. */
  readonly name: string;
  /** Null for a person. */
  readonly level: Level | null;
  readonly colour: (typeof COLOURS)[number];
}

const LONGEST_NAME = 40;

const levelOf = (name: string) => LEVELS.find((level) => level === name.toLowerCase()) ?? null;

export function parseName(text: string): string {
  const name = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (name === '') throw new InputError('A player has no name. Write a name, or a level such as medium.');
  if (name.length <= LONGEST_NAME) return levelOf(name) ?? name;
  throw new InputError(`The name ${quote(name)} is too long. Keep it to ${LONGEST_NAME} letters.`);
}

export function checkPlayers(count: number): number {
  if (count >= LEAST_PLAYERS && count <= MOST_PLAYERS) return count;
  throw new InputError(`A game has ${LEAST_PLAYERS} to ${MOST_PLAYERS} players, not ${count}.`);
}

/** A person first, and the computer in the other seats. */
export const usualNames = (players: number): string[] => ['you', ...new Array(players - 1).fill('medium')];

/** Reads `you,hard`, or a number of players. */
export function parseNames(text: string): string[] {
  if (/^\s*\d{1,9}\s*$/.test(text)) return usualNames(checkPlayers(Number(text)));
  const names = text.split(text.includes(',') ? ',' : /\s+/).filter((name) => name.trim() !== '');
  if (names.length === 1) throw new InputError('Name two players or more, such as you,hard.');
  checkPlayers(names.length);
  return names.map(parseName);
}

export function seatsOf({ players, names = [] }: { players: number; names?: readonly string[] }): Seat[] {
  const shown = COLOURS.slice(0, players).map((_, index) => {
    const name = names[index] ?? `Player ${index + 1}`;
    return levelOf(name) || name === 'you' ? capitalised(name) : name;
  });
  return shown.map((name, index) => ({
    name: shown.indexOf(name) === shown.lastIndexOf(name) ? name : `${name} (${COLOURS[index]})`,
    level: levelOf(name),
    colour: COLOURS[index],
  }));
}
