// Tabs are stores that share a database and a journal; a thing is a note with pictures.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { Observable } from '../../../core/observable.ts';
import { storedFormat } from '../../../core/stored.ts';
import { parseSave } from '../../common/formats.ts';
import { addBackup, formatBackup, parseBackup } from './backup.ts';
import { memoryDatabase } from './database.ts';
import { fingerprint } from './entries.ts';
import { defineKind } from './kind.ts';
import { OpenWork } from './open-work.ts';
import { migrate } from './release-1.ts';
import { WorkStore } from './store.ts';

const note = (text = '', pictures = [], place = 0) => new Observable({ text, pictures, place });
const format = storedFormat({
  name: 'note',
  version: 1,
  schema: v.object({ text: v.string(), pictures: v.optional(v.array(v.string()), []), place: v.optional(v.number()) }),
});
const NOTE = defineKind({
  game: 'notes',
  kind: 'note',
  format,
  fresh: note,
  store: ({ value }, attach) => ({ ...value, pictures: value.pictures.map(attach) }),
  restore: ({ text, pictures, place }, attachments) =>
    note(
      text,
      pictures.map((key) => attachments[key]),
      place,
    ),
  edits: ({ value }) => [value.text, value.pictures],
  view: ({ value }) => [value.place],
  name: ({ value }) => value.text,
  release1: {
    pictures: (text) => note('', JSON.parse(text)),
    note: (text, before) => note(parseSave(text, format).text, before.value.pictures),
  },
});

const settle = () => new Promise((resolve) => setImmediate(resolve));

function createBrowser() {
  const disk = memoryDatabase();
  const journal = new Map();
  const stores = [];
  /** `failure` is asked after each writing task, and what it gives undoes the task. */
  const browser = {
    journal,
    failure: () => undefined,
    rows: (table) => disk.transact('readonly', (all) => all.all(table)),
  };

  async function openTab() {
    const tab = { mayFollow: true, isClosed: false, copies: 0 };
    const transact = (mode, task) =>
      tab.isClosed
        ? new Promise(() => undefined)
        : disk.transact(mode, async (tables) => {
            const result = await task(tables);
            const failure = mode === 'readwrite' && browser.failure();
            if (failure) throw failure;
            return result;
          });
    const store = new WorkStore({
      database: Promise.resolve({ isLasting: true, transact }),
      journal: {
        read: () => [...journal.values()],
        write: (writer, text) => (text ? journal.set(writer, text) : journal.delete(writer)),
      },
      onChange: (ids) => stores.filter((other) => other !== store).map((other) => other.refresh(ids)),
    });
    stores.push(store);
    await store.refresh();
    await store.recover();
    const work = new OpenWork(NOTE, store, {
      remember: () => undefined,
      mayFollow: () => tab.mayFollow,
      onCopy: () => tab.copies++,
      onDamage: (_, error) => expect.unreachable(String(error)),
    });
    store.entries.subscribe(() => work.follow());
    if (store.entries.value[0]) await work.open(store.entries.value[0].id);
    const type = (changes) => Object.assign(work.shown.value.value, { value: { ...shown(), ...changes } });
    const shown = () => work.shown.value.value.value;
    return Object.assign(tab, {
      store,
      work,
      type,
      shown,
      names: () => store.entries.value.map(({ name }) => name).sort(),
      edit: (changes) => type(changes) && work.flush().then(settle),
      add: (...args) => work.add(...args) ?? settle(),
      /** The page goes before the database has heard of it. */
      close() {
        tab.isClosed = true;
        work.close();
        store.journalPending();
      },
    });
  }
  return Object.assign(browser, { openTab });
}

const FULL = new DOMException('No room.', 'QuotaExceededError');

