// Turns, scores and the coach's findings, in words.
import { capitalised, counted, listed } from '../../core/phrases.ts';
import type { FillChance } from '../rules/deck.ts';
import type { Cell, Feature } from '../rules/features.ts';
import { finalScore, isDiscard, type Position, type Turn } from '../rules/position.ts';
import type { AnnotateResult } from '../solver/solver.ts';
import type { Seat } from './seats.ts';

/** A feature that was scored, with the explanation. */
export interface Scoring extends Feature {
  /** Which feature, which tiles and whose meeples. */
  readonly text: string;
}

/** A turn that was taken, and what it scored. */
export interface TurnReport {
  readonly player: number;
  readonly move: Turn;
  readonly text: string;
  readonly scored: readonly Scoring[];
}

/** Final scoring. */
export interface FinalCount {
  /** In the order of counting: the open features, and then the fields. */
  readonly scored: readonly Scoring[];
  /** Each player's total. */
  readonly final: readonly number[];
  /** The fields' part of that. */
  readonly fields: readonly number[];
  /** The players with the highest total. */
  readonly winners: readonly number[];
  readonly text: string;
}

export const cellName = ({ x, y }: Cell): string => `${x},${y}`;

const cellNames = (cells: readonly Cell[]) => cells.map(cellName).join(' ');

/** What rounds to nothing has no minus sign. */
export const signed = (points: number): string => `${points <= -0.05 ? '-' : '+'}${Math.abs(points).toFixed(1)}`;

/** What a feature's points are for. */
export function describeSize({ kind, cells, arms, cities }: Feature): string {
  if (kind === 'field')
    return `beside ${cities.length > 0 ? counted(cities.length, 'complete city', 'complete cities') : 'no complete city'}`;
  if (kind === 'monastery') return `with ${counted(cells.length - 1, 'tile')} around it`;
  return `of ${counted(cells.length, 'tile')}${arms > 0 ? ` and ${counted(arms, 'coat of arms', 'coats of arms')}` : ''}`;
}

function describeFeature(feature: Feature): string {
  const { kind, complete, cells, cities, parts } = feature;
  const size = describeSize(feature);
  if (kind === 'field') {
    const rate = cities.length > 0 ? `, at 3 each (${cellNames(cities)})` : '';
    return `a field of ${counted(cells.length, 'tile')} ${size}${rate}`;
  }
  const rate = kind === 'city' && complete ? ', at 2 each' : '';
  const where = cellNames(kind === 'monastery' ? parts : cells);
  return `${complete ? 'a complete' : 'an open'} ${kind} ${size}${rate} (${where})`;
}

function explain(feature: Feature, seats: readonly Seat[]): Scoring {
  const { owners, points, meeples, kind } = feature;
  const who = `${listed(owners.map((player) => seats[player - 1].name))}${owners.length > 1 ? ' each' : ''}`;
  const whose = seats.flatMap(({ name }, index) => {
    const own = meeples.filter(({ player }) => player === index + 1);
    return own.length > 0 ? `${name} at ${listed(own.map(cellName))}` : [];
  });
  const noun = capitalised(`${kind === 'field' ? 'farmer' : 'meeple'}${meeples.length > 1 ? 's' : ''}`);
  return { ...feature, text: `${who} scored ${points} for ${describeFeature(feature)}. ${noun}: ${whose.join('; ')}.` };
}

export function reportTurn(move: Turn, player: number, after: Position, seats: readonly Seat[]): TurnReport {
  const { name } = seats[player - 1];
  const scored = after.scored.map((feature) => explain(feature, seats));
  if (isDiscard(move)) {
    return { player, move, scored, text: `${name} drew ${move.tile}, which fits nowhere and is discarded.` };
  }
  const [kind] = move.meeple?.split(':') ?? [];
  const meeple = kind
    ? `, with a ${kind === 'field' ? 'farmer' : 'meeple'} on the ${move.meeple?.replace(/:(.+)/, ' ($1)')}`
    : '';
  return { player, move, scored, text: `${name} laid ${move.tile}@${move.rotation} at ${cellName(move)}${meeple}.` };
}

/** `positions` has the start, and the position after each turn. */
export const reportTurns = (turns: readonly Turn[], positions: readonly Position[], seats: readonly Seat[]) =>
  turns.map((turn, index) => reportTurn(turn, positions[index].player, positions[index + 1], seats));

export const describeScores = (scores: readonly (number | string)[], seats: readonly Seat[]): string =>
  seats.map(({ name }, index) => `${name} ${scores[index]}`).join(', ');

export function countFinally(position: Position, seats: readonly Seat[]): FinalCount {
  const { features, final, fields } = finalScore(position);
  const winners = final.flatMap((total, index) => (total === Math.max(...final) ? index + 1 : []));
  const names = listed(winners.map((player) => seats[player - 1].name));
  const text = `${names} ${winners.length > 1 ? 'shared the win' : 'won'}: ${describeScores(final, seats)}.`;
  return { scored: features.map((feature) => explain(feature, seats)), final, fields, winners, text };
}

/** Only what is certain is rounded to 0% or 100%. */
const percent = (chance: number) =>
  `${chance % 1 === 0 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;

export const describeOdds = ({ players }: FillChance, seats: readonly Seat[]): string =>
  describeScores(players.map(percent), seats);

export function describeChance(cell: Cell, chance: FillChance, seats: readonly Seat[]): string[] {
  const { tiles, fitting, deck, inHand } = chance;
  if (fitting === 0 && !inHand) return [`No tile that is left fits at ${cellName(cell)}: it can't be filled.`];
  const which = fitting > 0 ? `: ${tiles.map(({ tile, count }) => `${tile} ×${count}`).join(', ')}` : '';
  return [
    `${cellName(cell)} can still be filled${inHand ? ', and the tile in hand fits there' : ''}.`,
    `${fitting} of the ${counted(deck, 'tile')} in the deck ${fitting === 1 ? 'fits' : 'fit'}${which}.`,
    `The chance of holding one that fits, by the end: ${describeOdds(chance, seats)}.`,
  ];
}

export function describeReview({ mistakes, losses, ended }: AnnotateResult, seats: readonly Seat[]): string[] {
  const lines = mistakes.map(
    ({ turn, player, move, mark, loss, best }) =>
      `Turn ${turn}, ${seats[player - 1].name}: ${move} ${mark} cost ${loss.toFixed(1)}. Better: ${best.move}`,
  );
  const totals = losses.map((loss) => loss.toFixed(1));
  return [
    ...(lines.length > 0 ? lines : ['No turn cost 2 points or more.']),
    `Points given away${ended === 'stopped' ? ' until the review was stopped' : ''}: ${describeScores(totals, seats)}.`,
  ];
}
