// The turn that a person is making up. Nothing reaches the game until it is confirmed.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  type Cell,
  formatMove,
  type Opening,
  type Placing,
  type PlayState,
  type Spot,
  type Turn,
} from '../../carcassonne/index.ts';
import { freeSpots, isDiscard } from '../../carcassonne/rules/position.ts';
import { announce } from '../common/notices.ts';
import type { Play } from '../common/use-play.ts';

export const isAt = (one: Cell, other?: Cell): boolean => one.x === other?.x && one.y === other.y;

export type TurnDraft = ReturnType<typeof useTurn>;

/** `isShown` is whether the table shows the game as it stands. */
export function useTurn({ state, enter }: Play<PlayState>, isShown: boolean) {
  const { position, game, seats, end, hint, pending } = state;
  const isOpen = isShown && !end && !seats[position.player - 1].level;
  const openings = isOpen ? state.openings : [];
  const [made, setMade] = useState<{ position: unknown; placing?: Placing }>();
  const [held, setHeld] = useState(0);
  const draft = isOpen && made?.position === position ? made.placing : undefined;
  const spots = useMemo(() => (draft ? freeSpots(position, draft) : []), [draft]);
  const rotations = openings.find((opening) => isAt(opening, draft))?.rotations ?? [];

  function propose(turn?: Turn | null): void {
    const placing = turn && !isDiscard(turn) ? turn : undefined;
    setMade({ position, placing });
    if (!placing) return;
    setHeld(placing.rotation);
    announce(formatMove(placing));
  }

  useLayoutEffect(() => setHeld(0), [position]);
  useLayoutEffect(() => propose(pending ?? hint), [pending, hint, position]);

  /** The tile as it would lie there: as it is held, or at the next rotation that fits. */
  const laidAt = ({ x, y, rotations: fitting }: Opening, from = held): Placing => ({
    tile: game.tile as string,
    rotation: fitting.find((rotation) => rotation >= from) ?? fitting[0],
    x,
    y,
  });

  function stand(spot?: Spot): void {
    if (!draft) return;
    const { meeple: _, ...laid } = draft;
    propose(spot ? { ...laid, meeple: spot } : laid);
  }

  /** Across, it goes through every place in order. Up and down, it takes the nearest in another row. */
  function step(right: number, down: number): void {
    if (!draft) {
      propose(openings[0] && laidAt(openings[0]));
      return;
    }
    const index = openings.findIndex((opening) => isAt(opening, draft));
    const distance = ({ x, y }: Cell) => Math.hypot(x - draft.x, y - draft.y);
    const [next] = right
      ? [openings[(index + right + openings.length) % openings.length]]
      : openings.filter(({ y }) => (y - draft.y) * down > 0).sort((one, other) => distance(one) - distance(other));
    if (next) propose(laidAt(next));
  }

  return {
    isOpen,
    openings,
    draft,
    spots,
    /** The rotation of the tile in hand, in degrees. */
    held,
    canRotate: isOpen && (!draft || rotations.length > 1),
    laidAt,
    propose,
    stand,
    step,
    rotate() {
      if (!draft) setHeld((held + 90) % 360);
      else if (rotations.length > 1) propose(laidAt({ ...draft, rotations }, draft.rotation + 90));
    },
    nextSpot: () => stand(spots[spots.indexOf(draft?.meeple as Spot) + 1]),
    confirm: () => draft && enter(formatMove(draft), { echo: false }),
  };
}
