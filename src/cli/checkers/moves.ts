import type { Command } from 'commander';
import { formatMove } from '../../checkers/notation/move.ts';
import { currentPosition, gameEnd } from '../../checkers/rules/game.ts';
import { legalMoves } from '../../checkers/rules/moves.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { note, print } from '../common/output.ts';
import { gameOf, type InputOptions, readingPositions, sourcesOf } from './inputs.ts';
import { gameOption, POSITION_HELP, plyOption, turnOption, variantOption } from './options.ts';

async function listMoves(args: string[], options: InputOptions & { json?: boolean }): Promise<void> {
  await runBatch(sourcesOf(args), options, {
    ...readingPositions(options),
    run(entry) {
      const game = gameOf(entry, options);
      const position = currentPosition(game);
      const moves = legalMoves(position).map((move) => formatMove(position, move));
      return { moves, turn: position.turn, end: gameEnd(game) };
    },
    tell({ moves, end }, { input, label }) {
      if (input.isListed) print(labelled(label, moves.join(' ')));
      else moves.forEach(print);
      if (end) note(labelled(label, `The game is ${end.winner ? 'over' : 'drawn'}: ${end.reason}.`));
    },
  });
}

export function define(command: Command): void {
  command
    .argument('[position...]', POSITION_HELP)
    .addOption(variantOption())
    .addOption(turnOption())
    .addOption(gameOption('all'))
    .addOption(plyOption())
    .addOption(jsonOption())
    .action(listMoves);
  addExamples(command, [
    'checkers moves',
    'checkers moves 11-15 22-18',
    'checkers moves W:WK46:B19,37 --variant international --json',
  ]);
}
