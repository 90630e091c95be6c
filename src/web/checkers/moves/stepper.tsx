import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide';
import type { PdnGame } from '../../../checkers/index.ts';
import { back, type Cursor, choicesAt, countAt, forward, lineEnd, START } from '../../../checkers/notation/pdn/tree.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { IconButton } from '../../controls/button.tsx';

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
