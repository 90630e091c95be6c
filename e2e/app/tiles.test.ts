import { expect } from 'vitest';
import { check, createLayout, parseLayout } from '../../src/tiles/index.ts';
import { jigsaw } from '../samples/jigsaw.ts';
import {
  announcedText,
  button,
  choose,
  consoleText,
  exportAs,
  named,
  pngSize,
  press,
  reach,
  reload,
  shareLink,
  type,
} from './actions.ts';
import { eventually, expectAccessible, isPhone, screenshot, test, visit } from './browser.ts';
import { openThing } from './my-work.ts';
import {
  camera,
  colourAt,
  drag,
  expectColour,
  expectMap,
  map,
  openMap,
  openTab,
  point,
  shownCells,
  shownMap,
  solveBy,
  solving,
  spotsOf,
  spread,
  subtitle,
  tap,
  trayTile,
  verdict,
  visitMap,
} from './tiles.ts';

const AROUND_START = '? ? ? / ? RCr ? / ? ? ?';
/** A city of three tiles with a coat of arms, a road of three and a monastery. */
const VILLAGE = 'C@90 CFc+ C@270 / LR@270 RFr RRR';

function checked(words: string[][], start) {
  const { cells } = parseLayout(words.map((row) => row.join(' ')).join(' / '));
  return check(createLayout({ cells, rules: { start } }));
}

async function setNumber(page, name: string, value: number) {
  await (await reach(named(page, 'spinbutton', name).last())).fill(String(value));
  await page.keyboard.press('Enter');
}

/** Pointing shows all of a city or a road with its points, and the map pans and zooms. */
async function pointAndZoom(page) {
  await openMap(page, VILLAGE);
  const label = () => page.locator('.map-label').innerText();
  const farEnd = () => colourAt(page, [2.1, 0.5]);
  const unlit = await farEnd();
  await point(page, [1, 0]);
  await eventually(label).toMatch(/^8 points\s+Complete city, 3 tiles$/);
  await eventually(farEnd).not.toEqual(unlit);
  await screenshot(page, 'tiles-city');
  await point(page, [0.53, 1]);
  await eventually(label).toMatch(/^3 points\s+Complete road, 3 tiles$/);
  await expectColour(page, [2.04, 1.5], 'gold');
  expect(await farEnd()).toEqual(unlit);
  await openTab(page, 'Check');
  await page.getByRole('button', { name: 'Open monastery of 4 tiles 4 points' }).click();
  await eventually(label).toContain('Open monastery');
  expect(await named(page, 'tabpanel').textContent()).toContain('17 points');

  const edge = () => colourAt(page, [2.5, 1]);
  const seamless = await edge();
  await press(page, 'Outline the tiles');
  await eventually(edge).not.toEqual(seamless);

  const whole = await camera(page);
  const [middle] = await spotsOf(page, [1, 0]);
  if (isPhone(page)) await spread(page, middle);
  else await page.mouse.move(middle.x, middle.y).then(() => page.mouse.wheel(0, -240));
  await eventually(async () => (await camera(page)).cell / whole.cell).toBeGreaterThan(1.6);
  const [after] = await spotsOf(page, [1, 0]);
  expect(Math.hypot(after.x - middle.x, after.y - middle.y)).toBeLessThan(2);
  const near = await camera(page);
  await drag(page, [1, 0], [1.4, 0]);
  await eventually(async () => ((await camera(page)).x - near.x) / near.cell).toBeCloseTo(0.4, 1);
  await press(page, 'Show the whole map');
  await eventually(() => camera(page)).toEqual(whole);
}

test('both challenges are solved in a worker, again for a new seed, and are kept, linked to and saved', async () => {
  const page = await visit('#/tiles');
  await eventually(() => consoleText(page)).toContain('Filled 48 cells');
  expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringMatching(/\/tiles-[^/]+\.js$/));
  const first = await shownCells(page);
  expect(checked(first, [3, 3])).toMatchObject({ status: 'legal', unfilled: 0 });
  expect(pngSize((await exportAs(page, 'PNG')).bytes)).toEqual([840, 840]);
  await screenshot(page, 'tiles');

  await solveBy(page, '9×8 challenge');
  const whole = await shownCells(page);
  await solveBy(page, 'Another');
  const another = await shownCells(page);
  expect(another).not.toEqual(whole);
  expect(another.flat()).toHaveLength(72);
  expect(checked(another, [4, 3])).toMatchObject({ status: 'legal', unfilled: 0 });
  await press(page, 'Undo');
  await eventually(() => shownCells(page)).toEqual(whole);
  await press(page, 'Redo');

  const link = await shareLink(page);
  await type(page, 'remove 0,0');
  await solveBy(page, '7×7 challenge');
  await reload(page);
  expect(await subtitle(page)).toBe('7×7, Carcassonne');
  await openThing(page, 'Carcassonne 9×8');
  await eventually(() => shownCells(page)).toEqual(another.with(0, another[0].with(0, '?')));
  await page.goto(link);
  await eventually(() => shownCells(page)).toEqual(another);
});

