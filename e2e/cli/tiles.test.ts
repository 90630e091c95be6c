import { existsSync, readFileSync, renameSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { jigsaw } from '../samples/jigsaw.ts';
import { lines, pngSize, read, refusal, run, runJson, scratch, write } from './run.ts';
import { KEYS, startInTerminal, terminalTest } from './terminal.ts';

const ERASE_LINE = '\x1b[2K';

const tiles = (args, options) => run(['tiles', ...args], options);
const tilesJson = (args, options) => runJson(['tiles', ...args], options);
const isSameFile = (one, other) => readFileSync(scratch(one)).equals(readFileSync(scratch(other)));

describe('solve', () => {
  test('prints a grid, reports its seed, and writes every format', () => {
    const { stdout, stderr } = tiles([
      'solve',
      '--size',
      '4x3',
      ...['png', 'svg', 'json', 'txt'].flatMap((type) => ['-o', `out/a.${type}`]),
    ]);
    const [, seed] = /seed (\d+)/.exec(stderr);
    expect([lines(stdout).length, read('out/a.txt'), pngSize('out/a.png')]).toEqual([3, stdout, [480, 360]]);
    expect(read('out/a.svg')).toMatch(/^<svg/);
    const [again] = tilesJson(['solve', '--size', '4x3', '--seed', seed]);
    expect(again).toMatchObject({ status: 'solved', ...JSON.parse(read('out/a.json')) });
  });

  test('says why there is no layout, and writes nothing', () => {
    expect(tiles(['solve', '--size', '9x9', '-o', 'none.json'], { exit: 1 }).stdout).toMatch(/^Impossible.*72/);
    expect(existsSync(scratch('none.json'))).toBe(false);
  });

  test('ends with 3 when the time runs out', () => {
    const [answer] = tilesJson(['solve', '--size', '200x200', '--copies', 600, '--time', 0.001, '--seed', 1], {
      exit: 3,
    });
    expect(answer).toMatchObject({ status: 'unknown', seed: 1 });
  });

  terminalTest('stops on Ctrl-C, erases its progress bar, says so, and leaves no file', async () => {
    const set = write('jigsaw.json', jigsaw());
    const terminal = startInTerminal(['tiles', 'solve', '--set', set, '--size', '12x12', '-o', 'never.json']);
    await terminal.eventually().toContain('cells to settle');
    terminal.type(KEYS.ctrlC);
    const { output, ...ending } = await terminal.ended();
    expect(ending).toEqual({ status: 130, signal: null, isRestored: true });
    const afterBar = output.split('to settle').at(-1);
    expect(afterBar).toContain(ERASE_LINE);
    expect(stripVTControlCharacters(afterBar).replace('^C', '')).toMatch(/^Stopped\. With seed \d+, .*\s*$/);
    expect(existsSync(scratch('never.json'))).toBe(false);
  });

  test('merges sets, picks one by name, and takes words for labels', () => {
    const brook = write(
      'brook.xml',
      `<defs><tiles><tile id="XX/end"><river>E</river></tile><tile id="XX/run"><river>E W</river></tile></tiles><sets>
      <tile-set id="dry"/><tile-set id="wet"><ref count="2" tile="XX/end"/><ref count="2" tile="XX/run"/></tile-set></sets></defs>`,
    );
    const rules = ['--apart', 'none', '--border', 'field', '--connected', 'River', '--require', 'river'];
    const [board] = tilesJson(['solve', '--set', 'base', '--set', `${brook}#wet`, ...rules, '--seed', 1]);
    expect(board.rules).toMatchObject({ border: 'F', connected: 'I', apart: [], start: [3, 3] });
    expect(board.cells.flat().filter(({ tile }) => tile.startsWith('XX/'))).toHaveLength(4);
  });

  test.each([
    [['--size', '200x200', '-o', 'huge.png'], /16,384.*--tile-size 81/],
    [['--set', 'mising.csv'], /no file "mising.csv", and it is not a valid set/],
    [['L ?', '--size', '3x3'], /2x1, not 3x3/],
    [['--set', write('mine.json', '[{"name":"a","edges":"FFFF"}]'), '-o', './mine.json'], /would replace/],
  ])('refuses %j before it solves', (args, cause) => {
    expect(refusal(['tiles', 'solve', ...args])).toMatch(cause);
  });
});

describe('check', () => {
  test('lists features and faults, and marks the picture', () => {
    const grid = 'C@90 C@270 RFr';
    const { stdout } = tiles(['check', '-', '--tile-size', 30, '-o', 'marked.png'], { input: grid, exit: 1 });
    expect(stdout).toMatch(/City +0,0 +2 +complete +4\n/);
    expect(stdout).toMatch(/^edge: .*1,0.*2,0/m);
    tiles(['draw', grid, '--tile-size', 30, '-o', 'plain.png']);
    expect(isSameFile('marked.png', 'plain.png')).toBe(false);
  });

  test('holds a saved layout to its own rules, unless the options replace them', () => {
    tiles(['draw', 'L L', '--apart', 'none', '--border', 'F', '-o', 'saved.json']);
    expect(tilesJson(['check', 'saved.json'])[0].status).toBe('legal');
    expect(tilesJson(['check', 'saved.json', '--apart', 'monastery'], { exit: 1 })[0].faults[0].rule).toBe('apart');
  });

  test('goes on past a bad file in a batch', () => {
    const files = [write('bad.txt', 'Zzz'), write('illegal.txt', 'C@90 L'), write('legal.txt', 'L ?')];
    expect(tilesJson(['check', ...files], { exit: 2 }).map(({ file, status }) => [file, status])).toEqual([
      ['bad.txt', 'invalid'],
      ['illegal.txt', 'illegal'],
      ['legal.txt', 'legal'],
    ]);
  });
});

test('a saved layout finds its pictures after its folder has moved', () => {
  tiles(['draw', 'Cccc+', '--tile-size', 20, '-o', 'game/photos/L.png']);
  tiles(['draw', 'L@90', '--images', 'game/photos', '--tile-size', 20, '-o', 'game/maps/one.json', '-o', 'before.png']);
  renameSync(scratch('game'), scratch('moved'));
  tiles(['draw', 'moved/maps/one.json', '--tile-size', 20, '-o', 'after.png']);
  tiles(['draw', 'moved/maps/one.json', '--images', 'none', '--tile-size', 20, '-o', 'built-in.png']);
  expect([isSameFile('before.png', 'after.png'), isSameFile('before.png', 'built-in.png')]).toEqual([true, false]);
});

test('list prints a table that reads back, and draws a sheet', () => {
  const { stdout } = tiles(['list', '-o', 'sheet.svg']);
  expect(stdout).toMatch(/24 types, 72 tiles/);
  expect(read('sheet.svg')).toMatch(/24 types/);
  const [again] = tilesJson(['list', '--set', '-'], { input: stdout });
  expect(again.tiles).toEqual(tilesJson(['list'])[0].tiles);
});
