import { type Command, InvalidArgumentError } from 'commander';
import type { Variant } from '../../checkers/index.ts';
import { GameFilter } from '../../checkers/notation/pdn/find.ts';
import { InputError } from '../../core/errors.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import { answersOf } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { EXIT, raiseExitCode } from '../common/exit.ts';
import { jsonOption, outputOption } from '../common/options.ts';
import { note, print, printJson, warn } from '../common/output.ts';
import { checkReplaceable, save } from '../common/save.ts';
import { openSource, readSource, type Source } from '../common/source.ts';
import { errorOf, type Input, readingPositions, sourcesOf } from './inputs.ts';
import { variantOption } from './options.ts';

interface Options {
  tag?: [name: string, text: string][];
  position?: string;
  unique?: boolean;
  variant?: Variant;
  output?: string[];
  json?: boolean;
}

const LOSS = 'what does not match';

function collectTag(condition: string, earlier: Options['tag'] = []): Options['tag'] {
  const [, name, text] = /^\s*(\w+)\s*=(.*)$/s.exec(condition) ?? [];
  if (!name) throw new InvalidArgumentError('Write a name and a text, such as event=final.');
  return [...earlier, [name, text]];
}

/** The games that match. At the end it says how many they were. */
async function* matchesIn(sources: Source[], options: Options): AsyncGenerator<Input> {
  const { tag = [], unique, variant, json } = options;
  const textsOf = (name: string) => tag.filter(([other]) => other === name).map(([, text]) => text);
  const tags = Object.fromEntries(tag.map(([name]) => [name, textsOf(name)]));
  const position = options.position === undefined ? undefined : await readSource(openSource(options.position));
  const filter = new GameFilter({ tags, position, unique });
  const reading = readingPositions({ variant, asPdn: true, isQuiet: true });
  let [read, found] = [0, 0];
  // The games that are passed over never reach the batch, which keeps a search faster than `check`.
  async function* matching(source: Source) {
    for await (const game of reading.read(source)) {
      if (game instanceof InputError) yield game;
      else {
        read++;
        const isMatch = filter.matches(game);
        const matters = isMatch || position !== undefined || game.status === 'invalid';
        if (game.status !== 'legal' && matters) warn(errorOf(game, source));
        if (isMatch) yield game;
      }
    }
  }
  for await (const { entry } of answersOf(sources, { json }, { ...reading, read: matching, run: () => ({}) })) {
    found++;
    if (json) printJson(entry.label);
    yield entry;
  }
  if (read > 0) for (const doubt of filter.doubts) warn(doubt);
  if (found === 0) raiseExitCode(EXIT.no);
  if (!json && read > 0) note(`Found ${found === 0 ? 'none' : withCommas(found)} of ${counted(read, 'game')}.`);
}

/** Each game as it was written, after a blank line if it is not the first. */
async function* textsOf(games: AsyncIterable<Input>): AsyncGenerator<string> {
  let gap = '';
  for await (const { input } of games) {
    yield `${gap}${input.text}\n`;
    // A game that is all tags would take the next one's tags for its own.
    gap = input.text.endsWith(']') ? '*\n\n' : '\n';
  }
}

async function findAll(args: string[], options: Options): Promise<void> {
  const sources = sourcesOf(args);
  const [file, ...others] = options.output ?? [];
  if (others.length > 0) throw new InputError('The games go to one file. Give -o once.');
  if (file) checkReplaceable(file, LOSS);
  const texts = textsOf(matchesIn(sources, options));
  if (!file) {
    for await (const text of texts) if (!options.json) print(text.slice(0, -1));
    return;
  }
  // With nothing found, an older file is left as it was.
  const first = await texts.next();
  async function* all() {
    yield first.value;
    yield* texts;
  }
  if (!first.done) await save(file, all(), { loss: () => LOSS });
}

export function define(command: Command): void {
  command
    .argument('<pdn...>', 'PDN files, or - for standard input')
    .option(
      '--tag <name=text>',
      'a tag contains the text; with == it is the text. "player" is White or Black. May be repeated',
      collectTag,
    )
    .option('--position <position>', 'a FEN, or moves from the start; it may be anywhere in the main line')
    .option('--unique', 'only the first game of each start and moves')
    .addOption(outputOption(['.pdn']))
    .addOption(variantOption('the one that most games with no GameType tag fit'))
    .addOption(jsonOption())
    .action(findAll);
  addExamples(command, [
    'checkers find games.pdn --tag player=tinsley --tag result=1-0',
    'checkers find games.pdn --position "11-15 23-19 8-11"',
    'checkers find *.pdn --unique -o all.pdn',
  ]);
}
