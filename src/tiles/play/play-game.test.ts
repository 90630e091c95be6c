import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { learnSample } from '../notation/sample.ts';
import { findFaults } from '../rules/check.ts';
import { createLayout } from '../rules/create-layout.ts';
import { baseSet } from '../rules/tile-set.ts';
import { grid, isLegal, setOf } from '../solver/problems.fixture.ts';
import { solve } from '../solver/solver.ts';
import { PlayGame } from './play-game.ts';

async function play(game, ...lines) {
  const replies = await Promise.all(lines.map((line) => game.enter(line)));
  return replies.at(-1).messages.join('\n');
}

const stored = (game) => JSON.parse(JSON.stringify(game.state));
const cellAt = (game, x, y) => game.state.layout.cells[y][x];
const tileCount = (game) => game.state.layout.cells.flat().filter((cell) => cell?.tile).length;

test('a new game has the start tile, pinned and out of the box', () => {
  const { layout, pinned, left } = new PlayGame().state;
  expect([layout.cells[3][3], pinned]).toEqual([{ tile: 'RCr', rotation: 0 }, [[3, 3]]]);
  expect(left).toContainEqual({ tile: 'RCr', count: 3 });
});

test.each(['place C 3,2', 'PLACE c at 3, 2', 'put 3,2 C', 'place C 3 2', 'place C 3,2 180', 'place "C"@-180 3,2'])(
  '%s lays a tile that fits',
  async (line) => {
    const game = new PlayGame();
    expect(await play(game, line)).toBe('');
    expect(cellAt(game, 3, 2)).toEqual({ tile: 'C', rotation: 180 });
  },
);

test('a misfit is laid and reported, and turning it mends it', async () => {
  const game = new PlayGame();
  expect(await play(game, 'place C@90 3,2')).toMatch(/field edge of C at 3,2 meets the city edge of RCr/);
  expect(game.state.faults).toHaveLength(1);
  await play(game, 'rotate 3,2');
  expect(game.state.faults).toEqual([]);
});

test('the held tile fits exactly where laying it makes no fault', async () => {
  const game = new PlayGame({ seed: 3 });
  await play(game, 'copies 2', 'border F', 'fill', 'remove 0,0-2,2 5,5 6,3');
  for (const tile of ['CRr', 'LR', 'Cc+', 'Rr']) {
    await play(game, `hold ${tile}`);
    const { layout, fits } = game.state;
    const expected = layout.cells.flatMap((row, y) =>
      row.flatMap((cell, x) => {
        const laid = (rotation) => ({ ...layout, cells: layout.cells.with(y, row.with(x, { tile, rotation })) });
        const rotations = [0, 90, 180, 270].filter((turn) => cell === '?' && findFaults(laid(turn)).length === 0);
        return rotations.length > 0 ? [{ cell: [x, y], rotations }] : [];
      }),
    );
    expect(fits).toEqual(expected);
  }
  expect(game.state.fits).not.toEqual([]);
});

test('the held tile is turned and laid, and a cell lists what fits it', async () => {
  const game = new PlayGame();
  await play(game, 'hold LR', 'rotate', 'place 0,0');
  expect(cellAt(game, 0, 0)).toEqual({ tile: 'LR', rotation: 90 });
  expect(await play(game, 'where 3,2')).toMatch(/takes C@180 .*Cccc\+@0/);
});

test('pins and holes outlast every way of filling', async () => {
  const game = new PlayGame({ seed: 1 });
  await play(game, 'place Cccc+ 0,0', 'hole 5,5-6,6', 'fill');
  const first = game.state;
  await play(game, 'pin 6,0', 'another');
  expect(isLegal(game.state.layout)).toBe(true);
  expect(game.state.layout.cells).not.toEqual(first.layout.cells);
  expect([cellAt(game, 0, 0).tile, cellAt(game, 6, 0), cellAt(game, 5, 6)]).toEqual([
    'Cccc+',
    first.layout.cells[0][6],
    null,
  ]);
  const before = game.state.layout.cells;
  await play(game, 'refill 0,0-6,2');
  expect(game.state.layout.cells.slice(3)).toEqual(before.slice(3));
  expect(game.state.layout.cells).not.toEqual(before);
  await play(game, 'clear');
  expect(tileCount(game)).toBe(3);
  expect(await play(game, 'refill 0,5-1,6')).toMatch(/^Filled 4 cells/);
  expect(tileCount(game)).toBe(7);
});

test('impossible comes with its cells, and leaves the board alone', async () => {
  const game = new PlayGame({ layout: grid('Cccc+ ? C@270 / ? ? ?', { border: null }) });
  await play(game, 'border F');
  expect(await play(game, 'fill')).toMatch(/^Impossible/);
  expect(game.state.impossible.cells).toContainEqual([0, 0]);
  expect(tileCount(game)).toBe(2);
  await play(game, 'undo');
  expect(game.state.impossible).toBeNull();
});

