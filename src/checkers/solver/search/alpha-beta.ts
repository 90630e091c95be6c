// Principal-variation search. It keeps its own stack of frames in place of recursion, so that it can
// pause after any node and go on later at no cost. `open` does what a recursive search does before
// its first call, and `resume` what it does after each one. Both return the node's score, or DESCEND
// when they have set up a child to be searched first.
//
// Nothing is pruned forward unless a score short of a forced loss is in hand, so a
// decisive score is always a real forced result, though perhaps not the shortest.
import { Board, hashOf, isCapture, MAX_MOVES } from '../bitboard/board.ts';
import { probe, TABLE_PIECES } from '../endgame/table.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import { DECISIVE, INFINITE, isDecisive, pliesOf, seenFrom, WIN } from '../scores.ts';
import { keyOf, MoveOrder } from './move-order.ts';
import { QUIET_PLIES_TO_DRAW, type Root } from './root.ts';
import {
  boundIn,
  depthIn,
  EXACT,
  LOWER_BOUND,
  moveIn,
  packEntry,
  scoreIn,
  TranspositionTable,
  UPPER_BOUND,
} from './transposition-table.ts';

const DESCEND = 2 * INFINITE;
/** Keeps an estimate well short of a forced result. */
const CEILING = DECISIVE / 2;

// Forward pruning and reductions. Margins are in hundredths of a man, for each ply of depth left.

/** Reverse futility pruning: a quiet position whose evaluation beats beta by the margin is not searched. */
const REVERSE_FUTILITY = { depth: 6, margin: 20 } as const;
/** Futility pruning: nor is one that falls short by the margin. */
const FUTILITY = { depth: 3, margin: 35 } as const;
/** Internal iterative reduction: from this depth, a position with no hash move gets one ply less. */
const ITERATIVE_REDUCTION_DEPTH = 3;
/** Most moves that offer a piece just lose it, and the captures that follow cost no depth. */
const SACRIFICE_REDUCTION = 2;

const LATE_MOVE_DIVISOR = 1.8;
const SHORTFALL_PER_PLY = 30;

/** At 32 × the depth + the move's place in the order. */
const LATE_MOVE_REDUCTIONS = Uint8Array.from({ length: 128 * 32 }, (_, at) =>
  Math.round((Math.log(at >> 5 || 1) * Math.log(at & 31 || 1)) / LATE_MOVE_DIVISOR),
);

/** Late-move reduction: the plies to take off a move for its place in the order. */
const lateMoveReduction = (depth: number, place: number): number =>
  LATE_MOVE_REDUCTIONS[(depth << 5) + Math.min(place, 31)];

/** The plies to take off a move whose evaluation is `gap` below alpha, from −1 to 3. */
const shortfall = (gap: number): number =>
  Math.max(-1, Math.min((((gap + 1.5 * SHORTFALL_PER_PLY) / SHORTFALL_PER_PLY) | 0) - 1, 3));

const MAX_PLY = 120;

/** One node of the line being searched: what a recursive search would keep in local variables. */
export class Frame {
  readonly board = new Board();
  readonly ply: number = 0;
  hash = 0;
  /** Plies since a capture or a man's move. */
  quietPlies = 0;
  /** The move that led here, as `MoveOrder` keys it. */
  lastMove = 0;

  depth = 0;
  alpha = 0;
  beta = 0;
  /** Whether the window was open when the node began, so that its line is wanted. */
  isPvNode = false;

  best = 0;
  bestIndex = 0;
  /** Whether any move has beaten alpha. */
  hasRaisedAlpha = false;
  /** The move being searched, and how many were begun. */
  index = 0;
  tried = 0;
  /** How much shallower than usual the present move is being searched. */
  reduction = 0;
  /** Whether the present move is being searched with a null window. */
  isNullWindow = false;
  /** Each move's ordering score. */
  readonly priorities = new Int32Array(MAX_MOVES);
  isRanked = false;

  /** The best line from here, as indices of listed moves. */
  readonly line = new Uint8Array(MAX_PLY + 1);
  lineLength = 0;

  constructor(ply: number) {
    this.ply = ply;
  }

