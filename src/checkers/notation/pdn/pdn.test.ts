import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import {
  check,
  formatPdn,
  mainLine,
  parseGame,
  parsePdn,
  readPdn,
  startPosition,
  toPdnGame,
  VARIANTS,
} from '../../index.ts';
import { collect, pick, RULESETS, randomGame, randomPdnGame, seeds } from '../../rules/games.fixture.ts';
import { parseRecord, toRecord } from '../json.ts';
import { checkGame, indexPdn, readEntry } from './pdn.ts';

const verdicts = (text, options) => parsePdn(text, options).map(checkGame);

/** A game's moves as we write them. */
function rewritten(text) {
  const [result, ...others] = parsePdn(text);
  expect([result.reason, others]).toEqual([undefined, []]);
  return formatPdn(result.pdn).split('\n\n')[1].trim().replaceAll('\n', ' ');
}

describe('moves as people write them', () => {
  test.each([
    ['11-15 22-18 15x22', '1. 11-15 22-18 2. 15x22 *'],
    ['1.11x15 1...22 - 18 2 . 15:22', '1. 11-15 22-18 2. 15x22 *'],
    ['1. 09–14, 22—18;\n2. 05-09', '1. 9-14 22-18 2. 5-9 *'],
    ['1.a3b4 B6A5', '1. a3-b4 b6-a5 *'],
    ['% a remark\n1. 11-15!? $1 23-19(?!) 1/2-1/2', '{a remark} 1. 11-15!? $1 23-19?! *'],
    ['1. 11-15 (9-14 (9-13) 22-18) (10-14) 23-19', '1. 11-15 (1. 9-14 (1. 9-13) 1... 22-18) (1. 10-14) 1... 23-19 *'],
    ['1 11-15 ((1 9-13)) 23-19', '1. 11-15 (1. 9-13) 1... 23-19 *'],
    ['1. 11-15 (1... 22-18) 23-19', '1. 11-15 23-19 (1... 22-18) *'],
    ['1. 11-15* 23-19 2. 8-11resigns', '1. 11-15 $7 23-19 2. 8-11 {resigns} *'],
    ['1. 11-15 /FEN "W:W21:B1"/ 21-17', '1. 11-15 /FEN "W:W21:B1"/ 1... 21-17 *'],
    ['[FEN "B:W6,32:B1"] 1-10 1-0', '1. 1x10 *'],
    ['[FEN "B:W14,22,32:B10"] 10x17x26', '1. 10x26 *'],
    ['[Result "4-6"] 1. 32-28 4-6', '1. 32-28 *'],
    ['1. cd4 bc5 2. d:b6 a:c5 3 gf4', '1. c3-d4 b6-c5 2. d4:b6 a7:c5 3. g3-f4 *'],
    ['[GameType "26"] 1. c-d4 (1. ab4) BC5 2. dxb6 ac5', '1. c3-d4 (1. a3-b4) 1... b6-c5 2. d4xb6 a7xc5 *'],
    ['[FEN "W:Wc3:Bd4,f6,a7"] c:e5:g7', '1. c3:g7 *'],
    ['1. cd bc 2. d:b ac 3. gf4 fе!', '1. c3-d4 b6-c5 2. d4:b6 a7:c5 3. g3-f4 f6-e5! *'],
    ['[FEN "W:Wc3:Bd4,f6,a7"] c:e:g (cg)', '1. c3:g7 (1. c3:g7) *'],
    ['[FEN "W:Wc1,c3:Bh8"] 1. cd hg 2. c3-b4', '1. c1-d2 h8-g7 2. c3-b4 *'],
    ['1. c3-d4 he says, cf. game two', '1. c3-d4 {he says cf. game two} *'],
    ['1. 32-28 de', '1. 32-28 {de} *'],
    ['[FEN "W:WКа1,с3:Bе5,b8"] 1. с3-d4 е5хс3 2. а:е5', '1. c3-d4 e5:c3 2. a1:e5 *'],
    ['[GameType "22"] 1. 22-18 10-14 2. 23-19 X 3. 28x19', '1. 22-18 10-14 2. 23-19 14x23 3. 28x19 *'],
    ['1. 11-15 by Mr X', '1. 11-15 {by Mr X} *'],
    ['1. 32-28 1+ - 1-', '1. 32-28 *'],
    ['1. 32-28 1 1/2 - 1/2', '1. 32-28 *'],
    ['1. 32-28 1.01-0.99', '1. 32-28 *'],
    ['[FEN "W:W21:B1"] 1. 21-17 1-5 (1-6) 2. 17-13', '1. 21-17 1-5 (1... 1-6) 2. 17-13 *'],
    ['[FEN "W:W21:B1"] 1. ... 21-17 2. 1-5', '1... 21-17 2. 1-5 *'],
    ['[FEN "W:W21:B1"] 23... 21-17 24. 1-5', '23... 21-17 24. 1-5 *'],
    ['[FEN "?:W21:B1"] 21-17', '1... 21-17 *'],
  ])('%j', (text, strict) => {
    expect(rewritten(text)).toBe(strict);
  });

  test('later moves settle an ambiguous capture, and a warning tells when none does', () => {
    const game = (rest) => `[FEN "B:W14,15,22,23:B10"] 1. 10x26 ${rest} *`;
    expect(rewritten(game('14-9'))).toBe('1. 10x19x26 14-9 *');
    expect(rewritten(game('15-11'))).toBe('1. 10x17x26 15-11 *');
    expect(verdicts(game(''))[0].warnings[0].message).toMatch(/ambiguous.*read as 10x17x26/);
  });

  test.each([
    ['1. 11-15 23-19 2. 8-11resigns', /"resigns" is not a move/],
    ['1. 11-15 23 19 *', /"23 19" is not a move/],
    ['[FEN "W:WKc3,Kc5:Bh8"] cd4', /cd4 is ambiguous/],
    ['[FEN "W:B:W21:B1"] 1-5', /side to move twice/],
    ['[FEN "W:W21"] *', /one side only/],
    ['[GameType "25"][Variant "Czech"] c3-d4', /Variant tag says "Czech"/],
    ['[FEN "W:W3,21:B5"] *', /crowning row/],
    ['[Result "1-0"] 1. 11-15 0-1', /ends with 0-1, but its Result tag says 1-0/],
    ['[FEN "B:W14:B10"] 10x17 0-1', /Black has won.*write 1-0/],
  ])('%j is legal with a warning', (text, message) => {
    expect(verdicts(text)).toMatchObject([
      { status: 'legal', warnings: [{ message: expect.stringMatching(message) }] },
    ]);
  });

  test('in English, 1-0 is a win for Black', () => {
    expect(verdicts('[FEN "B:W14:B10"] 10x17 1-0')[0].warnings).toBeUndefined();
  });

  test('tags may have curly or bare quotes, and any case', () => {
    const [{ pdn }] = parsePdn('[event “Club”][White "A "B" C"]\n[Black "back\\\\slash \\"q\\""] 11-15 2-0');
    expect(pdn.tags).toEqual({ Event: 'Club', White: 'A "B" C', Black: 'back\\slash "q"', Result: '2-0' });
  });
});

