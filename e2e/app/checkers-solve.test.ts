import { describe, expect } from 'vitest';
import {
  choose,
  click,
  consoleText,
  dropFiles,
  exportAs,
  named,
  noticeText,
  press,
  reload,
  shareLink,
  type,
} from './actions.ts';
import { eventually, expectAccessible, sample, screenshot, test, visit } from './browser.ts';
import { expectPieces, leftInStudy, openTab, standing, tap } from './checkers.ts';

describe('exercises and the explorer', () => {
  test('a file of problems is solved on a phone, and the progress is kept', async () => {
    const page = await visit('#/checkers', { device: 'phone' });
    await openTab(page, 'Solve');
    await eventually(() => standing(page)).toMatch(/Your move · 0 of/);
    await dropFiles(page, { 'problems.pdn': sample('checkers-problems-1.pdn') });
    await expectPieces(page, 'WK18,K19:B10');
    await tap(page, 18, 14);
    await eventually(() => consoleText(page)).toMatch(/18-14 only draws. Black answers 10x17/);
    await screenshot(page, 'checkers-solve-wrong');
    await tap(page, 1);
    await press(page, 'Hint');
    await eventually(() => consoleText(page)).toMatch(/Move the piece on/);
    await screenshot(page, 'checkers-solve-hint');
    await press(page, 'Skip');

    await expectPieces(page, 'WK18,K19:B1');
    await tap(page, 18, 14);
    await eventually(() => standing(page)).toMatch(/Solved · 1 of 2 solved/);
    await screenshot(page, 'checkers-solve-solved');
    await expectAccessible(page);
    expect(String((await exportAs(page, 'All as sheets')).bytes)).toContain('2. Two ways. White to play and win');

    await reload(page);
    await eventually(() => standing(page)).toMatch(/1 of 2 solved/);
    await click(named(page, 'button', /^Exercises:/));
    await screenshot(page, 'checkers-solve-list');
    await press(page, '1, tried');
    await press(page, 'Solution');
    await eventually(() => consoleText(page)).toMatch(/The solution: /);
    await expectPieces(await visit(await shareLink(page)), 'WK18,K19:B10');

    await dropFiles(page, { 'other.pdn': '[FEN "W:W26,30:B17,18"] 0-1\n\n[FEN "W:W26:B17"] 1. 26-9 0-1' });
    await eventually(() => standing(page)).toMatch(/0 of 1 solved/);
    expect(await noticeText(page)).toMatch(/Left out: 1 game that can’t be read \(game 2\)/);
    await dropFiles(page, { 'problems.pdn': sample('checkers-problems-1.pdn') });
    await eventually(() => standing(page)).toMatch(/1 of 2 solved/);
  });

  test('the explorer follows transpositions, and a marked mistake becomes an exercise', async () => {
    const games = ['11-15 23-19 9-14 22-17 1-0', '9-14 23-19 11-15 22-17 0-1', '9-14 23-19 11-15 27-23? (22-17) 1-0'];
    const page = await visit('#/checkers', { before: leftInStudy });
    await dropFiles(page, { 'club.pdn': games.map((moves, at) => `[Event "Round ${at + 1}"] ${moves}`).join('\n\n') });
    await press(page, 'Close');
    await choose(page, 'Explorer');
    const rows = () => named(page, 'region', 'Explorer').locator('> button').allTextContents();
    await eventually(rows).toEqual(['9-14 2 50%50%', '11-15 1 100%']);
    await type(page, '11-15 23-19 9-14');
    await eventually(rows).toEqual(['22-17 2 50%50%', '27-23 1 100%']);
    await screenshot(page, 'checkers-explorer');
    await expectAccessible(page);
    await press(page, '3 games');
    await page.getByRole('option', { name: /Round 3/ }).click();
    await eventually(() => standing(page)).toMatch(/White to move/);

    await press(page, 'Solve it yourself');
    await named(page, 'button', /Improve on 27-23/).waitFor();
    await tap(page, 22, 17);
    await eventually(() => standing(page)).toMatch(/Solved · 1 of 1/);
    await screenshot(page, 'checkers-solve');
  });
});
