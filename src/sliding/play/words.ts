// What the game says.
import { counted, listed, withCommas } from '../../core/words.ts';
import { explainUnsolvable } from '../rules/check.ts';
import { BLANK, type Position, stepsBetween } from '../rules/position.ts';
import { DIRECTION_NAMES, slideDirection, Tray } from '../rules/slide.ts';
import type { PlayState } from './state.ts';

export const HELP = [
  'NUMBER                  move that tile into the blank; or give several',
  'push NUMBER             slide that tile, and those between it and the blank',
  'up, down, left, right   move a tile that way; add a count for several',
  'r [LEVEL]               shuffle: easy, medium, hard or a number of moves',
  'size WxH [LEVEL]        a shuffled board of another size',
  'board BOARD [goal G]    your own board, with / between its rows',
  'goal G                  blank-last, blank-first, snail or a board',
  'hint (h), par           the next move; the fewest moves from the start',
  'solve (s)               play to the goal',
  'solution                find the way, for next (n), back (b) or step N',
  'undo (u), redo          take a move or a shuffle back, or make it again',
  'restart, preset         go back to the start of this board, or of the game',
  'x                       exit',
];

export function explainStuckTile(tile: number, tray: Tray): string {
  const { width, tiles, blank } = tray;
  const movable = tiles.filter((_, cell) => stepsBetween(width, cell, blank) === 1).sort((one, other) => one - other);
  const fault =
    tile !== BLANK && tiles.includes(tile) ? `Tile ${tile} is not next to the blank` : `There is no tile ${tile}`;
  return `Invalid move. ${fault}. Try again with ${listed(movable, 'or')}.`;
}

export function explainUnreachable(position: Position, goal: Position): string {
  const { reason, reachableGoals } = explainUnsolvable(position, goal);
  const others = reachableGoals.length > 0 ? ` It can reach the goal ${listed(reachableGoals, 'or')}.` : '';
  return `That can't be solved. ${reason}${others}`;
}

export const describeLength = (length: number, optimal: boolean): string =>
  `${counted(length, 'move')}${optimal ? '' : ', perhaps fewer'}`;

export function describeHint(position: Position, tiles: readonly number[], optimal: boolean): string {
  const direction = DIRECTION_NAMES[slideDirection(position.width, new Tray(position).move(tiles[0]))];
  return `Hint: move tile ${tiles[0]} ${direction}. The goal is ${optimal ? '' : 'at most '}${counted(tiles.length, 'move')} away.`;
}

export function describeWin({ moves, par }: PlayState): string {
  const solved = `Solved in ${counted(moves, 'move')}`;
  if (!par) return `${solved}. You win!`;
  const over = moves - par.length;
  if (over === 0) return `${solved}, right on par. You win!`;
  return `${solved}, ${withCommas(Math.abs(over))} ${over > 0 ? 'over' : 'under'} the par of ${withCommas(par.length)}. You win!`;
}
