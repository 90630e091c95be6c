import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { formatBoard, toText } from '../../sliding/index.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption, wholeNumber } from '../common/options.ts';
import { drained, print, printJson } from '../common/output.ts';
import { type Problem, readBoards, refuseBatch, reportInvalid } from './boards.ts';
import { BOARD_ARGUMENT, type BoardOptions, goalOption, sizeOption, tileSizeOption } from './options.ts';

interface Options extends BoardOptions {
  output?: string[];
  tileSize?: number;
  highlight?: number;
}

async function savePictures({ position, goal }: Problem, files: string[], { tileSize, highlight }: Options) {
  const [{ toSvg }, { savePicture }] = await Promise.all([
    import('../../sliding/diagram/svg.ts'),
    import('../common/save.ts'),
  ]);
  const svg = toSvg(position, { goal, tileSize, highlight });
  for (const file of files) await savePicture(file, svg);
}

async function drawAll(inputs: string[], options: Options): Promise<void> {
  const { output, json } = options;
  for await (const entry of readBoards(inputs, options)) {
    const { problem, file, inBatch } = entry;
    if (output) refuseBatch(entry, '-o');
    if (problem instanceof InputError) {
      reportInvalid(problem, entry, options);
      continue;
    }
    const { position } = problem;
    if (output) await savePictures(problem, output, options);
    if (json) printJson({ file, board: formatBoard(position), ...position });
    else if (!output) print(`${file ? `# ${file}\n` : ''}${toText(position)}${inBatch ? '\n' : ''}`);
    await drained();
  }
}

export function define(command: Command): void {
  command
    .argument('<board...>', BOARD_ARGUMENT)
    .addOption(outputOption(['.svg', '.png']))
    .addOption(tileSizeOption())
    .option('--highlight <tile>', 'ring a tile in the picture', wholeNumber(1))
    .addOption(goalOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .action(drawAll);
  addExamples(command, [
    'sliding draw 867254301',
    'sliding draw "4 1 3/7 2 5/0 8 6" -o board.png -o board.svg',
    'sliding draw "1 2 3/8 0 4/7 6 5" --goal snail --tile-size 60 -o snail.png',
  ]);
}
