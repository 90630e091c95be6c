import { Dices, Eraser, FilePlus, Sparkles } from 'lucide';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { createLayout, type Layout } from '../../../tiles/index.ts';
import { hasOpenCell } from '../../../tiles/rules/layout.ts';
import { MainActions } from '../../common/game-page.tsx';
import { withoutOptions } from '../../common/notices.ts';
import { openSheet } from '../../common/phone.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button } from '../../controls/button.tsx';
import { Note } from '../../controls/layout.tsx';
import type { Editor } from '../use-editor.ts';
import { Pointer } from './check.tsx';
import { NewDialog } from './new-dialog.tsx';
import { MoreBoxes } from './rules.tsx';

/** The solver's reason, when there is no way. */
export function Impossible({ editor }: { editor: Editor }) {
  const { play, state } = editor;
  const { impossible } = state;
  if (!impossible) return null;
  return (
    <Note tone="error">
      <p>
        <b>Impossible.</b> {withoutOptions(impossible.reason)}
      </p>
      {impossible.cells.length > 0 && (
        <Pointer editor={editor} spotlight={impossible}>
          Show me where
        </Pointer>
      )}
      <MoreBoxes play={play} />
    </Note>
  );
}

interface SolvingProps {
  editor: Editor;
  /** False while a tab shows the reason, where it moves nothing from under the pointer. */
  tellsWhy: boolean;
  onNew(layout: Layout): Promise<void>;
}

/** The solver's buttons. */
export function Solving({ editor, tellsWhy, onNew }: SolvingProps) {
  const { play, state } = editor;
  const { layout, impossible } = state;
  const isFull = useMemo(() => !hasOpenCell(layout), [layout]);
  const [isAsking, setAsking] = useState(false);
  const run = (line: string) => () => {
    editor.letGo();
    return play.enter(line);
  };

  async function start(next: Layout, isFilled: boolean): Promise<void> {
    setAsking(false);
    editor.letGo();
    await onNew(next);
    if (isFilled) void play.enter('another', { echo: 'fill' });
    else play.print(`A new map of ${next.width}×${next.height}.`);
  }

  const challenge = (width: number, height: number) => async () => {
    await onNew(createLayout({ width, height }));
    await run(`challenge ${width}x${height}`)();
  };

  useShortcuts({ f: run('fill'), a: run('another') });
  useEffect(() => {
    if (impossible) openSheet();
  }, [impossible]);

  return (
    <div class="map-solving">
      <MainActions>
        <div class="columns map-fills">
          <Button kind={isFull ? 'plain' : 'primary'} icon={Sparkles} disabled={isFull} onClick={run('fill')}>
            Fill
          </Button>
          <Button kind={isFull ? 'primary' : 'plain'} icon={Dices} onClick={run('another')}>
            Another
          </Button>
          <Button icon={Eraser} onClick={run('clear')}>
            Clear
          </Button>
        </div>
        <div class="row map-starts">
          <Button small onClick={challenge(7, 7)}>
            <b>7×7</b> challenge
          </Button>
          <Button small onClick={challenge(9, 8)}>
            <b>9×8</b> challenge
          </Button>
          <Button small icon={FilePlus} onClick={() => setAsking(true)}>
            New
          </Button>
        </div>
      </MainActions>
      {isAsking && <NewDialog layout={layout} onStart={start} onClose={() => setAsking(false)} />}
      {tellsWhy && <Impossible editor={editor} />}
    </div>
  );
}
