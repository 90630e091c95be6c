import type { Command } from 'commander';
import { runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption } from '../common/options.ts';
import { applyOptions, layoutSources, readingLayouts } from './inputs.ts';
import { addLayoutOptions, LAYOUT_FORMATS, type TilesOptions } from './options.ts';
import { prepareToSave, saveLayout } from './save.ts';
import { layoutFields, showLabel, showLayout } from './show.ts';

async function drawAll(args: string[], options: TilesOptions): Promise<void> {
  await runBatch(layoutSources(args), options, {
    ...(await readingLayouts(options)),
    async run({ input, source }) {
      const open = await applyOptions(input, source, options);
      return { open, drawing: await prepareToSave(open, options) };
    },
    write: ({ open, drawing }) => saveLayout(options.output, open, drawing),
    toJson: ({ open }) => layoutFields(open.layout),
    tell({ open }, { label }) {
      showLabel(label);
      if (!options.output) showLayout(open.layout);
    },
  });
}

export function define(command: Command): void {
  command.argument('<layout...>', 'a text grid, JSON or a Tiled map; - reads standard input');
  addLayoutOptions(command).addOption(outputOption(LAYOUT_FORMATS)).addOption(jsonOption()).action(drawAll);
  addExamples(command, [
    'tiles draw map.json -o map.svg',
    'tiles draw "C@90 C@270 / RFr RFr" -o corner.png --tile-size 300',
    'tiles draw map.json --images photos -o map.png',
    'tiles draw map.json -o map.tmj',
  ]);
}
