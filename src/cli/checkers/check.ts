import type { Command } from 'commander';
import { checkGame } from '../../checkers/notation/pdn/pdn.ts';
import { rulesOf, type Variant } from '../../checkers/rules/variants.ts';
import { counted, listed, withCommas } from '../../core/words.ts';
import { addExamples } from '../common/command.ts';
import { raiseExitCode } from '../common/exit.ts';
import { jsonOption } from '../common/options.ts';
import { drained, millisecondsSince, print, printJson } from '../common/output.ts';
import type { Source } from '../common/source.ts';
import { labelled, reportBadInput } from './batch.ts';
import { describeBadGame, exitCodeOf, gamesIn } from './games.ts';
import { sourcesOf } from './inputs.ts';
import { variantOption } from './options.ts';

interface Options {
  variant?: Variant;
  json?: boolean;
}

async function checkSource(source: Source, file: string | undefined, options: Options): Promise<void> {
  const counts = { legal: 0, illegal: 0, invalid: 0, unsupported: 0 };
  const titles = new Set<string>();
  let start = performance.now();
  for await (const result of gamesIn(source, options)) {
    counts[result.status]++;
    if (result.status === 'legal') titles.add(rulesOf(result.pdn.start).title);
    else raiseExitCode(exitCodeOf(result));
    if (options.json) printJson({ file, ...checkGame(result), ms: millisecondsSince(start) });
    else if (result.status !== 'legal') print(describeBadGame(result));
    await drained();
    start = performance.now();
  }
  if (options.json) return;
  const found = Object.entries(counts).filter(([, count]) => count > 0);
  const total = found.reduce((sum, [, count]) => sum + count, 0);
  const variants = titles.size > 0 ? ` (${listed([...titles])})` : '';
  const verdicts = found.map(([status, count]) => `${withCommas(count)} ${status}`);
  print(labelled({ file }, `${counted(total, 'game')}${variants}: ${verdicts.join(', ')}.`));
}

async function checkAll(args: string[], options: Options): Promise<void> {
  const sources = sourcesOf(args);
  for (const source of sources) {
    const file = sources.length > 1 ? source.argument : undefined;
    await checkSource(source, file, options).catch((error) => reportBadInput(error, file, options.json));
  }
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
