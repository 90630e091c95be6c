import { useMemo, useState } from 'preact/hooks';
import { MAX_PICTURE_SIDE } from '../../../core/limits.ts';
import { someOf } from '../../../core/phrases.ts';
import { IsometricView } from '../../../tiles/diagram/isometric.ts';
import { ownTileSize } from '../../../tiles/diagram/options.ts';
import { type Layout, toText } from '../../../tiles/index.ts';
import { baseName, holderOf } from '../../../tiles/notation/paths.ts';
import { otherLayers } from '../../../tiles/notation/tiled/other-layers.ts';
import { isOfPixels } from '../../../tiles/play/painting.ts';
import type { Sharing } from '../../common/share-dialog.tsx';
import { NumberField } from '../../controls/fields.tsx';
import type { Art } from '../art/art.ts';
import { createPen } from '../art/trace.ts';
import type { TileMap } from '../use-map.ts';
import { Board } from '../view/board.ts';
import { type MapToSave, mapFormats, withRenderer } from './exports.ts';

const PREVIEW_PIXELS = 640;
const CELLS_A_SIDE_AT_ONCE = 64;
const MOST_PREVIEW_TILE_PIXELS = 128;
/** Larger pictures take more memory than some browsers give, so the user has to ask for them. */
const USUAL_LONGEST_SIDE = 8192;
const MOST_TILE_PIXELS = 1024;
const MOST_CELLS_AS_TEXT = 10_000;

/** From the tiles that the screen has already, since drawing a large map anew takes seconds. */
async function drawPreview(art: Art, layout: Layout, grid: boolean): Promise<Blob> {
  const board = new Board(art, { layout }, grid);
  const { width, height } = board.size;
  const size = Math.min(MOST_PREVIEW_TILE_PIXELS, Math.ceil(PREVIEW_PIXELS / Math.max(width, height)));
  const pen = createPen(Math.ceil(width * size), Math.ceil(height * size));
  const side = CELLS_A_SIDE_AT_ONCE * size;
  for (let top = 0; top < height; top += CELLS_A_SIDE_AT_ONCE) {
    for (let left = 0; left < width; left += CELLS_A_SIDE_AT_ONCE) {
      await new Promise((resolve) => setTimeout(resolve));
      const part = createPen(Math.min(side, pen.canvas.width), Math.min(side, pen.canvas.height));
      board.draw(part, [left, top], CELLS_A_SIDE_AT_ONCE, size);
      pen.drawImage(part.canvas, left * size, top * size);
    }
  }
  return pen.canvas.convertToBlob();
}

/** What a link leaves out, and where a Tiled map must go to find the files that it names. */
function caveatsOf({ layout, tiledMap, beside }: MapToSave, { pictures }: Art): string[] {
  const hasPictures = pictures.used.size + pictures.missing.length > 0;
  const hasLayers = tiledMap && otherLayers(tiledMap, tiledMap.document).length > 0;
  const unlinked = [hasPictures && 'your pictures', hasLayers && 'the other layers'].filter(Boolean);
  const tilesets = someOf(layout.set.tilesets?.flatMap(({ file }) => (holderOf(file) ? [] : file)) ?? []);
  const place = beside ? `beside ${baseName(beside)}` : `where the path ${tilesets} leads to its tileset`;
  return [
    ...(unlinked.length > 0 ? [`A link does not carry ${unlinked.join(' or ')}.`] : []),
    ...(tilesets || hasLayers ? [`Put the Tiled map ${place}.`] : []),
  ];
}

export function useSharing({ game, play, art, toSave, link }: TileMap, grid: boolean): Sharing {
  const { layout } = play.state;
  const { width, height, set } = layout;
  const { used } = art.pictures;
  // A size is chosen for one map and its tiles.
  const subject = useMemo(() => ({}), [game, set.tiles]);
  const [chosen, setChosen] = useState<{ size: number; on: object }>();
  const chosenSize = chosen?.on === subject ? chosen.size : undefined;
  const picture = IsometricView.of(layout, art.pictures.images) ?? layout;
  const longest = Math.max(width, height, picture.width, picture.height);
  const largestFor = (side: number) => Math.min(MOST_TILE_PIXELS, Math.floor(side / longest));
  const usualSize = Math.min(ownTileSize(set), largestFor(USUAL_LONGEST_SIDE));
  const tileSize = Math.min(chosenSize ?? usualSize, largestFor(MAX_PICTURE_SIDE));
  const name = `tiles-${width}x${height}`;
  const caveats = caveatsOf(toSave, art);
  return {
    name,
    link,
    preview: () => drawPreview(art, layout, grid),
    svg: () => withRenderer(set, used, (renderer) => renderer.svg(layout, { tileSize, grid })),
    png: () => withRenderer(set, used, (renderer) => renderer.png(layout, { tileSize, grid })),
    text:
      width * height <= MOST_CELLS_AS_TEXT && !isOfPixels(set)
        ? { label: 'Grid', make: () => toText(layout) }
        : undefined,
    settings: (
      <>
        <div class="map-picture-size">
          <NumberField
            label="Pixels a tile"
            min={1}
            max={largestFor(MAX_PICTURE_SIDE)}
            value={tileSize}
            onChange={(size) => setChosen({ size, on: subject })}
          />
          <p class="faint">
            {Math.round(picture.width * tileSize)}×{Math.round(picture.height * tileSize)} pixels
          </p>
        </div>
        {caveats.length > 0 && <p class="faint">{caveats.join(' ')}</p>}
      </>
    ),
    formats: mapFormats(toSave, name, tileSize),
  };
}
