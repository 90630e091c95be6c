import './sliding.css';
import { ZoomIn } from 'lucide';
import { useState } from 'preact/hooks';
import { formatBoard, formatGoal, type Position, toSvg } from '../../sliding/index.ts';
import { formatSize } from '../../sliding/rules/position.ts';
import { readFileText } from '../common/files.ts';
import { GamePage } from '../common/game-page.tsx';
import type { Help } from '../common/help-dialog.tsx';
import { usePaste } from '../common/use-paste.ts';
import { IconButton } from '../controls/button.tsx';
import { aspectRatio, isDense } from './board-view.tsx';
import { Controls } from './controls.tsx';
import { checkLength, type Draft, draftOf, draftOfText, readDraft, writeFile } from './draft.ts';
import { Editor } from './editor.tsx';
import { GoalPreview } from './goal-preview.tsx';
import { PlayBoard } from './play-board.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { setBoard, usePuzzle } from './use-puzzle.ts';

const HELP: Help = {
  about: [
    'Slide the tiles into order. A tile takes its colour when it is home. Click or swipe any tile in line with the blank, and those between go with it.',
    'The par is the fewest moves that solve the board, counting each tile. Where the shortest can’t be proved quickly, it is the best found, marked ≤.',
  ],
  keys: [
    ['← ↑ → ↓', 'Slide a tile that way'],
    ['1 2 3', 'Slide the tile with that number'],
    ['R', 'Shuffle'],
    ['H', 'Hint'],
    ['S', 'Find a solution'],
    ['N B P', 'Its next move, back, and watch or pause'],
    ['Ctrl+V', 'Paste a board'],
    ['X', 'Leave the game'],
  ],
};

const GOAL_PHRASES: Record<string, string> = {
  'blank-last': 'in order, blank last',
  'blank-first': 'in order, blank first',
  snail: 'in a spiral',
};

/** With more cells a side, the tiles of a board that fits the screen are hard to hit. */
const LONGEST_UNZOOMED_SIDE = 10;

const titleOf = ({ width, height, tiles }: Position) =>
  width === 3 && height === 3 ? '9 Tiles' : `${tiles.length - 1} Puzzle`;

export function Page() {
  const { isReady, play, seconds, link } = usePuzzle();
  const [draft, setDraft] = useState<Draft>();
  const [wantsZoom, setWantsZoom] = useState<boolean>();
  const { position, goal, canUndo, canRedo, thinking } = play.state;
  const goalName = formatGoal(goal);
  const canZoom = Math.max(position.width, position.height) > LONGEST_UNZOOMED_SIDE;
  const isZoomed = canZoom && (wantsZoom ?? isDense(position));

  /** Plays a board at once if it can be played, and otherwise shows in the editor why not. */
  function open(text: string): void {
    const opened = draftOfText(text);
    const reading = readDraft(opened);
    if (reading.board && reading.goal && !reading.unsolvable) void setBoard(play, reading.board, reading.goal);
    else setDraft(opened);
  }

  async function openFile(file: File): Promise<void> {
    checkLength(file.size);
    open(await readFileText(file));
  }

  usePaste(open);
  if (!isReady) return null;

  return (
    <GamePage
      title={titleOf(position)}
      subtitle={`${position.width}×${position.height}, ${GOAL_PHRASES[goalName] ?? 'to your own goal'}`}
      play={play}
      progress={thinking}
      placeholder="A tile’s number, r, x or help"
      board={<PlayBoard play={play} isZoomed={isZoomed} />}
      boardRatio={Math.min(2.5, aspectRatio(position))}
      underBoard={
        <>
          {goalName !== 'blank-last' && <GoalPreview goal={goal} />}
          <Scoreboard state={play.state} seconds={seconds} />
          {canZoom && (
            <IconButton
              kind="plain"
              icon={ZoomIn}
              label="Zoom in"
              pressed={isZoomed}
              onClick={() => setWantsZoom(!isZoomed)}
            />
          )}
        </>
      }
      history={{ canUndo, canRedo, undo: () => play.enter('undo'), redo: () => play.enter('redo') }}
      opening={{
        accept: '.txt,.csv,.tsv,.json',
        what: 'a board',
        onFiles: ([file]) => openFile(file),
      }}
      sharing={{
        name: `sliding-${formatSize(position)}`,
        link,
        svg: () => toSvg(position, { goal }),
        text: { label: 'Board', make: () => formatBoard(position) },
        formats: [{ label: 'Text', extension: '.txt', make: () => writeFile(position, goal) }],
      }}
      help={HELP}
    >
      <Controls play={play} onEdit={() => setDraft(draftOf(position, goal))} />
      {draft && (
        <Editor
          key={draft}
          initial={draft}
          fallback={position}
          onPlay={(board, target) => setBoard(play, board, target).then(() => setDraft(undefined))}
          onClose={() => setDraft(undefined)}
        />
      )}
    </GamePage>
  );
}
