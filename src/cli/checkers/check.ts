import type { Command } from 'commander';
import type { Variant } from '../../checkers/index.ts';
import { checkGame } from '../../checkers/notation/pdn/pdn.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { withPlace } from '../../core/errors.ts';
import { counted, listed, withCommas } from '../../core/phrases.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { millisecondsSince, print } from '../common/output.ts';
import { errorOf, type Input, readingPositions, sourcesOf } from './inputs.ts';
import { variantOption } from './options.ts';

interface Options {
  variant?: Variant;
  json?: boolean;
}

/** What one source's games came to. */
class Tally {
  readonly #counts = { legal: 0, illegal: 0, invalid: 0, unsupported: 0 };
  readonly #titles = new Set<string>();
  #file?: string;

  add({ input, label }: Input): void {
    this.#counts[input.status]++;
    if (input.status === 'legal') this.#titles.add(rulesOf(input.pdn.start).title);
    this.#file = label.file;
  }

  describe(): string {
    const found = Object.entries(this.#counts).filter(([, count]) => count > 0);
    const total = found.reduce((sum, [, count]) => sum + count, 0);
    const variants = this.#titles.size > 0 ? ` (${listed([...this.#titles])})` : '';
    const verdicts = found.map(([status, count]) => `${withCommas(count)} ${status}`);
    return labelled({ file: this.#file }, `${counted(total, 'game')}${variants}: ${verdicts.join(', ')}.`);
  }
}

async function checkAll(args: string[], options: Options): Promise<void> {
  const reading = readingPositions({ ...options, asPdn: true });
  let tally: Tally;
  // A game is replayed as it is read, so that is what is timed.
  let start: number;
  await runBatch(sourcesOf(args), options, {
    ...reading,
    async *read(source) {
      tally = new Tally();
      start = performance.now();
      for await (const game of reading.read(source)) {
        yield game;
        start = performance.now();
      }
      if (!options.json) print(tally.describe());
    },
    run: ({ input }) => (options.json ? Object.assign(checkGame(input), { ms: millisecondsSince(start) }) : input),
    tell(_, entry) {
      tally.add(entry);
      if (entry.input.status !== 'legal') print(withPlace(errorOf(entry.input, entry.source)));
    },
  });
}

export function define(command: Command): void {
  command
    .argument('<pdn...>', 'PDN files, - for standard input, or the moves themselves')
    .addOption(variantOption('the one that most games with no GameType tag fit'))
    .addOption(jsonOption())
    .action(checkAll);
  addExamples(command, [
    'checkers check games.pdn',
    'checkers check *.pdn --json',
    'checkers check "1. c3-d4 b6-a5" --variant brazilian',
  ]);
}
