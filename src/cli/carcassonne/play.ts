import type { Command } from 'commander';
import {
  formatGame,
  type GameRecord,
  type Level,
  PlayGame,
  type PlayState,
  toSvg,
  toText,
} from '../../carcassonne/index.ts';
import { parseNames, seatsOf, usualNames } from '../../carcassonne/notation/seats.ts';
import { COMMANDS, describeSeats } from '../../carcassonne/play/commands.ts';
import { InputError } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { toPng } from '../../node/raster.ts';
import { writeWhole } from '../../node/write.ts';
import { addExamples } from '../common/command.ts';
import { type GameFiles, withFileCommands } from '../common/file-commands.ts';
import { extensionOf, seedOption, timeOption } from '../common/options.ts';
import { playInTerminal } from '../common/play-loop.ts';
import { blameSource, openSource, type Source } from '../common/source.ts';
import { gamesIn, type InputOptions, sourcesOf, withGame } from './inputs.ts';
import { gameOption, levelOption, noFarmersOption, parserOf, terminalLook, turnOption } from './options.ts';

interface Options extends InputOptions {
  players?: string[];
  level?: Level;
  seed?: number;
  time?: number;
}

/** Starts from a source's first game, or from the one that `--game` names. */
async function startFrom(source: Source, options: Options): Promise<PlayGame> {
  const { players, level, seed, time: seconds } = options;
  const namesOf = (game: GameRecord) => {
    const names = players ?? game.names ?? usualNames(game.players);
    const seats = seatsOf({ players: names.length, names });
    return names.map((name, index) => (seats[index].level && level) || name);
  };
  try {
    const { value: input } = await gamesIn(source, { ...options, game: options.game ?? 1 }).next();
    if (input instanceof InputError) throw input;
    const start = (game: GameRecord) => new PlayGame({ game, players: namesOf(game), seed, seconds });
    return await withGame({ input, source }, options, start);
  } catch (error) {
    throw blameSource(error, source, 'game');
  }
}

const PICTURES = ['.png', '.svg', '.gif'];

const isPicture = (file: string) => PICTURES.includes(extensionOf(file));

async function contentOf(file: string, game: GameRecord) {
  const extension = extensionOf(file);
  if (extension === '.gif') return (await import('../../node/game-gif.ts')).gameToGif(game);
  if (extension === '.png') return toPng(toSvg(game));
  return extension === '.svg' ? toSvg(game) : formatGame(game, { format: extension === '.json' ? 'json' : 'text' });
}

const filesOf = (game: PlayGame, opened?: string): GameFiles => ({
  game: 'carcassonne',
  commands: COMMANDS,
  usualFile: 'carcassonne.txt',
  otherExtensions: ['.json', ...PICTURES],
  holdsWholeGame: (file) => ['.txt', '.json'].includes(extensionOf(file)),
  opened,
  progress: () => (game.state.end || game.state.game.turns.length === 0 ? undefined : formatGame(game.state.game)),
  asArguments: () => `'${formatGame(game.state.game, { format: 'json' }).trim().replaceAll("'", '\\u0027')}'`,
  write: async (file) => writeWhole(file, await contentOf(file, game.state.game)),
  async read(file, options) {
    const { state } = await startFrom(openSource(file), {});
    return game.enter(`load ${formatGame(state.game, { format: 'json' })}`, options);
  },
  async holdsOnlyThisGame(file) {
    if (isPicture(file)) return true;
    let count = 0;
    for await (const _ of gamesIn(openSource(file), {})) if (++count > 1) return false;
    return true;
  },
});

/** Draws the table when a person is to act. The computer's turns between are told in words, unless it plays alone. */
function createRenderer(): (state: PlayState) => string {
  let shown = '';
  return ({ game, position, seats, pending, end }) => {
    const isComputers = !end && seats[position.player - 1].level !== null;
    const isSkipped = isComputers && shown !== '' && seats.some(({ level }) => !level);
    if (!isSkipped) shown = toText(game, { ...terminalLook(), choices: !isComputers, pending });
    return shown;
  };
}

function promptOf({ seats, position, openings, pending, spots, end }: PlayState): string {
  const { name, level } = seats[position.player - 1];
  if (end || level) return '> ';
  const range = (first: number, last: number) => (first === last ? first : `${first}-${last}`);
  const choice = pending ? `meeple ${range(0, spots.length)}` : `place ${range(1, openings.length)}`;
  return `${printable(name)}, ${choice}> `;
}

async function play(args: string[], options: Options): Promise<void> {
  const [source, another] = sourcesOf(args);
  if (another || source.kind === 'stdin') throw new InputError('Give one game. Standard input is for the turns.');
  const game = await startFrom(source, options);
  const played = withFileCommands(game, filesOf(game, source.file));
  await playInTerminal(played, {
    greeting: [
      `Carcassonne. ${describeSeats(game.state)}`,
      'Type the number of a place, with a letter for the rotation, and then the number of a meeple.',
      'Or type hint, undo, save FILE, help or exit.',
    ],
    render: createRenderer(),
    prompt: promptOf,
    opening: ['go'],
  });
  await played.leave();
}

export function define(command: Command): void {
  command
    .argument('[game...]', 'a saved game to go on with, or turns')
    .option('--players <list>', '2 to 5 names and levels, in order (default: you,medium)', parserOf(parseNames))
    .addOption(levelOption('for every computer player'))
    .addOption(timeOption('the longest that the engine thinks about a turn (default: 1)'))
    .addOption(noFarmersOption())
    .addOption(seedOption())
    .addOption(gameOption('1'))
    .addOption(turnOption())
    .action(play);
  addExamples(command, [
    'carcassonne play',
    'carcassonne play --players you,hard --seed 7',
    'carcassonne play --players Ann,Bob,easy --no-farmers',
    'carcassonne play carcassonne.txt',
  ]);
}
