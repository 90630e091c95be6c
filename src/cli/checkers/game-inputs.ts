// The inputs that are whole games: PDN, and the JSON that `convert` writes.
import { parsePdn } from '../../checkers/notation/pdn/pdn.ts';
import { countPlies, mainLine, type PdnGame } from '../../checkers/notation/pdn/tree.ts';
import { InputError } from '../../core/errors.ts';
import { splitLines } from '../../core/text.ts';
import { warn } from '../common/output.ts';
import type { Source } from '../common/source.ts';
import { checkPly, type Entry, type Input, type InputOptions, readEntry } from './entry.ts';
import { describeBadGame, type FileGame, gamesIn } from './games.ts';

function fromPdn(readPdn: () => PdnGame, { ply }: InputOptions): Input {
  const readGame = () => {
    const pdn = readPdn();
    checkPly(ply, countPlies(pdn.line));
    return mainLine(pdn, ply);
  };
  return { isListed: true, readGame, readPdn: ply === undefined ? readPdn : undefined };
}

/** An illegal game up to its mistake, if that reaches the ply: the first thing to do with one is to look at it. */
function legalPartOf(result: FileGame, ply: number | undefined): PdnGame | undefined {
  if (result.status !== 'illegal' || ply === undefined) return undefined;
  const { line = result.line, column = 1 } = result.place;
  const lines = result.text.split('\n', line - result.line + 1);
  const last = lines.pop()?.slice(0, column - 1);
  const [part] = parsePdn([...lines, last, '*'].join('\n'), { variant: result.variant });
  return part?.status === 'legal' && countPlies(part.pdn.line) >= ply ? part.pdn : undefined;
}

export async function* pdnInputs(source: Source, pieces: AsyncIterable<string>, options: InputOptions) {
  for await (const result of gamesIn(source, options, pieces)) {
    const part = result.game === (options.game ?? result.game) ? legalPartOf(result, options.ply) : undefined;
    if (part && result.status !== 'legal') {
      warn({ message: describeBadGame(result) });
      yield { ...fromPdn(() => part, options), game: result.game };
      continue;
    }
    const read = () => {
      if (result.status === 'legal') return result.pdn;
      throw new InputError(describeBadGame(result));
    };
    yield { ...fromPdn(read, options), game: result.game, refusal: result.status === 'legal' ? undefined : result };
  }
}

/** An object starts at the margin, whether it takes one line or was laid out over many. */
async function* objectsIn(pieces: AsyncIterable<string>): AsyncGenerator<Entry> {
  let entry = { text: '', line: 1 };
  let line = 0;
  for await (const text of splitLines(pieces)) {
    line++;
    if (text.startsWith('{') && entry.text.trimEnd().endsWith('}')) {
      yield entry;
      entry = { text: '', line };
    }
    entry.text += `${text}\n`;
  }
  yield entry;
}

export async function* jsonInputs(source: Source, pieces: AsyncIterable<string>, options: InputOptions) {
  const { parseRecord } = await import('../../checkers/notation/json.ts');
  for await (const entry of objectsIn(pieces))
    yield fromPdn(() => readEntry(source, entry, options, parseRecord), options);
}