test('a challenge is one step, and a state restores the game', async () => {
  const game = new PlayGame({ seed: 5 });
  await play(game, 'challenge 9x8 7');
  expect([tileCount(game), game.state.seed, isLegal(game.state.layout)]).toEqual([72, 7, true]);
  const restored = new PlayGame(stored(game));
  expect(restored.state).toEqual({ ...game.state, canUndo: false });
  await play(game, 'undo');
  expect([game.state.layout.width, game.state.canUndo, game.state.canRedo]).toEqual([7, false, true]);
  await play(game, 'redo');
  expect(game.state.layout).toEqual(restored.state.layout);
});

test('a stored state is restored with its hand, with or without a version, and plays on with the given solver', async () => {
  const game = new PlayGame({ seed: 5 });
  await play(game, 'place C 3,2', 'hold LR@90');
  const { version, ...unversioned } = stored(game);
  const solver = { solve: async (_, { seconds }) => ({ status: 'impossible', reason: `${seconds} s`, cells: [] }) };
  const restored = PlayGame.restore(unversioned, { solver, seconds: 3 });
  expect([version, restored.state]).toEqual([1, { ...game.state, canUndo: false }]);
  expect(restored.state.layout.set).toBe(baseSet);
  expect(await play(restored, 'fill')).toBe('Impossible. 3 s');
  expect(() => PlayGame.restore({ ...unversioned, version: 9 })).toThrow(/newer/);
});

test('a set made in code is restored as it was', () => {
  const game = new PlayGame();
  const image = { file: '../a.png', crop: { x: 0, y: 0, width: 8, height: 8 } };
  game.loadSet(setOf({ ' Odd ': ['cfcf', { joins: ['NS'], tags: ['Arms'], weight: 0.5, image }] }));
  expect(PlayGame.restore(stored(game)).state.layout).toEqual(game.state.layout);
});

test('damage to any part of a state is refused as bad input, or leaves a game that plays', async () => {
  const game = new PlayGame({ layout: grid('C ? / ? .'), seed: 1 });
  await play(game, 'hold L');
  const pathsIn = (value, path = []) => [
    path,
    ...Object.entries(typeof value === 'object' ? (value ?? {}) : {})
      .slice(0, Array.isArray(value) ? 2 : undefined)
      .flatMap(([key, part]) => pathsIn(part, [...path, key])),
  ];
  let refused = 0;
  for (const path of pathsIn({ state: stored(game) }).slice(1)) {
    for (const wrong of [undefined, null, -1, 1e9, 'x', [], [[]], {}]) {
      const damaged = { state: stored(game) };
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = wrong;
      try {
        await play(PlayGame.restore(damaged.state, { seconds: 0.01 }), 'check', 'place 1,0', 'fill');
      } catch (error) {
        expect(error, path.join('.')).toBeInstanceOf(InputError);
        refused++;
      }
    }
  }
  expect(refused).toBeGreaterThan(200);
});

test('every rule can be set, and the start tile follows its rule', async () => {
  const game = new PlayGame();
  await play(
    game,
    'size 9x8',
    'copies 2',
    'apart Same, ARMS',
    'border f',
    'open-edges 3',
    'connected r',
    'require monastery',
  );
  expect(await play(game, 'rules')).toBe(
    'size 9x8, copies 2, start 4,3, apart same,arms, border F, open-edges 3, connected R, require monastery',
  );
  await play(game, 'start 1,1');
  expect([cellAt(game, 4, 3), cellAt(game, 1, 1).tile]).toEqual(['?', 'RCr']);
  await play(game, 'size 8x8', 'fill');
  expect(isLegal(game.state.layout)).toBe(true);
  await play(game, 'remove 3,3');
  expect(game.state.layout.rules.start).toBeNull();
});

test.each(['rotate 3,3', 'remove 2,2-4,4', 'hole 3,3', 'place C 3,3', 'unpin 3,3'])(
  "%s says that it lifts the start tile's rule, and how to restore it",
  async (line) => {
    const game = new PlayGame();
    expect(await play(game, line)).toMatch(/lifts the rule that the start tile lies at 3,3.*"start 3,3"/);
    expect(game.state.layout.rules.start).toBeNull();
    await play(game, 'start 3,3');
    expect([game.state.layout.rules.start, cellAt(game, 3, 3)]).toEqual([[3, 3], { tile: 'RCr', rotation: 0 }]);
  },
);

