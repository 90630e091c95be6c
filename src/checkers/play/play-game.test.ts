import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { parseJson } from '../../core/json.ts';
import { currentPosition, formatFen, formatPdn, PlayGame, parseGame, parsePdn, VARIANTS } from '../index.ts';
import { writtenMoves } from '../rules/games.fixture.ts';

/** An opponent that plays its first legal move, so that these tests don't depend on the evaluation. */
const solver = {
  solve: async (game) => ({ move: writtenMoves(currentPosition(game))[0], score: 0, outcome: null, within: null }),
};

async function enter(game, ...lines) {
  const replies = await Promise.all(lines.map((line) => game.enter(line)));
  return replies.flatMap(({ messages }) => messages).join('\n');
}

const plies = ({ state }) => state.game.moves.length;
const resumed = (game) => new PlayGame({ pdn: parsePdn(formatPdn(game.toPdn()))[0].pdn, solver });

describe('against the engine', () => {
  test('your move shows before the reply', async () => {
    const game = new PlayGame({ solver });
    const seen = new Set();
    game.subscribe((state) => seen.add(`${state.game.moves.length}${state.thinking ? ' thinking' : ''}`));
    expect(await enter(game, '11-15')).toBe('White plays 21-17.');
    expect([...seen]).toEqual(['1', '1 thinking', '2']);
  });

  test('a wrong move gets the reason and a retry', async () => {
    const game = new PlayGame({ solver, game: parseGame('11-15 22-18') });
    expect(await enter(game, '9-13')).toBe('9-13 is illegal: a capture is compulsory: 15x22.');
    expect(await enter(game, 'jump')).toMatch(/not a move or a command.*15x22/);
    expect(await enter(game, '15')).toBe('White plays 25x18.');
  });

  test('a square may be typed in Cyrillic, and a ballot says that it leaves the variant', async () => {
    const game = new PlayGame({ solver, variant: 'russian' });
    expect(await enter(game, 'с3')).toBe('Which move? Type c3-b4 or c3-d4.');
    expect(await enter(game, 'ballot 1')).toMatch(/^Ballots are for English checkers\. Ballot 1 /);
  });

  test('undo and redo take a whole turn', async () => {
    const game = new PlayGame({ solver });
    await enter(game, '11-15', '8-11', 'UNDO');
    expect([plies(game), game.state.canRedo]).toEqual([2, true]);
    expect(await enter(game, 'undo', 'undo', 'redo')).toBe('There is nothing to undo.');
    expect(plies(game)).toBe(2);
  });

  test('as White, the engine opens when told to go', async () => {
    const game = new PlayGame({ solver, engine: 'black' });
    expect(await enter(game, '22-18', 'go')).toBe("It is the engine's turn. Type go.\nBlack plays 9-13.");
    expect(game.state.bottom).toBe('white');
  });

  test('undoing a change of side leaves a game that can be played', async () => {
    const game = new PlayGame({ solver });
    await enter(game, 'side white', 'undo');
    expect(game.state).toMatchObject({ engine: 'white', bottom: 'black' });
  });

  test('a hint lasts until the position changes', async () => {
    const game = new PlayGame({ solver });
    expect(await enter(game, 'hint')).toMatch(/^Hint: 9-13/);
    expect(game.state.hint.path).toEqual([9, 13]);
    await enter(game, '9-13');
    expect(game.state.hint).toBeNull();
  });

  test('resigning ends the game, and can be undone', async () => {
    const game = new PlayGame({ solver });
    expect(await enter(game, 'resign', '11-15')).toMatch(/^White wins: Black resigned\.\nThe game is over/);
    expect(game.toPdn().tags.Result).toBe('0-1');
    expect(resumed(game).state.end).toEqual(game.state.end);
    await enter(game, 'undo');
    expect(game.state.end).toBeNull();
  });

  test("Black's win is announced, and saved as 1-0", async () => {
    const game = new PlayGame({ solver, game: parseGame('B:W14:B10') });
    expect(await enter(game, '10x17')).toBe('Black wins: White has no pieces left.');
    expect(game.toPdn().tags.Result).toBe('1-0');
  });

  test('a ballot is chosen by number or by the seed', async () => {
    const ballot = (seed, line) => enter(new PlayGame({ engine: null, seed }), line);
    expect(await ballot(1, 'ballot 1')).toMatch(/^Ballot 1 of 174: 9-13 21-17 5-9\./);
    expect(await ballot(7, 'ballot')).toBe(await ballot(7, 'ballot'));
    expect(await ballot(1, 'ballot 175')).toMatch(/from 1 to 174/);
  });

  test('a ballot is not taken back, even after a save', async () => {
    const game = new PlayGame({ solver });
    await enter(game, 'ballot 1');
    const { state } = game;
    for (const each of [game, resumed(game), PlayGame.restore(JSON.parse(JSON.stringify(state)), { solver })]) {
      await enter(each, writtenMoves(state.position)[0], 'back');
      expect([await enter(each, 'back'), plies(each)]).toEqual(['There is no move of yours to take back.', 4]);
    }
    expect(resumed(game).state.canUndo).toBe(false);
  });

  test("a hint counts the winner's moves", async () => {
    const winning = { solve: async () => ({ move: '9-13', score: 3993, outcome: 'win', plies: 7, within: 7 }) };
    expect(await enter(new PlayGame({ solver: winning }), 'hint')).toBe('Hint: 9-13 (wins in 4 moves).');
  });

  test('the real engine repeats its game with the seed', async () => {
    const playOut = async () => {
      const game = new PlayGame({ level: 'beginner', seed: 5 });
      while (!game.state.end && plies(game) < 30) await game.enter(writtenMoves(game.state.position)[0]);
      return formatFen(game.state.position);
    };
    expect(await playOut()).toBe(await playOut());
  });
});

