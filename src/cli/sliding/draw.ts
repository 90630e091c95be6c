import type { Command } from 'commander';
import { cutIntoPieces } from '../../node/puzzle-pictures.ts';
import { drawBoard } from '../../sliding/diagram/svg.ts';
import { formatBoard, formatGoal, toSvg, toText } from '../../sliding/index.ts';
import { runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { extensionOf, jsonOption, outputOption, wholeNumber } from '../common/options.ts';
import { print, warn } from '../common/output.ts';
import { savePicture } from '../common/save.ts';
import { openBoards, openImage } from './inputs.ts';
import {
  BOARD_ARGUMENT,
  type BoardOptions,
  goalOption,
  imageOption,
  numbersOption,
  sizeOption,
  tileSizeOption,
} from './options.ts';

interface Options extends BoardOptions {
  output?: string[];
  tileSize?: number;
  highlight?: number;
  image?: string;
  numbers?: boolean;
}

async function drawAll(args: string[], options: Options): Promise<void> {
  const { output, tileSize, highlight, numbers } = options;
  const image = await openImage(options);
  const { sources, reader } = await openBoards(args, options);
  await runBatch(sources, options, {
    ...reader,
    single: output && '-o',
    run({ input: { position, goal } }) {
      const look = { goal: goal(), tileSize, highlight, numbers };
      const svg = output && toSvg(position, { ...look, image, onWarning: warn });
      return { position, goal: look.goal && formatGoal(look.goal), look, svg };
    },
    async write({ position, look, svg = '' }) {
      for (const file of output ?? []) {
        const pieces = image && extensionOf(file) === '.png' && (await cutIntoPieces(image, position, tileSize));
        await savePicture(file, pieces ? drawBoard(position, { ...look, image: pieces }) : svg);
      }
    },
    tell({ position }, { label: { file }, input: { inBatch } }) {
      if (!output) print(`${file ? `# ${file}\n` : ''}${toText(position)}${inBatch ? '\n' : ''}`);
    },
    toJson: ({ position, goal }) => ({ board: formatBoard(position), ...position, goal }),
  });
}

export function define(command: Command): void {
  command
    .argument('<board...>', BOARD_ARGUMENT)
    .addOption(outputOption(['.svg', '.png']))
    .addOption(tileSizeOption())
    .addOption(imageOption())
    .addOption(numbersOption())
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
