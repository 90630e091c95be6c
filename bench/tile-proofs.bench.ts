// Proofs and counts of tile layouts, in CPU time. `tile-proofs macmahon` or `tile-proofs tight [FIRST LAST]` runs a part.
import { spawnSync } from 'node:child_process';
import { createLayout } from '../src/tiles/rules/create-layout.ts';
import type { Layout } from '../src/tiles/rules/layout.ts';
import { countLayouts } from '../src/tiles/solver/count/count.ts';
import { macMahonSquares, tightProblem } from '../src/tiles/solver/puzzles.fixture.ts';
import { solve } from '../src/tiles/solver/solver.ts';
import { formatTime, isInstalled, median, printTable, startClock, sum } from './measure.ts';
import { toCnf } from './tile-sat.ts';

interface Answer {
  readonly status: string;
  readonly ms: number;
}

const PEER_STATUSES = new Map([
  ['SATISFIABLE', 'solved'],
  ['UNSATISFIABLE', 'impossible'],
]);

/** The shell limits its CPU time, and it reports that time itself. Reading the formula counts, and making it does not. */
function askPeer(layout: Layout, seconds: number): Answer {
  if (!isInstalled('cadical')) return { status: 'not installed', ms: Infinity };
  const command = `ulimit -c 0; ulimit -t ${seconds}; exec cadical -n`;
  const { stdout } = spawnSync('sh', ['-c', command], { input: toCnf(layout), encoding: 'utf8' });
  const status = PEER_STATUSES.get(/^s (\w+)/m.exec(stdout)?.[1] ?? '');
  const ms = Number(/total process time since initialization: +([\d.]+)/.exec(stdout)?.[1]) * 1000;
  return status ? { status, ms } : { status: 'unknown', ms: Infinity };
}

async function askSolver(layout: Layout, seconds: number): Promise<Answer> {
  const clock = startClock();
  const stop = new AbortController();
  const timer = setInterval(() => clock() > seconds * 1000 && stop.abort(), 50);
  const { status } = await solve(layout, { seed: 1, signal: stop.signal });
  clearInterval(timer);
  return { status, ms: status === 'unknown' ? Infinity : clock() };
}

const describe = ({ status, ms }: Answer) => (ms < Infinity ? `${status}, ${formatTime(ms)}` : status);

function squares(width: number, height: number, hole?: string): Layout {
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (`${x},${y}` === hole ? null : ('?' as const))),
  );
  return createLayout({ set: macMahonSquares, cells, rules: { border: 'a' } });
}

async function benchMacMahon(): Promise<void> {
  const rows = [];
  for (const [name, layout] of [
    ['8×3', squares(8, 3)],
    ['5×5 with a hole at 1,1', squares(5, 5, '1,1')],
  ] as const) {
    rows.push([name, describe(await askSolver(layout, 20)), describe(askPeer(layout, 20))]);
  }
  const clock = startClock();
  const { count } = await countLayouts(squares(6, 4));
  rows.push(['6×4, counted', describe({ status: count.toLocaleString('en'), ms: clock() }), '']);
  printTable(["MacMahon's squares", 'Boardwright', 'CaDiCaL'], rows);
}

const OUR_SECONDS = 10;
const PEER_SECONDS = 1;

/** Only those that the peer decides at once are put to our solver. */
async function benchTight(first = 1, last = 200): Promise<void> {
  if (!isInstalled('cadical')) return console.log('The tight problems need CaDiCaL.');
  const results: { seed: number; ours: Answer; peer: Answer }[] = [];
  for (let seed = first; seed <= last; seed++) {
    const layout = tightProblem(seed);
    const peer = askPeer(layout, PEER_SECONDS);
    if (peer.ms === Infinity) continue;
    const ours = await askSolver(layout, OUR_SECONDS);
    if (ours.ms < Infinity && ours.status !== peer.status) {
      throw new Error(`Tight problem ${seed} is ${ours.status} for us, but ${peer.status} for CaDiCaL.`);
    }
    results.push({ seed, ours, peer });
  }
  const having = (status: string) => results.filter(({ peer }) => peer.status === status).length;
  console.log(`CaDiCaL solves ${having('solved')} and refutes ${having('impossible')} of ${last - first + 1}.\n`);
  const rows = (['ours', 'peer'] as const).map((who) => {
    const times = results.map((result) => result[who].ms);
    const figures = [median(times), Math.max(...times), sum(times)];
    return [who === 'ours' ? 'Boardwright' : 'CaDiCaL', ...figures.map(formatTime)];
  });
  printTable([`Those ${results.length}`, 'Median', 'Slowest', 'In all'], rows);
  const decided = results.sort((one, other) => other.ours.ms - one.ours.ms);
  console.log('\nOur slowest of those that CaDiCaL decides:\n');
  printTable(
    ['Seed', 'Boardwright', 'CaDiCaL'],
    decided.slice(0, 5).map(({ seed, ours, peer }) => [seed, describe(ours), describe(peer)]),
  );
}

export async function run([part, ...seeds]: string[]): Promise<void> {
  if (part !== 'tight') await benchMacMahon();
  if (!part) console.log();
  if (part !== 'macmahon') await benchTight(...seeds.map(Number));
}
