// The positions that a command is given: typed, in a list, or at some ply of a game in a PDN file.
import { isPieceList, parsePieces } from '../../checkers/notation/piece-list.ts';
import { hasPdnTags, parseGame, startsWithFen } from '../../checkers/notation/position.ts';
import type { Setup } from '../../checkers/notation/setup.ts';
import { countPlies, mainLine, type PdnGame } from '../../checkers/pdn/tree.ts';
import { type Game, takeBack } from '../../checkers/rules/game.ts';
import type { Colour, Variant } from '../../checkers/rules/variants.ts';
import { InputError, locate, type Warning } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { extensionOf } from '../shared/options.ts';
import { warn } from '../shared/output.ts';
import { blameSource, type Source, streamSource } from '../shared/source.ts';
import { describeBadGame, type FileGame, gamesIn } from './games.ts';
import { entriesIn, hasEntry, isLongPieceList } from './lines.ts';

export interface InputOptions {
  variant?: Variant;
  turn?: Colour;
  game?: number;
  ply?: number;
  /** Takes each line of a list as a position, and does not wait for the next. */
  byLine?: boolean;
}

/** A position that has been found but not read, so that a bad one costs only itself. */
export interface Input {
  file?: string;
  /** Set when it came from PDN. */
  record?: FileGame;
  /** Set when it is a piece list, which may have pieces on light cells. */
  readSetup?(): Setup;
  readGame(): Game;
}

/** Enough to tell PDN from a position. */
const HEAD_LENGTH = 4096;

export function pdnOf(record: FileGame): PdnGame {
  if (record.status === 'legal') return record.pdn;
  throw new InputError(describeBadGame(record));
}

function checkPly(ply: number | undefined, plies: number): void {
  if (ply !== undefined && ply > plies) {
    throw new InputError(`There is no ply ${ply}: the game has ${counted(plies, 'ply', 'plies')}. Ply 0 is its start.`);
  }
}

function fromRecord(record: FileGame, { ply }: InputOptions): Input {
  const readGame = () => {
    const pdn = pdnOf(record);
    checkPly(ply, countPlies(pdn.line));
    return mainLine(pdn, ply);
  };
  return { file: record.file, record, readGame };
}

function fromText(source: Source, text: string, options: InputOptions, firstLine?: number): Input {
  const { file } = source;
  const placed = <T extends Warning>({ message, line, column }: T) => ({
    message,
    file,
    line: firstLine ? firstLine + (line ?? 1) - 1 : line,
    column,
  });
  const settings = { ...options, onWarning: (warning: Warning) => warn(placed(warning)) };
  const read = <T>(parse: (text: string, how: typeof settings) => T): T => {
    try {
      return parse(text, settings);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw blameSource(new InputError(error.message, placed(error)), source, 'position');
    }
  };
  const readGame = () => {
    const game = read(parseGame);
    checkPly(options.ply, game.moves.length);
    return takeBack(game, game.moves.length - (options.ply ?? game.moves.length));
  };
  return { file, readGame, readSetup: isPieceList(text) ? () => read(parsePieces) : undefined };
}

/** Each line that starts with a FEN starts a position. Moves may run on over several lines. */
function* positionsIn(source: Source, text: string, options: InputOptions): Generator<Input> {
  const lines = text.split('\n');
  const starts = lines.flatMap((line, index) => (startsWithFen(line) ? [index] : []));
  // Above the first FEN there may be a title, but not moves.
  if (starts.length === 0 || lines.slice(0, starts[0]).some((line) => /^\s*\w{1,2}[-x:]\w{1,2}(\s|$)/.test(line))) {
    yield fromText(source, text, options);
    return;
  }
  for (const [index, start] of starts.entries()) {
    const part = lines.slice(start, starts[index + 1]).join('\n');
    yield fromText(source, part, options, source.kind === 'text' && lines.length === 1 ? undefined : start + 1);
  }
}

function isPdn({ kind, argument }: Source, head: string): boolean {
  if (hasPdnTags(head)) return true;
  if (kind === 'text' || startsWithFen(head) || isPieceList(head)) return false;
  return extensionOf(argument) === '.pdn' || /^\s*(\d+\.|[%{])/.test(head);
}

async function* everyInput(source: Source, options: InputOptions): AsyncGenerator<Input> {
  const pieces = streamSource(source);
  let text = '';
  const readUntil = async (isEnough: () => boolean) => {
    while (!isEnough()) {
      const next = await pieces.next();
      if (next.done) return;
      text += next.value;
    }
  };
  async function* whole() {
    yield text;
    yield* pieces;
  }
  if (options.byLine && source.kind !== 'text') {
    await readUntil(() => text.length >= HEAD_LENGTH || hasEntry(text));
    if (!isPdn(source, text) && !isLongPieceList(text)) {
      for await (const entry of entriesIn(whole())) yield fromText(source, entry.text, options, entry.line);
      return;
    }
  }
  await readUntil(() => text.length >= HEAD_LENGTH);
  if (!isPdn(source, text)) {
    await readUntil(() => false);
    const isEmptyList = source.kind !== 'text' && text.trim() === '';
    yield* positionsIn(source, isEmptyList ? '{}' : text, options);
    return;
  }
  for await (const record of gamesIn(source, options, whole())) yield fromRecord(record, options);
}

/** Every position of an input, or only the one that `--game` names. */
export async function* inputsIn(source: Source, options: InputOptions): AsyncGenerator<Input> {
  let count = 0;
  for await (const input of everyInput(source, options)) {
    if (++count === (options.game ?? count)) yield input;
    if (count === options.game) return;
  }
  if (options.game === undefined) return;
  const error = new InputError(`There is no game ${options.game}, only ${counted(count, 'game')}.`);
  throw locate(error, { file: source.file });
}
