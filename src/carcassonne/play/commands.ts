// The commands of play. A line that is none of them is a turn, or one of the two choices that make a turn.
import { choose, defineCommands, type Run, undoRedoExit } from '../../core/commands.ts';
import { InputError, withPlace } from '../../core/errors.ts';
import { counted, listed, quote } from '../../core/phrases.ts';
import { type EnterOptions, say } from '../../core/play.ts';
import { createRandom } from '../../core/random.ts';
import { choiceOf, letterOf } from '../notation/choice.ts';
import { readOneGame } from '../notation/game.ts';
import { cellName, countFinally, describeChance, describeReview, describeScores, signed } from '../notation/report.ts';
import { parseName, parseNames } from '../notation/seats.ts';
import { parseSpot, parseTurn } from '../notation/turn.ts';
import { chanceToFill, tilesInDeck } from '../rules/deck.ts';
import type { Cell, LaidTile } from '../rules/features.ts';
import { type Opening, whyIllegal } from '../rules/position.ts';
import type { Spot } from '../rules/segments.ts';
import { LEVELS } from '../solver/levels.ts';
import type { Session } from './session.ts';
import type { PlayState } from './state.ts';

/** A cell by its coordinates or its number, then perhaps a rotation's letter, then perhaps a meeple. */
const PLACE = /^(-?\d{1,6} ?, ?-?\d{1,6}|\d{1,6})(?: ?([a-d]))?(?: (.+))?$/i;
const NO_MEEPLE = ['0', 'no', 'none', 'n', '-'];
const USUAL_LINES = 5;

function cellOf({ openings }: PlayState, text: string): Cell {
  const [, x, y] = /^(-?\d{1,6}) ?, ?(-?\d{1,6})$/.exec(text) ?? [];
  const cell = x ? { x: Number(x) + 0, y: Number(y) + 0 } : openings[Number(text) - 1];
  if (cell) return { x: cell.x, y: cell.y };
  const numbers = openings.length > 0 ? `a number from 1 to ${openings.length}, or ` : '';
  throw new InputError(`There is no place ${quote(text)}. Choose ${numbers}a cell such as 1,0.`);
}

const openingAt = ({ openings }: PlayState, { x, y }: Cell): Opening | undefined =>
  openings.find((opening) => opening.x === x && opening.y === y);

function spotOf({ spots }: PlayState, text: string): Spot | undefined {
  const word = text.toLowerCase().replace(/^farm(er)?$/, 'field');
  if (NO_MEEPLE.includes(word)) return undefined;
  if (word.includes(':')) return parseSpot(word);
  const found = /^\d+$/.test(word)
    ? spots.slice(Number(word) - 1, Number(word))
    : spots.filter((spot) => spot.startsWith(word));
  if (found.length === 1) return found[0];
  const choices = ['0 for no meeple', ...spots.map((spot, index) => `${index + 1} for ${spot}`)];
  throw new InputError(`Choose ${listed(choices, 'or')}. To move the tile, type back.`);
}

const chooseMeeple: Run<Session> = (session, text, options) => {
  const [laid, meeple] = [session.state.pending as LaidTile, spotOf(session.state, text)];
  return session.play(meeple ? { ...laid, meeple } : laid, options);
};

const choosePlace: Run<Session> = (session, text, options) => {
  const [tile, { state }] = [session.personsTile(), session];
  const [, place, letter, meeple] = PLACE.exec(text) ?? [];
  const cell = cellOf(state, place);
  const rotations = openingAt(state, cell)?.rotations;
  if (!rotations) throw new InputError(whyIllegal(state.position, { tile, rotation: 0, ...cell }) as string);
  const rotation = letter ? rotations.find((each) => letterOf(each) === letter.toLowerCase()) : rotations[0];
  const isSettled = Boolean(letter) || rotations.length === 1;
  if (rotation === undefined || (meeple && !isSettled)) {
    const choices = rotations.map((each) => place + letterOf(each));
    throw new InputError(`The tile fits at ${cellName(cell)} as ${listed(choices, 'or')}.`);
  }
  session.propose({ tile, rotation, ...cell });
  if (meeple) return chooseMeeple(session, meeple, options);
  return isSettled && session.state.spots.length === 0 ? chooseMeeple(session, '0', options) : say();
};

