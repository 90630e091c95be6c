import type { Command } from 'commander';
import { currentPosition, perft } from '../../checkers/index.ts';
import { MAX_PERFT_DEPTH } from '../../checkers/solver/perft.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, wholeNumber } from '../common/options.ts';
import { millisecondsSince, print } from '../common/output.ts';
import { gameOf, type InputOptions, readingPositions, sourcesOf } from './inputs.ts';
import { gameOption, POSITION_HELP, plyOption, turnOption, variantOption } from './options.ts';

interface Options extends InputOptions {
  mergeDuplicates?: boolean;
  json?: boolean;
}

async function count(depth: number, args: string[], options: Options): Promise<void> {
  await runBatch(sourcesOf(args), options, {
    ...readingPositions(options),
    run(entry) {
      const position = currentPosition(gameOf(entry, options));
      const start = performance.now();
      return { leaves: perft(position, depth, options), ms: millisecondsSince(start) };
    },
    tell: ({ leaves }, { label }) => print(labelled(label, String(leaves))),
  });
}

export function define(command: Command): void {
  command
    .argument('<depth>', 'how many single moves to look ahead', wholeNumber(0, MAX_PERFT_DEPTH))
    .argument('[position...]', POSITION_HELP)
    .option('--merge-duplicates', 'count once the captures that leave the same position')
    .addOption(variantOption())
    .addOption(turnOption())
    .addOption(gameOption('all'))
    .addOption(plyOption())
    .addOption(jsonOption())
    .action(count);
  addExamples(command, [
    'checkers perft 11',
    'checkers perft 8 --variant international --json',
    'checkers perft 6 B:W14,15,22,23:BK10 --merge-duplicates',
  ]);
}
