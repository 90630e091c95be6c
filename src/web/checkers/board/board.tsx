import './board.css';
import type { ComponentChildren } from 'preact';
import { drawBoard, drawNumbers } from '../../../checkers/diagram/board.ts';
import { boardSide, FRAME } from '../../../checkers/diagram/view.ts';
import type { Colour, Setup } from '../../../checkers/index.ts';
import { type Arrow, Arrows, BoardArt } from './art.tsx';
import { Cells, type Mark } from './cells.tsx';
import { cellAt } from './grid.ts';
import { Pieces } from './pieces.tsx';
import type { Route } from './sprites.ts';
import { type Gestures, useDrag } from './use-drag.ts';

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