describe('two people', () => {
  test.each(VARIANTS)('play %s to its end, and it is saved with its result', async (variant) => {
    const game = new PlayGame({ engine: null });
    await game.enter(`new ${variant}`);
    while (!game.state.end) await game.enter(writtenMoves(game.state.position).at(-1));
    expect(game.toPdn().tags.Result).not.toBe('*');
    const { game: again, end, engine } = resumed(game).state;
    expect([again, end, engine]).toEqual([game.state.game, game.state.end, null]);
  });

  test('only they can agree a draw', async () => {
    expect(await enter(new PlayGame({ engine: null }), 'draw')).toBe('The game is drawn: both players agreed.');
    expect(await enter(new PlayGame({ solver }), 'draw')).toMatch(/engine plays on/);
  });

  test('unasked, the engine stays out of another variant, and of its saves', async () => {
    const game = new PlayGame({ solver });
    expect(await enter(game, 'new czech', 'c3-d4')).toMatch(/^Two people are playing\. Type side .*engine\.$/);
    for (const each of [game, resumed(game), PlayGame.restore(game.state), new PlayGame(game.state)]) {
      expect([each.state.engine, plies(each)]).toEqual([null, 1]);
    }
    expect(await enter(game, 'hint', 'new english', '11-15')).toMatch(/^Hint: .*\nWhite plays/);
    expect(new PlayGame({ variant: 'pool' }).state.engine).toBeNull();
  });

  test('a side or a level brings the engine into any variant, and into the games after it', async () => {
    const asked = [{ level: 'easy' }, { engine: 'black' }, {}].map(
      (options) => new PlayGame({ variant: 'russian', solver, ...options }),
    );
    await enter(asked[2], 'side white');
    for (const game of [...asked, ...asked.map(resumed)]) {
      expect(await enter(game, 'c3-d4', 'new frisian', '32-28')).toMatch(/^Black plays .*Black plays /s);
    }
  });
});