  /** Makes the best line the present move, followed by the child's. */
  updateLine(child: Frame): void {
    this.line[0] = this.index;
    for (let ply = 0; ply < child.lineLength; ply++) this.line[ply + 1] = child.line[ply];
    this.lineLength = child.lineLength + 1;
  }
}

export class AlphaBeta {
  nodes = 0;
  /** The endgame table, if it is to be used. */
  endgames: Uint8Array | undefined;
  readonly root: Frame;
  private readonly evaluator: Evaluator;
  readonly table = new TranspositionTable();
  private readonly order = new MoveOrder();
  private readonly frames = Array.from({ length: MAX_PLY + 1 }, (_, ply) => new Frame(ply));
  /** The hashes of the game's recent positions, then from QUIET_PLIES_TO_DRAW on those of the line. */
  private readonly path = new Int32Array(QUIET_PLIES_TO_DRAW + MAX_PLY + 1);
  private ply = 0;

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
    this.root = this.frames[0];
  }

  /** Forgets every earlier search. */
  clear(): void {
    this.table.clear();
    this.order.clear();
  }

  setRoot({ board, past }: Root): void {
    const recent = past.slice(1 - QUIET_PLIES_TO_DRAW);
    this.path.set(recent, QUIET_PLIES_TO_DRAW - recent.length);
    this.root.board.copy(board);
    this.root.quietPlies = recent.length;
    this.table.beginSearch();
  }

  begin(depth: number, alpha: number, beta: number): void {
    this.ply = 0;
    this.root.depth = depth;
    this.root.alpha = alpha;
    this.root.beta = beta;
    this.root.hasRaisedAlpha = false;
  }

  /** Searches on until the root has a score, which it returns, or until `nodes` reaches the limit. */
  run(nodeLimit: number): number | undefined {
    const { frames } = this;
    let { ply } = this;
    while (this.nodes < nodeLimit) {
      this.nodes++;
      let score = this.open(frames[ply]);
      while (score !== DESCEND) {
        if (ply === 0) return score;
        score = this.resume(frames[--ply], 0 - score);
      }
      ply++;
    }
    this.ply = ply;
    return undefined;
  }

  private open(frame: Frame): number {
    const { board, ply } = frame;
    frame.lineLength = 0;
    if (board.own === 0) return ply - WIN;
    frame.hash = hashOf(board);
    this.path[QUIET_PLIES_TO_DRAW + ply] = frame.hash;
    if (ply > 0) {
      if (frame.quietPlies >= 4 && this.isDrawn(frame)) return 0;
      if (this.endgames && board.pieceCount() <= TABLE_PIECES) return seenFrom(ply, probe(this.endgames, board));
      if (frame.alpha >= WIN - ply) return frame.alpha;
    }
    const jumpers = board.jumpers();
    // Quiescence: past the horizon only captures are followed, and a threat at the horizon gets one ply to be met.
    const isQuiet = jumpers === 0 && (frame.depth < 0 || (frame.depth === 0 && !board.isThreatened()));
    if (isQuiet || ply === MAX_PLY) return this.evaluate(frame);

    frame.isPvNode = frame.beta - frame.alpha > 1;
    frame.bestIndex = -1;
    if (frame.depth > 0) {
      const known = this.prune(frame, jumpers);
      if (known !== DESCEND) return known;
    }
    if (board.generate(jumpers) === 0) return ply - WIN;
    if (frame.depth >= ITERATIVE_REDUCTION_DEPTH && frame.bestIndex < 0 && jumpers === 0 && ply > 0) frame.depth--;
    frame.best = -INFINITE;
    frame.hasRaisedAlpha = false;
    frame.isRanked = false;
    frame.tried = 0;
    return this.tryNextMove(frame);
  }

  private isDrawn({ hash, ply, quietPlies }: Frame): boolean {
    for (let back = 4; back <= quietPlies; back += 2) {
      if (this.path[QUIET_PLIES_TO_DRAW + ply - back] === hash) return true;
    }
    return quietPlies >= QUIET_PLIES_TO_DRAW;
  }

  /** The score is scaled down as the forty-move rule nears, so that the stronger side makes progress. */
  evaluate({ board, quietPlies }: Pick<Frame, 'board' | 'quietPlies'>): number {
    const score = Math.max(-CEILING, Math.min(this.evaluator(board.own, board.foe, board.kings), CEILING));
    return quietPlies < 8 ? score : (Math.imul(score, 136 - quietPlies) + 64) >> 7;
  }

  /** Ends a node by a transposition cutoff or by futility pruning, if either applies. */
  private prune(frame: Frame, jumpers: number): number {
    const { board, depth, beta } = frame;
    const entry = this.table.probe(frame.hash, board);
    frame.bestIndex = moveIn(entry);
    if (frame.isPvNode) return DESCEND;
    if (depthIn(entry) >= depth) {
      const score = seenFrom(frame.ply, scoreIn(entry));
      // A forced result may have been found with more of the forty moves in hand.
      const isInTime = !isDecisive(score) || frame.quietPlies + pliesOf(scoreIn(entry)) <= QUIET_PLIES_TO_DRAW;
      if (isInTime && boundIn(entry) & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) return score;
    }
    if (depth > REVERSE_FUTILITY.depth || jumpers !== 0 || isDecisive(beta) || board.isThreatened()) return DESCEND;
    const staticScore = this.evaluate(frame);
    if (staticScore - REVERSE_FUTILITY.margin * depth >= beta) return staticScore - REVERSE_FUTILITY.margin * depth;
    const ceiling = staticScore + FUTILITY.margin * depth;
    return depth <= FUTILITY.depth && ceiling < beta ? ceiling : DESCEND;
  }

  private tryNextMove(frame: Frame): number {
    const { board } = frame;
    const index = this.order.next(frame);
    const place = ++frame.tried;
    frame.index = index;
    frame.isNullWindow = place > 1 && frame.isPvNode;
    const child = this.frames[frame.ply + 1];
    child.board.follow(board, index);
    child.quietPlies = board.isReversible(index) ? frame.quietPlies + 1 : 0;
    child.lastMove = keyOf(board.moves[index]);
    const isReducible = place > 1 && frame.depth > 1 && !isCapture(board.moves[index]);
    frame.reduction = isReducible ? this.reduction(frame, child) : 0;
    return this.descend(frame, child);
  }

  /** How much shallower to try a step that is not the first choice. If it beats alpha, it is searched in full. */
  private reduction({ alpha, depth, tried }: Frame, child: Frame): number {
    let plies = lateMoveReduction(depth, tried);
    if (child.board.jumpers() !== 0) plies += SACRIFICE_REDUCTION;
    else if (!isDecisive(alpha)) plies += shortfall(alpha + this.evaluate(child));
    return Math.max(0, Math.min(plies, depth - 1));
  }

  /** A forced move costs no depth. */
  private descend(frame: Frame, child: Frame): number {
    child.depth = frame.board.count === 1 ? frame.depth : frame.depth - 1 - frame.reduction;
    child.alpha = frame.isNullWindow ? -1 - frame.alpha : 0 - frame.beta;
    child.beta = 0 - frame.alpha;
    return DESCEND;
  }

  private resume(frame: Frame, score: number): number {
    if (score > frame.alpha) {
      const child = this.frames[frame.ply + 1];
      if (frame.reduction > 0) {
        frame.reduction = 0;
        return this.descend(frame, child);
      }
      if (frame.isNullWindow && score < frame.beta) {
        frame.isNullWindow = false;
        return this.descend(frame, child);
      }
      frame.alpha = score;
      frame.bestIndex = frame.index;
      frame.hasRaisedAlpha = true;
      if (frame.isPvNode) frame.updateLine(child);
    }
    if (score > frame.best) frame.best = score;
    return score < frame.beta && frame.tried < frame.board.count ? this.tryNextMove(frame) : this.close(frame);
  }

  private close(frame: Frame): number {
    const { best, board, depth } = frame;
    if (frame.hasRaisedAlpha && board.count > 1 && !isCapture(board.moves[0])) this.order.learn(frame);
    if (depth > 0) {
      const bound = best >= frame.beta ? LOWER_BOUND : frame.hasRaisedAlpha ? EXACT : UPPER_BOUND;
      this.table.store(frame.hash, board, packEntry(seenFrom(-frame.ply, best), bound, depth, frame.bestIndex));
    }
    return best;
  }
}
