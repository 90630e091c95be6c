import { InputError, locate, withPlace } from '../../core/errors.ts';
import type { OpenLayout } from '../../tiles/notation/read-layout.ts';
import { EXIT, raiseExitCode } from '../common/exit.ts';
import { drained, note, print, printJson } from '../common/output.ts';
import { loadChosenSet, loadLayout, openPart } from './load.ts';
import type { TilesOptions } from './options.ts';
import { checkOutputs } from './save.ts';

/** `about` names the input's file in a batch, for its JSON. */
type Job = (open: OpenLayout, about: { file?: string }) => Promise<void>;

/** Runs a job on each input, or on an empty board if there is none. In a batch a bad input stops only itself. */
export async function forEachLayout(inputs: string[], options: TilesOptions, job: Job): Promise<void> {
  if (inputs.length > 1 && options.output) throw new InputError('-o writes one layout, so give just one.');
  checkOutputs(options);
  const set = await loadChosenSet(options);
  if (inputs.length < 2) return job(await loadLayout(inputs[0], options, set), {});
  for (const input of inputs) {
    const file = openPart(input).source.file ?? input;
    try {
      const open = await loadLayout(input, options, set);
      if (!options.json) print(`${file}:`);
      await job(open, { file });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (options.json) printJson({ file, status: 'invalid', reason: withPlace(error) });
      else note(`error: ${withPlace(locate(error, { file }) as InputError)}`);
      raiseExitCode(EXIT.badInput);
    }
    await drained();
  }
}
