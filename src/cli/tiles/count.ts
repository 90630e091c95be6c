// `tiles solve --count` and `--all`.
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { type CountResult, countLayouts, formatCell, type Layout, listLayouts } from '../../tiles/index.ts';
import { type Label, labelled, runBatch } from '../common/batch.ts';
import { EXIT, raiseExitCode } from '../common/exit.ts';
import { drained, millisecondsSince, note, print, printJson } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { applyOptions, layoutSources, readingLayouts } from './inputs.ts';
import type { TilesOptions } from './options.ts';
import { prepareToSave, saveLayout } from './save.ts';
import { layoutFields } from './show.ts';

export interface CountingOptions extends TilesOptions {
  seed?: number;
  time: number;
  count?: boolean;
  limit?: number;
  distinct?: boolean;
}

/** In a name for `-o`, where each layout's number goes. */
const NUMBER = '{n}';

function checkOutputNames({ count, output = [] }: CountingOptions): void {
  if (count && output.length > 0) throw new InputError('--count saves nothing. Leave -o out, or use --all.');
  const single = output.find((file) => !file.includes(NUMBER));
  if (!single) return;
  const example = single.replace(/\.[^.]*$/, `-${NUMBER}$&`);
  throw new InputError(`--all saves a file for each layout. Put ${NUMBER} in the name, as in -o ${example}.`);
}

/** It reads back as a layout. */
const onOneLine = ({ cells }: Layout): string => cells.map((row) => row.map(formatCell).join(' ')).join(' / ');

function describe({ count, digits, exact, ended, impossible }: CountResult, options: CountingOptions): string {
  const noun = options.distinct ? 'distinct layout' : 'layout';
  const total = digits ? `${BigInt(digits).toLocaleString('en')} ${noun}s` : counted(count, noun);
  if (exact) return impossible ? `No layouts. ${impossible.reason}` : `${total}.`;
  if (ended === 'done') return `At least ${total}: --limit stopped the search there.`;
  const cause =
    ended === 'stopped'
      ? 'The search was stopped.'
      : `The search ran out of its ${options.time} s; --time gives it more.`;
  return `${count > 0 ? `At least ${total}.` : 'No layout was found, and no proof that there is none.'} ${cause}`;
}

/** A list has said all already, unless it is empty or was cut short. */
function closeList({ impossible, ended, count }: CountResult, label: Label): void {
  if (impossible) printJson({ ...label, status: 'impossible', ...impossible, ended });
  else if (ended !== 'done') printJson({ ...label, status: 'unknown', count, ended });
}

export async function countAll(args: string[], options: CountingOptions): Promise<void> {
  checkOutputNames(options);
  const { seed, time: seconds, limit, distinct, json, output } = options;
  // A list prints its own lines as it goes, so only a count leaves its JSON to the batch.
  const batchOptions = { json, isTold: !options.count };
  await runBatch(layoutSources(args), batchOptions, {
    ...(await readingLayouts(options)),
    isSearch: true,
    async run({ input, source, label }, signal) {
      const open = await applyOptions(input, source, options);
      const drawing = await prepareToSave(open, options);
      const limits = { seed, seconds, limit, distinct, signal };
      const bar = createProgress();
      const started = performance.now();
      let number = 0;
      const tell = async (layout: Layout) => {
        number++;
        const files = output?.map((file) => file.replaceAll(NUMBER, String(number)));
        if (files) await saveLayout(files, { ...open, layout, seed: undefined }, drawing);
        if (json) printJson({ ...label, status: 'solved', ...layoutFields(layout) });
        else print(labelled(label, onOneLine(layout)));
        await drained();
      };
      const onProgress = ({ count }: { count: number }) =>
        bar.show(`${counted(count, 'layout')} so far`, millisecondsSince(started) / 1000 / seconds);
      const counting = options.count
        ? countLayouts(open.layout, { ...limits, onProgress })
        : listLayouts(open.layout, tell, limits);
      const result = await counting.finally(() => bar.clear());
      if (result.impossible) raiseExitCode(EXIT.no);
      else if (result.ended !== 'done') raiseExitCode(EXIT.noAnswer);
      return { ...result, ms: millisecondsSince(started) };
    },
    toJson: ({ impossible, ...result }) => ({ ...result, ...impossible }),
    tell(result, { label }) {
      if (json) closeList(result, label);
      else (options.count ? print : note)(labelled(label, describe(result, options)));
    },
  });
}
