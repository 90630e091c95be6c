// The inputs that are whole games: PDN, and the JSON that `convert` writes.
import { countPlies, mainLine, type PdnGame } from '../../checkers/pdn/tree.ts';
import { splitLines } from '../../core/decode.ts';
import { InputError } from '../../core/errors.ts';
import type { Source } from '../shared/source.ts';
import { checkPly, type Entry, type Input, type InputOptions, readEntry } from './entry.ts';
import { describeBadGame, gamesIn } from './games.ts';

function fromPdn(readPdn: () => PdnGame, { ply }: InputOptions): Input {
  const readGame = () => {
    const pdn = readPdn();
    checkPly(ply, countPlies(pdn.line));
    return mainLine(pdn, ply);
  };
  return { isListed: true, readGame, readPdn: ply === undefined ? readPdn : undefined };
}

export async function* pdnInputs(source: Source, pieces: AsyncIterable<string>, options: InputOptions) {
  for await (const result of gamesIn(source, options, pieces)) {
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
  const { parseRecord } = await import('../../checkers/pdn/read-record.ts');
  for await (const entry of objectsIn(pieces))
    yield fromPdn(() => readEntry(source, entry, options, parseRecord), options);
}