const takeTurn: Run<Session> = (session, typed, options) => {
  const line = typed.replace(/\s+/g, ' ');
  if (line === '') return say();
  if (session.state.pending && /^(\d+|[a-z-]+( ?: ?\w+)?)$/i.test(line)) return chooseMeeple(session, line, options);
  if (PLACE.test(line)) return choosePlace(session, line, options);
  if (/[@,]| discard$/i.test(line)) return session.play(parseTurn(line), options);
  throw new InputError(`${quote(line)} is not a place or a command. Type the number of a place, or help.`);
};

function rotate(session: Session) {
  const { pending } = session.state;
  if (!pending) throw new InputError('Choose a place first, by its number.');
  const { rotations } = openingAt(session.state, pending) as Opening;
  session.propose({ ...pending, rotation: rotations[(rotations.indexOf(pending.rotation) + 1) % rotations.length] });
  return rotations.length > 1 ? say() : say('The tile fits there in only this way.');
}

function listPlaces(session: Session) {
  const tile = session.tileInHand();
  const lines = session.state.openings.map(({ rotations, ...cell }, index) =>
    rotations.map((rotation) => `${index + 1}${letterOf(rotation)} ${tile}@${rotation} ${cellName(cell)}`).join('   '),
  );
  return say(...lines);
}

const advise =
  (usual: number): Run<Session> =>
  async (session, count, options) => {
    if (!/^([1-9]\d{0,2})?$/.test(count)) throw new InputError('Say how many turns to list, as in: best 3');
    const lines = await session.advise(Number(count || usual), options);
    const { position, openings } = session.state;
    const typed = (move: string) => choiceOf(parseTurn(move), position, openings);
    if (usual === 1) {
      const [{ move, score }] = lines;
      return say(`Hint: ${move}, for an expected final lead of ${signed(score)}. To play it, type: ${typed(move)}`);
    }
    const rows = lines.map(({ move, score }) => `${signed(score).padStart(7)}  ${typed(move).padEnd(5)}  ${move}`);
    return say('The expected final lead, what to type, and the turn:', ...rows);
  };

function listTiles({ state }: Session) {
  const stocks = tilesInDeck(state.position, state.game.tile).map(({ tile, count }) => `${tile} ×${count}`);
  return say(
    stocks.length > 0 ? `${counted(state.deck, 'tile')} in the deck: ${stocks.join(', ')}.` : 'The deck is empty.',
  );
}

function tellChance({ state }: Session, place: string) {
  const cell = cellOf(state, place);
  return say(...describeChance(cell, chanceToFill(state.position, cell, state.game.tile), state.seats));
}

function tellScore({ state: { position, seats, log, end } }: Session) {
  const { scored, final } = countFinally(position, seats);
  return say(
    ...log.flatMap((report, index) => report.scored.map(({ text }) => `Turn ${index + 1}: ${text}`)),
    `So far: ${describeScores(position.scores, seats)}.`,
    ...scored.map(({ text }) => `${end ? 'At the end' : 'If it ended now'}: ${text}`),
    end?.text ?? `With those: ${describeScores(final, seats)}.`,
  );
}

const changeSeat: Run<Session> = (session, argument, options) => {
  const [, number, name] = /^(\d+)\s+(.+)$/s.exec(argument) ?? [];
  const { length } = session.state.seats;
  if (!(Number(number) >= 1 && Number(number) <= length)) {
    throw new InputError(`Give a seat from 1 to ${length}, and a name or a level, as in: seat 2 hard`);
  }
  session.seat(Number(number), parseName(name));
  return tellSeats(session, options);
};

