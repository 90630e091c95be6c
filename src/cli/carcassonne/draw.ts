import type { Command } from 'commander';
import { currentPosition, toSvg, toText } from '../../carcassonne/index.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { interruptible } from '../common/exit.ts';
import { extensionOf, jsonOption, outputOption, wholeNumber } from '../common/options.ts';
import { print, warn, writeRaw } from '../common/output.ts';
import { save, savePicture } from '../common/save.ts';
import { type InputOptions, readingGames, sourcesOf, withGame } from './inputs.ts';
import { GAME_HELP, gameOption, terminalLook, tileOption, turnOption } from './options.ts';

interface Options extends InputOptions {
  output?: string[];
  tileSize?: number;
  grid?: boolean;
}

async function drawAll(args: string[], options: Options): Promise<void> {
  const { output = [], tileSize, grid, tile } = options;
  const look = { tileSize, grid, onWarning: warn };
  await runBatch(sourcesOf(args), options, {
    ...readingGames(options),
    single: output.length > 0 && '-o without --game',
    run: (entry) =>
      withGame(entry, options, (game) => ({
        game,
        text: toText(game, { ...terminalLook(), choices: tile !== undefined }),
      })),
    async write({ game }) {
      for (const file of output) {
        if (extensionOf(file) === '.gif') {
          const { gameToGif } = await import('../../node/game-gif.ts');
          await save(file, await interruptible((signal) => gameToGif(game, { ...look, signal })));
        } else await savePicture(file, toSvg(game, look));
      }
    },
    tell({ text }, { label }) {
      if (output.length > 0) return;
      if (label.file || label.game) print(labelled(label, '').trimEnd());
      writeRaw(`${text}\n`);
    },
    toJson({ game }) {
      const { tiles, meeples, scores, player } = currentPosition(game);
      return { tiles, meeples, scores, player };
    },
  });
}

export function define(command: Command): void {
  command
    .argument('[game...]', GAME_HELP)
    .addOption(outputOption(['.png', '.svg', '.gif']))
    .addOption(turnOption())
    .addOption(gameOption())
    .addOption(tileOption())
    .option('--tile-size <pixels>', "a tile's side (default: 120, or 60 in a GIF)", wholeNumber(1))
    .option('--grid', 'outline each tile')
    .addOption(jsonOption())
    .action(drawAll);
  addExamples(command, [
    'carcassonne draw game.txt',
    'carcassonne draw game.txt --turn 20 -o table.png',
    'carcassonne draw game.txt -o replay.gif',
  ]);
}
