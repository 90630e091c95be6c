// How many screenshots of 5×5 picture puzzles are read right. Chromium paints each and saves it as a JPEG.
//
//   npm run bench -- screenshots [PICTURE...]    by default, the pictures are maps
import { readFileSync } from 'node:fs';
import { createRandom, type Random } from '../src/core/random.ts';
import { loadPixels, toPng } from '../src/node/index.ts';
import {
  createSolver,
  InputError,
  type Pixels,
  type Position,
  readScreenshot,
  type ScreenshotReading,
} from '../src/sliding/index.ts';
import * as tiles from '../src/tiles/index.ts';
import { withApp } from './app.ts';
import { formatTime, median, printTable, startClock } from './measure.ts';

const SIZE = { width: 5, height: 5 };
/** Of the first kind, and of each other. */
const SHOTS = [100, 20];
const MAPS = 10;

/** How a screenshot is painted. Lengths are in pixels, but for the gap and the border, which are shares of a cell. */
interface Scene {
  side: number;
  margins: [left: number, top: number, right: number, bottom: number];
  /** Of the page, the tray, the blank and the tiles' borders. */
  colours: string[];
  quality: number;
  isCropped?: boolean;
  gap?: number;
  border?: number;
  hasNumbers?: boolean;
  /** Panels around the puzzle, as shares of the screenshot, and a small copy of the whole picture. */
  clutter?: number[][];
  camera?: { tilt: number; light: number; shade: number };
}

const between = (random: Random, least: number, most: number) => least + random.fraction() * (most - least);
const colour = (random: Random) => `rgb(${random.below(256)} ${random.below(256)} ${random.below(256)})`;

const framed = (random: Random): Scene => ({
  side: between(random, 200, 900),
  margins: [0, 0, 0, 0].map(() => between(random, 10, 120)) as Scene['margins'],
  colours: [0, 0, 0, 0].map(() => colour(random)),
  quality: between(random, 0.4, 0.9),
  isCropped: random.below(2) === 0,
});

const spaced = (random: Random): Scene => ({
  ...framed(random),
  gap: between(random, 0, 0.12),
  border: between(random, 0, 0.05),
});

const SCENES: Record<string, (random: Random) => Scene> = {
  'Scaled, framed and saved as JPEG': framed,
  'With gaps and borders too': spaced,
  'With numbers on the tiles too': (random) => ({ ...spaced(random), hasNumbers: true }),
  "Small, on a phone's busy screen": (random) => ({
    ...spaced(random),
    side: between(random, 250, 500),
    margins: [between(random, 20, 200), between(random, 250, 500), between(random, 20, 200), between(random, 250, 500)],
    clutter: Array.from({ length: 30 }, () => [1, 1, 0.5, 0.1].map((most) => between(random, 0, most))),
  }),
  'Tilted up to 3°, blurred and unevenly lit': (random) => ({
    ...spaced(random),
    camera: { tilt: between(random, -3, 3), light: between(random, 0.7, 1.15), shade: between(random, 0, 0.35) },
  }),
};

/** Runs in the browser, and gives a JPEG's `data:` URL. */
async function paint({ scene, position, url }: { scene: Scene; position: Position; url: string }): Promise<string> {
  const { side, margins, colours, isCropped, gap = 0, border = 0, camera } = scene;
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const square = Math.min(image.width, image.height);
  const [partWidth, partHeight] = isCropped ? [square, square] : [image.width, image.height];
  const [across, down] = [side / position.width, (side * partHeight) / partWidth / position.height];
  const [width, height] = [margins[0] + side + margins[2], margins[1] + down * position.height + margins[3]];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const fill = (style: string | CanvasGradient, ...box: [number, number, number, number]) => {
    pen.fillStyle = style;
    pen.fillRect(...box);
  };
  pen.imageSmoothingQuality = 'high';
  fill(colours[0], 0, 0, width, height);
  for (const [index, [x, y, long, high]] of (scene.clutter ?? []).entries())
    fill(colours[1 + (index % 3)], x * width, y * height, long * width, high * height);
  if (scene.clutter) pen.drawImage(image, 30, 30, 180, 180);
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.rotate(((camera?.tilt ?? 0) * Math.PI) / 180);
  pen.translate(margins[0] - width / 2, margins[1] - height / 2);
  fill(colours[1], -8, -8, side + 16, down * position.height + 16);
  for (const [cell, tile] of position.tiles.entries()) {
    const [x, y] = [((cell % position.width) + gap / 2) * across, (Math.floor(cell / position.width) + gap / 2) * down];
    const box = [x, y, across * (1 - gap), down * (1 - gap)] as const;
    fill(colours[2], ...box);
    if (tile === 0) continue;
    const [long, high] = [partWidth / position.width, partHeight / position.height];
    const left = (image.width - partWidth) / 2 + ((tile - 1) % position.width) * long;
    const top = (image.height - partHeight) / 2 + Math.floor((tile - 1) / position.width) * high;
    pen.drawImage(image, left, top, long, high, ...box);
    Object.assign(pen, {
      strokeStyle: colours[3],
      lineWidth: border * across,
      fillStyle: 'white',
      font: `bold ${down / 4}px sans-serif`,
    });
    if (border > 0) pen.strokeRect(...box);
    if (scene.hasNumbers) pen.fillText(String(tile), x + across / 8, y + down / 3);
  }
  pen.restore();
  if (camera) {
    pen.filter = `blur(1px) brightness(${camera.light}) sepia(0.2)`;
    pen.drawImage(canvas, 0, 0);
    const shade = pen.createLinearGradient(0, 0, width, height);
    shade.addColorStop(0, 'transparent');
    shade.addColorStop(1, `rgb(0 0 0 / ${camera.shade})`);
    fill(shade, 0, 0, width, height);
  }
  return canvas.toDataURL('image/jpeg', scene.quality);
}

