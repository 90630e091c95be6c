// The kernel's game, in the terms of the plain rules: it is told the tile set and a position, and its moves are read
// back as turns.
import kernel from '../../kernels/built/carcassonne.ts';
import {
  CITY,
  FIELD,
  MONASTERY,
  MOST_PLAYERS,
  MOST_TERMS,
  NETWORKS,
  ROAD,
  SPAN,
  TERM_LENGTH,
  WEIGHTS,
} from '../../kernels/carcassonne/network.ts';
import { instantiate } from '../../kernels/load.ts';
import { baseSet, type Rotation, type TileType } from '../../tiles/index.ts';
import { distinctTurns, edgeAt, LABEL, SIDES } from '../../tiles/rules/sides.ts';
import { isDiscard, type Placing, type Rules, startPosition, type Turn } from '../rules/position.ts';
import { type Segment, segmentAt, segmentsOf, sideOf } from '../rules/segments.ts';

const KINDS = { city: CITY, road: ROAD, monastery: MONASTERY, field: FIELD };
const EDGES: string[] = [LABEL.field, LABEL.road, LABEL.city];
const MIDDLE = SPAN / 2;

export const TYPES = baseSet.tiles.length;

export const typeNumber = (tile: string): number => baseSet.tiles.findIndex(({ name }) => name === tile);

/** A field beside a road takes the outer port of its half; anything else, the middle port of its side. */
function portsOf({ kind, halves }: Segment, type: TileType, rotation: Rotation): number {
  return halves.reduce((ports, half) => {
    const isBesideRoad = kind === 'field' && edgeAt(type, rotation, sideOf(half)) === LABEL.road;
    return ports | (1 << (3 * sideOf(half) + (isBesideRoad ? 2 * (half & 1) : 1)));
  }, 0);
}

export function moveOf(turn: Placing): number {
  const { tile, x, y, meeple } = turn;
  const type = typeNumber(tile);
  // The kernel knows only the first of rotations that look alike.
  const turns = (turn.rotation / 90) % distinctTurns(baseSet.tiles[type]);
  const segment = meeple ? segmentAt({ tile, rotation: (90 * turns) as Rotation }, meeple) : -1;
  return ((y + MIDDLE) * SPAN + x + MIDDLE) | ((4 * type + turns) << 16) | ((segment + 1) << 24);
}

export function turnOf(move: number): Placing {
  const [cell, face, segment] = [move & 0xffff, (move >> 16) & 0xff, (move >> 24) - 1];
  const laid = {
    tile: baseSet.tiles[face >> 2].name,
    rotation: (90 * (face & 3)) as Rotation,
    x: (cell % SPAN) - MIDDLE,
    y: Math.floor(cell / SPAN) - MIDDLE,
  };
  return segment < 0 ? laid : { ...laid, meeple: segmentsOf(laid)[segment].spots[0] };
}

/** Players count from 0 here. */
export class Engine {
  readonly kernel: NonNullable<typeof kernel.exports> = instantiate(kernel);
  readonly weights = new Float32Array(this.kernel.memory.buffer, this.kernel.NETWORK_WEIGHTS.value, NETWORKS * WEIGHTS);
  /** What `valueMoves` found. */
  readonly moves = new Int32Array(this.kernel.memory.buffer, this.kernel.MOVES.value);
  readonly #values = new Float32Array(this.kernel.memory.buffer, this.kernel.VALUES.value);
  /** What `valuePosition` summed, for the trainer. */
  readonly terms = new Float32Array(this.kernel.memory.buffer, this.kernel.TERMS.value, MOST_TERMS * TERM_LENGTH);
  #players = 0;

  constructor(weights: ArrayLike<number>) {
    this.weights.set(weights);
    baseSet.tiles.forEach((type, number) => {
      this.kernel.addType(number, type.count ?? 0);
      for (let turns = 0; turns < distinctTurns(type); turns++) this.#addFace(type, 4 * number + turns);
    });
  }

  #addFace(type: TileType, face: number): void {
    const rotation = (90 * (face & 3)) as Rotation;
    for (const segment of segmentsOf({ tile: type.name, rotation })) {
      const cities = segment.cities.reduce((bits, index) => bits | (1 << index), 0);
      this.kernel.addSegment(
        face,
        KINDS[segment.kind],
        portsOf(segment, type, rotation),
        Number(segment.hasArms),
        cities,
      );
    }
    const edges = SIDES.map((side) => (1 + EDGES.indexOf(edgeAt(type, rotation, side))) << (2 * side));
    this.kernel.addFace(face, edges[0] | edges[1] | edges[2] | edges[3]);
  }

  /** Starts a game, and takes some legal turns. */
  setUp(rules: Rules, turns: readonly Turn[] = []): void {
    const [start] = startPosition(rules).tiles;
    this.#players = rules.players;
    this.kernel.reset(rules.players, Number(rules.farmers));
    this.kernel.draw(typeNumber(start.tile));
    this.kernel.layStart(moveOf(start));
    for (const turn of turns) {
      this.kernel.draw(typeNumber(turn.tile));
      if (!isDiscard(turn)) this.kernel.play(moveOf(turn));
    }
  }

  /** The type of each tile in the deck, by type. The kernel knows no order. */
  deck(): number[] {
    const types: number[] = [];
    for (let type = 0; type < TYPES; type++) {
      for (let copies = this.kernel.copiesLeft(type); copies > 0; copies--) types.push(type);
    }
    return types;
  }

  /** Each player's expected final score after one of `moves`. */
  valuesAfter(index: number): Float32Array {
    return this.#values.slice(MOST_PLAYERS * index, MOST_PLAYERS * index + this.#players);
  }

  /** The mover's expected lead over the best of the others after one of `moves`. */
  leadAfter(index: number, mover: number): number {
    return leadOf(this.#values, mover, this.#players, MOST_PLAYERS * index);
  }

  /** The index of the best of the first `count` moves. */
  bestOf(count: number): number {
    const mover = this.kernel.mover();
    let [best, bestLead] = [0, -Infinity];
    for (let index = 0; index < count; index++) {
      const lead = this.leadAfter(index, mover);
      if (lead > bestLead) [best, bestLead] = [index, lead];
    }
    return best;
  }
}

export function leadOf(values: ArrayLike<number>, player: number, players = values.length, start = 0): number {
  let rival = -Infinity;
  for (let other = 0; other < players; other++) if (other !== player) rival = Math.max(rival, values[start + other]);
  return values[start + player] - rival;
}
