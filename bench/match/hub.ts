// An outside engine that speaks the Hub protocol, as a player in a match.
import {
  formatHubLine,
  formatHubMove,
  formatHubPosition,
  parseHubLine,
  parseHubMove,
} from '../../src/checkers/notation/hub.ts';
import { formatMove } from '../../src/checkers/notation/move.ts';
import { drawCountsOf, type Game, positionsOf } from '../../src/checkers/rules/game.ts';
import type { Variant } from '../../src/checkers/rules/variants.ts';
import { InputError } from '../../src/core/errors.ts';
import type { Answer, Player } from './players.ts';
import { startProgram } from './program.ts';

export async function hubPlayer(command: string, seconds: number, variant: Variant): Promise<Player> {
  const { send, receive, cpuMs, close } = startProgram(command);

  /** Sends some lines, and gathers the arguments of every reply up to the last that is due. */
  async function ask(lines: string[], last: string): Promise<Map<string, string>> {
    for (const line of lines) send(line);
    const gathered = new Map<string, string>();
    for (;;) {
      const reply = parseHubLine(await receive());
      if (reply.command === 'error') throw new InputError(`"${command}" answered: ${reply.args.get('message')}`);
      for (const [name, value] of reply.args) gathered.set(name, value);
      if (reply.command === last) return gathered;
    }
  }

  let lastPlies = Infinity;

  async function answer(game: Game): Promise<Answer> {
    const { length } = game.moves;
    const positions = positionsOf(game);
    // The protocol asks for the position after the last move that can't be undone, and the moves since.
    const from = length - drawCountsOf(game)[0];
    const moves = game.moves.slice(from).map(formatHubMove).join(' ') || undefined;
    const lines = [
      ...(length <= lastPlies ? ['new-game'] : []),
      formatHubLine('pos', { pos: formatHubPosition(positions[from]), moves }),
      formatHubLine('level', { 'move-time': seconds }),
      'go think',
    ];
    lastPlies = length;
    const reply = await ask(lines, 'done');
    const move = parseHubMove(positions[length], reply.get('move') ?? '');
    return { move: formatMove(positions[length], move), nodes: Number(reply.get('nodes')) || undefined };
  }

  await ask(['hub'], 'wait');
  // An engine of one variant knows no such setting, and International's name here is "normal".
  const setUp = variant === 'international' ? [] : [formatHubLine('set-param', { name: 'variant', value: variant })];
  await ask([...setUp, 'init'], 'ready');
  return { name: command, cpuMs, close, answer };
}
