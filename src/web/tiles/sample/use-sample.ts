// Changes to a sample show at once, though the game takes each only when it has made the map again.

import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Size } from '../../../core/size.ts';
import type { Point, Sample } from '../../../tiles/index.ts';
import type { LearnedSet } from '../../../tiles/play/painting.ts';
import { cellName } from '../../../tiles/rules/names.ts';
import { withoutOptions } from '../../common/notices.ts';
import { asWord } from '../describe.ts';
import type { Editor } from '../use-editor.ts';

export type Settings = Pick<Sample, 'pattern' | 'symmetry' | 'wrap' | 'ground'>;

/** What waits to be entered: a stroke of the brush, or a setting. */
type Change = { word: string; cells: Point[] } | { line: string; settings: Partial<Settings & Size> };

interface Queue {
  readonly changes: Change[];
  /** The first of them, while the game works on it, and since when. */
  running?: Change;
  startedAt: number;
  isPainting: boolean;
}

/** A search that has run this long gives way to the next change. */
const MS_OF_PATIENCE = 1500;
const MOST_CELLS_ECHOED = 3;

function lineOf(change: Change, mostCells = Infinity): string {
  if ('line' in change) return `sample ${change.line}`;
  const cells = [...new Set(change.cells.map(cellName))];
  const listed = cells.length > mostCells ? [...cells.slice(0, mostCells), '…'] : cells;
  return `sample paint ${asWord(change.word)} ${listed.join(' ')}`;
}

/** Of a sample, as it will be after some strokes. */
function painted(rows: Sample['rows'], changes: readonly Change[]): Sample['rows'] {
  const copy = rows.map((row) => [...row]);
  for (const { word, cells } of changes.filter((change) => 'word' in change)) {
    for (const [x, y] of cells) if (copy[y]?.[x] !== undefined) copy[y][x] = word;
  }
  return copy;
}

export function useSample({ game, play }: Editor, { sample }: LearnedSet) {
  const [queue] = useState<Queue>({ changes: [], isPainting: false, startedAt: 0 });
  const [count, setCount] = useState(0);
  const [refusal, setRefusal] = useState<{ text: string; on: Sample | undefined }>();
  const redraw = () => setCount((last) => last + 1);

  async function enter(change: Change): Promise<void> {
    const before = game.state.layout.set;
    const { messages } = await play.enter(lineOf(change), { echo: lineOf(change, MOST_CELLS_ECHOED) });
    const isRefused = game.state.layout.set === before && messages.length > 0 && messages[0] !== 'Nothing changed.';
    setRefusal(isRefused ? { text: withoutOptions(messages.join(' ')), on: before.sample } : undefined);
  }

  async function drain(): Promise<void> {
    if (queue.running) {
      if (performance.now() - queue.startedAt > MS_OF_PATIENCE) play.stop();
      return;
    }
    // The last change is not ready while the brush is still down.
    while (queue.changes.length > Number(queue.isPainting)) {
      const [change] = queue.changes;
      Object.assign(queue, { running: change, startedAt: performance.now() });
      await enter(change);
      queue.changes.shift();
      queue.running = undefined;
      redraw();
    }
  }

  // What still waits when the panel closes belongs to this map, though the page may show another by then.
  useEffect(
    () => () => {
      for (const change of queue.changes.splice(queue.running ? 1 : 0)) void game.enter(lineOf(change));
    },
    [],
  );

  const rows = useMemo(() => painted(sample.rows, queue.changes), [sample.rows, count]);
  const waiting = queue.changes.map((change) => ('line' in change ? change.settings : {}));
  const settings: Settings & Size = Object.assign(
    { ...sample, width: rows[0].length, height: rows.length },
    ...waiting,
  );

  return {
    rows,
    settings,
    /** Why the last change was not made. */
    refusal: refusal?.on === sample ? refusal.text : undefined,
    /** Strokes of one word that wait together become one. */
    paint(word: string, cells: readonly Point[]): void {
      const last = queue.changes.at(-1);
      if (last && last !== queue.running && 'word' in last && last.word === word) last.cells.push(...cells);
      else queue.changes.push({ word, cells: [...cells] });
      queue.isPainting = true;
      redraw();
    },
    endStroke(): void {
      queue.isPainting = false;
      void drain();
    },
    change(line: string, wanted: Partial<Settings & Size>): void {
      queue.changes.push({ line, settings: wanted });
      redraw();
      void drain();
    },
  };
}