test('on a phone, tiles are laid, turned, pinned and removed by hand, the solver fills the rest, and fingers zoom', async () => {
  const page = await visitMap(AROUND_START, { device: 'phone' }, { pins: '000010000' });
  await trayTile(page, 'Cccc+').click();
  await expectColour(page, [1.25, 0.25], 'gold');
  await expectColour(page, [0.25, 1.25], 'other');
  expect(await page.getByRole('group', { name: 'Tile in hand' }).innerText()).toContain('fits 5 cells');
  await expectAccessible(page);
  await screenshot(page, 'tiles-holding');
  await tap(page, [1, 0]);
  await eventually(() => trayTile(page, 'Cccc+').getAttribute('aria-label')).toBe('Cccc+, 0 left');

  // The other way round: first the cell, then one of the tiles that fit it.
  await tap(page, [0, 1]);
  expect(await trayTile(page, 'L').getAttribute('aria-label')).toBe('L, 4 left, does not fit');
  expect(await trayTile(page, 'LR').getAttribute('aria-label')).toBe('LR, 2 left, fits');
  await trayTile(page, 'LR').click();
  await expectMap(page, '? Cccc+ ? / LR@270 RCr ? / ? ? ?');

  await press(page, 'Turn');
  await eventually(() => verdict(page)).toBe('1 fault');
  await expectColour(page, [1.5, 1.0375], 'red');
  await page.locator('.map-verdict').click();
  await page.getByRole('list', { name: 'Faults' }).getByText('LR at 0,1 meets the road edge of RCr at 1,1').click();
  await expectAccessible(page);
  await screenshot(page, 'tiles-fault');
  await press(page, 'Remove');
  await eventually(() => verdict(page)).toBe('No faults');

  await press(page, 'Cut holes');
  await drag(page, [0, 2], [2, 2]);
  await tap(page, [1, 2]);
  await expectColour(page, [0.5, 2.5], 'clear');
  expect(await solveBy(page, 'Fill')).toContain('Filled 5 cells');
  expect(await shownMap(page)).toMatch(/^[^?]+ Cccc\+ [^?]+ RCr [^?]+ \/ \. [^? ]+ \.$/);

  await press(page, 'Select an area');
  await drag(page, [0, 0], [0, 1]);
  await press(page, 'Pin');
  await drag(page, [0, 0], [2, 1]);
  const before = await shownCells(page);
  const answer = await solveBy(page, 'Refill');
  const isSame = String(await shownCells(page)) === String(before);
  expect(answer).toContain(isSame ? 'Nothing changed' : 'Filled 2 cells');
  await press(page, 'Erase tiles');
  await drag(page, [1, 0], [1, 1]);
  await press(page, 'Clear');
  await expectMap(page, `${before[0][0]} ? ? / ${before[1][0]} ? ? / . ? .`);

  await press(page, 'Move the map');
  await pointAndZoom(page);
});

