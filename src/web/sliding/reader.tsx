import { useEffect, useMemo, useState } from 'preact/hooks';
import { listed } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { check, type Frame, type Position, readScreenshot, type ScreenshotReading } from '../../sliding/index.ts';
import { withGroupsMerged } from '../../sliding/notation/screenshot/doubts.ts';
import { attempt, describeError } from '../common/notices.ts';
import { useLatest } from '../common/use-latest.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Toggle } from '../controls/fields.tsx';
import { Note } from '../controls/layout.tsx';
import { ArrangeBoard } from './arrange-board.tsx';
import { SizeFields } from './controls.tsx';
import { FramePicker } from './frame-picker.tsx';
import { PicturePicker } from './picture-controls.tsx';
import { isImage, openImage, pictureOf, pixelsOf, stretched } from './pictures.ts';
import { nameTile } from './spoken.ts';
import type { TilePicture } from './work.ts';

/** The keys move a frame in small steps, and only the last needs reading. */
const MS_BEFORE_READING = 200;

interface Question {
  screenshot?: HTMLCanvasElement;
  whole?: HTMLCanvasElement;
  size: Size;
  frame?: Frame;
}

/** Reads again whenever the question changes. Until then there is neither a reading nor a fault. */
function useReading(question: Question) {
  const [answer, setAnswer] = useState<{ question: Question; reading?: ScreenshotReading; fault?: string }>();
  useEffect(() => {
    const { screenshot, whole, size, frame } = question;
    if (!screenshot || !whole) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const read = () =>
      readScreenshot(pixelsOf(screenshot), pixelsOf(whole), { size, frame, signal }).then(
        (reading) => setAnswer({ question, reading }),
        (error) => signal.aborted || setAnswer({ question, fault: describeError(error) }),
      );
    const timer = setTimeout(read, MS_BEFORE_READING);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question]);
  return answer?.question === question ? answer : undefined;
}

function usePastedPicture(onPicture: (picture: HTMLCanvasElement) => void): void {
  const latest = useLatest(onPicture);
  useEffect(() => {
    const onPaste = ({ clipboardData }: ClipboardEvent) => {
      const file = [...(clipboardData?.files ?? [])].find(isImage);
      if (file) void attempt(async () => latest.current(await openImage(file)));
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}

function Verdict({ doubtful, isSolvable }: { doubtful: number[]; isSolvable: boolean }) {
  const doubts = doubtful.length > 0 && `Check the ringed tiles: ${listed(doubtful.map(nameTile))}.`;
  const mending = 'Pick two tiles to swap them.';
  if (!isSolvable) {
    return (
      <Note tone="error">
        <b>This board can’t be solved,</b> so two tiles may be the wrong way round. {doubts} {mending}
      </Note>
    );
  }
  return doubts ? (
    <Note>{`${doubts} ${mending}`}</Note>
  ) : (
    <Note tone="good">The board is read, and it can be solved.</Note>
  );
}

interface ReaderProps {
  size: Size;
  onPlay(position: Position, goal: Position, picture: TilePicture): void;
  onClose(): void;
}

/** Reads a board from a screenshot and the whole picture, and lets the player mend it. */
export function Reader({ size: firstSize, onPlay, onClose }: ReaderProps) {
  const [question, setQuestion] = useState<Question>({ size: { width: firstSize.width, height: firstSize.height } });
  const [mended, setMended] = useState<{ of: ScreenshotReading; position: Position }>();
  const [merges, setMerges] = useState(true);
  const { screenshot, whole, size } = question;
  const { reading, fault } = useReading(question) ?? {};
  const ask = (change: Partial<Question>) => setQuestion((asked) => ({ ...asked, ...change }));
  const takeScreenshot = (picture: HTMLCanvasElement) => ask({ screenshot: picture, frame: undefined });
  usePastedPicture((picture) => (screenshot && !whole ? ask({ whole: picture }) : takeScreenshot(picture)));

  const preview = useMemo(() => whole && pictureOf(whole).url, [whole]);
  const picture = useMemo(
    () => whole && reading && { image: stretched(whole, reading.part, size), numbers: true },
    [reading],
  );
  const position = reading && (mended?.of === reading ? mended.position : reading.position);
  const [board, goal] = position
    ? [position, reading.goal].map((tiles) => withGroupsMerged(tiles, merges ? reading.alike : []))
    : [];
  const isSolvable = Boolean(board && check(board, { goal }).status === 'solvable');
  // A tile that the player has moved is no longer in doubt.
  const doubtful =
    reading?.doubtful.filter((tile) => position?.tiles.indexOf(tile) === reading.position.tiles.indexOf(tile)) ?? [];

  const actions = (
    <>
      <Button kind="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button kind="primary" disabled={!isSolvable} onClick={() => picture && onPlay(board, goal, picture)}>
        Play this board
      </Button>
    </>
  );

  return (
    <Dialog
      title="Read a screenshot"
      wide
      actions={actions}
      hasChanges={Boolean(screenshot || whole)}
      onClose={onClose}
    >
      <div class="sliding-reader">
        <div class="sliding-easel">
          {screenshot ? (
            <FramePicker
              picture={screenshot}
              size={size}
              frame={reading?.frame ?? question.frame}
              onChange={(frame) => ask({ frame })}
            />
          ) : (
            <p class="sliding-wanted">A screenshot or a straight photo of the shuffled puzzle</p>
          )}
        </div>
        <div class="sliding-easel">
          {position && (
            <ArrangeBoard
              position={position}
              goal={reading.goal}
              picture={picture}
              doubted={doubtful.map((tile) => position.tiles.indexOf(tile))}
              onChange={(arranged) => setMended({ of: reading, position: arranged })}
            />
          )}
          {!position && preview && <img src={preview} alt="The solved puzzle" />}
          {!preview && <p class="sliding-wanted">The whole picture, as the solved puzzle shows it</p>}
        </div>
        <PicturePicker onPick={takeScreenshot}>Screenshot…</PicturePicker>
        <PicturePicker onPick={(picked) => ask({ whole: picked })}>Whole picture…</PicturePicker>
      </div>
      <SizeFields size={size} onChange={(chosen) => ask({ size: chosen })} />
      {reading && <Verdict doubtful={doubtful} isSolvable={isSolvable} />}
      {fault && <Note tone="error">{fault}</Note>}
      {!reading && !fault && (
        <Note>
          {screenshot && whole
            ? 'Reading…'
            : 'Choose or paste both pictures. If the puzzle is not found, drag a frame over it.'}
        </Note>
      )}
      {reading && reading.alike.length > 0 && (
        <Toggle label="Let tiles that look alike change places" value={merges} onChange={setMerges} />
      )}
    </Dialog>
  );
}
