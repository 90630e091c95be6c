import type { ComponentChildren } from 'preact';
import type { PdnGame } from '../../../checkers/index.ts';
import { type Cursor, START } from '../../../checkers/notation/pdn/tree.ts';
import { withPlace } from '../../../core/errors.ts';
import { printable } from '../../../core/text.ts';
import type { Play } from '../../common/use-play.ts';
import { Button } from '../../controls/button.tsx';
import { Note } from '../../controls/layout.tsx';
import type { Desk } from '../mode.ts';
import { MoveTree } from '../moves/move-tree.tsx';
import { readGame } from '../stored.ts';
import { GamePicker, GamesDialog } from './game-picker.tsx';
import { resultOf } from './labels.ts';
import { NotesDialog } from './notes-dialog.tsx';
import type { Study } from './study.ts';
import { TagsDialog } from './tags-dialog.tsx';
import { TextDialog } from './text-dialog.tsx';
import { Tools } from './tools.tsx';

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
  onPaste(text: string): unknown;
}

export function StudyControls(props: StudyControlsProps) {
  const { study, play, dialog, setDialog } = props;
  const { collection, index, opened, cursor } = study.state;
  const close = () => setDialog(undefined);
  const choose = (index: number) => void play.enter(`game ${index + 1}`, { echo: false });
  const save = (game: PdnGame) => study.edit({ game, cursor });
  const isAdded = index >= collection.file.entries.length && collection.changed.has(index);

  function remove(): void {
    close();
    study.remove();
    play.print('The game is removed. Undo brings it back.');
  }

  return (
    <>
      <GamePicker state={study.state} onChoose={choose} onList={() => setDialog('games')} />
      {opened.status === 'legal' ? (
        <>
          {props.engine}
          <MoveTree
            game={opened.pdn}
            cursor={cursor}
            empty={`Make moves on the board${collection.file.name ? '' : ', or open or drop a PDN file'}.`}
            result={resultOf(opened.pdn.tags)}
            onGo={props.onGo}
          />
          <Tools
            game={opened.pdn}
            cursor={cursor}
            play={play}
            desk={props.desk}
            onEdit={setDialog}
            onSave={props.onSave}
          />
          {dialog === 'notes' && <NotesDialog game={opened.pdn} cursor={cursor} onSave={save} onClose={close} />}
          {dialog === 'tags' && (
            <TagsDialog game={opened.pdn} onSave={save} onRemove={isAdded ? remove : undefined} onClose={close} />
          )}
        </>
      ) : (
        <>
          <Note tone="error">
            This game can't be shown. {printable(withPlace({ ...opened.place, message: opened.reason }))}
          </Note>
          <p class="faint">Saving the file keeps it as it was written.</p>
          <div class="columns">
            <Button onClick={() => setDialog('mend')}>Mend its text</Button>
            <Button kind="primary" onClick={props.onSave}>
              Save PDN
            </Button>
          </div>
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
      {dialog === 'paste' && <TextDialog title="Paste games" action="Add" onTake={props.onPaste} onClose={close} />}
    </>
  );
}
