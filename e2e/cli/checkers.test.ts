import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lines, pngSize, read, refusal, root, run, runJson, scratch, start, write } from './run.ts';

const checkers = (args, options) => run(['checkers', ...args], options);
const json = (args, options) => runJson(['checkers', ...args], options);

const GAMES = write(
  'games.pdn',
  ['1. 11-15 23-19 {Café} 2. 8-11 1-0', '1. 11-15 22-18 2. 9-13 *', '[FEN "B:W14,22,K32:B10"] 1. 10x26 *']
    .map((game) => `[Event "Club A"]\r\n${game}\r\n`)
    .join('\r\n'),
);

describe('draw', () => {
  test('pieces give the eight lines and nothing else, from arguments, a file or a pipe', () => {
    const board = `#W#.#.#.\n.#.#.#.#\nB.#.#.#.\n.#.#.#.#\n${'#.#.#.#.\n.#.#.#.#\n'.repeat(2)}`;
    const file = write('pieces.txt', Buffer.from('\ufeffwhite b1\r\nblack a3\r\n', 'utf16le'));
    expect(checkers(['draw', 'WHITE B1', 'BLACK A3'])).toMatchObject({ stdout: board, stderr: '' });
    expect(checkers(['draw', file]).stdout).toBe(board);
    expect(checkers(['draw', '-'], { input: '{"WHITE B1",\n "BLACK A3"}' }).stdout).toBe(board);
  });

  test('an empty input is an empty board, and no input is the start', () => {
    for (const empty of ['-', '']) expect(checkers(['draw', empty]).stdout).toBe('#.#.#.#.\n.#.#.#.#\n'.repeat(4));
    expect(checkers(['draw', '--format', 'plain']).stdout).toMatch(/^B\.B\.B\.B\.\n(.*\n){6}\.W\.W\.W\.W\n$/);
  });

  test('any ply of any game is written as every picture asked for', () => {
    checkers(['draw', GAMES, '--game', 3, '--ply', 0, '--size', 200, '-o', 'a.png', '-o', 'a.svg', '-o', 'a.txt']);
    expect(pngSize('a.png')).toEqual([200, 200]);
    expect(read('a.svg')).toContain('3 white pieces and 1 black piece, Black to move');
    expect(read('a.txt')).toContain('|    .     b     .     . |');
  });

  test.each([
    [['WHITE B2', 'BLACK I9'], /^error: "BLACK I9" is not a piece/],
    [['missing.pdn'], /no file "missing.pdn", and it is not a valid position/],
    [[GAMES, '--game', 4], /no game 4, only 3/],
    [[GAMES, '--ply', 4], /no ply 4: the game has 3/],
    [['--variant', 'frisian', '--format', 'plain'], /Use --format ascii/],
    [['--size', 20_000, '-o', 'huge.png'], /16,384/],
  ])('%j is refused', (args, reason) => {
    expect(refusal(['checkers', 'draw', ...args])).toMatch(reason);
  });
});

describe('moves and perft', () => {
  test("they speak the variant's notation, and take the turn of a piece list", () => {
    expect(checkers(['moves', 'c3-d4', 'f6-e5', '--variant', 'Russian']).stdout).toBe('d4:f6\n');
    expect(json(['moves', 'WHITE H8', '--turn', 'white'])).toMatchObject([{ moves: ['29-25'] }]);
    expect(json(['perft', 4, '--variant', 'international'])).toEqual([{ leaves: 4265, ms: expect.any(Number) }]);
  });

  test('in a batch each result names its file, and a bad input costs only itself', () => {
    const list = write('list.txt', 'Black wins\nB:W21:B4 # one\n\nB:W40:B1\nW:W29:B4\n');
    expect(json(['moves', list, 'missing.txt', write('one.txt', '11-15\n22-18\n')], { exit: 2 })).toMatchObject([
      { file: list, moves: ['4-8'] },
      { file: list, status: 'invalid', line: 4 },
      { file: list, moves: ['29-25'] },
      { file: 'missing.txt', status: 'invalid' },
      { file: 'one.txt', moves: ['15x22'] },
    ]);
  });
});

