// Pages of numbered, captioned diagrams, to print. A page's units are tenths of a millimetre.
import * as v from 'valibot';
import { argument, oneOf, optionsOf, whole } from '../../core/arguments.ts';
import { checkPictureSize, MAX_PICTURE_SIDE } from '../../core/limits.ts';
import { lettering, letteringWidth, warnOfMissingLetters } from '../../drawing/lettering.ts';
import { element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { pdnArgument, setupArgument, textArgument } from '../arguments.ts';
import { headingOf, known, tagOf } from '../notation/pdn/heading.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import type { Setup } from '../notation/setup.ts';
import type { Position } from '../rules/position.ts';
import { rulesOf } from '../rules/variants.ts';
import { drawDiagram, type SvgOptions } from './svg.ts';
import { boardSide, DIAGRAM_OPTIONS, type DiagramOptions, describeTurn, styleOf, viewOf } from './view.ts';

/** One diagram of a sheet. */
export interface SheetDiagram extends Pick<DiagramOptions, 'lastMove' | 'arrows'> {
  position: Position | Setup;
  /** By default its place in the list, from 1. */
  number?: number;
  /** Under the board. It takes up to three lines, and is then cut short. */
  caption?: string;
  /** Over the board, such as "White to play and win". By default it says who is to move. */
  task?: string;
}

/** How to lay out sheets. */
export interface SheetOptions extends Pick<SvgOptions, 'bottom' | 'numbers' | 'onWarning'> {
  /** By default `print`. */
  theme?: SvgOptions['theme'];
  /** By default `a4`. */
  paper?: 'a4' | 'letter';
  /** Diagrams in a row, from 1 to 6. By default 3, which makes 12 on a page. */
  columns?: number;
  /** At the foot of each page, beside its number. */
  title?: string;
  /** A page's width in pixels. By default it is the paper's own, at 96 to the inch. */
  size?: number;
}

export const PAPERS = { a4: { width: 2100, height: 2970 }, letter: { width: 2159, height: 2794 } };
export const UNITS_PER_INCH = 254;
export const MOST_COLUMNS = 6;

const MARGIN = 130;
const FOOT = 50;
const GUTTER = 50;
const CAPTION_LINES = 3;
/** The rows of a page, by its columns. */
const ROWS = [0, 1, 3, 4, 5, 6, 7];
const INK = '#000';

const { lastMove, arrows, caption: TEXT, bottom, numbers } = DIAGRAM_OPTIONS;

const DIAGRAMS = v.array(
  v.object({
    position: v.unknown(),
    number: v.nullish(whole(0)),
    caption: v.nullish(TEXT),
    task: v.nullish(TEXT),
    lastMove: v.nullish(lastMove),
    arrows: v.nullish(arrows),
  }),
);

const OPTIONS = {
  bottom,
  numbers,
  theme: styleOf(['colour', 'print']),
  paper: oneOf(['a4', 'letter']),
  columns: whole(1, MOST_COLUMNS),
  title: TEXT,
  size: whole(16, MAX_PICTURE_SIDE),
};

/** A caption from a game's tags: its players, event, site and date, or a template such as `{Event}, by {White}`. */
export function formatCaption(game: PdnGame, template?: string): string {
  const { tags, start } = pdnArgument(game);
  if (template === undefined || template === null || typeof template === 'number') {
    return headingOf(tags, rulesOf(start).firstMover).join(', ');
  }
  return textArgument(template, 'template').replace(/\{(\w+)\}/g, (_, name) => known(tagOf(tags, name)));
}

/** No line of a page holds more. */
const LONGEST_LINE = 200;

/** Breaks a text at spaces, or inside a word that is too long. An ellipsis stands for what is left over. */
function wrap(text: string, size: number, width: number, most: number): string[] {
  const fits = (line: string) => letteringWidth(line, size) <= width;
  const lines: string[] = [];
  let rest = text.trim().replace(/\s+/g, ' ');
  while (rest !== '' && lines.length < most) {
    if (rest.length <= LONGEST_LINE && fits(rest)) return [...lines, rest];
    const ending = lines.length === most - 1 ? '…' : '';
    let line = '';
    for (const letter of rest.slice(0, LONGEST_LINE)) {
      if (line !== '' && !fits(line + letter + ending)) break;
      line += letter;
    }
    const space = rest.lastIndexOf(' ', line.length);
    if (space > 0 && !ending) line = line.slice(0, space);
    lines.push(line.trimEnd() + ending);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

interface Figure extends Pick<DiagramOptions, 'lastMove' | 'arrows'> {
  setup: Setup;
  number: number;
  caption: string;
  task: string;
}

/** The grid of a page. `type` is the height of a capital, and `side` that of a board. */
function gridOf({ paper = 'a4', columns = 3 }: SheetOptions) {
  const page = PAPERS[paper];
  const rows = ROWS[columns];
  const width = (page.width - 2 * MARGIN + GUTTER) / columns;
  const height = (page.height - 2 * MARGIN - FOOT) / rows;
  const type = 11 + 27 / columns;
  const leading = 1.6 * type;
  const side = Math.min(width - GUTTER, height - (CAPTION_LINES + 1.7) * leading);
  return { page, columns, rows, width, height, type, leading, side };
}

type Grid = ReturnType<typeof gridOf>;

function drawFigure(figure: Figure, place: number, grid: Grid, options: SheetOptions): Markup {
  const { setup, number, caption, task } = figure;
  const { columns, width, height, type, leading, side } = grid;
  const middle = MARGIN - GUTTER / 2 + ((place % columns) + 0.5) * width;
  const top = MARGIN + Math.floor(place / columns) * height;
  const scale = side / boardSide(setup);
  const [left, right] = [middle - 0.465 * side, middle + 0.465 * side];
  const over = { y: top + leading / 2, size: type, colour: INK };
  const bold = { size: 1.2 * type, weight: 0.19 };
  const room = right - left - letteringWidth(`${number}`, bold.size, bold.weight) - type;
  const lines = wrap(caption, 0.9 * type, Math.min(width - GUTTER, 1.2 * side), CAPTION_LINES);
  return element(
    'g',
    {},
    element('title', {}, [number, caption, task].filter((part) => part !== '').join('. ')),
    element(
      'g',
      { transform: geometry`translate(${middle - side / 2} ${top + 1.1 * leading}) scale(${scale.toPrecision(4)})` },
      drawDiagram(setup, { theme: 'print', ...options, lastMove: figure.lastMove, arrows: figure.arrows }),
    ),
    lettering(`${number}`, { ...over, ...bold, x: left, anchor: 'start' }),
    lettering(task.slice(0, LONGEST_LINE), { ...over, x: right, anchor: 'end', maxWidth: room }),
    lines.map((line, row) =>
      lettering(line, { x: middle, y: top + side + (1.6 + 0.95 * row) * leading, size: 0.9 * type, colour: INK }),
    ),
  );
}

/**
 * Lays diagrams out on pages, and gives each page as an SVG document. Pages are drawn as they are asked for, so a
 * long book takes little memory.
 */
export function toSheets(diagrams: readonly SheetDiagram[], options?: SheetOptions): Generator<string> {
  const given: SheetOptions = optionsOf(options, OPTIONS);
  const figures = argument('diagrams', DIAGRAMS, diagrams).map((diagram, index): Figure => {
    const setup = setupArgument(diagram.position, `diagrams.${index}.position`);
    const marks = { lastMove: diagram.lastMove ?? undefined, arrows: diagram.arrows ?? undefined };
    viewOf(setup, marks);
    const task = diagram.task ?? describeTurn(setup.turn);
    return { setup, ...marks, number: diagram.number ?? index + 1, caption: diagram.caption ?? '', task };
  });
  const grid = gridOf(given);
  const { page } = grid;
  const { title = '', size: width = Math.floor((96 * page.width) / UNITS_PER_INCH) } = given;
  const height = Math.floor((width * page.height) / page.width);
  checkPictureSize(width, height);
  warnOfMissingLetters([title, ...figures.flatMap(({ caption, task }) => [caption, task])], given.onWarning);

  const perPage = grid.columns * grid.rows;
  const pages = Math.ceil(figures.length / perPage);
  const foot = { y: page.height - MARGIN, size: 20, colour: INK };
  const [footer = ''] = wrap(title, foot.size, 0.7 * page.width, 1);

  function* drawPages(): Generator<string> {
    for (let index = 0; index < pages; index++) {
      const own = figures.slice(index * perPage, (index + 1) * perPage);
      const pageName = `Page ${index + 1} of ${pages}`;
      yield svgDocument(
        {
          width,
          height,
          viewBox: `0 0 ${page.width} ${page.height}`,
          title: title ? `${title}. ${pageName}` : pageName,
        },
        element('rect', { ...page, fill: '#fff' }),
        own.map((figure, place) => drawFigure(figure, place, grid, given)),
        footer && lettering(footer, { ...foot, x: MARGIN, anchor: 'start' }),
        pages > 1 && lettering(pageName, { ...foot, x: page.width - MARGIN, anchor: 'end' }),
      );
    }
  }
  return drawPages();
}
