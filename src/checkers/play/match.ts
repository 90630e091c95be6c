// One game in play and who is playing it: the value that undo and redo move between.

import type { History } from '../../core/history.ts';
import { capitalised } from '../../core/phrases.ts';
import { formatMoves } from '../notation/pdn/pdn.ts';
import { formatScore } from '../notation/pdn/tags.ts';
import { lineOf, mainLine, type PdnGame, type PdnNode, toPdnGame } from '../notation/pdn/tree.ts';
import { currentPosition, type Game, type GameEnd, gameEnd, takeBack } from '../rules/game.ts';
import { type Colour, countPieces, isSameMove, opponent, type Position } from '../rules/position.ts';
import { LEVELS, type Level } from '../solver/levels.ts';

export interface Match {
  game: Game;
  /** How many of the game's first moves were given, as by a ballot, and can't be taken back. */
  openingPlies?: number;
  /** The engine's side whenever it takes part. Null for two people. */
  engine: Colour | null;
  /** Unasked, the engine joins only English games: programs send both sides' moves in the others. */
  isEngineAsked?: boolean;
  /** An ending that the board doesn't show: a resignation, or a draw that was agreed. */
  conceded?: GameEnd;
  /** The PDN that the game was taken up from, whose tags and notes a save keeps. */
  source?: PdnGame;
}

const MOST_UNDOS = 1000;
const FEW_PIECES = 7;

export const engineSide = ({ game, engine, isEngineAsked }: Match): Colour | null =>
  isEngineAsked || game.start.variant === 'english' ? engine : null;

/** From here down, searches reach the endgame tables often enough to be worth the time that building them takes. */
export const isNearEndgame = (position: Position): boolean => countPieces(position) <= FEW_PIECES;

export const endOf = ({ game, conceded }: Match): GameEnd | null => conceded ?? gameEnd(game) ?? null;

export const isEngineToMove = (match: Match): boolean =>
  engineSide(match) === currentPosition(match.game).turn && !endOf(match);

export const resignation = (loser: Colour): GameEnd => ({
  winner: opponent(loser),
  reason: `${capitalised(loser)} resigned`,
});

export const AGREED_DRAW: GameEnd = { winner: null, reason: 'both players agreed' };

export const describeEnd = ({ winner, reason }: GameEnd): string =>
  `${winner ? `${capitalised(winner)} wins` : 'The game is drawn'}: ${reason}.`;

/** The match as it stood before a person's last move. Undefined if no person has moved. */
export function beforeLastTurn(match: Match): Match | undefined {
  if (match.conceded) return { ...match, conceded: undefined };
  const { start, moves } = match.game;
  const lastMover = moves.length % 2 === 1 ? start.turn : opponent(start.turn);
  const plies = lastMover === engineSide(match) ? 2 : 1;
  return plies > moves.length - (match.openingPlies ?? 0) ? undefined : { ...match, game: takeBack(match.game, plies) };
}

/** A history in which each turn so far can be undone. */
export function historyOf(match: Match): History<Match> {
  const entries: Match[] = [];
  for (let entry: Match | undefined = match; entry && entries.length < MOST_UNDOS; entry = beforeLastTurn(entry)) {
    entries.push(entry);
  }
  return { entries: entries.reverse(), index: entries.length - 1 };
}

// A match as PDN, and back.

const SIDES = [
  ['black', 'Black'],
  ['white', 'White'],
] as const;

export const ENGINE_NAME = /^Boardwright \((\w+)\)$/;

const OWN_EVENT = 'Casual game';

/** Whether a game was begun in play, so that all its moves are its players' own. */
const isOwnGame = ({ tags }: PdnGame): boolean =>
  tags.Event === OWN_EVENT &&
  (SIDES.some(([, tag]) => ENGINE_NAME.test(tags[tag] ?? '')) || SIDES.every(([, tag]) => tags[tag] === tag));

const hasNotes = ({ strength, nags, comments, variations }: PdnNode): boolean =>
  Boolean(strength) || nags.length + comments.length + variations.length > 0;

