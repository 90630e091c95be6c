// Whether the map's solution is the only one, another if it is not, and how many there are.

import { Hash, Search, Shuffle } from 'lucide';
import { useEffect } from 'preact/hooks';
import { cellsWhere, changedCells } from '../../../tiles/play/position.ts';
import { describeSolutions } from '../../../tiles/play/puzzle.ts';
import { hasOpenCell, isOpen } from '../../../tiles/rules/layout.ts';
import { closeSheet } from '../../common/phone.ts';
import { Button } from '../../controls/button.tsx';
import { Note, Section } from '../../controls/layout.tsx';
import type { Editor } from '../use-editor.ts';

/** A larger map is scenery and no puzzle, so it is looked into only when its user asks. */
const MOST_CELLS_UNASKED = 1024;
const MS_BEFORE_LOOKING = 250;
const MS_TO_LOOK = 3000;

/** Looks for a second solution while the page is idle: once a map is full, and at every step while `isWatched`. */
export function useUniqueness({ game, state }: Editor, isWatched: boolean): void {
  const { layout, pinned, held, faults } = state;
  useEffect(() => {
    if (faults.length > 0 || layout.width * layout.height > MOST_CELLS_UNASKED) return;
    if (!isWatched && hasOpenCell(layout)) return;
    const look = () => game.state.solutions ?? game.enterWhileIdle('unique', AbortSignal.timeout(MS_TO_LOOK));
    const timer = setTimeout(look, MS_BEFORE_LOOKING);
    return () => clearTimeout(timer);
  }, [game, layout, pinned, held, isWatched]);
}

export function Solutions({ editor }: { editor: Editor }) {
  const { game, play, state, showOff } = editor;
  const { solutions } = state;
  const isOnlyOne = solutions?.exact && solutions.count === 1;
  const isKnown = solutions && (solutions.exact || solutions.count > 1);

  /** Where two solutions differ, a puzzle needs another clue. */
  async function showAnother(): Promise<void> {
    const before = game.state.layout;
    closeSheet();
    await play.enter('next');
    const after = game.state.layout;
    const laid = cellsWhere(before, (cell) => cell !== null && !isOpen(cell));
    const cells = after.cells.length === before.cells.length ? changedCells(laid, before, after) : [];
    if (cells.length > 0 && cells.length <= laid.length / 2) showOff({ cells }, after);
  }

  return (
    <Section title="Solutions">
      {solutions ? (
        <Note tone={isOnlyOne ? 'good' : 'info'}>{describeSolutions(solutions)}</Note>
      ) : (
        <p class="faint">A puzzle is the empty cells or, on a full map, those that were just filled.</p>
      )}
      {!(solutions?.exact && solutions.count < 2) && (
        <div class="columns">
          {isKnown ? (
            <Button small icon={Shuffle} onClick={showAnother}>
              Show another
            </Button>
          ) : (
            <Button small icon={Search} onClick={() => play.enter('unique')}>
              Is there only one?
            </Button>
          )}
          <Button small icon={Hash} disabled={solutions?.exact} onClick={() => play.enter('count')}>
            Count them
          </Button>
        </div>
      )}
    </Section>
  );
}
