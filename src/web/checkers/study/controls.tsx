import {
  ArrowUpFromLine,
  Download,
  MessageSquareText,
  PencilLine,
  PencilRuler,
  Puzzle,
  Search,
  Sparkles,
  Swords,
  Tags,
  Trash2,
} from 'lucide';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type PdnGame, toExercises, toSetup } from '../../../checkers/index.ts';
import { resultOf } from '../../../checkers/notation/pdn/heading.ts';
import { type Cursor, countAt, gameAt, positionAt, START } from '../../../checkers/notation/pdn/tree.ts';
import { withPlace } from '../../../core/errors.ts';
import { printable } from '../../../core/text.ts';
import { MainActions } from '../../common/game-page.tsx';
import { attempt, notify } from '../../common/notices.ts';
import { closeSheet, phone } from '../../common/phone.ts';
import { useObservable } from '../../common/use-observable.ts';
import type { Play } from '../../common/use-play.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented } from '../../controls/choices.tsx';
import { Note } from '../../controls/layout.tsx';
import type { ModeHost } from '../mode.ts';
import { MoveTree } from '../moves/move-tree.tsx';
import { exercisesIn } from '../solve/exercises.ts';
import { readGame } from '../stored.ts';
import { baseName, labelAt } from './collection.ts';
import { NotesDialog, TagsDialog, TextDialog } from './dialogs.tsx';
import { ExplorerView } from './explorer.tsx';
import { GamePicker, GamesDialog } from './game-picker.tsx';
import type { Study } from './study.ts';

export type DialogName = 'games' | 'paste' | 'mend' | 'notes' | 'tags';

interface StudyControlsProps {
  study: Study;
  play: Play;
  host: ModeHost;
  engine: ComponentChildren;
  dialog?: DialogName;
  setDialog(name?: DialogName): void;
  onGo(cursor: Cursor): void;
  onSave(): void;
  onPutAway(): void;
  onPaste(text: string): unknown;
}

const VIEWS = [
  { value: false, label: 'Moves' },
  { value: true, label: 'Explorer' },
];

export function StudyControls(props: StudyControlsProps) {
  const { study, play, dialog, setDialog } = props;
  const { collection, index, opened, cursor } = study.state;
  const close = () => setDialog(undefined);
  const choose = (index: number) => void play.enter(`game ${index + 1}`, { echo: false }).then(closeSheet);
  const save = (game: PdnGame) => study.edit({ game, cursor });
  const isAdded = index >= collection.file.entries.length && collection.changed.has(index);

  const [isExploring, setExploring] = useState(false);
  useShortcuts({ x: () => setExploring(!isExploring) });

  async function chooseAt(game: number, ply: number): Promise<void> {
    await play.enter(`game ${game + 1}`, { echo: false });
    study.go([ply]);
  }

  /** The mistakes of the game that is shown, or else all that the open games hold. */
  async function solve(): Promise<void> {
    const own = opened.status === 'legal' ? toExercises(opened.pdn).filter(({ tags }) => tags.Mistake) : [];
    if (own.length > 0) return props.host.solve(own, `Mistakes: ${labelAt(collection, index).title}`);
    const all = await exercisesIn(collection);
    if (all.length > 0) return props.host.solve(all, collection.file.name ? baseName(collection) : 'Exercises');
    notify('There is nothing to solve yet. Annotate this game to find its mistakes, or open a file of problems.');
  }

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
          <MainActions>{props.engine}</MainActions>
          <div class="checkers-views">
            <Segmented label="Show" hideLabel options={VIEWS} value={isExploring} onChange={setExploring} />
            <Button small kind="quiet" icon={Puzzle} onClick={() => attempt(solve)}>
              Solve it yourself
            </Button>
          </div>
          {isExploring ? (
            <ExplorerView
              collection={collection}
              position={positionAt(opened.pdn, cursor)}
              onPlay={(move) => play.enter(move, { echo: false })}
              onChoose={chooseAt}
            />
          ) : (
            <MoveTree
              game={opened.pdn}
              cursor={cursor}
              empty={`Make moves on the board${collection.file.name ? '' : ', or open or drop a PDN file'}.`}
              result={resultOf(opened.pdn.tags)}
              onGo={props.onGo}
            />
          )}
          <Tools
            game={opened.pdn}
            cursor={cursor}
            play={play}
            host={props.host}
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
          <MainActions>
            <div class="columns">
              <Button icon={PencilLine} onClick={() => setDialog('mend')}>
                Mend its text
              </Button>
              <Button kind="primary" icon={Download} onClick={props.onSave}>
                Save PDN
              </Button>
            </div>
          </MainActions>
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
          onPutAway={props.onPutAway}
          onPaste={() => setDialog('paste')}
          onClose={close}
        />
      )}
      {dialog === 'paste' && <TextDialog title="Paste games" action="Add" onTake={props.onPaste} onClose={close} />}
    </>
  );
}

interface ToolsProps {
  game: PdnGame;
  cursor: Cursor;
  play: Play;
  host: ModeHost;
  onEdit(part: DialogName): void;
  onSave(): void;
}

/** What can be done with the move and the game that are shown. */
function Tools({ game, cursor, play, host, onEdit, onSave }: ToolsProps) {
  const canAnnotate = game.line.nodes.length > 0 && !play.isBusy;
  const remove = countAt(cursor) > 0 ? () => play.enter('delete') : undefined;
  function playOn(): void {
    const played = gameAt(game, cursor);
    host.play(played, played.start === game.start ? game.firstPly : undefined);
  }
  const isPhone = useObservable(phone) !== undefined;
  const comment = { label: 'Comment', icon: MessageSquareText, run: () => onEdit('notes') };
  const atHand = isPhone ? [{ label: 'Games', icon: Search, run: () => onEdit('games') }, comment] : [];
  const tools = [
    ...(isPhone ? [] : [comment]),
    { label: 'Promote', icon: ArrowUpFromLine, run: cursor.length > 1 ? () => play.enter('promote') : undefined },
    { label: 'Delete', icon: Trash2, run: remove },
    { label: 'Details', icon: Tags, run: () => onEdit('tags') },
    { label: 'Play on', icon: Swords, run: playOn },
    { label: 'Edit board', icon: PencilRuler, run: () => host.setUp(toSetup(positionAt(game, cursor))) },
  ];
  useShortcuts({ c: comment.run, delete: remove });
  return (
    <>
      <div class="checkers-tools">
        {tools.map(({ label, icon, run }) => (
          <Button key={label} kind="quiet" icon={icon} disabled={!run} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <MainActions>
        <div class="columns checkers-onward">
          {atHand.map(({ label, icon, run }) => (
            <Button key={label} icon={icon} onClick={run}>
              {label}
            </Button>
          ))}
          <Button icon={Sparkles} disabled={!canAnnotate} onClick={() => play.enter('annotate')}>
            Annotate
          </Button>
          <Button kind="primary" icon={Download} onClick={onSave}>
            Save PDN
          </Button>
        </div>
      </MainActions>
    </>
  );
}
