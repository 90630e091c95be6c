import { type Command, Option } from 'commander';
import {
  createSolver,
  formatFen,
  formatPdn,
  LEVELS,
  type Level,
  PlayGame,
  type PlayOptions,
  type PlayState,
  parsePdn,
  type Solver,
  toPdnGame,
  toText,
  type Variant,
} from '../../checkers/index.ts';
import { hasPdnTags } from '../../checkers/notation/detect.ts';
import { formatMoves } from '../../checkers/notation/pdn/pdn.ts';
import { COMMANDS, drawBallot } from '../../checkers/play/commands.ts';
import { isNearEndgame } from '../../checkers/play/match.ts';
import { INVITATION } from '../../checkers/play/session.ts';
import { initialPosition, isSamePosition, opponent } from '../../checkers/rules/position.ts';
import { gameName } from '../../checkers/rules/variants.ts';
import { InputError } from '../../core/errors.ts';
import { capitalised, listed } from '../../core/phrases.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { writeWhole } from '../../node/write.ts';
import { addExamples } from '../common/command.ts';
import { type GameFiles, withFileCommands } from '../common/file-commands.ts';
import { extensionOf, oneOf, seedOption, timeOption } from '../common/options.ts';
import { warn } from '../common/output.ts';
import { playInTerminal } from '../common/play-loop.ts';
import { readFileText } from '../common/source.ts';
import { gameOf, type InputOptions, positionsIn, sourcesOf, wholeGameOf } from './inputs.ts';
import { looksGarbled } from './losses.ts';
import {
  DIAGRAM_FORMATS,
  defaultFormat,
  gameOption,
  plyOption,
  spelledOneOf,
  turnOption,
  variantOption,
} from './options.ts';

const SIDES = ['black', 'white', 'both'] as const;

interface Options extends InputOptions {
  side?: (typeof SIDES)[number];
  level?: Level;
  time?: number;
  ballot?: string | true;
  seed?: number;
  format?: (typeof DIAGRAM_FORMATS)[number];
}

type Start = Pick<PlayOptions, 'game' | 'openingPlies' | 'pdn'> & { title?: string };

async function startOf(args: string[], options: Options, seed: number): Promise<Start> {
  const { ballot, variant = 'english' } = options;
  if (ballot) {
    if (args.length > 0 || variant !== 'english') {
      throw new InputError('A ballot starts a new English game. Leave out the position and --variant, or --ballot.');
    }
    return drawBallot(ballot === true ? '' : ballot, createRandom(seed));
  }
  const [source, another] = sourcesOf(args);
  if (another || source.kind === 'stdin')
    throw new InputError('Give one position or file. Standard input is for the moves.');
  for await (const input of positionsIn(source, { ...options, game: options.game ?? 1 })) {
    const pdn = wholeGameOf(input, options);
    return pdn ? { pdn } : { game: gameOf({ input, source }, options) };
  }
  return {};
}

function asArguments({ game, engine, level }: PlayState): string {
  const { start } = game;
  const fen = isSamePosition(start, initialPosition(start)) ? '' : `${formatFen(start)} `;
  const players = engine ? `--side ${opponent(engine)} --level ${level}` : '--side both';
  const variant = start.variant === 'english' ? '' : ` --variant ${start.variant}`;
  return `"${fen}${formatMoves(toPdnGame(game))}" ${players}${variant}`;
}

const filesOf = (game: PlayGame, opened?: string): GameFiles => ({
  game: 'checkers',
  commands: COMMANDS,
  usualFile: 'checkers.pdn',
  holdsWholeGame: () => true,
  opened,
  progress: () => (game.state.end || game.state.game.moves.length === 0 ? undefined : asArguments(game.state)),
  asArguments: () => asArguments(game.state),
  write: (file) => writeWhole(file, formatPdn(game.toPdn())),
  async read(file, options) {
    const text = await readFileText(file);
    if (text.trim() === '') throw new InputError('The file is empty.', { file });
    const before = game.state.game;
    const reply = await game.enter(`load ${text}`, options);
    // A game answers a bad load with a message, and stays as it was.
    if (game.state.game === before) throw new InputError(reply.messages.join(' '), { file });
    return reply;
  },
  async holdsOnlyThisGame(file) {
    const text = await readFileText(file);
    // Play keeps the notes only of a game that it took up as PDN.
    const isKept = hasPdnTags(text) || (file === opened && extensionOf(file) === '.pdn');
    return isKept && parsePdn(text).length === 1 && !looksGarbled(text);
  },
});

