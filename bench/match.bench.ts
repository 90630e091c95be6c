// A match between two checkers engines:
//   npm run bench -- match FIRST SECOND [--variant NAME] [--games N] [--openings FILE] [--seed N] [--pdn FILE]
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { formatPdn } from '../src/checkers/notation/pdn/pdn.ts';
import { toPdnGame } from '../src/checkers/notation/pdn/tree.ts';
import { type Game, gameEnd } from '../src/checkers/rules/game.ts';
import { chooseRuleset } from '../src/checkers/rules/variants.ts';
import { InputError } from '../src/core/errors.ts';
import { chooseOpenings } from './match/openings.ts';
import { createPlayer, PLAYER_FORMS, type Player } from './match/players.ts';
import { playMatch } from './match/referee.ts';
import { formatRecord, formatShare } from './match/score.ts';
import { formatTime, ownCpuMs, printTable } from './measure.ts';

const SHORT_MATCH = ['time:0.02', 'rapid-draughts:7', '--games', '6'];
const GAMES_PER_REPORT = 20;

function recordOf(game: Game, black: Player, white: Player): string {
  const winner = gameEnd(game)?.winner;
  const Result = winner ? { black: '1-0', white: '0-1' }[winner] : '1/2-1/2';
  return `${formatPdn(toPdnGame(game, { Black: black.name, White: white.name, Result }))}\n`;
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args: args.length > 0 ? args : SHORT_MATCH,
    options: { variant: text, games: text, openings: text, seed: text, pdn: text },
    allowPositionals: true,
  });
  if (positionals.length !== 2) throw new InputError(`Name two players, each ${PLAYER_FORMS}.`);
  // Our engine's clock then counts processor time, so that other work on the machine does not weaken it.
  performance.now = ownCpuMs;
  const { variant } = chooseRuleset(values.variant);
  const seed = Number(values.seed ?? 1);
  const openings = await chooseOpenings(
    values.games ? Number(values.games) : undefined,
    seed,
    variant,
    values.openings,
  );
  const players: Player[] = [];
  try {
    for (const name of positionals) players.push(await createPlayer(name, 2 * seed + players.length, variant));
    const { points, efforts } = await playMatch(players, openings, (game, black, white, { points }) => {
      if (values.pdn) appendFileSync(values.pdn, recordOf(game, black, white));
      if (points.length % GAMES_PER_REPORT === 0) console.error(`${points.length} games: ${formatRecord(points)}`);
    });
    const rows = players.map(({ name }, side) => {
      const own = side === 0 ? points : points.map((point) => 1 - point);
      const { moves, cpuMs, nodes } = efforts[side];
      const speed = nodes > 0 ? `${(nodes / cpuMs / 1000).toFixed(2)} M` : '';
      return [name, formatRecord(own), formatShare(own), formatTime(cpuMs / moves), speed];
    });
    printTable(['Player', 'Games', 'Score', 'CPU a searched move', 'Nodes a CPU second'], rows);
  } finally {
    for (const player of players) player.close?.();
  }
}
