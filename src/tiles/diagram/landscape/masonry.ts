// The parts that buildings are put together from. Each stands upright with the middle of its foot at (x, y).
import { element, geometry, type Markup } from '../../../drawing/svg.ts';
import { box, fill, oval, stroke } from '../canvas.ts';
import { GOLD, OPENING, OUTLINE, SHADOW, STONE, type Tones } from './colours.ts';

export interface Block {
  x?: number;
  y?: number;
  width: number;
  /** Of the walls, up to the eaves. */
  height: number;
  /** How far the roof rises above the eaves. */
  rise: number;
  walls: Tones;
  roof: Tones;
}

export const outlined = (d: string, colour: string, width = 0.55): Markup =>
  element('path', { d, fill: colour, stroke: OUTLINE, 'stroke-width': width, 'stroke-linejoin': 'round' });

export const castShadow = (d: string): Markup => fill(d, SHADOW, 0.26);

export const chimney = (x: number, y: number): Markup => outlined(box(x, y, 1.8, 3), STONE.lit, 0.4);

export const archway = (x: number, y: number, width: number, height: number): string =>
  geometry`M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height - width / 2}z`;

function blockShadow(x: number, y: number, width: number, depth: number): Markup {
  return castShadow(geometry`M${x - width / 2} ${y}l2 1.8h${width + 1.6}v${-depth}l-3.6 -2.4z`);
}

function doorAndWindows(x: number, y: number, width: number, height: number): Markup {
  const bays = Math.max(2, Math.floor(width / 3.8));
  const openings = Array.from({ length: bays }, (_, bay) => {
    const middle = x + ((bay + 0.5) / bays - 0.5) * (width - 1.5);
    const upstairs = height > 7.5 ? box(middle - 0.65, y - height + 1.8, 1.3, 1.7) : '';
    return upstairs + (bay === 1 ? archway(middle, y, 2, 3.5) : box(middle - 0.65, y - 3.5, 1.3, 1.7));
  });
  return fill(openings.join(''), OPENING, 0.9);
}

/** A building seen from its long side, under a hipped roof. */
export function hall({ x = 0, y = 0, width, height, rise, walls, roof }: Block, openings?: Markup): Markup[] {
  const [left, right, eaves] = [x - width / 2 - 0.9, x + width / 2 + 0.9, y - height];
  const [ridge, hip] = [eaves - rise * 0.72, Math.min(3.6, width / 4)];
  const back = eaves - rise;
  const courses = [0.25, 0.48].map((share) => geometry`M${left + 2.4} ${eaves - rise * share}H${right - 2.8}`);
  return [
    blockShadow(x, y, width, height + rise * 0.5),
    outlined(box(x - width / 2, eaves, width, height), walls.lit),
    fill(box(x - width / 2 + 0.3, eaves, width - 0.6, 1.5), walls.shaded),
    openings ?? doorAndWindows(x, y, width, height),
    outlined(geometry`M${left} ${eaves}V${back}H${right}V${eaves}z`, roof.lit),
    fill(geometry`M${right} ${eaves}V${back}H${left}L${left + hip} ${ridge}H${right - hip}z`, roof.shaded),
    fill(geometry`M${left} ${eaves}V${back}L${left + hip} ${ridge}z`, '#fff3d0', 0.3),
    stroke(courses.join(''), roof.shaded, 0.45, { opacity: 0.55 }),
    stroke(geometry`M${left + hip} ${ridge}H${right - hip}`, '#ffe9c4', 0.5, { opacity: 0.6 }),
  ];
}

/** A building seen from its gable end, whose roof runs `depth` away from us. */
export function gable(block: Block, depth: number, openings?: Markup): Markup[] {
  const { x = 0, y = 0, width, height, rise, walls, roof } = block;
  const [reach, eaves] = [width / 2 + 1, y - height + 0.6];
  const peak = eaves - rise;
  const slope = (edge: number) => geometry`M${x} ${peak}L${edge} ${eaves}v${-depth}L${x} ${peak - depth}z`;
  const courses = [-0.66, -0.33].map(
    (share) => geometry`M${x + reach * share} ${peak - rise * share - 0.6}v${1.2 - depth}`,
  );
  return [
    blockShadow(x, y, width, height + depth - 1),
    outlined(
      geometry`M${x - width / 2} ${y}V${eaves - 1}L${x} ${peak - 1}L${x + width / 2} ${eaves - 1}V${y}z`,
      walls.lit,
    ),
    stroke(
      geometry`M${x - reach + 1.8} ${eaves - 0.6}L${x} ${peak + 0.7}L${x + reach - 1.8} ${eaves - 0.6}`,
      walls.shaded,
      1.2,
    ),
    openings ?? doorAndWindows(x, y, width, height),
    outlined(slope(x - reach), roof.lit),
    outlined(slope(x + reach), roof.shaded),
    stroke(courses.join(''), roof.shaded, 0.45, { opacity: 0.5 }),
  ];
}