function greet({ position, engine, level, seed }: PlayState): string[] {
  const players = engine
    ? `You play ${capitalised(opponent(engine))} at level ${level} (seed ${seed}).`
    : `Two people play. ${INVITATION}`;
  return [
    `${gameName(position)}. ${players}`.replace('!.', '!'),
    'Type a move by its squares, or hint, undo, save FILE, help or exit.',
  ];
}

/** Builds the endgame tables while the player thinks, once an ending is near. Returns how to stop. */
function prepareEndings(game: PlayGame, solver: Solver): () => Promise<unknown> {
  const leaving = new AbortController();
  const builds = new Map<Variant, Promise<boolean>>();
  function prepare({ position, engine }: PlayState): void {
    const { variant } = position;
    if (!engine || builds.has(variant) || !isNearEndgame(position)) return;
    builds.set(variant, solver.prepare({ variant, signal: leaving.signal }));
  }
  prepare(game.state);
  game.subscribe(prepare);
  return () => {
    leaving.abort();
    return Promise.all(builds.values());
  };
}

async function play(args: string[], options: Options): Promise<void> {
  const { side, level, time: seconds, seed = chooseSeed(), format = defaultFormat() } = options;
  const { title, ...start } = await startOf(args, options, seed);
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const engine = side === 'both' ? null : side && opponent(side);
  const game = new PlayGame({ ...start, engine, level, seconds, seed, solver });

  // A game that `--ply` has cut short is not the one in its file.
  const opened = args.length === 1 && start.pdn ? args[0] : undefined;
  // Through a pipe, tables would only slow the game down.
  const stopPreparing = process.stdin.isTTY ? prepareEndings(game, solver) : undefined;
  const played = withFileCommands(game, filesOf(game, opened));
  try {
    await playInTerminal(played, {
      greeting: [...greet(game.state), ...(title ? [title] : [])],
      render: ({ position, game: { moves }, bottom, hint, end }) =>
        toText(position, {
          format,
          bottom,
          lastMove: moves.at(-1),
          arrows: hint ? [hint.path] : [],
          caption: end ? 'Game over.' : undefined,
        }),
      prompt: ({ position, end }) => (end ? '> ' : `${capitalised(position.turn)}> `),
      opening: ['go'],
    });
    await played.leave();
  } finally {
    await stopPreparing?.();
  }
}

export function define(command: Command): void {
  const sides =
    'black or white against the engine, or both for two people (default: the side to move in English or with --level, else both)';
  command
    .argument('[position...]', 'where to start: pieces, a FEN, moves, or a PDN file to resume')
    .addOption(new Option('--side <side>', sides).argParser(oneOf(SIDES)))
    .addOption(new Option('--level <level>', `${listed(LEVELS, 'or')} (default: medium)`).argParser(oneOf(LEVELS)))
    .addOption(timeOption('the longest that the engine thinks about a move (default: 1)'))
    .option('--ballot [n]', 'start from a three-move opening, by number or at random')
    .addOption(variantOption())
    .addOption(turnOption())
    .addOption(gameOption('1'))
    .addOption(plyOption())
    .addOption(new Option('--format <format>', 'ascii, unicode or colour').argParser(spelledOneOf(DIAGRAM_FORMATS)))
    .addOption(seedOption())
    .action(play);
  addExamples(command, [
    'checkers play',
    'checkers play --side white --level hard --ballot',
    'checkers play --variant international --level easy',
    'checkers play --variant russian --side both',
    'checkers play saved.pdn',
  ]);
}
