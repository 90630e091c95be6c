import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { lines, pngSize, refusal, run, runJson, scratch, start, write } from './run.ts';

const PRESET = '4 1 3/7 2 5/0 8 6';
/** A board that is too far from its goal for any proof. */
const HARD = `${Array.from({ length: 36 }, (_, cell) => (cell * 17) % 36).join(' ')} goal snail`;
const solve = (args, options = {}) => runJson(['sliding', 'solve', ...args], options);

describe('play', () => {
  const boardsIn = (text) =>
    lines(text)
      .filter((line) => line.startsWith('│'))
      .join('')
      .replace(/\D/g, '')
      .match(/.{8}/g);

  test('prints the board after each change, warns of a wrong move, and announces the win', () => {
    const { stdout } = run(['sliding', 'play'], { input: '3\n7\n4\n1\n2\n5\n6\nX\n6\n' });
    expect(boardsIn(stdout)).toEqual([
      '41372586',
      '41325786',
      '13425786',
      '13425786',
      '12345786',
      '12345786',
      '12345678',
    ]);
    expect(stdout).toMatch(/Tile 3 is not next to the blank.*right on par/s);
  });

  test('a saved game goes on, by load or as an argument, with its moves and its undo', () => {
    const play = (args, input) => run(['sliding', 'play', ...args], { input }).stdout;
    expect(play([], '7 4\nsave mine\nhelp\n')).toMatch(/Saved mine\.json.*load FILE/s);
    expect(Object.keys(JSON.parse(readFileSync(scratch('mine.json'), 'utf8')))).toEqual(['version', 'history']);
    expect(play(['--size', '4x4'], 'load mine\n1 2 5 6\n')).toContain('Solved in 6 moves, right on par');
    expect(play(['mine.json'], 'undo\npar\nsave\nr\nsave mine\n')).toMatch(
      /You have made 1 move\..*Saved mine\.json.*mine\.json is already there/s,
    );
    expect(play([write('board.json', '[[1,2],[0,3]]')], 'save board.json\n')).toContain('already there');
  });

  test('the samples of saved games open, and a damaged one changes nothing', () => {
    const [sample, newer] = [1, 2].map((version) =>
      readFileSync(new URL(`../samples/sliding-game-${version}.json`, import.meta.url), 'utf8'),
    );
    const { stdout } = run(['sliding', 'play', write('sample.json', sample)], { input: 'redo\nu\nu\nu\n' });
    expect(boardsIn(stdout)).toEqual(['28314765', '23184765', '28314765', '28316475', '41325786']);
    const damaged = write('damaged.json', sample.replace('[-3]', '[3]'));
    expect(refusal(['sliding', 'play', damaged])).toMatch(/damaged\.json: The saved game is damaged/);
    const input = `load ${damaged}\n7\nload ${write('newer.json', newer)}\nstep 0\n`;
    const loaded = run(['sliding', 'play'], { input }).stdout;
    expect(boardsIn(loaded)).toEqual(['41372586', '41325786', '22112112', '21212112']);
    expect(loaded).toMatch(/is damaged.*after 1 multi-tile move\..*Row 1\./s);
  });

  test('the end of a pipe ends a game of any size', () => {
    expect(run(['sliding', 'play', '--size', '6x5', '--seed', 1], { input: 'R\n' }).stdout).toMatch(/│ 29 │.*│ 29 │/s);
  });
});