test('the rules are set from the panel, and "impossible" has its reason and its cells', async () => {
  const page = await visitMap('? RRR ? / Cccc+ ? C@270 / ? RRRR ?');
  expect(await solveBy(page, 'Fill')).toMatch(/^Impossible\..*1,1/);
  await expectColour(page, [1.5, 1.0375], 'red');
  await press(page, 'Show me where');
  await expectColour(page, [1.5, 1], 'gold');
  await screenshot(page, 'tiles-impossible');

  await press(page, 'New');
  await expectAccessible(page);
  await press(page, 'Start empty');
  await openTab(page, 'Rules');
  await setNumber(page, 'Width', 10);
  await setNumber(page, 'Height', 8);
  expect(await solveBy(page, 'Fill')).toMatch(/^Impossible\..*72/);
  await expectAccessible(page);
  await screenshot(page, 'tiles-rules');
  await press(page, 'Use 2 boxes');
  await setNumber(page, 'Width', 4);
  await setNumber(page, 'Height', 3);
  await press(page, 'Same tile');
  await page.getByRole('checkbox', { name: 'Start from RCr' }).check();
  await page.getByLabel('Border').selectOption({ label: 'All field' });
  await press(page, 'Increase Open edges');
  await page.getByLabel('Connected').selectOption({ label: 'One road' });
  await page.getByLabel('Must all be used').selectOption({ label: 'RRRR' });
  await page.getByLabel('Must all be used').selectOption({ label: 'Every arms tile' });
  await page.getByRole('group', { name: 'Required' }).getByText('arms').click();
  expect(await solveBy(page, 'Fill')).toContain('Filled 11 cells');
  const saved = String((await exportAs(page, 'JSON')).bytes);
  const { rules } = JSON.parse(saved);
  expect(rules).toEqual({
    copies: 2,
    start: [1, 1],
    apart: ['monastery', 'arms'],
    border: 'F',
    openEdges: 1,
    connected: 'R',
    require: ['RRRR'],
  });
  expect(check(parseLayout(saved))).toMatchObject({ status: 'legal', unfilled: 0 });

  await type(page, 'require none');
  await press(page, 'New');
  await choose(page, 'Island');
  await choose(page, '7×7');
  await page.getByRole('dialog').getByRole('spinbutton', { name: 'Boxes' }).fill('3');
  await screenshot(page, 'tiles-new');
  await press(page, 'Start empty');
  const island = await shownCells(page);
  expect([island[3][3], island.flat().includes('.')]).toEqual(['RCr', true]);
  await eventually(() => named(page, 'spinbutton', 'Boxes').inputValue()).toBe('3');
  await type(page, 'rotate 3,3');
  await openTab(page, 'Check');
  await eventually(() => named(page, 'tabpanel').textContent()).toMatch(/cells are still empty.*start tile is not/);
});

test('a map is made by keyboard alone, a screen reader hears each step, and a long search can be stopped', async () => {
  const page = await visitMap(AROUND_START);
  const heard = (text: string) => eventually(() => announcedText(page)).toContain(text);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const trayFocus = page.locator('.tray-tile:focus');
  await map(page).focus();
  await keys('Tab', 'Enter');
  await trayFocus.waitFor();
  await openTab(page, 'Rules');
  await keys('t');
  await trayFocus.waitFor();
  await keys('ArrowDown', 'ArrowUp', 'End', 'ArrowLeft', 'Enter');
  await heard('Cell 0,1: empty. Rr fits.');
  await keys('n', 'r', 'Enter');
  await heard('Cell 2,1: Rr@90, pinned. North road, east field, south field, west road.');
  await keys('Enter');
  await heard('Open road, 2 tiles, 2 points.');
  await keys('p', 'ArrowDown', 'h');
  await heard('Cell 2,2: a hole.');
  await keys('ArrowLeft', 'Shift+ArrowLeft');
  await heard('2×1 cells: 0,2 to 1,2.');
  await keys('h', 'Escape');
  await expectMap(page, '? ? ? / ? RCr Rr@90 / . . .');
  expect(await solving(page, () => keys('f'))).toContain('Filled 4 cells');
  await map(page).focus();
  await keys('ArrowUp', 'Delete', 'Control+z', '+');
  expect((await shownCells(page))[1][1]).toBe('RCr');
  expect(await button(page, 'Zoom out').isDisabled()).toBe(false);

  const cells = Array(12).fill(Array(12).fill('?').join(' ')).join(' / ');
  await openMap(page, cells, { set: jigsaw() });
  const answer = await solving(page, async () => {
    await press(page, 'Fill');
    await page.getByRole('progressbar', { name: /^\d\d? cells to settle/ }).waitFor();
    await page.getByRole('textbox', { name: 'Find a tile' }).fill('p143');
    await eventually(() => page.locator('.tray-tile').count()).toBe(1);
    await press(page, 'Stop');
  });
  expect(answer).toContain('Stopped');
  await expectMap(page, cells);
});

test('a mouse drags tiles from the tray, turns them with a right click, lays several with Shift, and zooms', async () => {
  const page = await visitMap('? ? ? ? ?');
  const [box, [first, third, fifth]] = [await map(page).boundingBox(), await spotsOf(page, [0, 0], [2, 0], [4, 0])];
  await trayTile(page, 'C').dragTo(map(page), { targetPosition: { x: first.x - box.x, y: first.y - box.y }, steps: 3 });
  await page.getByRole('group', { name: 'Selection' }).waitFor();
  await page.mouse.click(first.x, first.y, { button: 'right' });
  await trayTile(page, 'LR').click();
  await page.keyboard.down('Shift');
  for (const { x, y } of [third, fifth]) await page.mouse.click(x, y);
  await page.keyboard.up('Shift');
  await expectMap(page, 'C@90 ? LR ? LR');
  await page.keyboard.press('Escape');
  await pointAndZoom(page);
});
