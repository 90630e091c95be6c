import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { createSolver, legalMoves, serveHub, startPosition, VARIANTS } from '../index.ts';
import { formatHubMove } from '../notation/hub.ts';
import { secondsForMove } from './hub-level.ts';

const solver = createSolver();
const START = `pos pos=W${'b'.repeat(20)}${'e'.repeat(10)}${'w'.repeat(20)}`;
const SMALL_START = `pos pos=W${'b'.repeat(12)}${'e'.repeat(8)}${'w'.repeat(12)}`;

/** `ask` sends lines, and gives all that is said up to a reply that starts with some word. */
function connect(options = {}) {
  const [input, output] = [0, 1].map(() => new PassThrough({ objectMode: true }));
  const ended = serveHub(input, (line) => output.write(line), { solver, ...options });
  const replies = output[Symbol.asyncIterator]();
  async function ask(lines, last = 'done') {
    for (const line of lines) input.write(line);
    const said = [];
    while (!said.at(-1)?.startsWith(last)) said.push((await replies.next()).value);
    return said.join('\n');
  }
  return { ask, input, ended };
}

/** A solver that notes its options, and thinks until it is stopped. */
function patientSolver() {
  const solve = vi.fn(async (problem, { signal }) => {
    if (!signal.aborted) await new Promise((resume) => signal.addEventListener('abort', resume));
    return solver.solve(problem, { depth: 1 });
  });
  return { solve };
}

test('every variant that it lists is played', async () => {
  const { ask } = connect();
  const names = /name=variant value=normal type=enum values="(.*)"/.exec(await ask(['hub'], 'wait'))[1].split(' ');
  const scans = { normal: 'international', bt: 'breakthrough', losing: 'antidraughts' };
  expect(names).toEqual([...Object.keys(scans), ...VARIANTS]);
  for (const name of names) {
    const said = await ask([`set-param name=variant value=${name}`, 'init', 'new-game', 'level depth=2', 'go think']);
    expect(legalMoves(startPosition(scans[name] ?? name)).map(formatHubMove)).toContain(
      /done move=(\S+)/.exec(said)[1],
    );
  }
});

test('a capture names what it takes, and a forced win is scored as Scan scores it', async () => {
  const { ask } = connect();
  expect(await ask([`${START} moves="32-28 19-23"`, 'level nodes=500', 'go think'])).toMatch(
    /^info depth=1 score=-?\d\.\d\d nodes=\d+ time=.* pv="?28x19x23.*\ndone move=28x19x23 ponder=1[34]x2[34]x19$/s,
  );
  const lastPiece = `W${'e'.repeat(22)}beeeew${'e'.repeat(22)}`;
  expect(await ask([`pos pos=${lastPiece}`, 'go analyze'])).toMatch(/score=99\.99 .*\ndone move=28x19x23$/);
});

test('a bad line costs only itself, and no move is made for a position that was refused', async () => {
  const { ask } = connect();
  const bad = ['set-param name=variant value=killer', 'level depth=deep', 'level', 'pos pos=W', `${START} moves=1-2`];
  const said = await ask(['', 'dance a=b', 'set-param name=book value=true', ...bad, 'go think']);
  expect(said.replace(/ message=".*"/g, '').split('\n')).toEqual([...Array(6).fill('error'), 'done']);
  expect(await ask([START, 'level depth=1', 'go think'])).toMatch(/done move=3/);
});

test('it plays on where the client does not call a draw', async () => {
  const shuffle = '47-42 5-10 42-47 10-5 ';
  const pos = `pos pos=WeeeeB${'e'.repeat(41)}Weee moves="${shuffle.repeat(3)}"`;
  expect(await connect().ask([pos, 'level depth=2', 'go think'])).toMatch(/done move=47-/);
});

test('pondering has no clock until ponder-hit, and ping is answered meanwhile', async () => {
  const { ask } = connect({ solver: patientSolver() });
  expect(await ask([START, 'level move-time=0', 'go ponder', 'new-game', 'ping'], 'pong')).toBe('pong');
  await new Promise((resume) => setTimeout(resume, 20));
  expect(await ask(['ping'], 'pong')).toBe('pong');
  expect(await ask(['ponder-hit'])).toMatch(/done move=3/);
});

test('stop, another go and the end of the input each end an endless search with its move', async () => {
  const patient = patientSolver();
  const { ask, input, ended } = connect({ solver: patient });
  expect(await ask(['level infinite', 'go analyze', 'stop'])).toMatch(/done move=3/);
  expect(await ask(['go analyze', 'level depth=9', 'level nodes=7', 'go think'])).toMatch(/done move=3/);
  input.end();
  await ended;
  expect(await ask([])).toMatch(/done move=3/);
  expect(patient.solve.mock.calls.map(([, options]) => options).slice(1)).toMatchObject([
    { seconds: Infinity, level: 'master', lines: 1 },
    { depth: 9, steps: 7, level: 'master', lines: undefined },
  ]);
});

// The lines are those that pydraughts writes for these games.
test.each([
  ['english', '11-15 22-18', '15x22x18'],
  ['russian', '10-14 23-19', '14x23x19'],
])("pydraughts' numbers are understood in %s", async (variant, moves, reply) => {
  const { ask } = connect({ variant, dialect: 'pydraughts' });
  expect(await ask([`${SMALL_START} moves="${moves}"`, 'level depth=1', 'go think'])).toContain(`done move=${reply}`);
});

test.each([
  [60, 0, 0],
  [60, 0, 10],
  [1, 2, 0],
  [-1, 2, 0],
])('a clock of %d s, with %d s a move and a control of %d moves, is used and never runs out', (time, inc, control) => {
  let clock = time;
  let used = 0;
  for (let move = 0; move < (control || 100); move++) {
    const seconds = secondsForMove(clock, inc, control && control - move);
    clock += inc - seconds;
    used += seconds;
    expect(clock).toBeGreaterThan(0);
  }
  expect(used).toBeGreaterThan(5 * clock);
});
