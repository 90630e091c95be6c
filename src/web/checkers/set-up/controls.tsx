import { BookOpen, Image, Swords } from 'lucide';
import { useState } from 'preact/hooks';
import { formatFen, type Setup, startGame, toPdnGame, type Variant } from '../../../checkers/index.ts';
import { START } from '../../../checkers/notation/pdn/tree.ts';
import { svgToPng } from '../../common/files.ts';
import { MainActions } from '../../common/game-page.tsx';
import { attempt, describeError, notify } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented, Select } from '../../controls/choices.tsx';
import { CopyBox } from '../../controls/copy-box.tsx';
import { TextField } from '../../controls/fields.tsx';
import { COLOUR_OPTIONS, type ModeHost, VARIANT_OPTIONS } from '../mode.ts';
import {
  caveatOf,
  type Editor,
  hasPieceList,
  judge,
  pieceListLoss,
  pieceListOf,
  textBoardOf,
  withVariant,
} from './editor.ts';

/** What was typed, and the setup that stood once it had been read. */
interface Draft {
  text: string;
  setup: Setup;
  problem?: string;
  warnings?: string[];
}

function copyPicture(svg: string): Promise<void> {
  return attempt(async () => {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': svgToPng(svg) })]);
    notify('The diagram is copied, as a picture.');
  }, 'This browser did not copy the picture. Share can save it instead.');
}

export function SetUpControls({ editor, host, svg }: { editor: Editor; host: ModeHost; svg(): string }) {
  const { setup } = editor;
  const { position, obstacle, doubt } = judge(setup);
  const [typed, setTyped] = useState<Draft>();
  // Once the board is changed some other way, the text no longer describes it.
  const draft = typed?.setup === setup ? typed : undefined;

  function read(text: string): void {
    try {
      const warnings = text.trim() ? editor.read(text, { isDraft: true }) : [];
      setTyped({ text, warnings, setup: editor.setup });
    } catch (error) {
      setTyped({ text, problem: describeError(error), setup: editor.setup });
    }
  }

  function chooseVariant(variant: Variant): void {
    editor.change(withVariant(setup, variant));
    if (draft?.problem) read(draft.text);
  }

  const fen = position && <CopyBox label="FEN" text={formatFen(position)} oneLine />;
  const loss = pieceListLoss(setup);
  const remark = draft?.problem ?? obstacle ?? draft?.warnings?.[0] ?? doubt;
  return (
    <>
      <TextField
        label="Type a FEN, a piece list or moves"
        rows={2}
        placeholder={'"WHITE B2" "BLACK A3"\nB:W21,K30:B1,2'}
        value={draft?.text ?? ''}
        invalid={Boolean(draft?.problem)}
        onChange={read}
      />
      <div role="status" class="checkers-remark">
        {remark && <p class={draft?.problem ? 'note note-error' : 'note'}>{remark}</p>}
      </div>
      {/* A larger board's text would push its FEN out of sight. */}
      {!hasPieceList(setup) && fen}
      <div class="checkers-texts">
        <div>
          <CopyBox label="Text board" text={textBoardOf(setup)} />
          <p class="checkers-caveat">{caveatOf(setup)}</p>
        </div>
        <div class="stack">
          <Select label="Variant" options={VARIANT_OPTIONS} value={setup.variant} onChange={chooseVariant} />
          <Segmented
            label="To move"
            options={COLOUR_OPTIONS}
            value={setup.turn}
            onChange={(turn) => editor.change({ ...setup, turn })}
          />
          <Button icon={Image} onClick={() => copyPicture(svg())}>
            Copy diagram
          </Button>
        </div>
      </div>
      {hasPieceList(setup) && (
        <div class={remark ? 'columns' : 'checkers-lines'}>
          {fen}
          <CopyBox label="Piece list" text={pieceListOf(setup)} oneLine />
        </div>
      )}
      {loss && <p class="faint">{loss}</p>}
      <MainActions>
        <div class="columns checkers-onward">
          <Button
            kind="primary"
            icon={Swords}
            disabled={Boolean(obstacle)}
            onClick={() => position && host.play(startGame(position))}
          >
            Play it
          </Button>
          <Button
            icon={BookOpen}
            disabled={!position}
            onClick={() => position && host.study(toPdnGame(startGame(position)), START)}
          >
            Study it
          </Button>
        </div>
      </MainActions>
    </>
  );
}
