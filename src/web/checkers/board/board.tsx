import { ArrowUpDown, Hash } from 'lucide';
import type { ComponentChildren } from 'preact';
import { drawBoard, drawNumbers } from '../../../checkers/diagram/board.ts';
import { boardSide, FRAME } from '../../../checkers/diagram/view.ts';
import type { Colour, Setup } from '../../../checkers/index.ts';
import { opponent } from '../../../checkers/rules/position.ts';
import { capitalised } from '../../../core/phrases.ts';
import { announce } from '../../common/notices.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { IconButton } from '../../controls/button.tsx';
import { type Arrow, Arrows, BoardArt } from './art.tsx';
import { Cells, cellAt, type Gestures, type Mark, useDrag } from './cells.tsx';
import { Pieces, type Route } from './pieces.tsx';
import './board.css';

/** How the user likes a board shown. */
export interface Look {
  bottom: Colour;
  numbers: boolean;
}

interface BoardProps {
  setup: Setup;
  look: Look;
  /** The way that the last piece to move went. */
  route?: Route;
  arrows?: Arrow[];
  describe(cell: number): string;
  marksOf(cell: number): Mark[];
  gestures: Gestures;
  /** Lies over the board. */
  children?: ComponentChildren;
}

/** A live diagram. It knows no rules: it reports gestures, and animates the difference between two setups. */
export function Board({ setup, look, route = [], arrows = [], describe, marksOf, gestures, children }: BoardProps) {
  const grid = { size: Math.sqrt(setup.cells.length), flipped: look.bottom === 'black' };
  const diagram = { ...setup, bottom: look.bottom };
  const { drag, tap, handlers } = useDrag(grid, gestures);
  return (
    <div class="checkers-board" style={{ '--cells': grid.size, '--frame': `${(100 * FRAME) / boardSide(setup)}%` }}>
      <BoardArt view={diagram} draw={drawBoard} />
      <div key={grid.size} class="checkers-field" data-dragging={drag && true} {...handlers}>
        <Cells
          grid={grid}
          describe={describe}
          marksOf={marksOf}
          canLift={gestures.canLift}
          hovered={drag && cellAt(grid, drag.point)}
          onTap={tap}
        />
        <Pieces
          cells={setup.cells}
          grid={grid}
          route={route}
          drag={drag}
          isFaint={(cell) => marksOf(cell).includes('taken')}
        />
      </div>
      {look.numbers && <BoardArt view={diagram} draw={drawNumbers} />}
      <Arrows view={diagram} arrows={arrows} />
      {children}
    </div>
  );
}

interface LookButtonsProps {
  look: Look;
  onFlip(): unknown;
  onNumbers(numbers: boolean): void;
}

export function LookButtons({ look, onFlip, onNumbers }: LookButtonsProps) {
  function flip(): void {
    onFlip();
    announce(`${capitalised(opponent(look.bottom))} is at the bottom.`);
  }

  useShortcuts({ f: flip });
  return (
    <div class="checkers-stepper">
      <IconButton icon={ArrowUpDown} label="Flip the board" onClick={flip} />
      <IconButton
        icon={Hash}
        label="Name the squares"
        pressed={look.numbers}
        onClick={() => onNumbers(!look.numbers)}
      />
    </div>
  );
}
