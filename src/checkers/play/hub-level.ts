// Hub's `level` command: the limits of a search, and how much of a game's clock one move may take.
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { MAX_DEPTH } from '../solver/levels.ts';

/** With none of these, a search goes on until it is stopped. */
export interface Limits {
  depth?: number;
  steps?: number;
  seconds?: number;
}

/** A clock with no next control is shared as if this many moves were always still to come. */
const MOVES_TO_COME = 25;
/** Kept back for the pipe and for a busy machine. */
const RESERVE = { share: 0.1, seconds: 0.05 };

/** The protocol adds the increment before each move, so `time` may be below 0. */
export function secondsForMove(time: number, increment = 0, movesToControl = 0): number {
  const moves = Math.min(movesToControl || MOVES_TO_COME, MOVES_TO_COME);
  const usable = (time + increment) * (1 - RESERVE.share) - RESERVE.seconds;
  const share = (usable + increment * (moves - 1)) / moves;
  // An increment that is large beside the clock must not use it up in one move.
  return Math.max(0, Math.min(share, moves === 1 ? usable : usable / 2));
}

/** Adds a `level` line to the limits of those before it. */
export function readLevel(args: Map<string, string>, earlier: Limits): Limits {
  if (args.has('infinite')) return {};
  function read(name: string, least = 0): number | undefined {
    const text = args.get(name);
    if (text === undefined) return undefined;
    if (text !== '' && Number.isFinite(Number(text)) && Number(text) >= least) return Number(text);
    throw new InputError(`${name} must be a number${least === 0 ? ' from 0 up' : ''}, not ${quote(text)}.`);
  }
  const [depth, time] = [read('depth'), read('time', -Infinity)];
  const times = [read('move-time'), time === undefined ? time : secondsForMove(time, read('inc'), read('moves'))];
  const given = times.filter((seconds) => seconds !== undefined);
  const steps = read('nodes');
  if (depth === undefined && steps === undefined && given.length === 0) {
    throw new InputError('A level needs depth, nodes, move-time, time or infinite.');
  }
  return {
    depth: depth === undefined ? earlier.depth : Math.min(Math.max(1, Math.floor(depth)), MAX_DEPTH),
    steps: steps ?? earlier.steps,
    seconds: given.length > 0 ? Math.min(...given) : earlier.seconds,
  };
}
