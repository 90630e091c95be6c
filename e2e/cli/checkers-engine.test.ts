import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { read, refusal, run, runJson, scratch, start, write } from './run.ts';
import { KEYS, startInTerminal, terminalTest } from './terminal.ts';

const solve = (args, options = {}) => runJson(['checkers', 'solve', '--depth', 5, ...args], options);
const SHOT = 'B:W14,22,30,31,32:B10,1';
const SLIP = '[Event "Club A"]\n[GameType "21"]\n1. 11-15 24-20 2. 8-11 20-16 {Hasty} *\n';

describe('solve', () => {
  test('an ending is proven, and its tables are kept', () => {
    const env = { BOARDWRIGHT_CACHE: scratch('cache') };
    const { stdout } = run(['checkers', 'solve', 'W:WK27,K23:BK28,12', '--time', 0.001], { env });
    expect(stdout).toMatch(/^White plays \d+-\d+: wins in 57 plies \(from the endgame tables\)/);
    expect(existsSync(scratch('cache/checkers-english-0m2k-1m1k.table'))).toBe(true);
  });

  test('--lines scores each move, and says how many of them win', () => {
    const rows = (fen, lines) => run(['checkers', 'solve', fen, '--lines', lines]).stdout.trimEnd().split('\n');
    expect(rows('B:WK21:BK14,K15', 2).at(-1)).toMatch(/^At least 2 moves win: \S+ and \S+\.$/);
    const all = rows('B:WK4:BK14', 'all');
    expect(
      all
        .slice(1, -1)
        .map((row) => row.trim().split(' ')[0])
        .sort(),
    ).toEqual(['14-10', '14-17', '14-18', '14-9']);
    expect(all.at(-1)).toMatch(/^4 moves win: /);
    expect(solve(['--variant', 'turkish', '--lines', 3])[0].lines).toHaveLength(3);
    expect(refusal(['checkers', 'solve', '--lines', 0])).toMatch(/from 1 up, or all/);
  });

  test('a finished game says why', () => {
    expect(run(['checkers', 'solve', 'B:W29:B']).stdout).toBe('The game is over: Black has no pieces left.\n');
  });

  test('a file holds a position a line, and a bad line costs only itself', () => {
    const file = write('list.txt', `\ufeff# Puzzles\r\n${SHOT}\r\n\r\n11-19\r\n11-15 22-18`);
    expect(solve([file], { exit: 2 })).toMatchObject([
      { move: '10x17x26' },
      { status: 'invalid', line: 4 },
      { move: '15x22' },
    ]);
  });

  test('a piece list that runs over lines is one position, and PDN gives one for each game', () => {
    const pieces = ['BLACK A1', 'BLACK C1', 'BLACK E1', 'WHITE B8', 'WHITE D8'];
    expect(solve([write('pieces.txt', pieces.join('\n'))])).toHaveLength(1);
    expect(solve([write('two.pdn', SLIP + SLIP), '--ply', 2]).map(({ game }) => game)).toEqual([1, 2]);
  });

  test('each line of a pipe is answered before the next is sent, and Ctrl-C ends the wait for more', async () => {
    const child = start(['checkers', 'solve', '-', '--json', '--time', 100]);
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const fen of ['B:W29:B', 'W:W:B1']) {
      child.stdin.write(`${fen}\n`);
      expect(JSON.parse((await answers.next()).value)).toMatchObject({ move: null, outcome: 'loss' });
    }
    child.kill('SIGINT');
    // Between searches Ctrl-C keeps its default.
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });

  terminalTest('Ctrl-C ends a search with its best move so far, and exits with 130', async () => {
    const terminal = startInTerminal(['checkers', 'solve', '11-15', '--time', 1000]);
    await terminal.eventually().toMatch(/^depth \d+/m);
    terminal.type(KEYS.ctrlC);
    expect(await terminal.ended()).toMatchObject({
      status: 130,
      output: expect.stringMatching(/White plays 2\d-\d\d: .*depth \d+/),
    });
  });

  test('another variant is answered in its own notation', () => {
    expect(solve(['--variant', 'russian', 'c3-d4', 'f6-e5'])).toMatchObject([{ move: 'd4:f6' }]);
  });
});

test('hub answers as it is asked, and leaves on quit though its input stays open', async () => {
  const child = start(['checkers', 'hub', '--variant', 'english']);
  child.stdin.write('hub\ninit\nlevel depth=4\ngo think\n');
  let said = '';
  for await (const line of createInterface({ input: child.stdout })) {
    said += `${line}\n`;
    if (line.startsWith('done')) child.stdin.write('quit\n');
  }
  expect(said).toMatch(/^id name=Boardwright version=\d.*\nwait\nready\n.*depth=4.*\ndone move=(9|1[012])-1[3-6] /s);
});

describe('annotate', () => {
  const annotate = ['checkers', 'annotate', '--depth', 5];

  test('a file can be annotated in place, and games that are refused stay in it', () => {
    const others = ['[GameType "25"]\n1. c3-c4 *', '[GameType "21"]\n1. 11-19 *'];
    const file = write('games.pdn', [SLIP, ...others].join('\n\n'));
    expect(run([...annotate, file, '-o', file], { exit: 1 }).stderr).toMatch(/game 3\b.*11-19/);
    expect(read(file)).toMatch(/20-16\?+ \{Hasty\}/);
    for (const other of others) expect(read(file)).toContain(other);
  });

  test('--game judges one game and keeps the rest', () => {
    const { stdout } = run([...annotate, '-', '--game', 2], { input: SLIP + SLIP });
    expect(stdout.match(/20-16\??/g)).toEqual(['20-16', '20-16?']);
  });

  test('--json lists the mistakes', () => {
    expect(runJson([...annotate, SLIP])).toMatchObject([{ game: 1, mistakes: [{ ply: 4, move: '20-16' }] }]);
  });

  test('a missing file replaces nothing', () => {
    const file = write('kept.pdn', SLIP);
    expect(refusal([...annotate, 'missing.pdn', '-o', file])).toMatch(/There is no file "missing.pdn"/);
    expect(read(file)).toBe(SLIP);
  });
});
