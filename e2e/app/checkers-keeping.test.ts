// The checkers page's own stored formats. The samples are of version 1, and must open for good.
import { expect } from 'vitest';
import { noticeText, openFiles, press, reload } from './actions.ts';
import { eventually, sample, test, visit } from './browser.ts';
import {
  expectPieces,
  field,
  leftInStudy,
  listedMoves,
  moveList,
  openTab,
  START,
  savePdn,
  standing,
} from './checkers.ts';
import { row } from './my-work.ts';

const PLAYED = 'W19,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15';
const SET_UP = 'WK30:B4,light';
const STUDIED = 'W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,14';

const links = () => sample('checkers-links-1.txt').trim().split('\n');
const saves = () => JSON.parse(sample('checkers-saves-1.json'));
const follow = (page, link) => page.goto(new URL(link, page.url()).href);

async function startFrom(saved) {
  const page = await visit('#/');
  await page.evaluate((entries) => {
    for (const [key, save] of entries) localStorage.setItem(`boardwright:${key}`, JSON.stringify(save));
    history.replaceState(null, '', '#/checkers');
  }, Object.entries(saved));
  await reload(page);
  return page;
}

async function expectNotice(page, text) {
  await eventually(() => noticeText(page)).toContain(text);
  await press(page, 'Dismiss');
}

test('a link of each mode opens, and one that is damaged changes nothing', async () => {
  const page = await visit('#/checkers', { before: leftInStudy });
  const [play, setUp, study, solve, frisian] = links();
  await follow(page, solve);
  await eventually(() => standing(page)).toBe('Your move · 0 of 1 solved · English');
  await follow(page, frisian);
  await eventually(() => field(page, 'FEN').inputValue()).toBe('W:W45,K47:B1:+0+347');
  await follow(page, study);
  await expectPieces(page, STUDIED);
  await follow(page, setUp);
  await expectPieces(page, SET_UP);
  await follow(page, play);
  await expectPieces(page, PLAYED);
  expect(await standing(page)).toBe('Your move · English');

  const damaged = [
    [play.slice(0, play.indexOf('+23-19')), '"bottom" is missing'],
    [play.replace('23-19', '23-20'), '23-20'],
    [setUp.replace('....', ''), 'has 60 cells'],
    [study.replace('mode=study', 'mode=<b>'), '"mode" is missing or wrong'],
    [study.replace('v=1', 'v=2'), 'newer version'],
  ];
  for (const [link, reason] of damaged) {
    await follow(page, link);
    await expectNotice(page, reason);
  }
  await expectPieces(page, PLAYED);
  await press(page, 'Undo');
  await expectPieces(page, START);
});

test('the saves open', async () => {
  const page = await startFrom(saves());
  await expectPieces(page, STUDIED);
  expect(await moveList(page).innerText()).toContain('My own idea');
  expect(await savePdn(page)).toContain('[Event "First round"]\n1.11-15 23-19 *');
  await openTab(page, 'Set up');
  await expectPieces(page, SET_UP);
  await openTab(page, 'Play');
  await expectPieces(page, PLAYED);
  expect(await page.getByRole('combobox').evaluate((level) => level.selectedOptions[0].text)).toBe('Hard');
  await press(page, 'Undo');
  await expectPieces(page, START);

  await openFiles(page, { 'work.json': sample('checkers-workbook-1.json') });
  await row(page, 'problems').getByRole('link').click();
  await eventually(() => standing(page)).toContain('1 of 2 solved');
});

test('a damaged save costs only itself', async () => {
  const saved = saves();
  saved['checkers-play'].data.pdn = '1. 11-20 *';
  saved['checkers-file'].data = null;
  const page = await startFrom(saved);
  await eventually(() => noticeText(page)).toMatch(/could not be opened.*could not be opened/s);
  await eventually(() => listedMoves(page)).toEqual(['9-13', '1. 9-14']);
  await openTab(page, 'Set up');
  await expectPieces(page, SET_UP);
});
