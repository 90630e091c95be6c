import './dialogs.css';
import { CircleHelp, FolderOpen, Library, Redo2, Share2, Undo2 } from 'lucide';
import { createPortal } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../controls/button.tsx';
import { isDialogEdited } from '../controls/dialog.tsx';
import { openFileOfWork } from '../shell/my-work/launcher.tsx';
import { showList } from '../shell/my-work/my-work.ts';
import { type Help, HelpDialog } from './help-dialog.tsx';
import { attempt, notify } from './notices.ts';
import { closeSheet } from './phone.ts';
import { ShareDialog, type Sharing } from './share-dialog.tsx';
import { useFileDrop } from './use-file-drop.ts';
import { useShortcuts } from './use-shortcuts.ts';

export interface Opening {
  /** The extensions that the file picker offers, such as `.pdn,.txt`. */
  accept: string;
  multiple?: boolean;
  /** What can be opened, to follow "Drop": `a PDN file`. */
  what: string;
  /** Whatever it throws is shown as a notice. */
  onFiles(files: File[]): unknown;
}

export interface ToolbarProps {
  history: { canUndo: boolean; canRedo: boolean; undo(): unknown; redo(): unknown };
  opening: Opening;
  sharing: Sharing;
  help: Help;
}

function OpenButton({ accept, multiple, what, onFiles }: Opening) {
  const picker = useRef<HTMLInputElement>(null);
  const open = (files: File[]) =>
    files.length > 0 && attempt(async () => (await openFileOfWork(files[0])) || onFiles(files)).then(closeSheet);
  const isDragging = useFileDrop((files) =>
    isDialogEdited()
      ? notify('Finish with this dialog first, then drop the file again.', { tone: 'error' })
      : open(files),
  );

  function takePicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void open([...(input.files ?? [])]);
    // Otherwise picking the same file again would be no change.
    input.value = '';
  }

  return (
    <>
      <IconButton icon={FolderOpen} label="Open a file" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} multiple={multiple} hidden onChange={takePicked} />
      {isDragging && createPortal(<div class="drop-target">Drop {what}</div>, document.body)}
    </>
  );
}

/** What every game offers in the same place: undo, redo, open, help and share. */
export function Toolbar({ history, opening, sharing, help }: ToolbarProps) {
  const [dialog, setDialog] = useState<'share' | 'help'>();
  const close = () => setDialog(undefined);
  const undo = () => history.canUndo && history.undo();
  const redo = () => history.canRedo && history.redo();
  useShortcuts({ 'mod+z': undo, 'mod+shift+z': redo, 'mod+y': redo, '?': () => setDialog('help') });
  return (
    <div class="toolbar">
      <IconButton icon={Undo2} label="Undo" disabled={!history.canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!history.canRedo} onClick={redo} />
      <IconButton icon={Library} label="My work" onClick={showList} />
      <OpenButton {...opening} />
      <IconButton icon={CircleHelp} label="Help" onClick={() => setDialog('help')} />
      <Button icon={Share2} onClick={() => setDialog('share')}>
        Share
      </Button>
      {dialog === 'share' && <ShareDialog sharing={sharing} onClose={close} />}
      {dialog === 'help' && <HelpDialog help={help} onClose={close} />}
    </div>
  );
}
