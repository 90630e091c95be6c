import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @param {string} name */
const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => folder && join(folder, name));

/** @param {(string | undefined)[]} paths */
const firstThatExists = (paths) => paths.find((path) => path && existsSync(path));

/** @param {string[]} names */
export const findProgram = (...names) => firstThatExists(names.flatMap(onPath));

/** Chrome or Chromium: the one that CHROME_PATH names, else an installed one, else Playwright's. */
export function findChromium() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  return firstThatExists([
    CHROME_PATH,
    ...PROGRAM_NAMES.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ]);
}

/** Chromium's headless shell comes first for the tests: it has no windows to build, which saves a third of the work. */
export const findTestBrowser = () =>
  firstThatExists([process.env.CHROME_PATH, ...onPath('chromium-headless-shell')]) ?? findChromium();
