import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { defineCommands } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { say, takeLinesInOrder } from '../../core/play.ts';
import { withFileCommands } from './file-commands.ts';

const folder = mkdtempSync(join(tmpdir(), 'file-commands-'));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

/** A game whose state is the last word that it was given. */
function wordGame(opened?) {
  const set = (_, word) => {
    game.state = word;
    return say();
  };
  const commands = defineCommands(
    { new: { summary: 'start again', startsAnother: true, run: set } },
    { otherwise: set },
  );
  const game = {
    state: '',
    subscribe: () => () => {},
    enter: takeLinesInOrder((line) => commands.obey(null, line, {})),
  };
  const played = withFileCommands(game, {
    game: 'words',
    progress: () => game.state,
    commands,
    usualFile: at('usual.txt'),
    opened,
    write: async (file) => writeFileSync(file, game.state),
    read: async (file) => {
      const word = readFileSync(file, 'utf8');
      if (word === 'bad') throw new InputError('Not a word.', { file, line: 1 });
      return set(null, word);
    },
  });
  return async (...lines) => (await Promise.all(lines.map((line) => played.enter(line)))).at(-1).messages.join('\n');
}

test("a game's own file is saved over freely, and another only by save!", async () => {
  writeFileSync(at('theirs.txt'), 'theirs');
  const enter = wordGame();
  expect(await enter('one', `save ${at('mine')}`)).toContain(`To resume it: boardwright words play ${at('mine.txt')}`);
  await enter('two', 'save');
  expect(readFileSync(at('mine.txt'), 'utf8')).toBe('two');
  expect(await enter(`save ${at('theirs.txt')}`)).toContain('is already there');
  expect(readFileSync(at('theirs.txt'), 'utf8')).toBe('theirs');
  await enter(`SAVE! "${at('theirs.txt')}"`);
  expect(readFileSync(at('theirs.txt'), 'utf8')).toBe('two');
});

test("a new or a loaded game is not saved over the last one's file", async () => {
  for (const name of ['first', 'second']) writeFileSync(at(`${name}.txt`), name);
  expect(await wordGame(at('first.txt'))('new', `save ${at('first')}`)).toContain('is already there');
  const enter = wordGame(at('first.txt'));
  expect(await enter(`load ${at('second')}`, `save ${at('first')}`)).toContain('is already there');
  expect(await enter('save')).toContain(`Saved ${at('second.txt')}`);
});

test('a file that is missing, bad or of another kind gets a message, and is not adopted', async () => {
  writeFileSync(at('bad.txt'), 'bad');
  const enter = wordGame();
  expect(await enter(`load ${at('none')}`)).toContain('There is no file');
  expect(await enter(`open ${at('bad')}`)).toBe(`${at('bad.txt')}, line 1: Not a word.`);
  expect(await enter(`save ${at('bad')}`)).toContain('is already there');
  expect(await enter('save a.doc')).toBe('End the name with .txt.');
  expect(await enter('help')).toMatch(/new .*\n +save \[FILE]/);
});
