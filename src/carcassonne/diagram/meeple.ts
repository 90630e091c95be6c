// Our meeple: a small traveller in a cloak. The five colours differ in lightness as well as in hue, so that they stay
// apart in every kind of colour blindness.
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { fill, stroke } from '../../tiles/diagram/canvas.ts';

/** In the order of play. `letter` stands for it in text, and `ink` can be read on it. */
export const MEEPLE_COLOURS = [
  { fill: '#f0482b', ink: '#ffffff', letter: 'R' },
  { fill: '#1f6fe0', ink: '#ffffff', letter: 'B' },
  { fill: '#ffd21f', ink: '#000000', letter: 'Y' },
  { fill: '#1d1b20', ink: '#ffffff', letter: 'K' },
  { fill: '#ffffff', ink: '#000000', letter: 'W' },
] as const;

/** About 30 units a side, around the origin. */
export const MEEPLE_PATH =
  'M-3.6 -5.2A6 6 0 1 1 3.6 -5.2Q9 -4.4 13.4 -0.6Q15 1.4 13.4 2.9Q12 3.9 7.4 2.4L11.6 12.6Q12.2 15 9.8 15H4.2Q3 15 2.4 13.8' +
  'Q0 8.6 -2.4 13.8Q-3 15 -4.2 15H-9.8Q-12.2 15 -11.6 12.6L-7.4 2.4Q-12 3.9 -13.4 2.9Q-15 1.4 -13.4 -0.6Q-9 -4.4 -3.6 -5.2z';

export interface MeeplePose {
  x: number;
  y: number;
  /** A farmer lies down. */
  isFarmer?: boolean;
  scale?: number;
}

/** A pale halo and a dark outline keep every colour clear of roofs, roads and grass. Players count from 1. */
export function drawMeeple(player: number, { x, y, isFarmer, scale = 1 }: MeeplePose): Markup {
  const pose = isFarmer ? ' scale(1.05 0.8) rotate(-90)' : '';
  const at = (right: number, down: number, ...markup: Markup[]) =>
    element('g', { transform: geometry`translate(${x + right} ${y + down}) scale(${scale})${pose}` }, markup);
  return element(
    'g',
    {},
    at(1.4 * scale, 2 * scale, stroke(MEEPLE_PATH, PALETTE.ink, 5.5, { opacity: 0.4 })),
    at(
      0,
      0,
      stroke(MEEPLE_PATH, '#fff', 5.5),
      stroke(MEEPLE_PATH, PALETTE.ink, 2.6),
      fill(MEEPLE_PATH, MEEPLE_COLOURS[player - 1].fill),
    ),
  );
}
