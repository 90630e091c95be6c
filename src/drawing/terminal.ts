// Colour on a terminal, by ANSI escapes.
import { channelsOf, colourDistance } from './palette.ts';

/** A number in the terminal's palette of 256, or `#rrggbb`. */
export type TerminalColour = number | string;

export interface Style {
  ink?: TerminalColour;
  ground?: TerminalColour;
  bold?: boolean;
  faint?: boolean;
  /** Whether the terminal shows 24-bit colour. If not, `#rrggbb` becomes the nearest of its palette. */
  trueColour?: boolean;
}

export const RESET = '\x1b[0m';

/** The palette's colours from 16 on are a cube with these levels of red, green and blue. */
const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
const CUBE_START = 16;

function nearestInCube(colour: string, choices: readonly number[] = [...CUBE.keys()]): number {
  const channels = channelsOf(colour);
  const gaps = choices.map((index) => colourDistance(CUBE[index], channels));
  return choices[gaps.indexOf(Math.min(...gaps))];
}

/** Gives each colour the palette's nearest one that is still free, while any is. */
export function distinctColours(colours: Iterable<string>): Map<string, number> {
  const palette = new Map<string, number>();
  let free: number[] = [];
  for (const colour of new Set(colours)) {
    if (free.length === 0) free = [...CUBE.keys()];
    const nearest = nearestInCube(colour, free);
    free = free.filter((index) => index !== nearest);
    palette.set(colour, CUBE_START + nearest);
  }
  return palette;
}

function colourCode(colour: TerminalColour, trueColour?: boolean): string {
  if (typeof colour === 'number') return `5;${colour}`;
  return trueColour ? `2;${channelsOf(colour).join(';')}` : `5;${CUBE_START + nearestInCube(colour)}`;
}

/** The escape that starts a style. It ends the one before, so a line needs only one `RESET`, at its end. */
export function startStyle({ ink, ground, bold, faint, trueColour }: Style): string {
  let codes = '0';
  if (bold) codes += ';1';
  if (faint) codes += ';2';
  if (ink !== undefined) codes += `;38;${colourCode(ink, trueColour)}`;
  if (ground !== undefined) codes += `;48;${colourCode(ground, trueColour)}`;
  return `\x1b[${codes}m`;
}

export const styled = (text: string, style: Style): string => startStyle(style) + text + RESET;
