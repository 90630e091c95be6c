// The games that a command is given.

import { check, type GameRecord, readGames } from '../../carcassonne/index.ts';
import { noGame } from '../../carcassonne/notation/game.ts';
import { gameAfter } from '../../carcassonne/rules/game.ts';
import { InputError, locate } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import type { Entry, Work } from '../common/batch.ts';
import { openSource, type Source, streamSource } from '../common/source.ts';

export interface InputOptions {
  game?: number;
  turn?: number;
  tile?: string;
  /** False for `--no-farmers`. */
  farmers?: boolean;
  json?: boolean;
}

export interface Input {
  game: GameRecord;
  /** Its number in its file, unless it is a text game by itself. */
  number?: number;
  line: number;
  turnLines: readonly number[];
}

/** Typed arguments are the lines of one game. */
export function sourcesOf(args: string[]): Source[] {
  const sources = args.map(openSource);
  const areTyped = sources.every(({ kind }) => kind === 'text');
  return areTyped ? [{ kind: 'text', argument: args.join('\n') || 'players 2' }] : sources;
}

export async function* gamesIn(source: Source, options: InputOptions): AsyncGenerator<Input | InputError> {
  let count = 0;
  for await (const entry of readGames(streamSource(source), { players: source.kind === 'text' ? 2 : undefined })) {
    if (++count !== (options.game ?? count)) continue;
    if (entry.error) yield entry.error;
    else {
      const { game, line, turnLines, format } = entry;
      const number = format === 'json' || count > 1 ? count : undefined;
      yield { game: { ...game, farmers: game.farmers && options.farmers !== false }, number, line, turnLines };
    }
    if (options.game) return;
  }
  if (count === 0) throw noGame();
  if (options.game) throw new InputError(`There is no game ${options.game}: it has ${counted(count, 'game')}.`);
}

export const readingGames = (options: InputOptions): Pick<Work<Input, unknown>, 'noun' | 'read' | 'gameOf'> => ({
  noun: 'game',
  read: (source) => gamesIn(source, options),
  gameOf: ({ number }) => number,
});

/** Works on a game as `--turn` and `--tile` leave it. A refusal names the line of the game, or of its illegal turn. */
export async function withGame<Result>(
  { input, source: { file } }: Pick<Entry<Input>, 'input' | 'source'>,
  { turn, tile }: InputOptions,
  work: (game: GameRecord) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work({ ...gameAfter(input.game, turn), ...(tile && { tile }) });
  } catch (error) {
    const result = check(input.game);
    const isBlamed = result.status === 'illegal' && result.turn <= (turn ?? Infinity);
    const line = isBlamed ? input.turnLines[result.turn - 1] : input.number && input.line;
    throw locate(error, { file, line });
  }
}