describe('a file of games', () => {
  test('games part at a result, at new tags or at a new first move', () => {
    const text = 'Club games of 1998\n\n1. 11-15 0-1[Event "b"] 1. 9-13\n[Event "c"]\n1. 9-14 22-18\n1. 10-14 *';
    expect(verdicts(text).map(({ status, plies }) => `${status} ${plies}`)).toEqual(
      [1, 1, 2, 1].map((plies) => `legal ${plies}`),
    );
  });

  test.each([
    ['1. 11-15 22-18\n2. 9-13 *', 'illegal', 6, '2. 9-13 is illegal: a capture is compulsory: 15x22.'],
    ['1. 11-15 (1. 11-14) *', 'illegal', 5, '1. 11-14 is illegal'],
    ['[FEN "W:W21:B1"]\n1. 21-17 1-7', 'illegal', 6, '1... 1-7 is illegal'],
    ['[FEN "W:W21:B1"]\n23... 21-17 24. 1-7', 'illegal', 6, '24. 1-7 is illegal'],
    ['1. 11-15 {never closed', 'invalid', 5, 'comment is never closed'],
    ['1. 11-15 (1. 9-13 *', 'invalid', 5, 'variation is never closed'],
    ['1. 11-15 ) *', 'invalid', 5, 'closes no variation'],
    ['[FEN "B:W99:B1"] *', 'invalid', 5, 'no square 99'],
    ['[Site "never closed\n1. 11-15 *', 'invalid', 5, 'is not closed'],
    ['1. 11-15 X *', 'illegal', 5, '1... X is illegal: White has nothing to capture'],
    ['[GameType "25"] 1. cd6 *', 'illegal', 5, 'no white piece on the c file can reach d6'],
    ['[Variant "Canadian"] 1. 32-28 *', 'unsupported', 4, 'Canadian'],
    ['[GameType "21,B,10,10,N1,0"] 1. 11-15 *', 'unsupported', 4, '10x10'],
    ['[GameType "31"] 1. a3-a4 *', 'unsupported', 4, 'Thai'],
    [`1. 11-15 ${'(9-13 '.repeat(201)}${')'.repeat(201)} *`, 'invalid', 5, 'more than 200 deep'],
  ])('bad game %# costs only itself', (bad, status, line, reason) => {
    const games = ['1. 11-15 *', bad, '1. 9-13 *'].map((game) => `[Event "Club"]\n${game}\n`);
    expect(verdicts(games.join('\n'))).toMatchObject([
      { game: 1, status: 'legal' },
      { game: 2, status, line, reason: expect.stringContaining(reason) },
      { game: 3, status: 'legal', plies: 1 },
    ]);
  });

  test('after a game that is over a limit, the next is found even with no tags', () => {
    const text = `1. 11-15 ${'(9-13 '.repeat(5000)}${')'.repeat(5000)} 1-0\n1. 9-13 *`;
    expect(verdicts(text).map(({ status }) => status)).toEqual(['invalid', 'legal']);
  });

  test('variations may be nested 200 deep', () => {
    expect(rewritten(`1. 11-15 ${'(9-13 '.repeat(200)}${')'.repeat(200)}`)).toContain(')'.repeat(200));
  });
});

