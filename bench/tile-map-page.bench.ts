// Frame times of the map maker while a large map is panned and zoomed, beside those of the same page at rest.
import type { Browser, Page } from 'playwright-core';
import { withApp } from './app.ts';
import { formatRatio, formatTime, median, printTable, timed } from './measure.ts';

const FRAMES = 180;
const TILES_IN_A_BOX = 72;
/** A frame that takes this many times as long as one at rest has been dropped. */
const DROPPED = 1.5;

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  laptop: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};

type Motion = 'rest' | 'pan' | 'zoom';

const map = (page: Page) => page.getByRole('application');
const untilDrawn = (page: Page) => page.locator('canvas[data-camera]:not([aria-busy])').waitFor();

/** Sends the map one pointer or wheel event a frame, and gives the times between frames. */
async function framesOf(page: Page, motion: Motion): Promise<number[]> {
  await map(page).hover();
  if (motion === 'pan') await page.mouse.down();
  const times = await map(page).evaluate(
    async (canvas, { motion, frames }) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const stamps: number[] = [];
      const cameras = new Set();
      for (let frame = 0; frame <= frames; frame++) {
        stamps.push(await new Promise(requestAnimationFrame));
        cameras.add(canvas.dataset.camera);
        const turn = (4 * Math.PI * frame) / frames;
        const at = { clientX: x + width * (0.5 + Math.sin(turn)), clientY: y + height * (0.5 + Math.sin(turn / 2)) };
        if (motion === 'pan') canvas.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, ...at }));
        const wheel = { clientX: x + width * 0.4, clientY: y + height * 0.4, deltaY: -42 * Math.sin(turn) };
        if (motion === 'zoom') canvas.dispatchEvent(new WheelEvent('wheel', wheel));
      }
      if (motion !== 'rest' && cameras.size < frames / 4) throw new Error('The map did not move.');
      return stamps.slice(1).map((stamp, frame) => stamp - stamps[frame]);
    },
    { motion, frames: FRAMES },
  );
  if (motion === 'pan') await page.mouse.up();
  return times;
}

async function measure(browser: Browser, url: string, screen: keyof typeof SCREENS, side: number) {
  // A phone keeps the console out of sight, so the map is made in a desktop's window.
  const page = await browser.newPage({ ...SCREENS[screen], ...SCREENS.desktop, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.goto(`${url}#/tiles`);
  await page.getByRole('log').getByText('Filled').waitFor();
  await untilDrawn(page);
  const atRest = median(await framesOf(page, 'rest'));
  const rows: (string | number)[][] = [];

  async function record(name: string, motion: Motion): Promise<void> {
    const times = (await framesOf(page, motion)).sort((first, second) => first - second);
    const [usual, slow, worst] = [0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))]);
    const dropped = times.filter((ms) => ms > atRest * DROPPED).length;
    rows.push([
      screen,
      name,
      ...[usual, slow, worst].map(formatTime),
      formatRatio(slow / atRest),
      `${dropped} of ${FRAMES}`,
    ]);
  }

  for (const line of [`new ${side}x${side}`, `copies ${Math.ceil(side ** 2 / TILES_IN_A_BOX)}`, 'fill 1']) {
    await page.getByRole('textbox', { name: 'Command' }).fill(line);
    await page.keyboard.press('Enter');
  }
  await page.getByRole('log').getByText('with seed 1.').waitFor();
  await page.setViewportSize(SCREENS[screen].viewport);
  const { ms } = await timed(async () => {
    await record('zoom while tiles are drawn', 'zoom');
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.keyboard.press('0');
    await untilDrawn(page);
  });
  await record('zoom', 'zoom');
  for (const [name, presses] of [['pan, far', 1] as const, ['pan, near', 4] as const]) {
    for (const key of ['0', ...'+'.repeat(presses)]) await page.keyboard.press(key);
    await untilDrawn(page);
    await record(name, 'pan');
  }
  await page.close();
  console.log(
    `On the ${screen} a frame at rest takes ${formatTime(atRest)}; every tile is drawn in ${formatTime(ms)}.`,
  );
  return rows;
}

/** Takes the map's side; by default 60. */
export function run([side = '60']: string[]): Promise<void> {
  return withApp(async (browser, url) => {
    const rows = [];
    for (const screen of ['desktop', 'laptop', 'phone'] as const)
      rows.push(...(await measure(browser, url, screen, Number(side))));
    console.log();
    printTable(['Screen', `${side}×${side}`, 'Median', '95th', 'Worst', '95th / rest', 'Dropped'], rows);
  });
}