describe('one tab', () => {
  test('looking adds nothing, nor does the page’s own setting up, and the first edit adds one thing', async () => {
    const tab = await createBrowser().openTab();
    await tab.edit({ place: 3 });
    await tab.work.setUp(() => tab.edit({ text: 'sample' }));
    expect(tab.names()).toEqual([]);
    await tab.edit({ text: 'a' });
    await tab.edit({ text: 'ab' });
    expect(tab.names()).toEqual(['ab']);
  });

  test('a command that starts another thing leaves the one before it whole, and one that fails adds nothing', async () => {
    const tab = await createBrowser().openTab();
    tab.type({ text: 'a' });
    await tab.work.startAnother(async () => undefined);
    tab.type({ text: 'ab' });
    await tab.work.startAnother(() => tab.edit({ text: 'new' }));
    await tab.edit({ text: 'newer' });
    expect(tab.names()).toEqual(['ab', 'newer']);
  });

  test('a thing that is added counts as later than the edit that was written just before it', async () => {
    const tab = await createBrowser().openTab();
    for (let round = 0; round < 20; round++) {
      tab.type({ text: `edited ${round}` });
      await tab.add(note('added'));
      expect(tab.store.entries.value[0].name).toBe('added');
    }
  });

  test('a link leaves unsaved work whole, and finds its own entry again until that is edited', async () => {
    const tab = await createBrowser().openTab();
    tab.type({ text: 'mine' });
    for (let time = 0; time < 2; time++) await tab.add(note('theirs'), { source: 'link' });
    expect(tab.names()).toEqual(['mine', 'theirs']);
    tab.type({ text: 'theirs, edited' });
    await tab.add(note('theirs'), { source: 'link' });
    expect(tab.names()).toEqual(['mine', 'theirs', 'theirs, edited']);
  });

  test('a given name outlasts edits, and a copy goes its own way', async () => {
    const browser = createBrowser();
    const tab = await browser.openTab();
    await tab.edit({ text: 'a' });
    const { id } = tab.work.shown.value;
    await tab.store.rename(id, 'Plan');
    const copy = await tab.store.copy(id);
    await tab.edit({ text: 'b' });
    expect(tab.names()).toEqual(['Plan', 'Plan (copy)']);
    await tab.work.open(copy);
    expect(tab.shown().text).toBe('a');
  });

  test('a picture is stored once and for as long as anything uses it, and undoing a deletion brings it back', async () => {
    const browser = createBrowser();
    const tab = await browser.openTab();
    await tab.add(note('one', ['shared', 'own']));
    const first = tab.work.shown.value.id;
    await tab.add(note('two', ['shared']));
    expect(await browser.rows('attachments')).toEqual(['shared', 'own']);
    const undo = await tab.store.remove(first);
    expect(await browser.rows('attachments')).toEqual(['shared']);
    await tab.edit({ pictures: [] });
    expect(await browser.rows('attachments')).toEqual([]);
    await undo();
    await tab.work.open(first);
    expect(tab.shown().pictures).toEqual(['shared', 'own']);
  });

  test('deleting the open thing clears the page, and undoing that brings it back', async () => {
    const tab = await createBrowser().openTab();
    await tab.edit({ text: 'a' });
    const undo = await tab.store.remove(tab.work.shown.value.id);
    expect([tab.shown().text, tab.names()]).toEqual(['', []]);
    await undo().then(settle);
    expect(tab.shown().text).toBe('a');
  });

  test('the last edit of a closed tab is finished once, however often its journal is read', async () => {
    const browser = createBrowser();
    const closing = await browser.openTab();
    await closing.edit({ text: 'a', pictures: ['old'] });
    closing.type({ text: 'last', pictures: ['old', 'new'] });
    closing.close();
    const [left] = browser.journal;
    const [next] = await Promise.all([browser.openTab(), browser.openTab()]);
    expect(next.shown()).toMatchObject({ text: 'last', pictures: ['old', 'new'] });
    expect(browser.journal.size).toBe(0);
    await next.edit({ text: 'later' });
    browser.journal.set(...left).set('junk', '{"id":');
    expect((await browser.openTab()).names()).toEqual(['later']);
  });

  test('what there is no room for stays in the list, can be downloaded, and is stored once room is made', async () => {
    const browser = createBrowser();
    const tab = await browser.openTab();
    await tab.add(note('old'));
    const old = tab.work.shown.value.id;
    browser.failure = () => FULL;
    await tab.add(note('first', ['picture']));
    await tab.add(note('second'));
    expect(tab.store.trouble.value).toBe('full');
    expect(tab.store.entries.value.filter(({ isUnsaved }) => isUnsaved)).toHaveLength(2);
    expect(parseBackup(await formatBackup(tab.store))).toHaveLength(3);
    browser.failure = () => undefined;
    await tab.store.remove(old);
    expect(tab.store.trouble.value).toBeUndefined();
    expect((await browser.openTab()).names()).toEqual(['first', 'second']);
    expect(await browser.rows('attachments')).toEqual(['picture']);
  });
});

