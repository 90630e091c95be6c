// Reading PDN for a command.
import { splitFen, startsWithFen } from '../../checkers/notation/forms.ts';
import { readPdn } from '../../checkers/notation/pdn/pdn.ts';
import type { PdnRefusal, PdnResult } from '../../checkers/notation/pdn/replay.ts';
import { rulesOf, type Variant } from '../../checkers/rules/variants.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { splitLines } from '../../core/text.ts';
import { EXIT, raiseExitCode } from '../common/exit.ts';
import { note, warn } from '../common/output.ts';
import { blameSource, type Source, streamSource } from '../common/source.ts';

export type FileGame = PdnResult & { file?: string };
export type BadGame = FileGame & PdnRefusal;

const noteVariant = (file: string | undefined) => (variant: Variant) => {
  const message = `No GameType tag: read as ${rulesOf({ variant }).title} (--variant chooses another).`;
  note(withPlace({ file, message }));
};

/** Text that starts with a bare FEN is a list of positions with their moves: each FEN is given its tag. */
async function* asPdn(pieces: AsyncGenerator<string>): AsyncGenerator<string> {
  const first = await pieces.next();
  if (first.done) return;
  async function* whole() {
    yield first.value;
    yield* pieces;
  }
  if (!startsWithFen(first.value)) return yield* whole();
  for await (const line of splitLines(whole())) {
    const { fen, rest } = splitFen(line);
    yield fen ? `[FEN "${fen}"] ${rest.trim()}\n` : `${rest}\n`;
  }
}

/** Text that is no game at all is more likely a mistyped file name. */
const mayBeFileName = ({ kind, argument }: Source) => kind === 'text' && /^\S*$|\.[a-z]{3}$/i.test(argument.trim());

/** One input's games, with their warnings printed, or only those of `game`. `pieces` is its text, if reading has begun. */
export async function* gamesIn(
  source: Source,
  { variant, game }: { variant?: Variant; game?: number },
  pieces: AsyncIterable<string> = asPdn(streamSource(source)),
): AsyncGenerator<FileGame> {
  const { file } = source;
  let isEmpty = true;
  let hasDisagreed = false;
  try {
    for await (const result of readPdn(pieces, { variant, onVariant: noteVariant(file) })) {
      if (result.status === 'invalid' && mayBeFileName(source)) throw new InputError(result.reason);
      isEmpty = false;
      const taken = result.status === 'legal' ? result.pdn.start.variant : result.variant;
      if (variant && taken && taken !== variant && !hasDisagreed) {
        hasDisagreed = true;
        warn({
          file,
          line: result.line,
          message: `The GameType tag says ${taken}; --variant is for games without one.`,
        });
      }
      const warnings = result.game === (game ?? result.game) ? result.warnings : [];
      for (const warning of warnings) warn({ ...warning, file, message: `game ${result.game}: ${warning.message}` });
      yield { ...result, file };
    }
    if (isEmpty) throw new InputError('There is no game in it. A game looks like: 1. 11-15 23-19 *');
  } catch (error) {
    throw blameSource(error, source, 'PDN game');
  }
}

export const exitCodeOf = ({ status }: Pick<PdnRefusal, 'status'>) => (status === 'illegal' ? EXIT.no : EXIT.badInput);

export const describeBadGame = ({ file, game, place, reason }: BadGame): string =>
  withPlace({ ...place, file, message: `game ${game}: ${reason}` });

export function reportBadGame(result: BadGame): void {
  note(`error: ${describeBadGame(result)}`);
  raiseExitCode(exitCodeOf(result));
}
