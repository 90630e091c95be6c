// The rules of a turn: where a tile may go, where a meeple may stand, and what is then scored.
import { counted, listed } from '../../core/phrases.ts';
import { baseSet, type Rotation } from '../../tiles/index.ts';
import { distinctTurns, edgeAt, LABEL, opposite, SIDE_NAMES, SIDES } from '../../tiles/rules/sides.ts';
import { type Cell, type Feature, type LaidTile, type Meeple, Table } from './features.ts';
import { ROTATIONS, type Spot, segmentAt, segmentsOf, typeOf } from './segments.ts';

export const LEAST_PLAYERS = 2;
export const MOST_PLAYERS = 5;
export const MEEPLES_A_PLAYER = 7;
export const TILES_IN_THE_SET = baseSet.tiles.reduce((sum, { count = 0 }) => sum + count, 0);

/** Laying a tile, and perhaps a meeple on it. */
export interface Placing extends LaidTile {
  readonly meeple?: Spot;
}

/** Putting away a tile that fits nowhere. The same player draws again. */
export interface Discard {
  readonly tile: string;
  readonly discard: true;
}

/** What a player does with the tile in hand. */
export type Turn = Placing | Discard;

/** What a game is played with. */
export interface Rules {
  /** From 2 to 5. */
  readonly players: number;
  /** Whether meeples may stand on fields. */
  readonly farmers: boolean;
}

/** A game between two turns. It does not know the order of the deck. */
export interface Position extends Rules {
  /** In the order in which they were laid, from the start tile. */
  readonly tiles: readonly LaidTile[];
  readonly meeples: readonly Meeple[];
  readonly discarded: readonly string[];
  /** Each player's points before final scoring. */
  readonly scores: readonly number[];
  /** Whose turn it is, from 1. */
  readonly player: number;
  /** The features that the last turn scored, as they stood before their meeples went home. */
  readonly scored: readonly Feature[];
}

export const isDiscard = (turn: Turn): turn is Discard => 'discard' in turn;

export const startPosition = ({ players, farmers }: Rules): Position => ({
  players,
  farmers,
  tiles: [{ tile: baseSet.start as string, rotation: 0, x: 0, y: 0 }],
  meeples: [],
  discarded: [],
  scores: new Array(players).fill(0),
  player: 1,
  scored: [],
});

/** How many of each tile have not been played, in the order of the base set. */
export function tilesLeft({ tiles, discarded }: Position): { tile: string; count: number }[] {
  const left = new Map(baseSet.tiles.map(({ name, count = 0 }) => [name, { tile: name, count }]));
  for (const tile of [...tiles.map((laid) => laid.tile), ...discarded]) (left.get(tile) as { count: number }).count--;
  return [...left.values()];
}

export const isOver = ({ tiles, discarded }: Position): boolean => tiles.length + discarded.length === TILES_IN_THE_SET;

export const meeplesInHand = ({ meeples }: Position, player: number): number =>
  MEEPLES_A_PLAYER - meeples.filter((meeple) => meeple.player === player).length;

const edgeOf = ({ tile, rotation }: LaidTile, side: number) => edgeAt(typeOf(tile), rotation, side);

/** The first side on which a tile would meet another kind of edge. */
function mismatch(table: Table, laid: LaidTile): number | undefined {
  return SIDES.find((side) => {
    const neighbour = table.beside(laid, side);
    return neighbour && edgeOf(neighbour, opposite(side)) !== edgeOf(laid, side);
  });
}

/** The ways in which a tile fits an empty cell. Of rotations that look alike, only the first is given. */
export function fitsIn(table: Table, tile: string, { x, y }: Cell): LaidTile[] {
  return ROTATIONS.slice(0, distinctTurns(typeOf(tile)))
    .map((rotation) => ({ tile, rotation, x, y }))
    .filter((laid) => mismatch(table, laid) === undefined);
}

export function placesFor(position: Position, tile: string): LaidTile[] {
  const table = new Table(position);
  return table.openCells().flatMap((cell) => fitsIn(table, tile, cell));
}

/** An empty cell that a tile fits, with the rotations in which it does. */
export interface Opening extends Cell {
  readonly rotations: readonly Rotation[];
}

/** Row by row, which is how play numbers them. */
export function openingsFor(position: Position, tile: string): Opening[] {
  const table = new Table(position);
  return table
    .openCells()
    .map((cell) => ({ ...cell, rotations: fitsIn(table, tile, cell).map(({ rotation }) => rotation) }))
    .filter(({ rotations }) => rotations.length > 0);
}

export const tableWith = ({ tiles, meeples }: Position, laid: LaidTile) =>
  new Table({ tiles: [...tiles, laid], meeples });

/** Where the mover may put a meeple on a tile that is being laid. */
export function freeSpots(position: Position, laid: LaidTile): Spot[] {
  if (meeplesInHand(position, position.player) === 0) return [];
  const table = tableWith(position, laid);
  return segmentsOf(laid)
    .filter(({ kind }, index) => (position.farmers || kind !== 'field') && !table.featureOf(laid, index).meeples.length)
    .map((segment) => segment.spots[0]);
}

