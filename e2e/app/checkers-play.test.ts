import { expect } from 'vitest';
import { currentPosition, formatFen, gameEnd, mainLine, parsePdn } from '../../src/checkers/index.ts';
import { announcedText, button, choose, consoleText, exportAs, press, reload, shareLink, type } from './actions.ts';
import { eventually, expectAccessible, screenshot, test, visit } from './browser.ts';
import {
  cell,
  cellsThat,
  drag,
  expectPieces,
  listedMoves,
  openTab,
  paste,
  START,
  select,
  shownPieces,
  standing,
  tap,
} from './checkers.ts';
import { listed, showList } from './my-work.ts';

const result = (page) => page.getByRole('region', { name: 'Result' });

function fixSeed() {
  Math.random = () => 0.5;
}

/** Makes the first move that the board offers, a landing at a time. Returns whether the game goes on. */
async function makeAnyMove(page) {
  await eventually(() => standing(page)).not.toMatch(/Thinking/);
  if (!/Your move|You must/.test(await standing(page))) return false;
  let [next] = [...(await cellsThat(page, 'must capture')), ...(await cellsThat(page, 'can move'))];
  while (next) {
    await tap(page, next);
    [next] = await cellsThat(page, 'move here');
  }
  return true;
}

test('the engine is played, hints, and wins an ending, and the game is a legal one', async () => {
  const page = await visit('#/checkers', { before: fixSeed });
  await expectPieces(page, START);
  expect(await cellsThat(page, 'can move')).toEqual(['10', '11', '12', '9']);
  await tap(page, 11);
  expect(await cellsThat(page, 'move here')).toEqual(['15', '16']);
  await screenshot(page, 'checkers-play');
  await tap(page, 15);
  await eventually(() => announcedText(page)).toMatch(/White plays 2\d-\d\d/);
  await press(page, 'Take back');
  await expectPieces(page, START);

  await press(page, 'Hint');
  await eventually(() => consoleText(page)).toMatch(/Hint: (9|1[012])-1[3-6]/);
  expect(await page.locator('.checkers-arrows path').count()).toBeGreaterThan(0);

  await press(page, 'New game');
  await choose(page, 'White');
  await page.getByRole('dialog').getByLabel('Level').selectOption({ label: 'Expert' });
  await screenshot(page, 'checkers-new-game');
  await press(page, 'Start the game');
  await eventually(() => listedMoves(page)).toHaveLength(1);
  expect((await cell(page, 32).boundingBox()).y).toBeGreaterThan((await cell(page, 1).boundingBox()).y);
  await type(page, 'load B:W30,32:BK14,K18,K19');
  await eventually(() => cellsThat(page, 'black king')).toHaveLength(3);
  while (await makeAnyMove(page));

  expect(await result(page).innerText()).toMatch(/The engine wins\s+White has no/);
  await expectAccessible(page);
  await screenshot(page, 'checkers-ending');
  const [{ pdn }] = parsePdn(String((await exportAs(page, 'PDN')).bytes));
  const game = mainLine(pdn);
  expect(pdn.tags).toMatchObject({ Black: 'Boardwright (expert)', Result: '1-0' });
  expect(gameEnd(game).winner).toBe('black');
  expect(`W:${await shownPieces(page)}`).toBe(formatFen(currentPosition(game)));
  expect(await listedMoves(page)).toHaveLength(game.moves.length);

  await press(page, 'Play again');
  await eventually(() => listedMoves(page)).toHaveLength(1);
  await showList(page);
  await page.getByRole('link', { name: 'Against the expert engine' }).nth(1).click();
  await eventually(() => listedMoves(page)).toHaveLength(game.moves.length);
});

test('two people drag, capture step by step, look back, resign, and keep their game', async () => {
  const page = await visit('#/checkers', { device: 'phone' });
  await press(page, 'New game');
  await choose(page, 'A second person');
  await press(page, 'Start the game');
  await drag(page, 11, 15);
  await drag(page, 22, 19);
  await eventually(() => consoleText(page)).toContain('22 can only play 22-17 or 22-18');
  await drag(page, 22, 18);
  await eventually(() => standing(page)).toBe('Black must capture · English');
  expect(await cellsThat(page, 'must capture')).toEqual(['15']);
  await tap(page, 9);
  await eventually(() => consoleText(page)).toContain('A capture is compulsory: 15x22');

  await type(page, 'load B:W14,15,22,23,32:B10');
  await tap(page, 10);
  expect(await cellsThat(page, 'move here')).toEqual(['17', '19']);
  await drag(page, 10, 26);
  await eventually(() => consoleText(page)).toContain('Choose each landing in turn');
  await tap(page, 10, 19);
  expect([await cellsThat(page, 'captured'), await cellsThat(page, 'move here')]).toEqual([['15'], ['26']]);
  await screenshot(page, 'checkers-jump');
  await tap(page, 26);
  await expectPieces(page, 'W14,22,32:B26');
  expect(await listedMoves(page)).toEqual(['10x19x26']);

  await press(page, 'Previous move');
  await expectPieces(page, 'W14,15,22,23,32:B10');
  expect(await standing(page)).toContain('Looking back');
  await tap(page, 1);
  await press(page, 'Flip the board');
  await press(page, 'Resign');
  expect(await result(page).innerText()).toMatch(/Black wins\s+White resigned/);

  const link = await shareLink(page);
  await reload(page);
  for (const opened of [page, await visit(link)]) {
    await eventually(() => standing(opened)).toBe('Black wins · English');
    await expectPieces(opened, 'W14,22,32:B26');
    expect((await cell(opened, 32).boundingBox()).y).toBeGreaterThan((await cell(opened, 1).boundingBox()).y);
  }
  await press(page, 'Undo');
  await eventually(() => standing(page)).toBe('White to move · English');

  await press(page, 'New game');
  await select(page, 'Variant', 'International');
  await expectAccessible(page);
  await press(page, 'Start the game');
  await eventually(() => cellsThat(page, 'can move')).toEqual(['31', '32', '33', '34', '35']);
  await tap(page, 32, 28);
  await eventually(() => listedMoves(page)).toEqual(['32-28']);
  await screenshot(page, 'checkers-international');
  await press(page, 'Agree a draw');
  expect(await result(page).innerText()).toMatch(/Drawn\s+Both players agreed/);
});

