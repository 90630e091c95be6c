import { useMemo } from 'preact/hooks';
import { PALETTE } from '../../drawing/palette.ts';
import { CELL, cellOrigin, homeColour } from '../../sliding/diagram/svg.ts';
import type { Position } from '../../sliding/index.ts';
import { BLANK } from '../../sliding/rules/position.ts';

const SHADES = 48;
const GAP = 6;
const SQUARE = `h${CELL - 2 * GAP}v${CELL - 2 * GAP}h-${CELL - 2 * GAP}z`;

function outlinesByColour(position: Position, goal: Position): Map<string, string> {
  const tilesPerShade = Math.ceil(goal.tiles.length / SHADES);
  const outlines = new Map<string, string>();
  for (const [cell, tile] of position.tiles.entries()) {
    if (tile === BLANK) continue;
    const colour = goal.tiles[cell] === tile ? homeColour(tile - ((tile - 1) % tilesPerShade), goal) : PALETTE.maple;
    const { x, y } = cellOrigin(position, cell);
    outlines.set(colour, `${outlines.get(colour) ?? ''}M${x + GAP} ${y + GAP}${SQUARE}`);
  }
  return outlines;
}

/** Tiles too small to read, as plain squares in a few paths. Ten thousand whole tiles take seconds to paint. */
export function Overview({ position, goal }: { position: Position; goal: Position }) {
  return useMemo(
    () => (
      <g>
        {[...outlinesByColour(position, goal)].map(([colour, outline]) => (
          <path key={colour} d={outline} fill={colour} />
        ))}
      </g>
    ),
    [position, goal],
  );
}
