import type { Command } from 'commander';
import { formatMove, legalMoves } from '../../carcassonne/index.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { note, print } from '../common/output.ts';
import { type InputOptions, readingGames, sourcesOf, withGame } from './inputs.ts';
import { GAME_HELP, gameOption, noFarmersOption, tileOption, turnOption } from './options.ts';

async function listMoves(args: string[], options: InputOptions): Promise<void> {
  await runBatch(sourcesOf(args), options, {
    ...readingGames(options),
    run: (entry) => withGame(entry, options, (game) => ({ moves: legalMoves(game).map(formatMove) })),
    tell({ moves }, { label }) {
      for (const move of moves) print(labelled(label, move));
      if (moves.length === 0) note(labelled(label, 'The game is over.'));
    },
  });
}

export function define(command: Command): void {
  command
    .argument('[game...]', GAME_HELP)
    .addOption(tileOption())
    .addOption(gameOption())
    .addOption(turnOption())
    .addOption(noFarmersOption())
    .addOption(jsonOption())
    .action(listMoves);
  addExamples(command, ['carcassonne moves --tile RFr', 'carcassonne moves game.txt --turn 20 --json']);
}