describe('check', () => {
  test('it names the line, game and move of a mistake, and the variant that it took', () => {
    const { stdout, stderr } = checkers(['check', GAMES], { exit: 1 });
    expect(lines(stdout)).toEqual([
      'games.pdn, line 5, column 19: game 2: 2. 9-13 is illegal: a capture is compulsory: 15x22.',
      '3 games (English): 2 legal, 1 illegal.',
    ]);
    expect(stderr).toMatch(/read as English/);
  });

  test('another variant is worse than an illegal move', () => {
    const results = json(['check', GAMES, '-'], { input: '[GameType "27"] 1. 32-28 *', exit: 2 });
    expect(results.map(({ status }) => status)).toEqual(['legal', 'illegal', 'legal', 'unsupported']);
    expect(results[2]).toMatchObject({ game: 3, variant: 'english', plies: 1, fen: 'W:WK32:B26' });
  });

  test('a closed pipe ends it quietly', async () => {
    const many = write('many.pdn', '[GameType "21"] 1. 11-15 *\n'.repeat(20_000));
    const child = start(['checkers', 'check', many, '--json']);
    const errors = child.stderr.toArray();
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await once(child, 'exit'), await errors]).toEqual([[0, null], []]);
  });
});

describe('convert', () => {
  test('it goes between pieces and FEN, and warns of lost crowns', () => {
    expect(checkers(['convert', 'BLACK A1', 'WHITE H8', '--to', 'fen']).stdout).toBe('B:W29:B4\n');
    const { stdout, stderr } = checkers(['convert', 'B:WK29:B4', '--to', 'pieces']);
    expect([stdout, stderr]).toEqual(['BLACK A1\nWHITE H8\n', expect.stringMatching(/crowns are lost/)]);
  });

  test('rewriting a file in place keeps its bad game as it was', () => {
    const file = write('copy.pdn', read(GAMES));
    checkers(['convert', file, '-o', file], { exit: 1 });
    expect(read(file)).toMatch(/\{Café\} 2\. 8-11 \*\n\n\[Event "Club A"\]\n1\. 11-15 22-18 2\. 9-13 \*\n\n\[Event/);
  });

  test('when nothing can be converted, no file is written', () => {
    expect(refusal(['checkers', 'convert', 'BLACK B1', '-o', 'none.fen'])).toMatch(/B1 is on a light cell/);
    expect(existsSync(scratch('none.fen'))).toBe(false);
  });

  test("a comment's control characters don't reach the terminal", () => {
    expect(checkers(['convert', '[Event "\x1b[2J"] 11-15 {\x07}', '--to', 'pdn']).stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test('a saved game of JSON version 1 still opens, as the PDN that it came from', () => {
    const [record, pdn] = ['json', 'pdn'].map((kind) => join(root, `e2e/samples/checkers-game-1.${kind}`));
    expect(checkers(['convert', record, '--to', 'pdn']).stdout).toBe(checkers(['convert', pdn, '--to', 'pdn']).stdout);
  });
});

describe('play', () => {
  const play = (args, ...typed) => checkers(['play', ...args], { input: `${typed.join('\n')}\n` }).stdout;

  test('a game against the engine is saved, and resumes where it stood', () => {
    const first = play(['--side', 'white', '--level', 'easy', '--seed', 1], '1-2', '24-20', 'hint', 'fen', 'save mine');
    expect(first).toMatch(/Black plays .*1-2 is illegal.*Black plays .*Hint: .*Saved mine\.pdn/s);
    const again = play(['mine.pdn'], 'fen', 'x', 'never read');
    expect(again).toContain('You play White at level easy');
    expect(lines(again).at(-1)).toBe(first.match(/^W:W.*/m)[0]);
  });

  test("saving never replaces another game's file unasked", () => {
    const file = write('precious.pdn', 'keep me');
    expect(play(['--side', 'both'], `save ${file}`)).toMatch(/already there/);
    expect(play([GAMES, '--side', 'both'], 'save')).toMatch(/already there/);
    expect(read(file)).toBe('keep me');
    play(['--variant', 'czech'], 'c3-d4', `save! ${file}`);
    expect(read(file)).toMatch(/GameType "29".*1\. c3-d4/s);
  });

  test('a ballot is played for you, and the engine plays another variant when it is asked to', () => {
    expect(play(['--ballot', 1], 'pdn')).toMatch(/You play White.*1\. 9-13 21-17 2\. 5-9 \*/s);
    expect(play(['--variant', 'pool', '--level', 'easy'], '11-15')).toMatch(/You play Black.*White plays/s);
    expect(play(['--variant', 'pool'], '11-15', '24-20', 'pdn')).toMatch(/Two people.*1\. 11-15 24-20 \*/s);
  });

  test('a game saved by version 1 still resumes', () => {
    const saved = join(root, 'e2e/samples/checkers-save-1.pdn');
    expect(play([saved])).toMatch(/You play Black at level hard.*White wins: Black resigned/s);
  });
});

describe('lists of positions', () => {
  test('a bad line costs only itself, and moves and remarks run on', () => {
    const list = write('list.txt', 'B:W21:B1\n1-5 {a long\nremark}\nX:W21:B1\nB:W21:B2\n');
    expect(json(['moves', list], { exit: 2 })).toMatchObject([
      { moves: ['21-17'] },
      { status: 'invalid', line: 4 },
      { moves: ['2-6', '2-7'] },
    ]);
  });

  test('check replays the moves after each FEN', () => {
    expect(json(['check', 'B:W21:B1 1-5', 'W:W21:B1 21-10'], { exit: 1 })).toMatchObject([
      { status: 'legal', plies: 1, fen: 'W:W21:B5' },
      { status: 'illegal', reason: expect.stringContaining('21-10') },
    ]);
    expect(refusal(['checkers', 'check', 'club games 2.pdn'])).toMatch(/no file "club games 2\.pdn"/);
  });

  test('solve takes each line of numbered moves as a position, but not each line of one game', () => {
    const texts = [
      '1. 11-15 22-18\n1. 10-14 23-18\n',
      '1. 11-15 24-20\n2. 8-11 22-18\n',
      '"11-15";"22-18"\n;\n"10-14, 23-18"\n',
      '11-15 22-18\n[FEN "B:W14,29,30,31:B10"]\n',
    ];
    const files = texts.map((text, index) => write(`lines-${index}.txt`, text));
    const results = json(['solve', ...files, '--depth', 1]);
    const movesOf = (name) => results.filter(({ file }) => file === name).map(({ move }) => move);
    expect(files.map(movesOf)).toEqual([['15x22', '14x23'], ['15x22'], ['15x22', '14x23'], ['15x22', '10x17']]);
  });
});

test('an illegal game is shown as far as its mistake', () => {
  const { stdout, stderr } = checkers(['moves', GAMES, '--game', 2, '--ply', 2]);
  expect(lines(stdout)).toEqual(['game 2: 15x22']);
  expect(stderr).toMatch(/warning: games\.pdn, line 5.*9-13 is illegal/);
  expect(refusal(['checkers', 'draw', GAMES, '--game', 2, '--ply', 3])).toMatch(/error: .*9-13 is illegal/);
});

test('convert --json holds the notation that --to names', () => {
  expect(json(['convert', 'B:W32:B1', '--to', 'pieces'])).toMatchObject([{ pieces: ['BLACK G1', 'WHITE B8'] }]);
  expect(json(['convert', '11-15', '--to', 'pdn'])).toMatchObject([{ pdn: '[GameType "21"]\n\n1. 11-15 *\n' }]);
});

test('a piece list that loses the turn says how to give it back', () => {
  expect(checkers(['convert', 'W:W32:B1', '--to', 'pieces']).stderr).toMatch(/--turn white/);
  expect(checkers(['convert', 'B:W32:B1', '--to', 'pieces']).stderr).toBe('');
});

describe('writing onto an input', () => {
  const TWO = '[Event "One"]\n1. 11-15 *\n\n[Event "Two"]\n1. 9-14 *\n';

  test.each([
    ['convert', 'a.fen', 'B:W21:B1\nW:W18:BK41\n', [], /bad entry at line 2/],
    ['convert', 'b.fen', '# mine\nB:W21:B1\nB:W21:B2\n', [], /title or remarks/],
    ['convert', 'c.fen', 'B:W21:B1 # a shot\n', [], /its remarks/],
    ['convert', 'd.fen', 'B:W21:B1 1-5\n', [], /its moves/],
    ['convert', 'e.txt', 'B:WK21:B1\n', [], /its kings/],
    ['convert', 'f.pdn', TWO, ['--game', 1], /its other games/],
    ['convert', 'g.pdn', '1. 11-15 23-19 *', ['--ply', 1], /--ply/],
    ['convert', 'h.pdn', Buffer.from('[Event "\xca\xeb\xf3\xe1"] 11-15 *', 'latin1'), [], /--encoding/],
    ['annotate', 'i.pdn', 'B:W21:B1 1-5 # x\n', ['--depth', 1], /remarks/],
    ['draw', 'j.txt', 'B:WK21:B1\n', [], /what it holds/],
  ])('%s refuses %s', (command, name, content, flags, loss) => {
    const before = read(write(name, content));
    expect(checkers([command, name, ...flags, '-o', name], { exit: 2 }).stderr).toMatch(loss);
    expect(read(name)).toBe(before);
  });

  test.each([
    ['convert', 'k.fen', 'B:W22,21:B1-2\n\nW:W21:B3\n', [], /^B:W21,22:B1,2\nW:W21:B3\n$/],
    ['convert', 'l.pdn', 'Club night\n\n1. 11-15 *', ['--game', 1], /Club night.*11-15/s],
    ['convert', 'm.pdn', TWO, ['--game', 1, '--force'], /^(?!.*Two).*One/s],
    ['annotate', 'n.pdn', TWO, ['--game', 2, '--depth', 1], /One.*Two/s],
    ['draw', 'o.txt', 'WHITE B1\n', [], /^#W#/],
  ])('%s rewrites %s', (command, name, content, flags, written) => {
    checkers([command, write(name, content), ...flags, '-o', name]);
    expect(read(name)).toMatch(written);
  });

  test('play saves under any name, but not over a game that it has cut short', () => {
    const play = (args, input) => checkers(['play', ...args, '--side', 'both'], { input }).stdout;
    expect(play([], '11-15\nsave game.txt\n22-18\nsave\n')).toMatch(/Saved game\.txt.*Saved game\.txt/s);
    expect(play(['game.txt', '--ply', 1], 'save game.txt\n')).toMatch(/already there/);
    expect(read('game.txt')).toContain('1. 11-15 22-18');
  });
});

test('an empty file is no position, and an assumed variant is told once', () => {
  expect(refusal(['checkers', 'convert', write('empty.fen', '# none\n'), '--to', 'fen'])).toMatch(/is empty/);
  const { stderr } = checkers(['moves', write('letters.fen', 'W:Wc3:Bh8\nW:We3:Bh8\n')]);
  expect(lines(stderr)).toEqual([expect.stringMatching(/line 1: This is read as English/)]);
});

test('typed moves that were read are not taken for a file name', () => {
  expect(refusal(['checkers', 'moves', '11-15', '--game', 2])).toMatch(/^error: There is no game 2/);
  expect(refusal(['checkers', 'moves', '11-15', '22-19'])).toMatch(/^error: 1\.\.\. 22-19 is illegal/);
});
