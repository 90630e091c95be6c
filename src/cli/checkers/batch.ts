import { InputError, withPlace } from '../../core/errors.ts';
import { EXIT, raiseExitCode } from '../common/exit.ts';
import { drained, note, printJson } from '../common/output.ts';
import { type Input, type InputOptions, inputsIn, sourcesOf } from './inputs.ts';

/** Tells of an input that can't be read, and lets the batch go on. */
export function reportBadInput(error: unknown, file: string | undefined, json?: boolean): void {
  if (!(error instanceof InputError)) throw error;
  note(`error: ${withPlace(error)}`);
  if (json) printJson({ file, status: 'invalid', reason: error.message, line: error.line });
  raiseExitCode(EXIT.badInput);
}

/** What names a result in a batch. */
export interface Label {
  file?: string;
  game?: number;
}

/** `label` before some text, if there is one. */
export function labelled({ file, game }: Label, text: string): string {
  const label = [file, game && `game ${game}`].filter(Boolean).join(', ');
  return label ? `${label}: ${text}` : text;
}

/** Runs a task on each position that the arguments give. With none, that is the start. */
export async function forEachInput(
  args: string[],
  options: InputOptions & { json?: boolean },
  task: (input: Input, label: Label) => void | Promise<void>,
): Promise<void> {
  const sources = sourcesOf(args);
  for (const source of sources) {
    const file = sources.length > 1 ? source.argument : undefined;
    const report = (error: unknown) => reportBadInput(error, file, options.json);
    try {
      for await (const input of inputsIn(source, options)) {
        try {
          await task(input, { file, game: input.game });
        } catch (error) {
          report(error);
        }
        await drained();
      }
    } catch (error) {
      report(error);
    }
  }
}
