// For the exact search: whether the tiles with the connected label can still become one network.

import { OUTSIDE } from '../model/problem.ts';
import { UNLISTED } from './domains.ts';
import type { Propagator } from './propagator.ts';

const ALL_SIDES = 15;
/** Beside a cell's four bits for the sides that may link: it is sure to be in the network. */
const MEMBER = 16;

function possibleLinks({ board, domains }: Propagator, cell: number): number {
  const { links } = board.problem;
  const piece = board.pieces[cell];
  if (piece === OUTSIDE) return 0;
  if (piece >= 0) return links[piece] && links[piece] | MEMBER;
  if (domains.sizes[cell] === UNLISTED) return ALL_SIDES;
  let sides = 0;
  let member = MEMBER;
  for (let at = domains.starts[cell], end = at + domains.sizes[cell]; at < end; at++) {
    sides |= links[domains.pieces[at]];
    if (links[domains.pieces[at]] === 0) member = 0;
  }
  return sides | member;
}

/** Makes a test that all the members can reach each other, and room enough for the required tiles that must join them. */
export function createReachTest(propagator: Propagator): () => boolean {
  const { board } = propagator;
  const { around, links, least, given } = board.problem;
  const offers = new Uint8Array(given.length);
  const linkedTypes = [...least.keys()].filter((type) => least[type] > 0 && links[type * 4] !== 0);
  return () => {
    let members = 0;
    let first = 0;
    for (let cell = 0; cell < offers.length; cell++) {
      offers[cell] = possibleLinks(propagator, cell);
      if (offers[cell] & MEMBER && members++ === 0) first = cell;
    }
    propagator.work += 8 * offers.length;
    if (members === 0) return true;

    let owed = linkedTypes.reduce((total, type) => total + Math.max(0, least[type] - board.used[type]), 0);
    // Each entry has a cell and its offers, which are cleared so that it is reached only once.
    const reached = [first * 32 + offers[first]];
    offers[first] = 0;
    for (const entry of reached) {
      const cell = entry >> 5;
      if (entry & MEMBER) members--;
      if (board.pieces[cell] < 0) owed--;
      for (let side = 0; side < 4; side++) {
        const other = cell + around[side];
        if (!((entry >> side) & (offers[other] >> (side ^ 2)) & 1)) continue;
        reached.push(other * 32 + offers[other]);
        offers[other] = 0;
      }
    }
    return members === 0 && owed <= 0;
  };
}
