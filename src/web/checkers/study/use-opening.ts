import { useEffect, useRef, useState } from 'preact/hooks';
import { readEntry } from '../../../checkers/notation/pdn/pdn.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';
import { counted } from '../../../core/words.ts';
import type { Progress } from '../../common/working.tsx';
import { indexFile, type PdnFile } from './collection.ts';

const GAMES_TO_JUDGE_BY = 50;

/** Any text splits into games of a sort. A wrong file has none with a tag or a legal move. */
function checkIsPdn({ name, entries }: PdnFile): void {
  const first = entries.slice(0, GAMES_TO_JUDGE_BY);
  if (entries.some(({ tags }) => Object.keys(tags).length > 0)) return;
  const results = first.map(readEntry);
  if (results.some((result) => result.status === 'legal' && result.pdn.line.nodes.length > 0)) return;
  const illegal = results.find((result) => result.status === 'illegal');
  if (illegal?.status === 'illegal') throw new InputError(illegal.reason, { file: name, ...illegal.place });
  throw new InputError('It holds no game. Open a PDN file, a FEN or a piece list.', { file: name });
}

export function describeFile({ name, entries, inferred }: PdnFile): string {
  const variant = inferred ? ` It names no variant, and its moves fit ${rulesOf({ variant: inferred }).title}.` : '';
  return `${name} has ${counted(entries.length, 'game')}.${variant}`;
}

/** Reads files as a job that shows its progress and can be stopped. A later file stops an earlier one. */
export function useOpening() {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  const stop = () => running.current?.abort();
  useEffect(() => stop, []);

  async function read(name: string, text: string): Promise<PdnFile | undefined> {
    stop();
    const controller = new AbortController();
    running.current = controller;
    try {
      const file = await indexFile(name, text, {
        signal: controller.signal,
        onProgress: (games, fraction) => setProgress({ label: `Reading: ${counted(games, 'game')}`, fraction }),
      });
      if (file) checkIsPdn(file);
      return file;
    } finally {
      if (running.current === controller) setProgress(undefined);
    }
  }

  return { read, job: progress && { ...progress, stop } };
}