test('the start tile is unpinned only when it is named alone', async () => {
  const game = new PlayGame();
  expect(await play(game, 'place C 3,2', 'unpin all')).toContain('The start tile stays pinned');
  expect(game.state.pinned).toEqual([[3, 3]]);
  await play(game, 'unpin 3,3');
  expect([game.state.pinned, cellAt(game, 3, 3).tile]).toEqual([[], 'RCr']);
});

test('a refill counts the tiles that changed, and is no step if none did', async () => {
  const set = setOf({ a: ['ffff'], b: ['ffff'] });
  const row = (...tiles) => createLayout({ set, cells: [tiles.map((tile) => ({ tile, rotation: 0 }))] });
  const refill = async (layout) => {
    const solver = { solve: async () => ({ status: 'solved', layout }) };
    const game = new PlayGame({ layout: row('a', 'a', 'a'), solver });
    return [await play(game, 'refill all'), game.state.canUndo];
  };
  expect(await refill(row('a', 'a', 'a'))).toEqual([expect.stringMatching(/^Nothing changed/), false]);
  expect(await refill(row('a', 'b', 'a'))).toEqual([expect.stringMatching(/^Filled 3 .* 1 of them changed/), true]);
  expect(await refill(row('b', 'b', 'b'))).toEqual([expect.stringMatching(/^Filled 3 cells with seed \d+\.$/), true]);
});

test('another set can be loaded, and undone', async () => {
  const game = new PlayGame();
  await play(game, 'hold C');
  game.loadSet(setOf({ 'deep water': ['wwww', { rotate: false }] }));
  expect(game.state.held).toBeNull();
  expect(await play(game, 'place "deep water"@90 0,0')).toMatch(/may not be turned/);
  await play(game, 'place deep water 0,0');
  expect(tileCount(game)).toBe(1);
  await play(game, 'undo', 'undo');
  expect(game.state.layout.set.name).toBe('base');
});

test('a fill shows its progress, and stops on a signal', async () => {
  const game = new PlayGame({ seed: 1 });
  await play(game, 'size 120x120', 'copies 200');
  const controller = new AbortController();
  game.subscribe(({ progress }) => progress && controller.abort());
  expect((await game.enter('fill', { signal: controller.signal })).messages[0]).toMatch(/^Stopped/);
  expect([game.state.progress, tileCount(game)]).toEqual([null, 1]);
});

test.each([
  ['dance', /no command "dance"/],
  ['place', /Write "place \[TILE\] CELL"/],
  ['place Zzz 1,1', /no tile "Zzz"/],
  ['place C 9,1', /off the board/],
  ['place 1,1', /No tile is in your hand/],
  ['rotate 3,3 45', /not a rotation/],
  ['remove 0,0', /Nothing changed/],
  ['size 600x600', /500x500/],
  ['border Q', /no tile has an edge "Q"/i],
  ['undo', /nothing to undo/],
  ['U', /nothing to undo/],
])('%s is answered and changes nothing', async (line, message) => {
  const game = new PlayGame();
  expect(await play(game, line)).toMatch(message);
  expect(game.state.canUndo).toBe(false);
});