/** The source with the game's moves as its main line. What they replace becomes a variation, unless it was only taken back. */
function graft(source: PdnGame, { moves }: Game): PdnGame {
  const { nodes } = source.line;
  const first = nodes.findLastIndex((node) => 'setup' in node) + 1;
  const follows = (node: PdnNode | undefined, ply: number) =>
    node && 'move' in node && ply < moves.length && isSameMove(node.move, moves[ply]);
  let shared = 0;
  while (follows(nodes[first + shared], shared)) shared++;

  const kept = nodes.slice(0, first + shared);
  const dropped = nodes.slice(first + shared);
  const played = [...kept, ...lineOf(kept.at(-1)?.position ?? source.start, moves.slice(shared)).nodes];
  const isTakenBack = isOwnGame(source) && !dropped.some(hasNotes);
  if (dropped.length === 0 || isTakenBack) return { ...source, line: { ...source.line, nodes: played } };
  // With no move left for a variation to hang on, the old game is kept as a comment.
  if (played.length === 0) return { ...source, line: { comments: [formatMoves(source)], nodes: [] } };

  // With no new move to branch from, the old ending hangs on the last move that was kept.
  const branch = Math.min(kept.length, played.length - 1);
  const [head, ...tail] = nodes.slice(branch);
  const isReplaced = branch === kept.length;
  const bare = isReplaced ? { ...head, variations: [] } : { ...head, nags: [], comments: [], variations: [] };
  const variations = [{ comments: [], nodes: [bare, ...tail] }, ...head.variations];
  return { ...source, line: { ...source.line, nodes: played.with(branch, { ...played[branch], variations }) } };
}

function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0')).join('.');
}

export function saveMatch(match: Match, level: Level): PdnGame {
  const { game, source, conceded } = match;
  const tags: Record<string, string> = source ? { ...source.tags } : { Event: OWN_EVENT, Date: today() };
  for (const [colour, tag] of SIDES) {
    if (colour === engineSide(match)) tags[tag] = `Boardwright (${level})`;
    else if (!tags[tag] || ENGINE_NAME.test(tags[tag])) tags[tag] = engineSide(match) ? 'Player' : tag;
  }
  if (match.openingPlies) tags.OpeningPlies = String(match.openingPlies);
  const end = endOf(match) ?? undefined;
  const sourceMoves = source && mainLine(source).moves;
  const isUnchanged =
    sourceMoves?.length === game.moves.length && sourceMoves.every((move, ply) => isSameMove(move, game.moves[ply]));
  if (end || !isUnchanged || tags.Termination) {
    tags.Result = formatScore(game.start, end);
    delete tags.Termination;
  }
  if (conceded) tags.Termination = conceded.winner ? 'resignation' : 'agreement';
  return { ...(source ? graft(source, game) : toPdnGame(game)), tags };
}

/** What a game of PDN says of a match. `engine` is undefined unless the game was saved from play. */
export function restoreMatch(source: PdnGame): Omit<Match, 'engine'> & { engine?: Colour | null; level?: Level } {
  const { tags, start } = source;
  const game = mainLine(source);
  const [engine, name] = SIDES.find(([, tag]) => ENGINE_NAME.test(tags[tag] ?? '')) ?? [];
  const level = LEVELS.find((known) => name && known === ENGINE_NAME.exec(tags[name])?.[1]);
  const openingPlies = /^\d+$/.test(tags.OpeningPlies ?? '') ? Math.min(+tags.OpeningPlies, game.moves.length) : 0;
  const endings = [resignation('black'), resignation('white'), AGREED_DRAW];
  const wasConceded = /^(resignation|agreement)$/.test(tags.Termination ?? '') && !gameEnd(game);
  const conceded = wasConceded ? endings.find((end) => formatScore(start, end) === tags.Result) : undefined;
  return { game, openingPlies, source, conceded, level, engine: engine ?? (isOwnGame(source) ? null : undefined) };
}
