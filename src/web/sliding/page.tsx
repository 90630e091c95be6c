import './sliding.css';
import './pictures.css';
import { Trophy, ZoomIn } from 'lucide';
import { useMemo, useState } from 'preact/hooks';
import { withCommas } from '../../core/phrases.ts';
import { drawBoard } from '../../sliding/diagram/svg.ts';
import { formatGoal, type PlayState, type Position } from '../../sliding/index.ts';
import { COMMANDS } from '../../sliding/play/commands.ts';
import { readFileText, stemOf } from '../common/files.ts';
import { GamePage } from '../common/game-page.tsx';
import type { Help } from '../common/help-dialog.tsx';
import { closeSheet } from '../common/phone.ts';
import { usePaste } from '../common/use-paste.ts';
import { IconButton } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { Stats } from '../controls/layout.tsx';
import { isDense } from './board-view.tsx';
import { Controls } from './controls.tsx';
import { useDifficulty } from './difficulty.ts';
import { checkLength, type Draft, draftOf, draftOfText, isPlayable, readDraft } from './draft.ts';
import { Editor } from './editor.tsx';
import { isImage, openImage, pictureOf } from './pictures.ts';
import { PlayBoard } from './play-board.tsx';
import { Reader } from './reader.tsx';
import { sharingOf } from './sharing.ts';
import { describeBoard } from './spoken.ts';
import { formatTime } from './use-clock.ts';
import { usePuzzle } from './use-puzzle.ts';
import { useSolution } from './use-solution.ts';
import { PUZZLE, type TilePicture, titleOf } from './work.ts';

/** Beyond this, the numbers of so small a picture can't be read. */
const LONGEST_SIDE = 6;

/** A small picture of the goal, in a corner of the table. */
function GoalPreview({ goal, picture }: { goal: Position; picture?: TilePicture }) {
  const isReadable = Math.max(goal.width, goal.height) <= (picture ? 2 : 1) * LONGEST_SIDE;
  const image = picture?.image;
  const source = useMemo(
    () => isReadable && `data:image/svg+xml,${encodeURIComponent(drawBoard(goal, { goal, image }))}`,
    [goal, image],
  );
  if (!source) return null;
  return (
    <figure class="sliding-goal" style={{ '--columns': Math.min(goal.width, LONGEST_SIDE) }}>
      <img src={source} alt={describeBoard(goal)} />
      <figcaption>Goal</figcaption>
    </figure>
  );
}

function verdict({ moves, par, solution, history }: PlayState): string {
  if (solution || history.entries[history.index].helped) return 'Solved with help';
  if (!par) return 'Solved';
  if (moves === par.length) return 'Solved, right on par';
  return `Solved, ${withCommas(Math.abs(moves - par.length))} ${moves > par.length ? 'over' : 'under'} par`;
}

function Scoreboard({ state, seconds }: { state: PlayState; seconds: number }) {
  const { moves, par, solved, metric } = state;
  const parText = par ? `${par.optimal ? '' : '≤ '}${withCommas(par.length)}` : '…';
  return (
    <div class="sliding-score">
      {solved && moves > 0 && (
        <p class="sliding-verdict">
          <Icon icon={Trophy} />
          {verdict(state)}
        </p>
      )}
      <Stats
        figures={{
          Time: formatTime(seconds),
          [metric === 'multi' ? 'Multi-tile' : 'Moves']: withCommas(moves),
          Par: parText,
        }}
      />
    </div>
  );
}

