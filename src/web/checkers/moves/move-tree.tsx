import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Colour, PdnGame, PdnLine, PdnNode, Position } from '../../../checkers/index.ts';
import {
  back,
  type Cursor,
  choicesAt,
  countAt,
  forward,
  leaderOf,
  lineEnd,
  moveNumber,
  plyFrom,
  START,
} from '../../../checkers/notation/pdn/tree.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { IconButton } from '../../controls/button.tsx';
import { marksOf, nameOf } from './describe.ts';
import './moves.css';

/** A node in its place. */
interface Step {
  node: PdnNode;
  before: Position;
  ply: number;
  /** The side whose moves carry the numbers. */
  leader: Colour;
  cursor: Cursor;
}

/** Whether a variation is written out, or shows only its first move. */
type IsUnfolded = (path: Cursor) => boolean;

/** Beyond this, as in an opening book, only the variations on the way to the cursor are written out. */
const MOST_UNFOLDED_NODES = 1000;

const countNodes = ({ nodes }: PdnLine): number =>
  nodes.flatMap((node) => node.variations).reduce((sum, line) => sum + countNodes(line), nodes.length);

const hasNotes = ({ comments, variations }: PdnNode) => comments.length + variations.length > 0;

function stepsOf(nodes: readonly PdnNode[], from: Omit<Step, 'node' | 'cursor'>, path: Cursor): Step[] {
  const { leader } = from;
  let nextPly = from.ply;
  return nodes.map((node, index) => {
    const before = nodes[index - 1]?.position ?? from.before;
    const ply = plyFrom(before, nextPly, leader);
    nextPly = ply + Number('move' in node);
    return { node, before, ply, leader, cursor: [...path, index + 1] };
  });
}

function drawMove({ node, before, ply, cursor }: Step, isNumbered = false) {
  const marks = marksOf(node);
  const tone = /^\?/.test(marks) ? 'bad' : /^!/.test(marks) ? 'good' : undefined;
  return (
    <button type="button" data-cursor={cursor.join()} data-tone={tone} tabIndex={-1}>
      {isNumbered && <span>{moveNumber(ply)} </span>}
      {nameOf(before, node)}
      {marks}
    </button>
  );
}

const drawComments = (comments: readonly string[] = []) => comments.map((text) => <p key={text}>{text} </p>);

function drawVariation(line: PdnLine, from: Step, path: Cursor, isUnfolded: IsUnfolded) {
  if (!isUnfolded(path)) {
    const [first] = stepsOf(line.nodes.slice(0, 1), from, path);
    return <div class="checkers-variation">{first && drawMove(first, true)} …</div>;
  }
  const steps = stepsOf(line.nodes, from, path);
  const needsNumber = (step: Step, index: number) =>
    index === 0 || step.ply % 2 === 0 || hasNotes(steps[index - 1].node);
  return (
    <div class="checkers-variation">
      {drawComments(line.comments)}
      {steps.map((step, index) => [drawMove(step, needsNumber(step, index)), drawNotes(step, isUnfolded)])}
      {drawComments(line.afterword)}
    </div>
  );
}

function drawNotes(step: Step, isUnfolded: IsUnfolded): ComponentChildren {
  const place = step.cursor.with(-1, countAt(step.cursor) - 1);
  return [
    drawComments(step.node.comments),
    step.node.variations.map((line, index) => drawVariation(line, step, [...place, index], isUnfolded)),
  ];
}

/** The main line is a table of two columns, which notes interrupt. */
function drawMainLine(game: PdnGame, isUnfolded: IsUnfolded): ComponentChildren[] {
  const { start, line, firstPly = 0 } = game;
  const parts: ComponentChildren[] = [];
  if (line.comments.length > 0) parts.push(<div class="checkers-notes">{drawComments(line.comments)}</div>);
  let isRowOpen = false;
  for (const step of stepsOf(line.nodes, { before: start, ply: firstPly, leader: leaderOf(game) }, [])) {
    const isSecond = step.ply % 2 === 1;
    if (!isRowOpen || !isSecond) {
      parts.push(<span class="checkers-number">{(step.ply >> 1) + 1}</span>);
      if (isSecond) parts.push(<span class="checkers-gap">…</span>);
    }
    parts.push(drawMove(step));
    if (hasNotes(step.node)) parts.push(<div class="checkers-notes">{drawNotes(step, isUnfolded)}</div>);
    isRowOpen = !isSecond && 'move' in step.node && !hasNotes(step.node);
  }
  return parts;
}

