import { expect, test } from 'vitest';
import { choose, defineCommands, undoRedoExit } from './commands.ts';
import { say } from './play.ts';

const echo = (_, argument) => say(argument);
const TABLE = {
  ...undoRedoExit,
  place: { usage: '[TILE] CELL', aliases: ['put'], summary: 'lay a tile', run: echo },
  fill: { usage: '[SIZE] [A SEED]', summary: 'fill the board', run: echo },
};
const commands = defineCommands(TABLE, { intro: ['A CELL is 3,2.'] });
const session = { undo: () => true, redo: () => false };
const obey = (line) => commands.obey(session, line, {});

test('a command is found by its name or an alias, in any case, and its argument is left as typed', () => {
  expect(obey('PUT  Rr 3,2')).toEqual(say('Rr 3,2'));
  expect(obey('u')).toEqual(say());
  expect(obey('redo')).toEqual(say('There is nothing to redo.'));
  expect(obey('Quit').exited).toBe(true);
  expect(commands.find('constructor')).toBeUndefined();
});

test('the usage says whether an argument is needed or allowed', () => {
  expect(() => obey('put')).toThrow('Write "place [TILE] CELL": lay a tile.');
  expect(() => obey('undo 2')).toThrow('Write "undo"');
  expect(obey('fill')).toEqual(say(''));
});

test('other lines are refused, unless the game reads them', () => {
  expect(obey('')).toEqual(say());
  expect(() => obey('jump 3')).toThrow('There is no command "jump"');
  expect(defineCommands(TABLE, { otherwise: echo }).obey(session, '11-15', {})).toEqual(say('11-15'));
});

test("help lists every command with its aliases, and a face's own before exit", () => {
  expect(obey('?').messages).toEqual(commands.help());
  expect(commands.help({ save: { usage: '[FILE]', summary: 'save it', run: echo } })).toEqual([
    'A CELL is 3,2.',
    '  undo                  take back your last change (u)',
    '  redo                  do again what was undone',
    '  place [TILE] CELL     lay a tile (put)',
    '  fill [SIZE] [A SEED]  fill the board',
    '  save [FILE]           save it',
    '  exit                  leave the game (x, q, quit)',
  ]);
});

test('a wrong choice lists the right ones', () => {
  expect(choose(['easy', 'hard'], 'Hard', 'level')).toBe('hard');
  expect(() => choose(['easy', 'hard'], 'odd', 'level')).toThrow('There is no level "odd". Choose easy or hard.');
});
