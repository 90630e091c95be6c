import { ArrowUpFromLine, Download, MessageSquareText, PencilRuler, Sparkles, Swords, Tags, Trash2 } from 'lucide';
import type { ComponentChildren } from 'preact';
import { toSetup } from '../../../checkers/notation/setup.ts';
import { type Cursor, countAt, gameAt, positionAt, START } from '../../../checkers/pdn/cursor.ts';
import type { PdnGame } from '../../../checkers/pdn/tree.ts';
import { withPlace } from '../../../core/errors.ts';
import { printable } from '../../../core/text.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { Note } from '../../controls/layout.tsx';
import type { Play } from '../../shared/use-play.ts';
import { useShortcuts } from '../../shared/use-shortcuts.ts';
import type { Desk } from '../mode.ts';
import { MoveTree } from '../moves/move-tree.tsx';
import { readGame } from '../stored.ts';
import { GamePicker, GamesDialog } from './game-picker.tsx';
import { resultOf } from './labels.ts';
import { NotesDialog } from './notes-dialog.tsx';
import { readGames } from './stored.ts';
import type { Study } from './study.ts';
import { TagsDialog } from './tags-dialog.tsx';
import { TextDialog } from './text-dialog.tsx';

export type DialogName = 'games' | 'paste' | 'mend' | 'notes' | 'tags';

interface StudyControlsProps {
  study: Study;
  play: Play;
  desk: Desk;
  engine: ComponentChildren;
  dialog?: DialogName;
  setDialog(name?: DialogName): void;
  onGo(cursor: Cursor): void;
  onSave(): void;
}

function Tools({ study, play, desk, setDialog, onSave }: StudyControlsProps) {
  const { game } = study;
  const { cursor } = study.state;
  const canAnnotate = game.start.variant === 'english' && game.line.nodes.length > 0 && !play.isBusy;
  const remove = countAt(cursor) > 0 ? () => play.enter('delete') : undefined;
  useShortcuts({ c: () => setDialog('notes'), delete: remove });
  return (
    <>
      <div class="checkers-tools">
        <IconButton icon={MessageSquareText} label="Comment" onClick={() => setDialog('notes')} />
        <IconButton
          icon={ArrowUpFromLine}
          label="Promote this variation"
          disabled={cursor.length === 1}
          onClick={() => play.enter('promote')}
        />
        <IconButton icon={Trash2} label="Delete from here" disabled={!remove} onClick={remove} />
        <IconButton icon={Tags} label="Game details" onClick={() => setDialog('tags')} />
        <IconButton icon={Swords} label="Play from here" onClick={() => desk.play(gameAt(game, cursor))} />
        <IconButton
          icon={PencilRuler}
          label="Set up from here"
          onClick={() => desk.setUp(toSetup(positionAt(game, cursor)))}
        />
      </div>
      <div class="columns">
        <Button icon={Sparkles} disabled={!canAnnotate} onClick={() => play.enter('annotate')}>
          Annotate
        </Button>
        <Button kind="primary" icon={Download} onClick={onSave}>
          Save PDN
        </Button>
      </div>
    </>
  );
}

export function StudyControls(props: StudyControlsProps) {
  const { study, play, dialog, setDialog } = props;
  const { opened, cursor } = study.state;
  const close = () => setDialog(undefined);
  const choose = (index: number) => void play.enter(`game ${index + 1}`, { echo: false });
  const save = (game: PdnGame) => study.edit({ game, cursor });

  return (
    <>
      <GamePicker state={study.state} onChoose={choose} onList={() => setDialog('games')} />
      {opened.status === 'legal' ? (
        <>
          {props.engine}
          <MoveTree
            game={opened.pdn}
            cursor={cursor}
            empty="Make moves on the board, or open or drop a PDN file."
            result={resultOf(opened.pdn.tags)}
            onGo={props.onGo}
          />
          <Tools {...props} />
          {dialog === 'notes' && <NotesDialog game={opened.pdn} cursor={cursor} onSave={save} onClose={close} />}
          {dialog === 'tags' && <TagsDialog game={opened.pdn} onSave={save} onClose={close} />}
        </>
      ) : (
        <>
          <Note tone="error">
            This game can't be shown. {printable(withPlace({ ...opened.place, message: opened.reason }))}
          </Note>
          <p class="faint">Saving the file keeps it as it was written.</p>
          <Button onClick={() => setDialog('mend')}>Mend its text</Button>
          {dialog === 'mend' && (
            <TextDialog
              title="Mend this game"
              action="Read it again"
              text={opened.text}
              onTake={(text) => study.edit({ game: readGame(text, opened.variant), cursor: START })}
              onClose={close}
            />
          )}
        </>
      )}
      {dialog === 'games' && (
        <GamesDialog
          study={study}
          print={play.print}
          onChoose={choose}
          onPaste={() => setDialog('paste')}
          onClose={close}
        />
      )}
      {dialog === 'paste' && (
        <TextDialog
          title="Paste games"
          action="Add"
          onTake={async (text) => study.add(await readGames(text))}
          onClose={close}
        />
      )}
    </>
  );
}