describe('the variant', () => {
  const INFERRED = VARIANTS.slice(0, 7);

  test.each(INFERRED)('%s is inferred from its games alone', (variant) => {
    const games = seeds(20).map((random) => formatPdn(toPdnGame(randomGame(random, startPosition(variant), 80))));
    const inferred = [];
    const results = verdicts(games.join('\n').replace(/\[GameType.*/g, ''), {
      onVariant: (name) => inferred.push(name),
    });
    expect(inferred).toEqual([variant]);
    expect(results.filter(({ status }) => status === 'legal')).toHaveLength(20);
  });

  test.each([
    ['1. 11-15 *', undefined, 'english'],
    ['1. c3-d4 *', undefined, 'russian'],
    ['[FEN "W:W33:B1"] *', undefined, 'international'],
    ['1. c3-d4 *', 'czech', 'czech'],
    ['[GameType "26"] 1. c3-d4 *', 'czech', 'brazilian'],
    ['[Variant "Brazilian"] 1. c3-d4 *', 'czech', 'brazilian'],
    ['[GameType "27"][Variant "Pool"] 1. c3-d4 *', undefined, 'pool'],
    ['[Variant "Russian Attack"] 1. 11-15 *', undefined, 'english'],
    ['[GameType "99"][FEN "W:W28:B1"] 1. 28-23 *', undefined, 'international'],
    ['[GameType "20,W,10,10,N1,0"] 1. 32-28 *', undefined, 'international'],
    ['[GameType "24,W,8,8,N1,1"] 1. 10-14 23-19 *', undefined, 'spanish'],
    ['[GameType "30"] 1. a3-a4 *', undefined, 'turkish'],
    ['[GameType "40"][Variant "Frisian"] 1. 32-28 *', undefined, 'frisian'],
    ['[Variant "Frysk!"] 1. 46-41 *', undefined, 'frysk'],
    ['[Variant "Antidraughts"] 1. 32-28 *', undefined, 'antidraughts'],
    ['[GameType "96"] 1. 32-28 *', undefined, 'breakthrough'],
  ])('%j, given %s, is %s', (text, given, variant) => {
    expect(verdicts(text, { variant: given })).toMatchObject([{ status: 'legal', variant }]);
  });
});

describe('the variants that must be named', () => {
  test('one is inferred only from the tags of other games, and only if it fits better', () => {
    expect(verdicts('1. a3-a4 *')).toMatchObject([{ status: 'illegal', variant: 'russian' }]);
    expect(verdicts('[FEN "W:W42:B32"] 42x22 *')).toMatchObject([{ status: 'illegal', variant: 'international' }]);
    expect(verdicts('1. a3-a4 * [GameType "30"] *')[0]).toMatchObject({ status: 'legal', variant: 'turkish' });
    expect(verdicts('1. 32-28 * [GameType "40"] *')[0]).toMatchObject({ status: 'legal', variant: 'international' });
  });

  test.each([
    ['[GameType "31"][Variant "Portuguese"] 1. 23-18 11-15 *', '1. 11-14 23-19 *'],
    ['[GameType "31"][Variant "Portuguese"] 1. e3-d4 *', '1. 11-14 *'],
    ['[GameType "30,W,8,8,N0,0"] 1. 17-25 *', '1. a3-a4 *'],
  ])('%s is turned to the standard board', (text, standard) => {
    expect(rewritten(text)).toBe(standard);
  });

  test('results are on the scale of the variant, and are held against its way of winning', () => {
    const written = (type) => formatPdn(parsePdn(`[GameType "${type}"][Result "2-0"] *`)[0].pdn);
    expect([24, 30, 40, 97, 96, 98].map((type) => /"(\d-0)"/.exec(written(type))[1]).join()).toBe(
      '1-0,1-0,1-0,1-0,2-0,2-0',
    );
    const warningsOf = (result) => verdicts(`[GameType "98"][FEN "W:W32:B28"] 32x23 ${result}`)[0].warnings;
    expect(warningsOf('0-2')).toBeUndefined();
    expect(warningsOf('2-0')[0].message).toMatch(/^Black has won/);
  });
});

describe('the orientation', () => {
  test.each([
    ['[Variant "American/English"] 1. c3-d4 bc5', '11-15 24-19'],
    ['[GameType "32"][FEN "B:Wc3:BKf6"] f6-g5', 'W:WK22:B11 22-17'],
    ['[GameType "21"] 1. f6-e5', '11-15'],
    ['[GameType "21"] 1. c3-d4', '11-15'],
    ['[GameType "21,W,8,8,A0,0"] 1. c3-d4', '11-15'],
    ['[GameType "21,B,8,8,A0,1"] 1. f3-e4', '11-15'],
    ['[GameType "21,B,8,8,N2,0"] 1. 22-18', '11-15'],
    ['[GameType "21,W,8,8,N2,0"][FEN "W:W21-22,K30:B1"] 1. 22-18', 'B:W32:BK3,11,12 11-15'],
  ])('%s is %s', (text, standard) => {
    expect(mainLine(parsePdn(text)[0].pdn)).toEqual(parseGame(standard));
  });

  test('players follow their colours, and a mistake is named as it was written', () => {
    const [{ pdn, warnings }] = parsePdn('[GameType "21,W,8,8,A0,0"][White "First"] 1. c3-d4 1-0');
    expect(pdn.tags).toMatchObject({ Black: 'First', Result: '1-0' });
    expect(warnings[0].message).toMatch(/colours are exchanged/);
    expect(verdicts('[Variant "English"] 1. c3-d4 f6-f4')[0].reason).toMatch(/^1\.\.\. f6-f4 is illegal/);
  });
});

test.each([
  ['[Result "1-0"] 32-28', '2-0'],
  ['32-28 ½-½', '1-1'],
  ['11-15 1-1', '1/2-1/2'],
  ['[Result "0:2"] 11-15', '0-1'],
  ['11-15 0-0', '0-0'],
  ['[Result "?"] 11-15', '*'],
  ['[Result "4-6"] 32-28', '0-2', '4-6'],
  ['[Result "adjourned"] 11-15', '*', 'adjourned'],
  ['[ResultFormat "Plus draw"] 32-28 1+ - 1-', '1+ - 1-'],
])('%s is written with the result %s', (text, result, original) => {
  const { tags } = parsePdn(formatPdn(parsePdn(text)[0].pdn))[0].pdn;
  expect([tags.Result, tags.OriginalResult]).toEqual([result, original]);
});

describe('streaming', () => {
  const file = seeds(40)
    .map((random) => formatPdn(randomPdnGame(random, pick(random, RULESETS))))
    .join('\n1. 11-15 22-18 2. 9-13 {bad} 1-0\n')
    .replaceAll('\n', '\r\n');

  test('pieces of any size read as the whole does', async () => {
    for (const random of seeds(2)) {
      async function* pieces() {
        for (let at = 0, size = 0; at < file.length; at += size) {
          size = 1 + random.below(pick(random, [3, 300]));
          yield file.slice(at, at + size);
        }
      }
      expect(await collect(check(pieces()))).toEqual(verdicts(file));
    }
  });

  test('bytes are decoded, whole or as they arrive, and a stream that is left is closed', async () => {
    const bytes = Buffer.from('[GameType "21"][Event "\x93Café\x94"] 11-15 *\n'.repeat(500), 'latin1');
    const stream = Readable.from([bytes, bytes]);
    for (const input of [bytes, stream]) {
      const games = readPdn(input);
      expect((await games.next()).value.pdn.tags.Event).toBe('“Café”');
      await games.return();
    }
    expect(stream.destroyed).toBe(true);
  });

  test('bytes may name their encoding, and are warned of when they need to', async () => {
    const bytes = Buffer.from('[Event "\xca\xeb\xf3\xe1"] 11-15 *', 'latin1');
    const warnings = [];
    expect((await collect(readPdn(bytes, { encoding: 'windows-1251' })))[0].pdn.tags.Event).toBe('Клуб');
    await collect(readPdn(bytes, { onWarning: ({ message }) => warnings.push(message) }));
    expect(warnings).toEqual([expect.stringMatching(/Windows-1252/)]);
  });

  test('games come out of a stream that has not ended', async () => {
    async function* endless() {
      for (;;) yield '1. 11-15 23-19 *\n'.repeat(50);
    }
    for await (const { game, status } of readPdn(endless())) {
      expect(status).toBe('legal');
      if (game === 1000) break;
    }
  });

  test('a game found in the index reads as it does in the file', async () => {
    const entries = await collect(indexPdn(file));
    expect(entries.map((entry) => checkGame(readEntry(entry)))).toEqual(verdicts(file));
  });
});

test('damaged PDN never throws, and whatever is read can be written and read again', () => {
  const samples = [
    '[Event "a \\"b\\""]\n[FEN "B:W14,15,22,23:B10"]\n1. 10x26! $1 {c} (10x17x26 15-11) 14-9 1-0\n\n% d\n1. 11-15 *',
    '[GameType "25"]\n1. c3-d4 f6e5 2. d4:f6 (/FEN "W:WKa1:Bd4"/ a1:h8) g7:e5 wins 1/2-1/2',
    '[GameType "21,W,8,8,N2,0"][FEN "W:W21-22,K30:B1,14"] 22-18 X *\n[Variant "English"] cd4 fе5 d:f6 1+ - 1-',
    'Title\n1. 32-28 (1. 31-27 (1... 19-23) {e}) 19-23 2. 28x19 14x23 0-2[Event "f"]',
  ];
  const read = (text) => {
    try {
      for (const { pdn } of parsePdn(text).filter(({ status }) => status === 'legal')) {
        const written = formatPdn(pdn);
        expect(parsePdn(written).map((again) => again.reason ?? formatPdn(again.pdn))).toEqual([written]);
      }
    } catch (error) {
      throw new Error(`${error}`, { cause: error });
    }
  };
  return fuzzParser(read, samples);
});

test.each(RULESETS)('tags, notes and variations survive PDN and JSON: %o', (ruleset) => {
  for (const random of seeds(10)) {
    const game = randomPdnGame(random, ruleset);
    const [{ pdn, warnings }, ...others] = parsePdn(formatPdn(game));
    expect([warnings, others]).toEqual([[], []]);
    expect([pdn.start, pdn.line]).toEqual([game.start, game.line]);
    expect(pdn.tags).toMatchObject(game.tags);
    expect(parseRecord(JSON.stringify(toRecord(game)))).toEqual(game);
  }
});

test('it is strict: a GameType, the result in its tag, a star at the end, and colons in Russian', () => {
  const [{ pdn }] = parsePdn('[Event "Club"] c3d4 f6e5 d4xf6 2-0');
  expect(formatPdn(pdn)).toBe('[Event "Club"]\n[Result "1-0"]\n[GameType "25"]\n\n1. c3-d4 f6-e5 2. d4:f6 *\n');
});

test('no tag or comment can break out of its place', () => {
  const game = toPdnGame(parseGame('11-15'), { 'bad name"]': 'x"]\n[FEN "W:W1:B2' });
  const comments = ['} 9-13 * {', 'a\n[Event "b"]'];
  const results = parsePdn(formatPdn({ ...game, line: { ...game.line, comments } }));
  expect(results).toMatchObject([{ status: 'legal', pdn: { line: { comments: [') 9-13 * (', 'a [Event "b"]'] } } }]);
  expect(mainLine(results[0].pdn)).toEqual(mainLine(game));
});

test('lines are at most 80 characters', () => {
  const written = formatPdn(randomPdnGame(seeds(1)[0], { variant: 'english' })).split('\n\n')[1];
  expect(Math.max(...written.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('the main line can be cut at any ply, and starts again at a setup', () => {
  const [{ pdn }] = parsePdn('1. 11-15 /FEN "W:W21:B1"/ 21-17 1-5 *');
  expect([0, 1, 2, 3].map((plies) => mainLine(pdn, plies).moves.length)).toEqual([0, 0, 1, 2]);
  expect(mainLine(pdn)).toEqual(parseGame('W:W21:B1 21-17 1-5'));
});

test('JSON needs only a FEN or moves, and a newer version is refused', () => {
  expect(mainLine(parseRecord('{"game":1,"line":7,"fen":"B:W21:B1"}'))).toEqual(parseGame('B:W21:B1'));
  expect(mainLine(parseRecord('{"variant":"czech","moves":["c3-d4"]}'))).toEqual(
    parseGame('c3-d4', { variant: 'czech' }),
  );
  expect(() => parseRecord('{"version":2,"fen":"B:W21:B1"}')).toThrow(/version 2, which is newer/);
  expect(() => parseRecord('{"moves":[1]}')).toThrow(/1 as its "moves"/);
  expect(() => parseRecord('{"status":"illegal"}')).toThrow(/no position/);
});

test('damaged JSON is read or refused', () => {
  const [{ pdn }] = parsePdn('[Event "a"] {b} 11-15! $1 (9-13 {c}) {d} /FEN "W:W21:B1"/ 21-17 *');
  return fuzzParser((text) => formatPdn(parseRecord(text)), [JSON.stringify(toRecord(pdn)), '{"moves":["11-15"]}']);
});
