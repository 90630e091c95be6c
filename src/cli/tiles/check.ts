import type { Command } from 'commander';
import { capitalised, counted } from '../../core/phrases.ts';
import { type CheckResult, check, type Feature } from '../../tiles/index.ts';
import { cellName } from '../../tiles/rules/names.ts';
import { runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption } from '../common/options.ts';
import { millisecondsSince, print } from '../common/output.ts';
import { applyOptions, layoutSources, readingLayouts } from './inputs.ts';
import { addLayoutOptions, type TilesOptions } from './options.ts';
import { PICTURE_FORMATS, prepareToSave, saveLayout } from './save.ts';
import { inColumns, showLabel, showMap } from './show.ts';

const KINDS: Feature['kind'][] = ['city', 'road', 'river', 'monastery'];

function featureTable(features: readonly Feature[]): string {
  const rows = features
    .toSorted((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || other.size - one.size)
    .map(({ kind, cells, size, complete, points }) => [
      capitalised(kind),
      cellName(cells[0]),
      String(size),
      complete ? 'complete' : 'open',
      String(points),
    ]);
  return inColumns([['Feature', 'At', 'Tiles', 'State', 'Points'], ...rows]);
}

/** The verdict comes last, where a long list leaves it in view. */
function describe({ faults, features, unfilled }: CheckResult): string {
  const lines = faults.map(({ rule, reason, cells }) => {
    const unnamed = cells.map(cellName).some((name) => !reason.includes(name));
    return `${rule}: ${reason}${unnamed ? ` Cells: ${cells.map(cellName).join(' ')}` : ''}`;
  });
  const rest = unfilled > 0 ? `, with ${counted(unfilled, 'cell')} still to fill` : '';
  const verdict = faults.length > 0 ? `Illegal: ${counted(faults.length, 'fault')}${rest}.` : `Legal${rest}.`;
  return [...(features.length > 0 ? [featureTable(features), ''] : []), ...lines, verdict].join('\n');
}

async function checkAll(args: string[], options: TilesOptions): Promise<void> {
  await runBatch(layoutSources(args), options, {
    ...(await readingLayouts(options)),
    async run({ input, source }) {
      const open = await applyOptions(input, source, options);
      const drawing = await prepareToSave(open, options);
      const started = performance.now();
      return { ...check(open.layout), ms: millisecondsSince(started), open, drawing };
    },
    write: ({ open, drawing, faults }) => saveLayout(options.output, open, { ...drawing, faults }),
    toJson: ({ open: _open, drawing: _drawing, ...result }) => result,
    tell(result, { label }) {
      showLabel(label);
      if (showMap(result.open.layout, result.faults)) print('');
      print(describe(result));
    },
  });
}

export function define(command: Command): void {
  command.argument('<layout...>', 'a text grid, JSON or a Tiled map; - reads standard input');
  addLayoutOptions(command).addOption(outputOption(PICTURE_FORMATS)).addOption(jsonOption()).action(checkAll);
  addExamples(command, [
    'tiles check map.json',
    'tiles check "C@90 L" -o faults.png',
    'tiles check board.txt --copies 2 --border F',
  ]);
}
