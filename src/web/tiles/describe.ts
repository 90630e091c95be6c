// The page's own phrases: names for lines of play, and what is under the pointer or the keyboard's cursor.

import { withPlace } from '../../core/errors.ts';
import { capitalised, counted, someOf } from '../../core/phrases.ts';
import { channelsOf } from '../../drawing/palette.ts';
import {
  baseSet,
  type Feature,
  formatCell,
  isPlaced,
  type Path,
  type PlayState,
  type TileSet,
} from '../../tiles/index.ts';
import { baseName, withoutExtension } from '../../tiles/notation/paths.ts';
import { cellName, labelNamer } from '../../tiles/rules/names.ts';
import { formatPath } from '../../tiles/rules/rule-text.ts';
import { edgeAt, SIDE_NAMES, SIDES } from '../../tiles/rules/sides.ts';
import { isColour } from '../../tiles/rules/tile-set.ts';
import { type Area, cornersOf, isSameCell, onlyCell } from './area.ts';
import type { SetPictures } from './art/pictures.ts';

/** A tile's name, a tag or a label as one word of a line of play, whatever it holds. */
export const asWord = (name: string): string =>
  /^none$/i.test(name) ? `"${name}"` : formatCell({ tile: name, rotation: 0 });

export const pathsLine = (paths: readonly Path[]): string => `path ${paths.map(formatPath).join(' ') || 'none'}`;

/** By the hue at which each ends, in degrees. */
const HUES = { red: 18, orange: 38, yellow: 68, green: 165, blue: 255, purple: 300, pink: 345 };

/** Roughly what a colour such as `#ff8800` is called, since few can tell from its digits. */
function colourName(colour: string): string {
  const [red, green, blue] = channelsOf(colour);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const shade = most + least > 370 ? 'light ' : most + least < 200 ? 'dark ' : '';
  if (colour.slice(7) === '00') return 'clear';
  if (most - least < 24) return most < 64 ? 'black' : least > 232 ? 'white' : `${shade}grey`;
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const [name] = Object.entries(HUES).find(([, end]) => hue < end) ?? ['red'];
  return shade + (name === 'orange' && most < 200 ? 'brown' : name);
}

/** Makes a function that names a label on a control: `city` for C, `blue #3579a8` for a colour, any other as it is. */
export function labelWord(set: TileSet): (label: string) => string {
  const name = labelNamer(set);
  return (label) => {
    if (set.sample && isColour(label)) return `${colourName(label)} ${label}`;
    return name(label).startsWith('"') ? label : name(label);
  };
}

export const featureName = ({ kind, complete }: Feature): string => (complete ? `Complete ${kind}` : `Open ${kind}`);

export const describeFeature = (feature: Feature): string =>
  `${featureName(feature)}, ${counted(feature.size, 'tile')}, ${counted(feature.points, 'point')}.`;

/** `north city, east road, …` */
export function describeEdges(set: TileSet, name: string, rotation = 0, nameLabel = labelNamer(set)): string {
  const tile = set.tiles.find((type) => type.name === name);
  if (set.sample) return labelWord(set)(name);
  return tile ? SIDES.map((side) => `${SIDE_NAMES[side]} ${nameLabel(edgeAt(tile, rotation, side))}`).join(', ') : '';
}

/** Of the tile in hand. */
export function describeFits({ layout, held, left, fits }: PlayState): string {
  if (layout.set.sample) return 'paint it on the map';
  if ((left.find(({ tile }) => tile === held?.tile)?.count ?? 1) <= 0) return 'none is left in the box';
  return fits.length > 0 ? `fits ${counted(fits.length, 'cell')}` : 'fits no empty cell';
}

/** A short title, and what is there. */
export function summariseArea({ layout, pinned }: PlayState, area: Area): [title: string, content: string] {
  const [[left, top], [right, bottom]] = cornersOf(area);
  const point = onlyCell(area);
  if (!point) return [`${right - left + 1}×${bottom - top + 1} cells`, `${left},${top} to ${right},${bottom}`];
  const cell = layout.cells[top][left];
  const pin = pinned.some((other) => isSameCell(other, point)) ? ', pinned' : '';
  return [`Cell ${cellName(point)}`, isPlaced(cell) ? formatCell(cell) + pin : cell ? 'empty' : 'a hole'];
}

/** All that a sighted player sees there. */
export function describeArea(state: PlayState, area: Area): string {
  const point = onlyCell(area);
  const summary = `${summariseArea(state, area).join(': ')}.`;
  if (!point) return summary;
  const { layout, held, fits, faults } = state;
  const cell = layout.cells[point[1]][point[0]];
  const edges = isPlaced(cell) && cell.rotation !== '?' && describeEdges(layout.set, cell.tile, cell.rotation);
  const doesFit = fits.some((fit) => isSameCell(fit.cell, point));
  const fault = faults.find(({ cells }) => cells.some((other) => isSameCell(other, point)));
  const fitting = held && cell === '?' && `${held.tile} ${doesFit ? 'fits' : 'does not fit'}.`;
  return [summary, edges && `${capitalised(edges)}.`, fitting, fault?.reason].filter(Boolean).join(' ');
}

/** What Tiled calls a terrain set that nobody has named. The tileset's file then says more. */
const UNNAMED = /^(Unnamed Set|New Wang Set|Converted Terrains|Terrains)$/;

export function setName(set: TileSet): string {
  if (set === baseSet) return 'Carcassonne';
  const { name = 'Your tiles', tilesets: [tileset] = [] } = set;
  return tileset && UNNAMED.test(name) ? withoutExtension(baseName(tileset.file)) : name;
}

/** What is amiss with a set's pictures, if anything is. */
export function pictureTrouble({ tiles }: TileSet, { images, missing, problem }: SetPictures): string | undefined {
  if (problem) return withPlace(problem);
  if (missing.length > 0)
    return `These tiles have pictures of their own. Open or drop ${someOf(missing.map(baseName))} to see them.`;
  const bare = tiles.filter(({ name }) => !images.has(name)).map(({ name }) => name);
  return images.size > 0 && bare.length > 0
    ? `There is no picture for ${someOf(bare)}, so the built-in art stands in.`
    : undefined;
}
