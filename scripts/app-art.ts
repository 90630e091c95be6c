// The first screen's pictures, drawn by the games themselves when the app is built.
import { drawMark } from '../src/drawing/mark.ts';
import { toSvg as drawSliding } from '../src/sliding/diagram.ts';
import { parseBoard } from '../src/sliding/notation.ts';
import { toSvg as drawTiles } from '../src/tiles/art/diagram.ts';
import { createLayout } from '../src/tiles/create-layout.ts';
import { solve } from '../src/tiles/solver/solve.ts';

async function drawMap(): Promise<string> {
  const result = await solve(createLayout({ width: 4, height: 4 }), { seed: 3 });
  if (result.status !== 'solved') throw new Error('The map for the first screen could not be laid.');
  return drawTiles(result.layout);
}

export async function drawGameArt(): Promise<Record<string, string>> {
  return {
    'art/sliding.svg': drawSliding(parseBoard('1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11')),
    'art/tiles.svg': await drawMap(),
    'art/checkers.svg': drawMark(320),
  };
}
