// The commands of play. Any other line is a move.

import { choose, defineCommands, type Run, undoRedoExit } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { capitalised, listed, quote } from '../../core/phrases.ts';
import { say } from '../../core/play.ts';
import type { Random } from '../../core/random.ts';
import { hasPdnTags } from '../notation/detect.ts';
import { formatFen } from '../notation/fen.ts';
import { formatMove, looksLikeMove, parseMove } from '../notation/move.ts';
import { formatPdn } from '../notation/pdn/pdn.ts';
import { parseGame, parseOnePdn } from '../notation/position.ts';
import { latinised, parseSquare, SQUARE_PATTERN } from '../notation/square.ts';
import { type Game, playMove, startGame } from '../rules/game.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import { initialPosition, type Move, opponent, origin, type Position } from '../rules/position.ts';
import { chooseRuleset } from '../rules/variants.ts';
import { ballots } from '../solver/ballots.ts';
import { LEVELS } from '../solver/levels.ts';
import { AGREED_DRAW, beforeLastTurn, resignation, restoreMatch } from './match.ts';
import { listMoves, type Session } from './session.ts';

const ONE_SQUARE = new RegExp(`^${SQUARE_PATTERN}$`, 'i');

/** A move in full, or the square of a piece that has only one. */
function readMove(position: Position, line: string): Move {
  if (looksLikeMove(line)) return parseMove(position, line);
  if (!ONE_SQUARE.test(line)) {
    const example = formatMove(position, legalMoves(position)[0]);
    throw new InputError(`${quote(line)} is not a move or a command. Type a move such as ${example}, or help.`);
  }
  const square = parseSquare(position, latinised(line));
  const moves = withoutDuplicates(legalMoves(position).filter((move) => origin(move) === square));
  if (moves.length === 1) return moves[0];
  if (moves.length > 1) throw new InputError(`Which move? Type ${listMoves(position, moves)}.`);
  throw new InputError(`No move starts on ${line}. You can play ${listMoves(position)}.`);
}

/** A three-move opening, by its number or else at random. */
export function drawBallot(choice: string, random: Random): { game: Game; openingPlies: number; title: string } {
  const deck = ballots();
  const index = /^(random)?$/i.test(choice) ? random.below(deck.length) : Number(choice) - 1;
  if (!deck[index]) throw new InputError(`There is no ballot ${quote(choice)}. Choose from 1 to ${deck.length}.`);
  const moves = deck[index].join(' ');
  return {
    game: parseGame(moves),
    openingPlies: deck[index].length,
    title: `Ballot ${index + 1} of ${deck.length}: ${moves}.`,
  };
}

const move: Run<Session> = (session, line, options) => {
  if (line === '') return say();
  const { match, state } = session;
  const position = session.positionInPlay();
  if (position.turn === state.engine) return say("It is the engine's turn. Type go.");
  return session.advance({ ...match, game: playMove(match.game, readMove(position, line)) }, options);
};

const hint: Run<Session> = async (session, _, options) => {
  const position = session.positionInPlay();
  const { move, verdict } = await session.hint(options);
  return say(`Hint: ${formatMove(position, move)} (${verdict}).`);
};

const changeSide: Run<Session> = (session, text, options) => {
  const side = choose(['black', 'white', 'both'], text, 'side');
  if (side === 'both') return session.advance({ ...session.match, engine: null }, options, 'Two people are playing.');
  const match = { ...session.match, engine: opponent(side), isEngineAsked: true };
  return session.advance(match, options, `You play ${capitalised(side)}.`);
};

const startAgain: Run<Session> = (session, variant, options) => {
  const start = initialPosition(variant ? chooseRuleset(variant) : session.state.position);
  return session.begin({ game: startGame(start) }, options);
};

const load: Run<Session> = (session, text, options) => {
  const warnings: string[] = [];
  const onWarning = ({ message }: { message: string }) => warnings.push(message);
  if (!hasPdnTags(text)) {
    const game = parseGame(text, { variant: session.state.position.variant, onWarning });
    return session.begin({ game }, options, ...warnings);
  }
  const { level, ...match } = restoreMatch(parseOnePdn(text, { onWarning }));
  if (level) session.setLevel(level);
  return session.begin(match, options, ...warnings);
};

export const COMMANDS = defineCommands<Session>(
  {
    moves: {
      aliases: ['m'],
      summary: 'list the legal moves',
      run(session) {
        const position = session.positionInPlay();
        return say(`${capitalised(position.turn)} can play ${listMoves(position)}.`);
      },
    },
    hint: { aliases: ['h'], summary: "show the engine's choice", run: hint },
    ...undoRedoExit,
    back: {
      aliases: ['takeback'],
      summary: 'take back a turn, even in a game that was just loaded',
      run(session, _, options) {
        const earlier = beforeLastTurn(session.match);
        return earlier ? session.advance(earlier, options) : say('There is no move of yours to take back.');
      },
    },
    resign: {
      summary: 'give up the game',
      run(session, _, options) {
        const { turn } = session.positionInPlay();
        const loser = session.state.engine ? opponent(session.state.engine) : turn;
        return session.advance({ ...session.match, conceded: resignation(loser) }, options);
      },
    },
    draw: {
      summary: 'agree a draw, between two people',
      run(session, _, options) {
        session.positionInPlay();
        if (session.state.engine) return say('The engine plays on. Only two people can agree a draw.');
        return session.advance({ ...session.match, conceded: AGREED_DRAW }, options);
      },
    },
    level: {
      usage: 'NAME',
      summary: listed(LEVELS, 'or'),
      run(session, name) {
        session.setLevel(choose(LEVELS, name, 'level'));
        return say(`The level is ${session.state.level}.`);
      },
    },
    side: {
      usage: 'COLOUR',
      summary: 'play black or white against the engine, or both for two people',
      run: changeSide,
    },
    go: {
      summary: 'let the engine move, if it is its turn',
      run: (session, _, options) => session.letEngineMove(options),
    },
    flip: {
      summary: 'turn the board round',
      run(session) {
        session.flip();
        return say();
      },
    },
    new: { usage: '[VARIANT]', summary: 'start again', startsAnother: true, run: startAgain },
    ballot: {
      usage: '[N]',
      summary: 'start from a three-move opening, by number or at random',
      startsAnother: true,
      run(session, choice, options) {
        const { title, ...ballot } = drawBallot(choice, session.random);
        const change = session.state.position.variant === 'english' ? '' : 'Ballots are for English checkers. ';
        return session.begin(ballot, options, change + title);
      },
    },
    load: {
      usage: 'POSITION',
      aliases: ['resume', 'open'],
      summary: 'play on from a FEN, moves, a piece list or PDN',
      startsAnother: true,
      run: load,
    },
    fen: { summary: 'show the position as a FEN', run: ({ state }) => say(formatFen(state.position)) },
    pdn: { summary: 'show the game so far', run: (session) => say(formatPdn(session.toPdn()).trimEnd()) },
  },
  {
    intro: [
      'Type a move by its squares: 11-15, 15x22 or 10x17x26, or c3-d4 on a board with letters.',
      'One square is enough if its piece has one move.',
    ],
    otherwise: move,
  },
);