test('no line breaks the game', async () => {
  const verbs =
    'place rotate remove pin unpin hole unhole clear hold where fill another refill challenge new size copies start apart border open-edges connected require undo redo check __proto__';
  const nouns = '1,1 0,0-2,1 2,0 9,9 2 90 -90 3x2 0 all none middle C RCr@90 L@? "C" " F R arms same , - @ constructor';
  const [verb, noun] = [verbs, nouns].map((words) => fc.constantFrom(...words.split(' ')));
  const line = fc.tuple(verb, fc.array(noun, { maxLength: 2 })).map((parts) => parts.flat().join(' '));
  const staysWhole = fc.asyncProperty(fc.array(line, { minLength: 12, maxLength: 12 }), async (lines) => {
    const game = new PlayGame({ layout: grid('? ? ? / ? ? ?'), seed: 1, seconds: 0.01 });
    await play(game, ...lines);
    expect(new PlayGame(game.state).state.pinned).toEqual(game.state.pinned);
    const unkept = { impossible: null, canUndo: false, canRedo: false };
    expect(PlayGame.restore(stored(game)).state).toEqual({ ...game.state, ...unkept });
  });
  await fc.assert(staysWhole, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
});

test('borders by side, wrapping and paths are set, kept by a stored state, and dropped off a cropped board', async () => {
  const game = new PlayGame({ size: '5x4', seed: 1 });
  await play(game, 'border north=city, south=F', 'wrap x', 'path R:0,1:4,2 F:0,3:1,3', 'fill');
  expect([game.state.faults, game.state.layout.cells.flat().includes('?')]).toEqual([[], false]);
  const restored = PlayGame.restore(JSON.parse(JSON.stringify(game.state)));
  expect(restored.state.version).toBe(2);
  expect(await play(restored, 'rules')).toMatch(
    'border north=C,south=F, open-edges 0, wrap x, path R:0,1:4,2 F:0,3:1,3,',
  );
  expect(await play(restored, 'size 3x4')).toMatch('path F:0,3:1,3.');
  expect(await play(restored, 'border east=F')).toMatch(/east side wraps/);
  await play(restored, 'border F', 'wrap none', 'path none');
  expect(restored.state.version).toBe(1);
});

test('a puzzle is counted, and stays the puzzle once it is filled', async () => {
  const tiles = ['abbb', 'accc', 'dddd'].map((edges) => ({ name: edges, edges: [...edges], rotate: false }));
  const set = { tiles: [...tiles, { name: 'end', edges: [...'eeae'], rotate: false }] };
  const layout = createLayout({ set, cells: [[{ tile: 'end', rotation: 0 }], ['?']] });
  // Release 1's solvers have only this method.
  const game = new PlayGame({ layout, solver: { solve } });
  expect(await play(game, 'unique')).toMatch(/more than one solution.*\nTwo of them differ at 0,1$/);
  expect(await play(game, 'fill', 'count')).toBe('The cell can be filled in 2 ways.');
  const first = cellAt(game, 0, 1).tile;
  expect(await play(game, 'next')).toBe('This is another solution. It differs in 1 cell.');
  expect([first, cellAt(game, 0, 1).tile].sort()).toEqual(['abbb', 'accc']);
  expect(game.state.solutions).toEqual({ cells: 1, count: 2, exact: true });

  await play(game, 'clear', 'border south=c');
  expect(game.state.solutions).toBeUndefined();
  expect(await play(game, 'fill', 'next')).toMatch(/^There is only one solution/);
  expect(await play(game, 'pin all', 'unique')).toMatch(/^Every tile is pinned/);
  expect(await play(game, 'remove 0,1', 'border south=d', 'count')).toMatch(/^There is no solution.*\nNo tile fits/);
});

test('a side that wraps loses its border, and a label may have a comma', async () => {
  const set = { tiles: [{ name: 'dune', edges: Array(4).fill('sand, dry') }] };
  const game = new PlayGame({ layout: createLayout({ set, size: 3 }) });
  await play(game, 'border north="sand, dry",west="sand, dry"', 'path "sand, dry":0,0:2,2 "sand, dry":1,0:1,2');
  expect(await play(game, 'wrap x')).toBe('Now: border north="sand, dry", wrap x.');
  expect(game.state.layout.rules.paths.map(({ label }) => label)).toEqual(['sand, dry', 'sand, dry']);
});

test('a change to the sample makes the map again in one step, and is kept even if no map can be made', async () => {
  const [black, white, red] = ['#000000', '#ffffff', '#ff0000'];
  const set = learnSample(
    [0, 1, 2].map(() => [black, white, black]),
    { pattern: 2 },
  );
  const game = new PlayGame({ layout: createLayout({ set, size: '4x3' }) });
  const row = (y) => game.state.layout.cells[y].map((cell) => cell.tile ?? cell);
  await play(game, `paint ${white} 0,0`);
  expect([row(2), game.state.pinned]).toEqual([[white, black, white, black], [[0, 0]]]);
  expect(await play(game, `sample paint ${red} 0,0-0,2 2,0-2,2`)).toMatch(/^Filled 11 cells/);
  expect(row(2)).toEqual([white, red, white, red]);
  expect(await play(game, 'sample pattern 4')).toMatch(/has no square of 4x4/);

  expect(await play(game, 'sample pattern 3')).toMatch(/^Impossible/);
  expect([row(0), game.state.layout.set.sample.pattern]).toEqual([[white, '?', '?', '?'], 3]);
  expect(await play(game, 'sample size 4x3', 'sample paint #FFFFFF 3,0-3,2')).toMatch(/^Filled/);
  await play(game, ...Array(4).fill('undo'));
  expect([game.state.layout.set, row(1)]).toEqual([set, [white, black, white, black]]);
});

test('where a set has the label "none", a rule takes it as the option does, and "any" lifts the rule', async () => {
  const game = new PlayGame({ layout: grid('?', {}, { tiles: [{ name: 'blank', edges: Array(4).fill('none') }] }) });
  for (const rule of ['border', 'connected']) {
    expect(await play(game, `${rule} none`)).toBe(`Now: ${rule} none.`);
    expect(game.state.layout.rules[rule]).toBe('none');
    expect(await play(game, `${rule} any`)).toBe(`Now: ${rule} any.`);
    expect(game.state.layout.rules[rule]).toBeNull();
  }
});