/** Scrolls the list alone: `scrollIntoView` would move a phone's page away from the board. Most room is left for comments. */
function bringIntoView(list: HTMLElement, move: HTMLElement | null): void {
  list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 3 : 0;
}

interface MoveTreeProps {
  game: PdnGame;
  cursor: Cursor;
  /** Shown while there is no move or comment. */
  empty: string;
  result?: string;
  onGo(cursor: Cursor): void;
}

/** A game's moves, comments and variations. */
export function MoveTree({ game, cursor, empty, result, onGo }: MoveTreeProps) {
  const list = useRef<HTMLElement>(null);
  const clicked = useRef<Element>(null);
  const isLarge = useMemo(() => countNodes(game.line) > MOST_UNFOLDED_NODES, [game]);
  const unfolded = isLarge ? cursor.slice(0, -1) : undefined;
  const parts = useMemo(
    () => drawMainLine(game, (path) => !unfolded || path.every((index, depth) => index === unfolded[depth])),
    [game, unfolded?.join()],
  );

  // The current move is marked in place, so that a step through a long game draws nothing again.
  useLayoutEffect(() => {
    const move = list.current?.querySelector<HTMLElement>(`[data-cursor="${cursor}"]`) ?? null;
    move?.setAttribute('aria-current', 'step');
    if (list.current && !(move && move === clicked.current)) bringIntoView(list.current, move);
    clicked.current = null;
    return () => move?.removeAttribute('aria-current');
  }, [parts, cursor.join()]);

  function go({ target }: MouseEvent): void {
    const move = (target as Element).closest<HTMLElement>('[data-cursor]');
    if (!move?.dataset.cursor) return;
    clicked.current = move;
    list.current?.focus({ preventScroll: true });
    onGo(move.dataset.cursor.split(',').map(Number));
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useKeyWithClickEvents: the page's arrow keys walk the moves
    <section ref={list} class="checkers-moves" aria-label="Moves" tabIndex={0} onClick={go}>
      {parts.length > 0 ? parts : <p class="checkers-empty">{empty}</p>}
      {result && <p class="checkers-result">{result}</p>}
    </section>
  );
}

interface StepperProps {
  game: PdnGame;
  cursor: Cursor;
  onGo(cursor: Cursor): void;
}

/** Buttons and keys that walk through a game. */
export function Stepper({ game, cursor, onGo }: StepperProps) {
  const isAtStart = countAt(cursor) === 0;
  const isAtEnd = countAt(cursor) === countAt(lineEnd(game, cursor));
  const toStart = () => isAtStart || onGo(START);
  const toPrevious = () => isAtStart || onGo(back(cursor));
  const toNext = () => isAtEnd || onGo(forward(game, cursor));
  const toEnd = () => isAtEnd || onGo(lineEnd(game, cursor));

  const siblings = isAtStart ? [] : choicesAt(game, back(cursor)).map((choice) => choice.cursor);
  const own = siblings.findIndex((sibling) => sibling.join() === cursor.join());
  const toSibling = (step: number) =>
    siblings.length > 1 ? () => onGo(siblings[(own + step + siblings.length) % siblings.length]) : undefined;

  useShortcuts({
    home: toStart,
    arrowleft: toPrevious,
    arrowright: toNext,
    end: toEnd,
    arrowup: toSibling(-1),
    arrowdown: toSibling(1),
  });
  return (
    <div class="checkers-stepper">
      <IconButton icon={ChevronFirst} label="To the start" disabled={isAtStart} onClick={toStart} />
      <IconButton icon={ChevronLeft} label="Previous move" disabled={isAtStart} onClick={toPrevious} />
      <IconButton icon={ChevronRight} label="Next move" disabled={isAtEnd} onClick={toNext} />
      <IconButton icon={ChevronLast} label="To the end" disabled={isAtEnd} onClick={toEnd} />
    </div>
  );
}