const HELP: Help = {
  about: [
    'Slide the tiles into order. A tile takes its colour when it is home. Click or swipe any tile in line with the blank, and those between go with it.',
    'The par is the fewest moves that solve the board. Moves count each tile, or a whole line as one if you choose Multi-tile. Where the shortest can’t be proved quickly, it is the best found, marked ≤.',
    'Teach me shows a method that solves any board, one step at a time. Stuck on a picture puzzle elsewhere? Screenshot reads its board.',
  ],
  keys: [
    ['← ↑ → ↓', 'Slide a tile that way'],
    ['1 2 3', 'Slide the tile with that number'],
    ['R', 'Shuffle'],
    ['H', 'Hint'],
    ['S', 'Find a solution'],
    ['T', 'Teach me a method'],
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

export const KINDS = [PUZZLE];

export function Page() {
  const { isReady, puzzle, play, seconds, link, addBoard } = usePuzzle();
  const { game, picture } = puzzle;
  const [isReading, setReading] = useState(false);
  const difficulty = useDifficulty();
  const solving = useSolution(game, play);
  const [editing, setEditing] = useState<{ draft: Draft; isGiven: boolean }>();
  const [wantsZoom, setWantsZoom] = useState<boolean>();
  const { position, goal, canUndo, canRedo, thinking } = play.state;
  const goalName = formatGoal(goal);
  const canZoom = Math.max(position.width, position.height) > LONGEST_UNZOOMED_SIDE;
  const isZoomed = canZoom && (wantsZoom ?? isDense(position));

  /** Plays a board at once if it can be played, and otherwise shows in the editor why not. */
  function open(text: string, name?: string): void {
    const opened = draftOfText(text);
    const reading = readDraft(opened);
    if (reading.board && reading.goal && isPlayable(reading)) void addBoard(reading.board, reading.goal, name);
    else setEditing({ draft: opened, isGiven: true });
  }

  async function openFile(file: File): Promise<void> {
    if (isImage(file))
      return puzzle.setPicture({ image: pictureOf(await openImage(file)), numbers: picture?.numbers ?? false });
    checkLength(file.size);
    open(await readFileText(file), stemOf(file.name));
  }

  /** An exact distance that the new size lacks must not keep the player from that size. */
  async function resize(size: string): Promise<void> {
    const { messages } = await play.enter(`size ${size} ${difficulty.argument}`);
    if (difficulty.level !== 'exact' || !/^No .*board/.test(messages[0] ?? '')) return;
    await play.enter(`size ${size} hard`, { quiet: true });
    play.print(`Shuffled at random, since ${difficulty.distance} moves is too far for ${size}.`);
  }

  /** A typed line does as its button does: it shuffles at the chosen difficulty, and the solution's tiles slide. */
  function obey(line: string): void {
    const { name, argument = '' } = COMMANDS.find(line.trim()) ?? {};
    const bare = argument === '' && name;
    const mayMove = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (bare === 'shuffle') void play.enter(`shuffle ${difficulty.argument}`, { echo: line });
    else if (name === 'size' && /^\d+( ?[x×] ?\d+)?$/i.test(argument)) void resize(argument);
    else if (bare === 'solution' || (bare === 'solve' && mayMove))
      void solving.find({ plays: bare === 'solve', echo: line });
    else if (bare === 'teach') void solving.teach(line);
    else void play.enter(line);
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
      onCommand={obey}
      board={<PlayBoard play={play} picture={picture} isZoomed={isZoomed} />}
      underBoard={
        <>
          {(picture || goalName !== 'blank-last') && <GoalPreview goal={goal} picture={picture} />}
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
        accept: '.txt,.csv,.tsv,.json,image/*',
        what: 'a board, or a picture for the tiles',
        onFiles: ([file]) => openFile(file),
      }}
      sharing={sharingOf(position, goal, link, picture)}
      help={HELP}
    >
      <Controls
        play={play}
        puzzle={puzzle}
        difficulty={difficulty}
        onRead={() => setReading(true)}
        solving={solving}
        onResize={resize}
        onEdit={() => setEditing({ draft: draftOf(position, goal), isGiven: false })}
      />
      {isReading && (
        <Reader
          size={position}
          onPlay={(board, target, shown) =>
            addBoard(board, target, undefined, shown)
              .then(() => setReading(false))
              .then(closeSheet)
          }
          onClose={() => setReading(false)}
        />
      )}
      {editing && (
        <Editor
          key={editing}
          initial={editing.draft}
          isGiven={editing.isGiven}
          fallback={position}
          onPlay={(board, target) =>
            addBoard(board, target)
              .then(() => setEditing(undefined))
              .then(closeSheet)
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </GamePage>
  );
}
