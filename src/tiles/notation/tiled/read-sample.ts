// A layer of a Tiled map as a sample. Its tilesets need no Wang set, and a flipped tile is a word of its own.
import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/phrases.ts';
import { checked, type Fields, type Locator } from '../../../core/stored.ts';
import type { Reading } from '../reading.ts';
import type { Learning } from '../sample.ts';
import { openTilesets } from './map-parts.ts';
import { sampleTiles } from './painted-tiles.ts';
import { checkOrientation, type MapChoices, namedLayer, tileLayersOf, warnOfOtherLayers } from './read-map.ts';
import { describeFile } from './read-tileset.ts';
import { mapSchema } from './schema.ts';

export function readSampleLayer(document: Fields, choices: MapChoices, context: Reading, at: Locator): Learning {
  const map = checked(mapSchema, document, 'The map', at);
  checkOrientation(map.orientation, context);
  const tilesets = openTilesets(document, choices.files, context, at);
  // Of an infinite map, only what is painted counts.
  const size = map.infinite ? { width: 0, height: 0 } : { width: map.width, height: map.height };
  const layers = tileLayersOf(document, { x: 0, y: 0, ...size }, at);
  const layer =
    choices.layer === undefined
      ? (layers.find((each) => each.paint().gids.some(Boolean)) ?? layers[0])
      : namedLayer(layers, choices.layer);
  const { gids, width, height } = layer.paint();
  if (!gids.some(Boolean)) throw new InputError(`The layer ${quote(layer.name)} is empty. Paint a sample in it.`);
  if (choices.layer === undefined) warnOfOtherLayers(layer, layers, context);

  const tileOf = sampleTiles(tilesets);
  const tiles = new Map([...new Set(gids)].filter(Boolean).map((gid) => [gid, tileOf(gid)]));
  const words = gids.map((gid) => tiles.get(gid)?.name ?? '');
  const cell = map.tilewidth && map.tileheight ? { cellWidth: map.tilewidth, cellHeight: map.tileheight } : {};
  const files = tilesets.map((source) => ({ ...describeFile(source), ...cell }));
  return {
    rows: Array.from({ length: height }, (_, y) => words.slice(y * width, (y + 1) * width)),
    tiles: [...tiles.values()],
    tileSize: files[0].cellWidth,
    tilesets: [...new Map(files.map((each) => [each.file, each])).values()],
  };
}
