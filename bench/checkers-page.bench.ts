// How long the app's checkers page is ever deaf while it opens, searches, saves and reloads a PDN file.
// `npm run bench -- checkers-page [FILE]`
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { formatPdn, legalMoves, type Move, play, startPosition, toPdnGame } from '../src/checkers/index.ts';
import { createRandom } from '../src/core/random.ts';
import { withApp } from './app.ts';
import { formatTime, printTable, timed } from './measure.ts';

const SIZES = [2_000, 20_000, 200_000];
const DIFFERENT_GAMES = 200;
const MOST_PLIES = 60;
const MS_TO_SAVE = 1500;

/** The browser itself reports each task of over 50 ms. */
const WATCH_TASKS = `longestTask = 0;
new PerformanceObserver((list) => { for (const task of list.getEntries()) longestTask = Math.max(longestTask, task.duration); })
  .observe({ type: 'longtask' });`;

function randomMoves(seed: number): string {
  const random = createRandom(seed);
  const moves: Move[] = [];
  let position = startPosition();
  for (let legal = legalMoves(position); legal.length > 0 && moves.length < MOST_PLIES; legal = legalMoves(position)) {
    moves.push(legal[random.below(legal.length)]);
    position = play(position, moves[moves.length - 1]);
  }
  return formatPdn(toPdnGame({ start: startPosition(), moves })).replace(/^\[.*\n/gm, '');
}

function writeGames(folder: string, count: number): string {
  const bodies = Array.from({ length: DIFFERENT_GAMES }, (_, seed) => randomMoves(seed));
  const games = Array.from({ length: count }, (_, index) => {
    const tags = `[Event "Match ${index >> 4}"]\n[Black "Player ${index % 97}"]\n[White "Player ${index % 89}"]\n`;
    return tags + bodies[index % DIFFERENT_GAMES];
  });
  const file = join(folder, `${count}-games.pdn`);
  writeFileSync(file, games.join('\n'));
  return file;
}

/** A step's time, and in brackets the longest task on the page's thread until it had been saved. */
async function measure(page: Page, step: () => Promise<unknown>): Promise<string> {
  await page.evaluate('longestTask = 0');
  const { ms } = await timed(step);
  await page.waitForTimeout(MS_TO_SAVE);
  const longest = await page.evaluate<number>('longestTask');
  return `${formatTime(ms)} (${longest > 0 ? formatTime(longest) : '< 50 ms'})`;
}

async function measureFile(browser: Browser, url: string, file: string): Promise<string[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(WATCH_TASKS);
  await page.goto(`${url}#/checkers`);
  await page.getByRole('tab', { name: 'Study' }).click();
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck();
  const search = page.locator('[role="combobox"]');
  const figures = [
    await measure(page, () => page.setInputFiles('[type="file"]', file).then(() => search.waitFor())),
    await measure(page, () => search.fill('er 7')),
  ];
  await page.keyboard.press('Escape');
  const explored = page.locator('[aria-label="Explorer"][aria-busy="false"]');
  figures.push(
    await measure(page, () =>
      page
        .getByRole('radio', { name: 'Explorer' })
        .check()
        .then(() => explored.waitFor()),
    ),
    await measure(page, () => Promise.all([page.waitForEvent('download'), page.getByText('Save PDN').click()])),
    await measure(page, () => page.reload().then(() => page.locator('hgroup', { hasText: basename(file) }).waitFor())),
  );
  await page.close();
  return [basename(file), `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`, ...figures];
}

export async function run(files: string[]): Promise<void> {
  await withApp(async (browser, url) => {
    const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
    try {
      const rows: string[][] = [];
      for (const file of files.length > 0 ? files : SIZES.map((count) => writeGames(folder, count))) {
        rows.push(await measureFile(browser, url, file));
      }
      console.log('In brackets, the longest that the page was kept from answering.\n');
      printTable(['File', 'Size', 'Open', 'Search', 'Explore', 'Save', 'Reload'], rows);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