const changeLevel: Run<Session> = (session, argument, options) => {
  const [, number, word] = /^(?:(\d+)\s+)?(.*)$/s.exec(argument) ?? [];
  const level = choose(LEVELS, word, 'level');
  if (number) return changeSeat(session, `${number} ${level}`, options);
  const computers = session.state.seats.flatMap((seat, index) => (seat.level ? index + 1 : []));
  if (computers.length === 0) throw new InputError(`Only people play. Say which seat, as in: level 2 ${level}`);
  for (const player of computers) session.seat(player, level);
  return tellSeats(session, options);
};

export function describeSeats({ seats, game }: PlayState): string {
  const players = seats.map(({ name, colour }) => (name.endsWith(`(${colour})`) ? name : `${name} (${colour})`));
  return `${listed(players)} play${game.farmers ? '' : ', without farmers'}. The seed is ${game.seed}.`;
}

const tellSeats = (session: Session, options: EnterOptions) =>
  session.state.end
    ? say(describeSeats(session.state))
    : session.letComputerPlay(options, describeSeats(session.state));

const SEED_WORDS = /\bseed (\d{1,15})\b/i;
const FARMER_WORDS = /(?:^|\s)(?:--)?(no[- ]?)?farmers\b/i;

/** What is not said stays as in the last game, but for the seed. */
const startAnother: Run<Session> = (session, argument, options) => {
  const { names, farmers, seed } = session.state.game;
  const [chosen, farming] = [SEED_WORDS.exec(argument), FARMER_WORDS.exec(argument)];
  const players = argument.replace(SEED_WORDS, '').replace(FARMER_WORDS, '').trim();
  session.start({
    players: players ? parseNames(players) : [...names],
    farmers: farming ? !farming[1] : farmers,
    seed: chosen ? Number(chosen[1]) : 1 + createRandom(seed).below(999_999_999),
  });
  return tellSeats(session, options);
};

const load: Run<Session> = (session, text, options) => {
  try {
    session.start({ game: readOneGame(text) });
  } catch (error) {
    throw error instanceof InputError ? new InputError(withPlace(error)) : error;
  }
  return session.letComputerPlay(options, describeSeats(session.state));
};

function takeBack(session: Session) {
  session.propose(null);
  return say();
}

export const COMMANDS = defineCommands<Session>(
  {
    rotate: { aliases: ['r'], summary: 'turn the tile in its place', run: rotate },
    back: { aliases: ['b'], summary: 'pick the tile up again', run: takeBack },
    places: { aliases: ['moves'], summary: 'list where the tile fits', run: listPlaces },
    hint: { aliases: ['h'], summary: 'show the best turn', run: advise(1) },
    best: { usage: '[N]', summary: 'list the best turns, with what each is worth', run: advise(USUAL_LINES) },
    tiles: { aliases: ['deck'], summary: 'list the tiles that remain', run: listTiles },
    chance: { usage: 'X,Y', summary: 'give the chance that a cell can still be filled', run: tellChance },
    score: { aliases: ['scores'], summary: 'explain every score, and what is still open', run: tellScore },
    review: {
      summary: 'mark the turns that cost most',
      run: async (session, _, options) => say(...describeReview(await session.review(options), session.state.seats)),
    },
    go: {
      summary: 'let the computer play, if it is its turn',
      run: (session, _, options) => session.letComputerPlay(options),
    },
    level: { usage: '[SEAT] LEVEL', summary: listed(LEVELS, 'or'), run: changeLevel },
    seat: { usage: 'SEAT NAME', summary: 'give a seat to a person or a level', run: changeSeat },
    new: {
      usage: '[PLAYERS] [seed N]',
      summary: 'start another game, as in: new Ann,Bob,hard no farmers',
      startsAnother: true,
      run: startAnother,
    },
    load: { usage: 'GAME', summary: 'go on from a game in JSON', startsAnother: true, run: load },
    ...undoRedoExit,
  },
  {
    intro: [
      'Choose a place by its number, with a letter for the rotation, as in 3b. Then choose a meeple, or 0 for none.',
      'Or type both at once, as in 3b 1, or a whole turn, as in RFr@180 1,0 road:E.',
    ],
    otherwise: takeTurn,
  },
);