/** A square tower under a pointed roof. */
export function steeple({ x = 0, y = 0, width, height, rise, walls, roof }: Block): Markup[] {
  const [reach, eaves] = [width / 2 + 0.9, y - height];
  const belfry = [-1, 1].map((side) => archway(x + side * width * 0.19, eaves + 5.2, width * 0.2, 3.4));
  return [
    blockShadow(x, y, width, height * 0.7),
    outlined(box(x - width / 2, eaves, width, height), walls.lit),
    fill(box(x + width * 0.24, eaves, width * 0.26 - 0.25, height - 0.25), walls.shaded),
    fill(belfry.join('') + box(x - 0.55, y - height * 0.38, 1.1, 2.4), OPENING),
    outlined(
      geometry`M${x - reach} ${eaves}l0.6 -2.6L${x} ${eaves - rise}L${x + reach - 0.6} ${eaves - 2.6}l0.6 2.6z`,
      roof.lit,
    ),
    fill(
      geometry`M${x + reach * 0.35} ${eaves}L${x} ${eaves - rise}L${x + reach - 0.6} ${eaves - 2.6}l0.6 2.6z`,
      roof.shaded,
    ),
  ];
}

/** A round stone tower, under a cone if it has a `roof`, else with battlements. */
export function turret(x: number, y: number, radius: number, height: number, roof?: Tones): Markup[] {
  const [top, tilt] = [y - height, radius * 0.5];
  const drum = geometry`M${x - radius} ${top}V${y}a${radius} ${tilt} 0 0 0 ${2 * radius} 0V${top}z`;
  const shade = geometry`M${x + radius * 0.3} ${top}V${y + tilt * 0.9}Q${x + radius * 0.9} ${y + tilt * 0.6} ${x + radius - 0.3} ${y}V${top}z`;
  const course = geometry`M${x - radius + 0.4} ${y - 1.8}a${radius} ${tilt} 0 0 0 ${2 * radius - 0.8} 0`;
  return [
    castShadow(oval(x + 2.6, y + 0.8, radius + 1.4, tilt + 1)),
    outlined(drum, STONE.lit, 0.6),
    fill(shade, STONE.shaded),
    stroke(course, STONE.dark, 0.4, { opacity: 0.6, dashes: '2.2 1.2' }),
    fill(archway(x - radius * 0.2, top + tilt + 4.8, 1.3, 3), OPENING),
    ...(roof ? cone(x, top, radius + 1, roof) : battlements(x, top, radius + 0.7)),
  ];
}

function cone(x: number, y: number, radius: number, roof: Tones): Markup[] {
  const [peak, tilt] = [y - radius * 1.6, radius * 0.5];
  return [
    outlined(geometry`M${x} ${peak}L${x - radius} ${y}a${radius} ${tilt} 0 0 0 ${2 * radius} 0z`, roof.lit, 0.6),
    fill(
      geometry`M${x} ${peak}L${x + radius * 0.2} ${y + tilt}Q${x + radius * 0.9} ${y + tilt * 0.8} ${x + radius} ${y}z`,
      roof.shaded,
    ),
    stroke(geometry`M${x - 0.5} ${peak + 2.2}L${x - radius * 0.58} ${y + 0.6}`, '#fff', 0.8, { opacity: 0.35 }),
  ];
}

function battlements(x: number, y: number, radius: number): Markup[] {
  const rim = oval(x, y - 0.8, radius - 0.9, radius * 0.6 - 0.8);
  return [
    outlined(oval(x, y, radius, radius * 0.6), STONE.shaded, 0.6),
    fill(rim, STONE.dark),
    stroke(rim, OUTLINE, 2.3, { opacity: 0.55 }),
    stroke(rim, STONE.top, 1.7, { dashes: '2.1 1', cap: 'butt' }),
  ];
}

export function cross(x: number, y: number): Markup[] {
  const arms = geometry`M${x} ${y}v-5M${x - 1.6} ${y - 3.4}h3.2`;
  return [stroke(arms, OUTLINE, 1.5), stroke(arms, GOLD, 0.8)];
}

export function pennant(x: number, y: number, colour: string): Markup[] {
  return [
    stroke(geometry`M${x} ${y}v-5`, OUTLINE, 0.5),
    outlined(geometry`M${x} ${y - 5}q2.4 0 5 1.4q-2.6 1.2 -5 1.2z`, colour, 0.3),
  ];
}