async function drawMap(seed: number): Promise<Uint8Array> {
  const result = await tiles.solve(tiles.createLayout({ width: 4 + (seed % 3), height: 4 + (seed % 2) }), { seed });
  if (result.status !== 'solved') throw new Error('No map was made');
  return toPng(tiles.toSvg(result.layout));
}

/** Tiles that are said to look alike may stand for each other. */
function judge({ position, alike, doubtful }: ScreenshotReading, truth: Position): string {
  const isRight = (tile: number, cell: number) =>
    tile === truth.tiles[cell] || alike.some((group) => group.includes(tile) && group.includes(truth.tiles[cell]));
  const wrong = position.tiles.filter((tile, cell) => !isRight(tile, cell));
  if (wrong.length === 0) return 'Right';
  return wrong.every((tile) => doubtful.includes(tile)) ? 'Wrong, and doubted' : 'Wrong';
}

const OUTCOMES = ['Right', 'Wrong, and doubted', 'Wrong', 'Refused'];

export async function run(files: string[]): Promise<void> {
  const wholes: { url: string; pixels: Pixels }[] = [];
  for (let index = 0; index < (files.length || MAPS); index++) {
    const bytes = files.length > 0 ? readFileSync(files[index]) : await drawMap(index + 1);
    wholes.push({ url: tiles.readPicture(bytes).url, pixels: await loadPixels(bytes) });
  }
  const trials = Object.entries(SCENES).map(([name, makeScene]) => ({ name, makeScene, offset: 0 }));
  if (wholes.length > 1) trials.push({ name: 'Given the wrong picture', makeScene: spaced, offset: 1 });
  await withApp(async (browser) => {
    const page = await browser.newPage();
    const rows: (string | number)[][] = [];
    for (const { name, makeScene, offset } of trials) {
      const shots = SHOTS[rows.length === 0 ? 0 : 1];
      const [outcomes, times]: [string[], number[]] = [[], []];
      for (let seed = 0; seed < shots; seed++) {
        const shuffled = await createSolver().shuffle(SIZE, { seed });
        if (shuffled.status !== 'shuffled') throw new Error('No board was made');
        const { position } = shuffled;
        const url = await page.evaluate(paint, {
          scene: makeScene(createRandom(seed)),
          position,
          url: wholes[seed % wholes.length].url,
        });
        const screenshot = await loadPixels(Buffer.from(url.split(',')[1], 'base64'));
        const clock = startClock();
        const outcome = await readScreenshot(screenshot, wholes[(seed + offset) % wholes.length].pixels, {
          size: SIZE,
        }).then(
          (reading) => (offset ? 'Wrong' : judge(reading, position)),
          (error) => (error instanceof InputError ? 'Refused' : Promise.reject(error)),
        );
        outcomes.push(outcome);
        times.push(clock());
      }
      const counts = OUTCOMES.map((wanted) => outcomes.filter((outcome) => outcome === wanted).length);
      rows.push([name, shots, ...counts, formatTime(median(times))]);
    }
    printTable(['Screenshots', 'Tried', ...OUTCOMES, 'Median CPU time'], rows);
  });
}
