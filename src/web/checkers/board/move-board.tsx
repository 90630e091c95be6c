import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  formatMove,
  legalMoves,
  type Move,
  type Position,
  pieceAt,
  type Square,
  toSetup,
} from '../../../checkers/index.ts';
import { explainIllegal } from '../../../checkers/notation/move.ts';
import { formatSquare } from '../../../checkers/notation/square.ts';
import { geometryOf } from '../../../checkers/rules/geometry.ts';
import { restingKing, withPiece } from '../../../checkers/rules/position.ts';
import { capitalised, listed } from '../../../core/phrases.ts';
import { announce } from '../../common/notices.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { type Arrow, describePiece } from './art.tsx';
import { Board, type Look } from './board.tsx';
import type { Mark } from './cells.tsx';
import { canStart, extend, finishedMove, movesAlong, nextLandings, shortcuts } from './choice.ts';

interface MoveBoardProps {
  position: Position;
  look: Look;
  lastMove?: Move;
  arrows?: Arrow[];
  /** Whether the user may move now. */
  isOpen: boolean;
  /** Given the move as it would be typed. */
  onMove(move: string): Promise<unknown>;
  /** Given the reason why a gesture made no move. */
  onRefusal(reason: string): void;
  /** The board was tapped while no move could be made. */
  onClosedTap?(): unknown;
  children?: ComponentChildren;
}

/** A board on which moves are made. It offers what the rules allow, a landing at a time. */
export function MoveBoard({
  position,
  look,
  lastMove,
  isOpen,
  onMove,
  onRefusal,
  onClosedTap,
  ...props
}: MoveBoardProps) {
  const { size, squareAt, cellOf } = geometryOf(position);
  const key = `${position.variant} ${position.turn} ${position.board} ${restingKing(position)} ${isOpen}`;
  const moves = useMemo(() => (isOpen ? legalMoves(position) : []), [key]);
  // A choice belongs to one list of moves, so it lapses by itself when the position changes.
  const [choice, setChoice] = useState({ moves, path: [] as readonly Square[] });
  const path = choice.moves === moves ? choice.path : [];
  const choose = (squares: readonly Square[]) => setChoice({ moves, path: squares });
  useShortcuts({ escape: path.length > 0 ? () => choose([]) : undefined });

  const head = path.at(-1);
  const isUnderWay = path.length > 1;
  const squareOf = (cell: number) => squareAt(cell % size, Math.floor(cell / size));
  const targets = head ? nextLandings(moves, path) : [];
  const ends = head ? shortcuts(moves, path) : [];
  const taken = isUnderWay ? movesAlong(moves, path)[0].captures.slice(0, path.length - 1) : [];
  const route = isUnderWay ? path : (lastMove?.path ?? []);
  const lifted = head && withPiece(withPiece(position, path[0], undefined), head, pieceAt(position, path[0]));
  const setup = toSetup(lifted || position);

  function advance(squares: readonly Square[]): void {
    choose(squares);
    const move = finishedMove(moves, squares);
    if (move) {
      void onMove(formatMove(position, move)).then(() =>
        setChoice((now) => (now.path === squares ? { moves, path: [] } : now)),
      );
      return;
    }
    const names = [...new Set(nextLandings(moves, squares))].map((square) => formatSquare(position, square));
    announce(`${squares.length > 1 ? 'Jump on' : 'Selected. It can go'} to ${listed(names, 'or')}.`);
  }

  function refuse(squares: Square[]): void {
    const ways = moves.filter((move) => move.path[0] === squares[0] && move.path.at(-1) === squares[1]);
    if (ways.length > 1) onRefusal('More than one capture ends there. Choose each landing in turn.');
    else onRefusal(`${capitalised(explainIllegal(position, squares))}.`);
  }

  function onTap(cell: number): void {
    const square = squareOf(cell);
    const extended = square && square !== head && extend(moves, path, square);
    if (head && extended) advance(extended);
    else if (isUnderWay && square === head) return;
    else if (square && square !== head && canStart(moves, square)) advance([square]);
    else {
      choose([]);
      if (square && square !== head && pieceAt(position, square)) refuse([square]);
    }
  }

  function onLift(cell: number): boolean {
    const square = squareOf(cell);
    if (!square || square === head) return false;
    advance([square]);
    return true;
  }

  function onDrop(_from: number, to: number | undefined): void {
    const square = to === undefined ? undefined : squareOf(to);
    const extended = head && square && extend(moves, path, square);
    if (extended) advance(extended);
    else if (head && !isUnderWay) {
      choose([]);
      if (square) refuse([head, square]);
    }
  }

  function canLift(cell: number): boolean {
    return isUnderWay ? squareOf(cell) === head : canStart(moves, squareOf(cell));
  }

  function marksOf(cell: number): Mark[] {
    const square = squareOf(cell);
    if (!square) return [];
    const canGo = !isUnderWay && square !== head && canStart(moves, square);
    const marks = [
      route.includes(square) && square !== head && 'last',
      canGo && (moves[0].captures.length > 0 ? 'due' : 'movable'),
      square === head && 'chosen',
      targets.includes(square) && 'target',
      ends.includes(square) && 'end',
      taken.includes(square) && square !== head && 'taken',
    ] as const;
    return marks.filter((mark) => mark !== false);
  }

  function describe(cell: number): string {
    const square = squareOf(cell);
    return square ? `${formatSquare(position, square)}, ${describePiece(setup.cells[cell])}` : 'light square';
  }

  return (
    <Board
      {...props}
      setup={setup}
      look={look}
      route={route.map(cellOf).map(({ column, row }) => row * size + column)}
      describe={describe}
      marksOf={marksOf}
      gestures={{ canLift, onLift, onDrop, onTap: isOpen ? onTap : () => onClosedTap?.() }}
    />
  );
}