describe('saving', () => {
  test('a game resumes with its sides and level, and its turns can be undone', async () => {
    const game = new PlayGame({ solver, engine: 'black', level: 'easy' });
    await enter(game, 'go', '24-20', 'level hard');
    const again = resumed(game);
    expect(again.state).toMatchObject({ game: game.state.game, engine: 'black', level: 'hard' });
    await enter(again, 'undo');
    expect(plies(again)).toBe(1);
  });

  test('the state is plain data that takes the game up again', async () => {
    const game = new PlayGame({ solver, level: 'easy' });
    await enter(game, '11-15', 'flip', 'resign');
    expect(new PlayGame(JSON.parse(JSON.stringify(game.state))).state).toEqual(game.state);
  });

  test.each([{}, { version: undefined }])('restore takes up a state from JSON: %j', async (changes) => {
    const game = new PlayGame({ solver, level: 'easy' });
    await enter(game, '11-15', 'flip', 'resign');
    const again = PlayGame.restore(JSON.parse(JSON.stringify({ ...game.state, ...changes })), { solver });
    expect(again.state).toEqual(game.state);
    expect(await enter(again, 'undo', '8-11')).toBe('White plays 17-13.');
  });

  test('restore trusts nothing', () => {
    const { state } = new PlayGame({ game: parseGame('11-15') });
    const { start, moves } = state.game;
    const restore = (changes) => PlayGame.restore({ ...state, ...changes }).state;
    expect(() => PlayGame.restore(null)).toThrow(/damaged/);
    expect(() => restore({ version: 2 })).toThrow(/newer/);
    expect(() => restore({ level: 'god' })).toThrow(/"level"/);
    expect(() => restore({ game: { start: { ...start, board: 'w' }, moves } })).toThrow(/"game"/);
    expect(() => restore({ game: { start, moves: [...moves, ...moves] } })).toThrow(/ply 2 is not legal/);
    expect(restore({ position: start, game: { start, moves: [{ ...moves[0], crowns: true }] } })).toEqual(state);
    return fuzzParser((text) => PlayGame.restore(parseJson(text)), [JSON.stringify(state)]);
  });

  test("playing on from someone's game keeps its tags and notes, and the old ending as a variation", async () => {
    const game = new PlayGame({ engine: null });
    await enter(game, 'load [White "Club A"] 1. 11-15 {good} 23-19! 2. 8-11 1-0', 'back', 'back', '24-20');
    expect(await enter(game, 'pdn')).toMatch(
      /"Club A".*Result "\*".*1\. 11-15 \{good\} 1\.\.\. 24-20 \(1\.\.\. 23-19! 2\. 8-11\) \*/s,
    );
  });

  test.each(['white', null])('moves that are taken back after a save leave no trace (engine: %s)', async (engine) => {
    const game = resumed(new PlayGame({ engine, game: parseGame('11-15 23-19') }));
    await enter(game, 'back', 'back');
    expect(game.toPdn().line).toEqual({ comments: [], nodes: [] });
    await enter(game, '9-14');
    expect(await enter(game, 'pdn')).not.toContain('11-15');
  });

  test('a bad load changes nothing', async () => {
    const game = new PlayGame({ solver });
    const { state } = game;
    expect(await enter(game, 'load B:W40:B1')).toMatch(/no square 40/);
    expect(game.state).toBe(state);
  });
});

test('exit is any of its words', async () => {
  for (const line of ['x', 'X', 'quit', 'exit']) expect((await new PlayGame().enter(line)).exited).toBe(true);
});

test('no run of lines throws, or leaves a game that will not save', () => {
  const session = async (text) => {
    const game = new PlayGame({ solver, seed: 1 });
    await enter(game, ...text.split('\n'));
    expect(resumed(game).state.game).toEqual(game.state.game);
  };
  const samples = [
    '11-15\nhint\nundo\nredo\nside white\nback\nmoves\nlevel easy\nresign\nnew pool\n9\ndraw\npdn',
    'side both\nload [FEN "B:W14,22,K30:B10"] 10x26 (10x17x26) 30x23 *\nback\nback\n10x26\nflip\nfen\ngo',
  ];
  return fuzzParser(session, samples, 150);
});
