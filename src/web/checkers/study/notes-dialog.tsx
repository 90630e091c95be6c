import { useState } from 'preact/hooks';
import type { PdnGame } from '../../../checkers/index.ts';
import { type Cursor, nodeAt, updateNode } from '../../../checkers/notation/pdn/tree.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { TextField } from '../../controls/fields.tsx';
import { commentsAt, STRENGTHS } from '../moves/words.ts';

interface NotesDialogProps {
  game: PdnGame;
  cursor: Cursor;
  onSave(game: PdnGame): void;
  onClose(): void;
}

const MARK_OPTIONS = [{ value: '', label: 'None' }, ...STRENGTHS.map((value) => ({ value, label: value }))];

/** Edits the comments and the mark of the move at the cursor. A blank line parts one comment from the next. */
export function NotesDialog({ game, cursor, onSave, onClose }: NotesDialogProps) {
  const node = nodeAt(game, cursor);
  const [text, setText] = useState(commentsAt(game, cursor).join('\n\n'));
  const [strength, setStrength] = useState(node?.strength ?? '');

  function save(): void {
    const comments = text.split(/\n\s*\n/).flatMap((comment) => comment.trim() || []);
    onSave(updateNode(game, cursor, { comments, strength: strength || undefined }));
    onClose();
  }

  const saveButton = (
    <Button kind="primary" onClick={save}>
      Save
    </Button>
  );
  return (
    <Dialog title={node ? 'Comment on this move' : 'Comment on the game'} actions={saveButton} onClose={onClose}>
      <TextField label="Comment" rows={5} value={text} autofocus onChange={setText} />
      {node && <Segmented label="Mark" options={MARK_OPTIONS} value={strength} onChange={setStrength} />}
    </Dialog>
  );
}
