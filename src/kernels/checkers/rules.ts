// What the kernel knows of a variant. It is compiled once for each shape of board; the rest of the rules are the
// switches here, which the caller sets from the table in checkers/rules/variants.ts.
import { Board, CROWNING_ROW } from './board';
import { WIN } from './constants';

export const ALL: u64 = u64(-1);

/** Masks, so that the hot paths need no branch: every square where the rule holds, and none where it does not. */
export let backwardCaptors: u64 = 0;
export let spareKings: u64 = 0;
export let passingCrowns: u64 = 0;
export let runLimit = 0;

export function setRules(menCaptureBackward: bool, menCaptureKings: bool, crownsInPassing: bool, kingMoves: i32): void {
  backwardCaptors = menCaptureBackward ? ALL : 0;
  spareKings = menCaptureKings ? 0 : ALL;
  passingCrowns = crownsInPassing ? CROWNING_ROW : 0;
  runLimit = kingMoves;
}

export let perPiece = 0;
export let perKing = 0;
export let forKing = 0;
export let forOrder = 0;

/** Only the captures of the highest rank are legal. A rank is a sum with these weights. */
export function setPriorities(eachPiece: i32, eachKing: i32, byKing: i32, kingSoonest: i32): void {
  perPiece = eachPiece;
  perKing = eachKing;
  forKing = byKing;
  forOrder = kingSoonest;
}

/** Whether the side with no move wins. */
export let isMisere = false;
let winningKings: u64 = 0;

export function setGoal(noMoveWins: bool, firstKingWins: bool): void {
  isMisere = noMoveWins;
  winningKings = firstKingWins ? ALL : 0;
}

let drawnPieces = -1;
export let drawsMutualBlock = false;
export let idleMen: u64 = 0;

export function setDraws(onePieceEachDraws: bool, mutualBlockDraws: bool, menMoveIdly: bool): void {
  drawnPieces = onePieceEachDraws ? 2 : -1;
  drawsMutualBlock = mutualBlockDraws;
  idleMen = menMoveIdly ? ALL : 0;
}

/** Whether the game is over because there is a king. In play it is the other side's. */
export function hasEnded(board: Board): bool {
  return (board.kings & winningKings) !== 0;
}

/** Whether the game is drawn because each side is down to one piece. */
export function isOneEach(board: Board): bool {
  return board.pieces === drawnPieces && board.own !== 0 && board.foe !== 0;
}

/** The score of a side that has no move, or whose game has ended, `ply` plies from the root. */
export function finalScore(ply: i32): i32 {
  return isMisere ? WIN - ply : ply - WIN;
}
