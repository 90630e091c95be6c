// Tiles and meeples on the page, in the map's art.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawMeeple, MEEPLE_COLOURS } from '../../carcassonne/diagram/meeple.ts';
import { GRID, phaseOf, surveyOf } from '../../carcassonne/diagram/spots.ts';
import { boundsOf } from '../../carcassonne/diagram/view.ts';
import type { Feature, LaidTile, Spot } from '../../carcassonne/index.ts';
import type { Table } from '../../carcassonne/rules/features.ts';
import { segmentAt } from '../../carcassonne/rules/segments.ts';
import { TILE } from '../../tiles/diagram/canvas.ts';
import type { Layer } from '../../tiles/diagram/painter.ts';
import { baseSet } from '../../tiles/index.ts';
import { Art } from '../tiles/art/art.ts';
import type { Look } from '../tiles/art/renderer.ts';
import { createPen } from '../tiles/art/trace.ts';

const art = new Art(baseSet, new Map());

/** Every tile is drawn once, at this size, and scaled from there. */
const TILE_PIXELS = 256;
const THUMBNAIL_TILE = 24;

export const colourOf = (player: number): string => MEEPLE_COLOURS[player - 1].fill;

interface TileArtProps extends Look {
  /** The towers on its corners. */
  overlays?: readonly Layer[];
  pixels?: number;
}

export function TileArt({ tile, rotation, phase, overlays = [], pixels = TILE_PIXELS }: TileArtProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const request = art.request({ tile, rotation, phase }, TILE_PIXELS);
    let pen = canvas.current?.getContext('2d');
    function paint(): void {
      if (!pen) return;
      pen.clearRect(0, 0, pixels, pixels);
      pen.imageSmoothingQuality = 'high';
      if (!art.draw(pen, request, 0, 0, pixels)) return;
      for (const layer of overlays) pen.drawImage(art.overlay(layer, pixels), 0, 0);
    }
    paint();
    if (!art.has(request)) void art.fetch(request).then(paint);
    return () => {
      pen = null;
    };
  }, [tile, rotation, phase, pixels, overlays.map(({ key }) => key).join()]);
  return <canvas ref={canvas} class="carc-art" width={pixels} height={pixels} />;
}

/** From the tiles that the page has drawn anyway: the SVG of a full table would hold up play. */
export async function drawThumbnail(tiles: readonly LaidTile[]): Promise<Blob> {
  const { x, y, width, height } = boundsOf(tiles);
  const pen = createPen(width * THUMBNAIL_TILE, height * THUMBNAIL_TILE);
  pen.imageSmoothingQuality = 'high';
  for (const laid of tiles) {
    const request = art.request({ ...laid, phase: phaseOf(laid) }, TILE_PIXELS);
    await art.fetch(request);
    art.draw(pen, request, (laid.x - x) * THUMBNAIL_TILE, (laid.y - y) * THUMBNAIL_TILE, THUMBNAIL_TILE);
  }
  return pen.canvas.convertToBlob();
}

/** For inside an `svg`. */
export function Figure({ player, x = 0, y = 0, spot }: { player: number; x?: number; y?: number; spot?: Spot }) {
  const { xml } = drawMeeple(player, { x, y, isFarmer: spot?.startsWith('field'), scale: 1.1 });
  return <g class="carc-figure" dangerouslySetInnerHTML={{ __html: xml }} />;
}

export function MeepleIcon({ player }: { player: number }) {
  return (
    <svg class="carc-meeple" viewBox="-21 -21 44 44" aria-hidden="true">
      <Figure player={player} />
    </svg>
  );
}

/** A feature's ground as a path: the runs of its squares in each tile's survey. */
function groundOf({ parts }: Feature, table: Table): string {
  const side = TILE / GRID;
  const runs = parts.flatMap((part) => {
    const laid = table.at(part) as LaidTile;
    const index = segmentAt(laid, part.spot);
    const marks = Array.from(surveyOf(laid).squares, (square) => (square === index ? '#' : ' ')).join('');
    return Array.from({ length: GRID }, (_, row) =>
      [...marks.slice(row * GRID, (row + 1) * GRID).matchAll(/#+/g)].map(({ index: column, 0: { length } }) => {
        const width = length * side;
        return `M${part.x * TILE + column * side} ${part.y * TILE + row * side}h${width}v${side}h${-width}z`;
      }),
    );
  });
  return runs.flat().join('');
}

/** Lights a feature in its owner's colour, and with a field the cities that it feeds. For inside an `svg`. */
export function Light({ feature, table }: { feature: Feature; table: Table }) {
  const colour = feature.owners.length === 1 ? colourOf(feature.owners[0]) : '#fff3c4';
  const cities = feature.cities.map((city) => groundOf(table.featureAt(city) as Feature, table));
  const threshold = (at: number) => `1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 14 ${-14 * at}`;
  return (
    <g class="carc-light">
      {/* A blur cut at two heights rounds the squares off, and gives a rim. */}
      <filter id="carc-rim" x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB">
        <feGaussianBlur stdDeviation="3" result="soft" />
        <feColorMatrix values={threshold(0.5)} result="inner" />
        <feColorMatrix in="soft" values={`0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 14 -1.6`} />
        <feComposite in2="inner" operator="out" result="rim" />
        <feComposite in2="inner" operator="arithmetic" k2="1" k3="0.45" />
      </filter>
      {feature.kind === 'monastery' &&
        feature.cells.map(({ x, y }) => (
          <rect key={`${x},${y}`} x={x * TILE} y={y * TILE} width={TILE} height={TILE} fill={colour} opacity="0.25" />
        ))}
      {cities.length > 0 && <path d={cities.join('')} fill="#ffd45e" filter="url(#carc-rim)" />}
      <path d={groundOf(feature, table)} fill={colour} filter="url(#carc-rim)" />
    </g>
  );
}
