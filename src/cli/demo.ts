import { join } from 'node:path';
import type { Command } from 'commander';
import { TextBoard } from '../checkers/index.ts';
import { counted } from '../core/phrases.ts';
import { layoutToPng } from '../node/tile-png.ts';
import { PlayGame, toText } from '../sliding/index.ts';
import { createLayout, solve } from '../tiles/index.ts';
import { addExamples } from './common/command.ts';
import { seedOption } from './common/options.ts';
import { millisecondsSince, print } from './common/output.ts';
import { save } from './common/save.ts';
import { showLayout } from './tiles/show.ts';

const PIECES = ['WHITE B2', 'BLACK A3'];
const CHALLENGES = [
  { width: 7, height: 7, title: 'the 7×7 challenge' },
  { width: 9, height: 8, title: 'the 9×8 challenge, with all 72 tiles' },
];
const BOARDS_IN_A_ROW = 4;
const BOARD_PITCH = 17;

const heading = (title: string) => print(`\n${title}\n${'─'.repeat(title.length)}`);

function drawCheckers(): void {
  heading(`Checkers: the text board for ${PIECES.join(' and ')}`);
  new TextBoard().draw(PIECES).forEach(print);
}

async function layTiles(folder: string, seed?: number): Promise<void> {
  for (const { width, height, title } of CHALLENGES) {
    heading(`Carcassonne: ${title}`);
    const started = performance.now();
    const result = await solve(createLayout({ width, height }), { seed });
    const ms = Math.ceil(millisecondsSince(started));
    if (result.status !== 'solved') throw new Error(`The challenge ended as ${result.status}.`);
    await showLayout(result.layout);
    print(`Solved and checked in ${ms} ms, with seed ${result.seed}.`);
    await save(join(folder, `carcassonne-${width}x${height}.png`), layoutToPng(result.layout));
  }
}

function sideBySide(blocks: string[]): string {
  const columns = blocks.map((block) => block.split('\n'));
  const lineAt = (index: number) => columns.map((lines) => lines[index].padEnd(BOARD_PITCH)).join('');
  return columns[0].map((_, index) => lineAt(index).trimEnd()).join('\n');
}

async function playNineTiles(): Promise<void> {
  heading('9 Tiles: from the preset board to the goal');
  const game = new PlayGame();
  const boards = [`Start\n${toText(game.state.position)}`];
  while (!game.state.solved) {
    await game.enter('hint');
    const { hint } = game.state;
    await game.enter(String(hint));
    boards.push(`Move ${hint}\n${toText(game.state.position)}`);
  }
  for (let first = 0; first < boards.length; first += BOARDS_IN_A_ROW) {
    print(sideBySide(boards.slice(first, first + BOARDS_IN_A_ROW)));
  }
  print(`Solved in ${counted(game.state.moves, 'move')}.`);
}

export function define(command: Command): void {
  command
    .option('--out <dir>', 'the folder for the two pictures', 'out')
    .addOption(seedOption())
    .action(async ({ out, seed }: { out: string; seed?: number }) => {
      drawCheckers();
      await layTiles(out, seed);
      await playNineTiles();
      print('\nNext, try the commands "web", "sliding play" and "checkers play", or "--help".');
    });
  addExamples(command, ['demo', 'demo --out pictures --seed 7']);
}
