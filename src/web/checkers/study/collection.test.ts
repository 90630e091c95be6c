import { expect, test } from 'vitest';
import { parsePdn } from '../../../checkers/index.ts';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { LINK, readGame, STUDY_SAVE } from '../stored.ts';
import {
  countGames,
  findGames,
  formatCollection,
  indexFile,
  isBlank,
  labelAt,
  readAs,
  withGame,
  withoutGame,
} from './collection.ts';
import { restoreFile, restoreLink, restoreWork, storeFile, storeWork } from './stored.ts';
import { Study } from './study.ts';

const TEXT = `% A remark
[Event "Één"][Black "Club A"][White "Club B"][Date "1901.??.??"]
1.11-15 23-19 {as  typed} 0-1[Event "Two"] 1. 11-15 15-11 *

[Event "Same"] 1. 9-13 *

[Event "Same"] 1. 9-13 *

[FEN "W:W21:B1"]`;
const NEW_GAME = readGame('[Site "Here"] 1. 10-14 *');

const open = async () => ({ file: await indexFile('games.pdn', TEXT), changed: new Map() });

test('an unchanged file is saved as it was written', async () => {
  expect(formatCollection(await open())).toBe(`${TEXT}\n`);
});

test.each([0, 1, 2, 3, 4, 5])('changing or adding game %i leaves the text of every other', async (index) => {
  const saved = parsePdn(formatCollection(withGame(await open(), index, NEW_GAME)));
  const others = (results) => results.toSpliced(index, 1).map(({ text }) => text.replace(/\n\*$/, ''));
  expect(saved[index].pdn.tags.Site).toBe('Here');
  expect(others(saved)).toEqual(others(parsePdn(TEXT)));
});

test('games are found by every word, whatever its case and accents, and changed games by their new tags', async () => {
  const collection = withGame(await open(), 3, NEW_GAME);
  const found = ['een', 'B, CLUB 1901', '0-1', 'same', 'here', 'w21', ''].map((words) => findGames(collection, words));
  expect(found).toEqual([[0], [0], [0], [2], [3], [], [0, 1, 2, 3, 4]]);
  expect(labelAt(collection, 0)).toEqual({ title: 'Club A – Club B', details: 'Één · 1901' });
});

test('removing an added game closes the gap', async () => {
  const collection = withoutGame(withGame(withGame(await open(), 5, readGame('9-13')), 6, NEW_GAME), 5);
  expect([countGames(collection), findGames(collection, 'here')]).toEqual([6, [5]]);
});

test('changed games outlive the loss of their file', async () => {
  const study = new Study();
  await restoreWork(study, storeWork({ collection: withGame(await open(), 3, NEW_GAME), index: 3, cursor: [1] }));
  expect([countGames(study.state.collection), study.game.tags.Site]).toEqual([1, 'Here']);
});

test('a damaged file, save or link gives games or an input error', async () => {
  const { file } = await open();
  const work = storeWork({ collection: withGame(await open(), 3, NEW_GAME), index: 3, cursor: [1] });
  const fromJson = (text) => {
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  };
  await fuzzParser(
    async (text) => {
      const collection = { file: await restoreFile({ ...storeFile(file), text }), changed: new Map() };
      for (let index = 0; index < countGames(collection); index++) labelAt(collection, index);
      if (isBlank(collection)) return;
      expect(formatCollection(collection).trimEnd()).toBe(collection.file.text.trimEnd());
    },
    [TEXT],
    150,
  );
  await fuzzParser((text) => restoreWork(new Study(), STUDY_SAVE.read(fromJson(text))), [JSON.stringify(work)]);
  await fuzzParser(
    (text) => {
      const { game, cursor } = restoreLink(LINK.read({ ...fromJson(text), mode: 'study' }));
      new Study().add([game], cursor);
    },
    [JSON.stringify({ pdn: '1. 11-15 (9-13 22-18) 23-19 *', at: '0.0.2' })],
  );
});

test('another variant is taken only for the games that name none', async () => {
  const file = await indexFile('mixed.pdn', '[Variant "Czech"] c3-d4 *\n\n[Event "Plain"] c3-d4 *');
  expect(readAs(file, 'brazilian').entries.map(({ variant }) => variant)).toEqual(['czech', 'brazilian']);
});