test('a problem is played, shared at an earlier move, resigned twice, studied and played again', async () => {
  const page = await visit('#/checkers');
  await paste(page, 'W:W21,22:B1,2');
  await press(page, 'Play it');
  expect(await page.getByRole('dialog').innerText()).toContain('White moves first');
  await choose(page, 'A second person');
  await press(page, 'Start the game');
  for (const line of ['21-17', '1-5']) await type(page, line);
  await press(page, 'Previous move');
  const linked = await visit(await shareLink(page));
  await eventually(() => standing(linked)).toContain('Looking back');
  await expectPieces(linked, 'W17,22:B1,2');

  await press(page, 'To the end');
  await page.keyboard.press('Tab');
  await cell(page, 5).focus();
  expect(await cell(page, 5).evaluate((one) => [one.matches(':focus-visible'), getComputedStyle(one).zIndex])).toEqual([
    true,
    'auto',
  ]);
  await screenshot(page, 'checkers-focus');
  for (const name of ['Resign', 'See the board', 'Take back', 'Resign']) await press(page, name);
  await result(page).waitFor();
  for (let time = 0; time < 2; time++) {
    await press(page, 'Study it');
    await button(page, 'Annotate').waitFor();
    await openTab(page, 'Play');
  }
  expect((await listed(page)).filter((name) => name === 'Casual game')).toHaveLength(1);
  await press(page, 'Play again');
  await expectPieces(page, 'W21,22:B1,2');
});

test('the engine plays another variant after a reload, and a game with letters is played by keyboard alone', async () => {
  const page = await visit('#/checkers');
  await press(page, 'New game');
  await select(page, 'Variant', 'International');
  await press(page, 'Start the game');
  await eventually(() => standing(page)).toBe('Your move · International');
  await reload(page);
  await tap(page, 32, 28);
  await eventually(() => listedMoves(page)).toHaveLength(2);
  await press(page, 'Take back');
  await eventually(() => listedMoves(page)).toEqual([]);

  for (const line of ['side both', 'new russian']) await type(page, line);
  await page.keyboard.press('f');
  await eventually(() => announcedText(page)).toContain('Black is at the bottom');
  await page.keyboard.press('f');
  await eventually(() => announcedText(page)).toContain('White is at the bottom');
  await button(page, 'Share').focus();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await eventually(() => announcedText(page)).toContain('Selected. It can go to b4.');
  for (const key of ['ArrowUp', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await eventually(() => listedMoves(page)).toEqual(['a3-b4']);
  await eventually(() => announcedText(page)).toContain('White: a3-b4. Black to move');
  await page.keyboard.press('t');
  await eventually(() => listedMoves(page)).toEqual([]);
});

test('a piece travels by each landing and its captures fade, unless motion is unwanted', async () => {
  const page = await visit('#/checkers', {
    before: () => {
      const { animate } = Element.prototype;
      globalThis.journeys = [];
      Element.prototype.animate = function (frames, options) {
        globalThis.journeys.push(frames.map(({ transform }) => transform.replace(/[^\d,]/g, '')));
        return animate.call(this, frames, options);
      };
    },
  });
  const journeys = () => page.evaluate(() => globalThis.journeys);
  for (const line of ['side both', 'load B:W14,15,22,23:BK10']) await type(page, line);
  await expectPieces(page, 'W14,15,22,23:BK10');
  expect(await journeys()).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await type(page, '10x17x26x19x10');
  await expectPieces(page, 'W:BK10');
  expect(await journeys()).toEqual([['400,500', '600,300', '400,100', '200,300', '400,500']]);
  const delays = await page
    .locator('[data-state="gone"] > svg')
    .evaluateAll((pieces) => pieces.map((piece) => getComputedStyle(piece).transitionDelay));
  expect(new Set(delays).size).toBe(4);
});

test('the top level is stopped and moves at once, and it takes up a turn that a reload cut short', async () => {
  const page = await visit('#/checkers', {
    before: () => {
      // Stop is there for a second only, which a busy machine could let pass.
      const findStop = () => [...document.querySelectorAll('button')].find((one) => one.textContent === 'Stop');
      new MutationObserver(() => findStop()?.click()).observe(document, {
        subtree: true,
        characterData: true,
        childList: true,
      });
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.kind === 'stop') document.title = 'Stopped';
        if (sessionStorage.deaf !== 'yes') postMessage.call(this, request);
      };
    },
  });
  await select(page, 'level', 'Master');
  await tap(page, 11, 15);
  await eventually(() => listedMoves(page)).toHaveLength(2);
  expect(await page.title()).toBe('Stopped');

  await press(page, 'Take back');
  await page.evaluate(() => sessionStorage.setItem('deaf', 'yes'));
  await tap(page, 9, 13);
  await eventually(() => standing(page)).toContain('Thinking');
  await page.evaluate(() => sessionStorage.clear());
  await reload(page);
  await eventually(() => listedMoves(page)).toEqual(['9-13', expect.any(String)]);
});
