import type { Command } from 'commander';
import { listed, quote } from '../../core/phrases.ts';
import { loadPixels } from '../../node/index.ts';
import { type Frame, formatBoard, formatGoal, InputError, readScreenshot } from '../../sliding/index.ts';
import { withGroupsMerged } from '../../sliding/notation/screenshot/doubts.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { note, print } from '../common/output.ts';
import type { Source } from '../common/source.ts';
import { type BoardOptions, goalOption, imageOption, readGoal, sizeOption } from './options.ts';

interface Options extends BoardOptions {
  image: string;
  frame?: Frame;
  mergeAlike?: boolean;
}

function parseFrame(text: string): Frame {
  const [, ...numbers] = /^(\d+)[ ,]+(\d+)[ ,]+(\d+)[ ,x×]+(\d+)$/.exec(text.trim()) ?? [];
  const [x, y, width, height] = numbers.map(Number);
  if (width > 0 && height > 0) return { x, y, width, height };
  throw new InputError(
    `${quote(text)} is not a frame. Write its left, top, width and height in pixels, as in 40,300,640,640.`,
  );
}

const nameTiles = (tiles: number[]) => listed(tiles.map((tile) => (tile === 0 ? 'the blank' : tile)));

async function readAll(files: string[], options: Options): Promise<void> {
  const { size = '', frame, mergeAlike } = options;
  const goal = (await readGoal(options.goal))(options.size);
  const whole = await loadPixels(options.image);
  const sources = files.map((file): Source => ({ kind: 'file', argument: file, file }));
  await runBatch(sources, options, {
    noun: 'picture',
    async *read({ argument }) {
      yield await loadPixels(argument);
    },
    async run({ input }) {
      const { position, goal: found, part: _, ...reading } = await readScreenshot(input, whole, { size, frame, goal });
      const [board, wanted] = [position, found].map((tiles) =>
        withGroupsMerged(tiles, mergeAlike ? reading.alike : []),
      );
      return { status: 'read', board: formatBoard(board), goal: formatGoal(wanted), ...reading };
    },
    // Only the board goes to standard output, so that it can be piped to another command.
    tell({ board, goal: name, solvable, doubtful, alike }, { label }) {
      print(`${board}${name === 'blank-last' ? '' : ` goal ${name}`}${label.file ? ` # ${label.file}` : ''}`);
      const remark = (text: string) => note(labelled(label, text));
      if (doubtful.length > 0)
        remark(`In doubt: ${nameTiles(doubtful)}. Compare them with what draw --image --numbers shows.`);
      for (const group of mergeAlike ? [] : alike)
        remark(`Tiles ${listed(group)} look alike. --merge-alike gives them one number.`);
      if (!solvable) remark("This board can't be solved: two of its tiles are swapped.");
    },
  });
}

export function define(command: Command): void {
  command
    .argument('<picture...>', 'a screenshot or a straight photograph of the shuffled puzzle: PNG, JPEG or GIF')
    .addOption(imageOption('the whole picture, as the solved puzzle shows it').makeOptionMandatory())
    .addOption(sizeOption("the puzzle's columns and rows").makeOptionMandatory())
    .option('--frame <x,y,w,h>', 'about where the puzzle is, in pixels (default: it is sought)', parseFrame)
    .addOption(goalOption('how the pieces are numbered (default: in order, around the missing one)'))
    .option('--merge-alike', 'give tiles that look alike one number, for a shorter solution')
    .addOption(jsonOption())
    .action(readAll);
  addExamples(command, [
    'sliding read screenshot.png --image whole.jpg --size 4x4',
    'sliding read photo.jpg --image whole.jpg --size 5x5 --frame 40,300,640,640',
  ]);
}
