// Traces the art's SVG markup on a canvas. A browser renders SVG only on the page's own thread, where the hundreds
// of different tiles of a large map would stall it for seconds. The art needs just groups, sprites and plain shapes.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Markup } from '../../../drawing/svg.ts';
import { type Canvas, type Sprite, TILE } from '../../../tiles/diagram/canvas.ts';

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

type Style = Readonly<Record<string, string>>;

interface Shape {
  readonly matrix?: DOMMatrix;
  /** With what it inherits from the groups around it. */
  readonly style: Style;
  readonly path?: Path2D;
  readonly children: readonly Shape[];
}

const SVG_DEFAULTS: Style = {
  fill: '#000',
  'fill-opacity': '1',
  stroke: 'none',
  'stroke-opacity': '1',
  'stroke-width': '1',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-dasharray': '',
};

const numbersIn = (text: string): number[] => text.match(/[^\s,]+/g)?.map(Number) ?? [];

function matrixOf(transform: string): DOMMatrix {
  const matrix = new DOMMatrix();
  for (const [, step, numbers] of transform.matchAll(/(\w+)\((.*?)\)/g)) {
    const [first, second, third] = numbersIn(numbers);
    if (step === 'translate') matrix.translateSelf(first, second);
    else if (step === 'scale') matrix.scaleSelf(first, second);
    else if (step !== 'rotate') throw new Error(`The transform ${step} can't be traced.`);
    else
      matrix
        .translateSelf(second, third)
        .rotateSelf(first)
        .translateSelf(-(second ?? 0), -(third ?? 0));
  }
  return matrix;
}

function pathOf({ name, attributes }: XmlElement): Path2D | undefined {
  if (name === 'g' || name === 'use') return undefined;
  if (name === 'path') return new Path2D(attributes.d);
  if (name !== 'rect') throw new Error(`The element ${name} can't be traced.`);
  const [x, y, width, height, radius] = ['x', 'y', 'width', 'height', 'rx'].map((key) => Number(attributes[key] ?? 0));
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

const compiledSprites = new WeakMap<Sprite, Shape>();

function compile(markup: readonly Markup[], sprites: Canvas['sprites']): Shape {
  function spriteAt(href: string): Shape {
    const sprite = sprites.get(href.slice('#bw-'.length)) as Sprite;
    const shape = compiledSprites.get(sprite) ?? compile(sprite.draw(), sprites);
    compiledSprites.set(sprite, shape);
    return shape;
  }
  function shapeOf(element: XmlElement, inherited: Style): Shape {
    const { transform, href, ...own } = element.attributes;
    const style = { ...inherited, ...own };
    const inner = element.children.filter((child) => child instanceof XmlElement);
    const children = href ? [spriteAt(href)] : inner.map((child) => shapeOf(child, style));
    return { matrix: transform ? matrixOf(transform) : undefined, style, path: pathOf(element), children };
  }
  const { root } = parseXml(`<g>${markup.map(({ xml }) => xml).join('')}</g>`);
  return shapeOf(root as XmlElement, SVG_DEFAULTS);
}

function paint(pen: Pen, path: Path2D, style: Style): void {
  if (style.fill !== 'none') {
    pen.fillStyle = style.fill;
    pen.globalAlpha = Number(style['fill-opacity']);
    pen.fill(path);
  }
  if (style.stroke === 'none') return;
  pen.strokeStyle = style.stroke;
  pen.globalAlpha = Number(style['stroke-opacity']);
  pen.lineWidth = Number(style['stroke-width']);
  pen.lineCap = style['stroke-linecap'] as CanvasLineCap;
  pen.lineJoin = style['stroke-linejoin'] as CanvasLineJoin;
  pen.setLineDash(numbersIn(style['stroke-dasharray']));
  pen.stroke(path);
}

function draw(pen: Pen, { matrix, style, path, children }: Shape): void {
  if (matrix) {
    pen.save();
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  }
  if (path) paint(pen, path, style);
  for (const child of children) draw(pen, child);
  if (matrix) pen.restore();
}

/** `inMemory` keeps the work off the graphics card, which is slow at many small paths and busy with the page. */
export function createPen(width: number, height = width, inMemory = true): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: inMemory });
  if (!pen) throw new Error(`This browser can't make a picture of ${width}x${height}.`);
  return pen;
}

/** A tile's drawing as pixels, `size` a side. */
export function trace({ markup, sprites }: Canvas, size: number): ImageBitmap {
  const pen = createPen(size);
  pen.scale(size / TILE, size / TILE);
  pen.miterLimit = 4;
  draw(pen, compile(markup, sprites));
  return pen.canvas.transferToImageBitmap();
}
