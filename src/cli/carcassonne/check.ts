import type { Command } from 'commander';
import { type CheckResult, check, type GameRecord } from '../../carcassonne/index.ts';
import { describeScores } from '../../carcassonne/notation/report.ts';
import { seatsOf } from '../../carcassonne/notation/seats.ts';
import { gameAfter } from '../../carcassonne/rules/game.ts';
import { counted } from '../../core/phrases.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { print } from '../common/output.ts';
import { type InputOptions, readingGames, sourcesOf } from './inputs.ts';
import { GAME_HELP, gameOption, noFarmersOption, turnOption } from './options.ts';

function describe(result: CheckResult & { line?: number }, game: GameRecord): string {
  if (result.status === 'illegal') return `Turn ${result.turn}, on line ${result.line}, is illegal. ${result.reason}`;
  const { turns, over, scores, final, fields, scored } = result;
  const seats = seatsOf(game);
  const ending = over ? 'At the end' : 'If it ended now';
  return [
    `Legal: ${counted(turns, 'turn')}, and the game ${over ? 'is over' : 'goes on'}.`,
    ...scored.map(({ turn, text }) => `  ${turn ? `Turn ${turn}` : ending}: ${text}`),
    `Before final scoring: ${describeScores(scores, seats)}.`,
    `${ending}: ${describeScores(final, seats)}${game.farmers ? ` (from fields: ${fields.join(', ')})` : ''}.`,
  ].join('\n');
}

async function checkAll(args: string[], options: InputOptions): Promise<void> {
  await runBatch(sourcesOf(args), options, {
    ...readingGames(options),
    run({ input: { game, turnLines } }) {
      const result = check(gameAfter(game, options.turn));
      return result.status === 'illegal' ? { ...result, line: turnLines[result.turn - 1] } : result;
    },
    tell: (result, { input, label }) => print(labelled(label, describe(result, input.game))),
  });
}

export function define(command: Command): void {
  command
    .argument('[game...]', GAME_HELP)
    .addOption(gameOption())
    .addOption(turnOption())
    .addOption(noFarmersOption())
    .addOption(jsonOption())
    .action(checkAll);
  addExamples(command, [
    'carcassonne check game.txt',
    'carcassonne check "C@180 0,-1 city:S" "RFr@0 1,0 road:E"',
    'carcassonne check games.jsonl --json',
  ]);
}