describe('two tabs on one thing', () => {
  async function openTwo() {
    const browser = createBrowser();
    const first = await browser.openTab();
    await first.edit({ text: 'a' });
    return [first, await browser.openTab(), browser];
  }

  test('stay in step', async () => {
    const [first, second] = await openTwo();
    await first.edit({ text: 'ab' });
    await second.edit({ text: `${second.shown().text}c` });
    expect([first.shown().text, first.names(), first.copies + second.copies]).toEqual(['abc', ['abc'], 0]);
  });

  test('looking around in one that is behind overwrites nothing', async () => {
    const [first, second, browser] = await openTwo();
    second.mayFollow = false;
    await first.edit({ text: 'comment', place: 1 });
    await second.edit({ place: 9 });
    expect((await browser.openTab()).shown()).toMatchObject({ text: 'comment', place: 1 });
    expect(second.names()).toEqual(['comment']);
  });

  test('an edit in one that is behind becomes one copy, and it is told', async () => {
    const [first, second] = await openTwo();
    second.mayFollow = false;
    await first.edit({ text: 'left' });
    await Promise.all([second.edit({ text: 'right' }), second.edit({ text: 'right again' })]);
    await second.edit({ text: 'right at last' });
    expect([first.names(), first.copies, second.copies]).toEqual([['left', 'left (copy)'], 0, 1]);
    expect(first.shown().text).toBe('left');
    await first.work.open(second.work.shown.value.id);
    expect(first.shown().text).toBe('right at last');
  });
});

describe('the file of all work', () => {
  async function sampleFile() {
    const tab = await createBrowser().openTab();
    await tab.add(note('one', ['picture']), { name: 'First' });
    await tab.add(note('two', ['picture']));
    return formatBackup(tab.store);
  }

  test('adds to another browser’s things, and only once', async () => {
    const file = await sampleFile();
    const tab = await createBrowser().openTab();
    await tab.add(note('mine'), { name: 'First' });
    expect(await addBackup(tab.store, parseBackup(file))).toBe(2);
    expect(await addBackup(tab.store, parseBackup(file))).toBe(0);
    expect(tab.names()).toEqual(['First', 'First', 'two']);
    await tab.work.open(tab.store.entries.value.find(({ name }) => name === 'two').id);
    expect(tab.shown().pictures).toEqual(['picture']);
  });

  test('is refused when it is damaged, newer or something else, and names no other host', async () => {
    const file = await sampleFile();
    expect(() => parseBackup(file.slice(0, -9))).toThrow('damaged or cut short');
    expect(() => parseBackup(file.replace('"picture"', '"other"'))).toThrow('damaged or cut short');
    expect(() => parseBackup(file.replace('"version": 1', '"version": 2'))).toThrow('newer version');
    expect(() => parseBackup('{"cells":[]}')).toThrow('not a file that');
    expect(parseBackup(file.replace('"save"', '"thumbnail": "/a.png", "save"'))[0].thumbnail).toBeUndefined();
    await fuzzParser(parseBackup, [file]);
  });
});

describe('release 1’s saves', () => {
  const SAVES = { pictures: '["picture"]', note: '{"version":1,"data":{"text":"old"}}' };
  const run = (tab, saves, remove = (key) => saves.delete(key)) =>
    migrate(tab.store, [NOTE], { texts: new Map(saves), remove });

  test('become one thing when two tabs take them at once', async () => {
    const browser = createBrowser();
    const saves = new Map(Object.entries(SAVES));
    await Promise.all([await browser.openTab(), await browser.openTab()].map((tab) => run(tab, saves)));
    const tab = await browser.openTab();
    expect([tab.names(), tab.shown().pictures, saves.size]).toEqual([['old'], ['picture'], 0]);
  });

  test('outlast a crash before the commit, and one between the removals', async () => {
    const browser = createBrowser();
    const saves = new Map(Object.entries(SAVES));
    const tab = await browser.openTab();
    browser.failure = () => FULL;
    await expect(run(tab, saves)).rejects.toBe(FULL);
    expect([saves.size, await browser.rows('entries')]).toEqual([2, []]);
    browser.failure = () => undefined;
    await expect(run(tab, saves, (key) => saves.delete(key) && Promise.reject(FULL))).rejects.toBe(FULL);
    expect(await run(tab, saves)).toEqual([]);
    expect([tab.names(), saves.size]).toEqual([['old'], 0]);
  });

  test('are kept as they were when they are damaged, and cost the others nothing', async () => {
    const tab = await createBrowser().openTab();
    const saves = new Map(
      Object.entries({ ...SAVES, note: '{"ver', 'note-unreadable': '{"ver', 'pictures-unreadable': '[' }),
    );
    const added = (await run(tab, saves)).map(({ thing }) => thing);
    expect(added.filter(({ isDamaged }) => isDamaged).map(({ save }) => save)).toEqual(['[', '{"ver']);
    expect([Object.values(added[2].attachments), saves.size]).toEqual([['picture'], 0]);
  });
});

test('texts that differ in one place have different fingerprints', () => {
  const texts = Array.from({ length: 5000 }, (_, at) =>
    `${'A'.repeat(at % 200)}${String.fromCharCode(66 + at / 200)}`.padEnd(200, 'A'),
  );
  expect(new Set(texts.map(fingerprint)).size).toBe(texts.length);
});