describe('solve', () => {
  test("writes the tile's direction or the blank's, and the boards on the way", () => {
    expect(solve([PRESET, '--show-boards'])).toMatchObject([
      {
        status: 'solved',
        length: 6,
        optimal: true,
        goal: 'blank-last',
        moves: 'D2LULU',
        tiles: [7, 4, 1, 2, 5, 6],
        boards: { 1: '4 1 3/0 2 5/7 8 6', length: 7 },
      },
    ]);
    expect(run(['sliding', 'solve', ...PRESET.split(' '), '--blank-moves']).stdout).toContain('Moves: U2RDRD');
  });

  test('a batch of files answers each board in order, and exits with the gravest code', () => {
    const files = [
      write('one.txt', '1 2/0 3\n1 1/2 0\n'),
      write('two.txt', '# This puzzle is solvable\n3\n2 8 3\n1 6 4\n7 0 5\n'),
    ];
    const { stdout, stderr } = run(['sliding', 'solve', ...files, 'lost.txt', '--json'], { exit: 2 });
    expect(lines(stdout).map((line) => JSON.parse(line))).toMatchObject([
      { file: 'one.txt', status: 'solved' },
      { file: 'one.txt', status: 'invalid', reason: expect.stringContaining('line 2') },
      { file: 'two.txt', status: 'unsolvable', reason: expect.stringContaining('--goal snail') },
      { file: 'lost.txt', status: 'invalid' },
    ]);
    expect(stderr).toContain('--goal snail');
  });

  test("a shuffle's own goal is used, unless --goal says otherwise", () => {
    const input = run(['sliding', 'shuffle', '--goal', 'snail', '--distance', 5, '--json']).stdout;
    expect(solve(['-'], { input })).toMatchObject([{ goal: 'snail', length: 5 }]);
    const { stderr } = run(['sliding', 'solve', '-', '--goal', 'blank-last'], { input, exit: 1 });
    expect(stderr).toContain(`in place of the input's own goal, "snail"`);
  });

  test('a mistyped name is said to be neither a file nor a board', () => {
    expect(refusal(['sliding', 'solve', 'bords.txt'])).toMatch(/no file "bords.txt".*not a valid board/);
  });

  test('threads give the answers of one, in order', () => {
    const boards = write('boards.txt', run(['sliding', 'shuffle', '--size', '4x4', '--count', 40, '--seed', 1]).stdout);
    const [alone, shared] = [1, 3].map((threads) =>
      solve([boards, '--threads', threads]).map((result) => ({ ...result, ms: 0 })),
    );
    expect(alone.filter(({ optimal }) => optimal)).toHaveLength(40);
    expect(shared).toEqual(alone);
  });

  test("threads share one board's proof, and give the answer of one", () => {
    const spy = `process.on('worker', () => console.error('A thread has started.'))`;
    const env = { NODE_OPTIONS: `--require ./${write('spy.cjs', spy)}` };
    const args = [
      'sliding',
      'solve',
      '14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15',
      '--goal',
      'blank-first',
      '--all',
      '--json',
    ];
    const [alone, shared] = [1, 2].map((threads) => run([...args, '--threads', threads], { env }));
    expect([alone.stderr, shared.stderr]).toEqual(['', 'A thread has started.\n']);
    expect({ ...JSON.parse(shared.stdout), ms: 0 }).toEqual({ ...JSON.parse(alone.stdout), ms: 0, length: 59 });
  });

  test('--optimal exits with 3 when the time runs out', () => {
    expect(solve([HARD, '--optimal', '--time', 0.05], { exit: 3 })).toMatchObject([
      { status: 'unknown', ended: 'time' },
    ]);
  });

  test('Ctrl-C stops every thread, and exits with 130', async () => {
    const spy = `process.on('worker', (worker) => worker.once('message', () => console.error('A thread is at work.')))`;
    const child = start(
      ['sliding', 'solve', write('hard.txt', `${HARD}\n`.repeat(4)), '--time', 1000, '--threads', 3],
      {
        env: { NODE_OPTIONS: `--require ./${write('spy.cjs', spy)}` },
      },
    );
    const notes = createInterface({ input: child.stderr })[Symbol.asyncIterator]();
    for (const _ of ['second', 'third']) expect((await notes.next()).value).toBe('A thread is at work.');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  });

  test('a GIF opens with the whole board, and then draws each move in its own two cells', () => {
    run(['sliding', 'solve', PRESET, '-o', 'way.gif', '--tile-size', 50]);
    const gif = readFileSync(scratch('way.gif'));
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the bytes that start a frame
    const frames = [...gif.toString('latin1').matchAll(/!\xf9\x04.{4}\x00,/gs)].map(({ index }) =>
      [9, 11, 13, 15].map((offset) => gif.readUInt16LE(index + offset)),
    );
    expect(gif.toString('latin1', 0, 6)).toBe('GIF89a');
    expect([frames.length, frames[0], frames[1], frames.at(-1)]).toEqual([
      31,
      [0, 0, 174, 174],
      [12, 62, 50, 100],
      [112, 62, 50, 100],
    ]);
  });
});

describe('check', () => {
  test('takes moves as words, or from a file that --moves names', () => {
    expect(run(['sliding', 'check', PRESET, 'D2', 'L', 'U', 'L', 'U']).stdout).toContain(
      '6 single-tile moves (5 multi-tile)',
    );
    expect(runJson(['sliding', 'check', PRESET, '--moves', write('moves.txt', '7 4 1')], { exit: 1 })).toMatchObject([
      { status: 'unsolved', length: 3 },
    ]);
  });

  test('a solution is checked as solve printed it, against the goal that it names', () => {
    const input = run([
      'sliding',
      'solve',
      '8 7 2/6 1 0/4 5 3',
      '--goal',
      'blank-first',
      '--metric',
      'multi',
      '--all',
    ]).stdout;
    expect(input).toMatch(/^Solved in \d+ multi-tile moves .* optimal\. It has \d+ shortest solutions?:\n[UDLR]/);
    expect(runJson(['sliding', 'check', '8 7 2/6 1 0/4 5 3', '-'], { input })).toMatchObject([
      { status: 'solved', goal: 'blank-first' },
    ]);
  });

  test('takes several files of boards, and a bad one costs only itself', () => {
    const files = [write('yes.txt', PRESET), write('bad.txt', 'no board'), write('no.txt', '2 1\n3 0')];
    expect(runJson(['sliding', 'check', ...files], { exit: 2 })).toMatchObject([
      { status: 'solvable' },
      { status: 'invalid' },
      { file: 'no.txt', status: 'unsolvable' },
    ]);
  });
});

test("each shuffle's seed makes it again, and a distance that no board has is impossible", () => {
  const [, { board, seed }] = runJson(['sliding', 'shuffle', '--size', '5x2', '--count', 2]);
  expect(run(['sliding', 'shuffle', '--size', '5x2', '--seed', seed]).stdout).toBe(`${board}\n`);
  expect(run(['sliding', 'shuffle', '--size', '2x2', '--distance', 7], { exit: 1 }).stdout).toContain(
    'more than 6 moves',
  );
});

test('draw writes pictures', () => {
  run(['sliding', 'draw', '1 2 3/4 5 0', '-o', 'board.png', '-o', 'board.svg', '--tile-size', 100]);
  expect(pngSize('board.png')).toEqual([348, 248]);
  expect(readFileSync(scratch('board.svg'), 'utf8')).toContain('1 2 3/4 5 0');
});

test('a board may start with a dash for its blank', () => {
  expect(solve(['- 1/3 2', '-,1,3,2'])).toMatchObject([{ tiles: [1, 2] }, { tiles: [1, 2] }]);
});
