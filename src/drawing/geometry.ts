// Points in the plane of a drawing or a screen, where y grows downward.

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const distance = (from: Spot, to: Spot): number => Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);

/** The point `share` of the way from one to the other. */
export const blend = (from: Spot, to: Spot, share: number): Spot => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const shifted = (spot: Spot, angle: number, length: number): Spot => ({
  x: spot.x + Math.cos(angle) * length,
  y: spot.y + Math.sin(angle) * length,
});

/** Whether a polygon holds a point, by the even-odd rule. */
export function encloses(outline: readonly Spot[], { x, y }: Spot): boolean {
  let isInside = false;
  let from = outline[outline.length - 1];
  for (const to of outline) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) {
      isInside = !isInside;
    }
    from = to;
  }
  return isInside;
}

/** A rectangle, from its top left corner. */
export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

/** The smallest box that holds both. */
export function boxAround(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}
