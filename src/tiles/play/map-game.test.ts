import { expect, test } from 'vitest';
import { openLayout } from '../notation/read.ts';
import { map, tileset } from '../notation/tiled/files.fixture.ts';
import { MapGame } from './map-game.ts';

test('a board keeps its Tiled map through a resize, loses it with "new", and has it back after "undo"', async () => {
  const open = openLayout(map([[1, 0]]), { files: new Map([['land.tsx', tileset()]]) });
  const game = new MapGame(open);
  const heard: boolean[] = [];
  game.subscribe(() => heard.push(game.tiledMap === open.tiledMap));
  await Promise.all(['size 3x2', 'new', 'place 0 0,0', 'undo', 'undo'].map((line) => game.enter(line)));
  expect(heard).toEqual([true, false, false, false, true]);
});