/** Every legal turn with a tile, each once. */
export function legalTurns(position: Position, tile: string): Turn[] {
  const turns = placesFor(position, tile).flatMap((laid) => [
    laid,
    ...freeSpots(position, laid).map((meeple) => ({ ...laid, meeple })),
  ]);
  return turns.length > 0 ? turns : [{ tile, discard: true }];
}

const EDGE_NAMES = new Map<string, string>(Object.entries(LABEL).map(([name, label]) => [label, name]));

function whyMisplaced(position: Position, laid: LaidTile): string | undefined {
  const table = new Table(position);
  const cell = `${laid.x},${laid.y}`;
  if (table.at(laid)) return `There is a tile at ${cell} already.`;
  if (!SIDES.some((side) => table.beside(laid, side))) return `${cell} is not beside any tile.`;
  const side = mismatch(table, laid);
  if (side === undefined) return undefined;
  const neighbour = table.beside(laid, side) as LaidTile;
  const [own, theirs] = [edgeOf(laid, side), edgeOf(neighbour, opposite(side))].map((edge) => EDGE_NAMES.get(edge));
  const fitting = fitsIn(table, laid.tile, laid).map(({ rotation }) => `@${rotation}`);
  const cure = fitting.length > 0 ? `It fits there as ${listed(fitting, 'or')}.` : 'It does not fit there at all.';
  return `The ${own} on its ${SIDE_NAMES[side]} side would meet the ${theirs} of ${neighbour.x},${neighbour.y}. ${cure}`;
}

function whyNoMeeple(position: Position, laid: LaidTile, spot: Spot): string | undefined {
  const index = segmentAt(laid, spot);
  if (index < 0) {
    const spots = segmentsOf(laid).map((segment) => segment.spots[0]);
    return `${laid.tile}@${laid.rotation} has no ${spot}. It has ${listed(spots)}.`;
  }
  const { kind, meeples } = tableWith(position, laid).featureOf(laid, index);
  if (kind === 'field' && !position.farmers) return 'This game is played without farmers.';
  if (meeplesInHand(position, position.player) === 0) return `Player ${position.player} has no meeple left.`;
  const [other] = meeples;
  return other && `That ${kind} has a meeple already: player ${other.player}'s, at ${other.x},${other.y}.`;
}

/** Why a turn may not be taken, or undefined if it may. */
export function whyIllegal(position: Position, turn: Turn): string | undefined {
  if (isOver(position)) return 'The game is over: every tile has been played.';
  if (!tilesLeft(position).some(({ tile, count }) => tile === turn.tile && count > 0)) {
    return `No ${turn.tile} is left: the set has ${counted(typeOf(turn.tile).count ?? 0, 'copy', 'copies')}.`;
  }
  if (!isDiscard(turn))
    return whyMisplaced(position, turn) ?? (turn.meeple && whyNoMeeple(position, turn, turn.meeple));
  const [place] = placesFor(position, turn.tile);
  return place && `Only a tile that fits nowhere is discarded, and ${turn.tile} fits at ${place.x},${place.y}.`;
}

const withPoints = (scores: readonly number[], features: readonly Feature[]): number[] =>
  scores.map((score, index) =>
    features.reduce((sum, { owners, points }) => sum + (owners.includes(index + 1) ? points : 0), score),
  );

/** The position after a turn that is known to be legal. */
export function afterTurn(position: Position, turn: Turn): Position {
  if (isDiscard(turn)) return { ...position, discarded: [...position.discarded, turn.tile], scored: [] };
  const { player, players } = position;
  const { tile, rotation, x, y, meeple } = turn;
  const spot = meeple && segmentsOf(turn)[segmentAt(turn, meeple)].spots[0];
  const tiles = [...position.tiles, { tile, rotation, x, y }];
  const standing = spot ? [...position.meeples, { player, x, y, spot }] : position.meeples;
  const table = new Table({ tiles, meeples: standing });
  const scored = standing
    .filter(({ spot }) => !spot.startsWith('field'))
    .map((other) => table.featureAt(other) as Feature)
    .filter((feature, index, all) => feature.complete && all.indexOf(feature) === index);
  return {
    ...position,
    tiles,
    meeples: standing.filter((other) => !scored.some(({ meeples }) => meeples.includes(other))),
    scores: withPoints(position.scores, scored),
    player: (player % players) + 1,
    scored,
  };
}

/** Final scoring, as if the game ended now. */
export interface FinalScore {
  /** What is scored at the end: the open features, and then the fields. */
  readonly features: readonly Feature[];
  /** Each player's total. */
  readonly final: readonly number[];
  /** The fields' part of that. */
  readonly fields: readonly number[];
}

export function finalScore(position: Position): FinalScore {
  const claimed = new Table(position).claimedFeatures();
  const fields = claimed.filter(({ kind }) => kind === 'field');
  return {
    features: [...claimed.filter(({ kind }) => kind !== 'field'), ...fields],
    final: withPoints(position.scores, claimed),
    fields: withPoints(new Array(position.players).fill(0), fields),
  };
}
