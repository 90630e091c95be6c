import type { Command } from 'commander';
import type { OpenLayout } from '../../tiles/notation/read-layout.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption } from '../common/options.ts';
import { printJson } from '../common/output.ts';
import { forEachLayout } from './each-layout.ts';
import { addLayoutOptions, type TilesOptions } from './options.ts';
import { LAYOUT_FORMATS, prepareToSave, saveLayout } from './save.ts';
import { layoutFields, showLayout } from './show.ts';

async function drawOne(open: OpenLayout, about: object, options: TilesOptions): Promise<void> {
  await saveLayout(options.output ?? [], open, await prepareToSave(open, options));
  if (options.json) printJson({ ...about, ...layoutFields(open.layout) });
  else if (!options.output) await showLayout(open.layout);
}

export function define(command: Command): void {
  command.argument('<layout...>', 'a text grid, JSON or a Tiled map; - reads standard input');
  addLayoutOptions(command)
    .addOption(outputOption(LAYOUT_FORMATS))
    .addOption(jsonOption())
    .action((inputs: string[], options: TilesOptions) =>
      forEachLayout(inputs, options, (open, about) => drawOne(open, about, options)),
    );
  addExamples(command, [
    'tiles draw map.json -o map.svg',
    'tiles draw "C@90 C@270 / RFr RFr" -o corner.png --tile-size 300',
    'tiles draw map.json --images photos -o map.png',
    'tiles draw map.json -o map.tmj',
  ]);
}
