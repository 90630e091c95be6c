// Study's dialogs: a move's notes, a game's tags, and a game as text.
import { useState } from 'preact/hooks';
import type { PdnGame } from '../../../checkers/index.ts';
import { formatScore } from '../../../checkers/notation/pdn/tags.ts';
import { type Cursor, nodeAt } from '../../../checkers/notation/pdn/tree.ts';
import { describeError } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented, Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { TextField } from '../../controls/fields.tsx';
import { Note } from '../../controls/layout.tsx';
import { commentsAt, STRENGTHS, verdictOf } from '../moves/describe.ts';
import { mergeNotes } from './merge.ts';

interface NotesDialogProps {
  game: PdnGame;
  cursor: Cursor;
  onSave(game: PdnGame): void;
  onClose(): void;
}

const MARK_OPTIONS = [{ value: '', label: 'None' }, ...STRENGTHS.map((value) => ({ value, label: value }))];

/** Edits the comments and the mark of the move at the cursor. A blank line parts one comment from the next. */
export function NotesDialog({ game, cursor, onSave, onClose }: NotesDialogProps) {
  const [base] = useState(game);
  const node = nodeAt(base, cursor);
  const written = commentsAt(base, cursor).join('\n\n');
  const [text, setText] = useState(written);
  const [strength, setStrength] = useState(node?.strength ?? '');

  function save(): void {
    const comments = text.split(/\n\s*\n/).flatMap((comment) => comment.trim() || []);
    onSave(mergeNotes(game, base, cursor, { comments, strength: strength || undefined }));
    onClose();
  }

  const saveButton = (
    <Button kind="primary" onClick={save}>
      Save
    </Button>
  );
  return (
    <Dialog
      title={node ? 'Comment on this move' : 'Comment on the game'}
      actions={saveButton}
      hasChanges={text !== written || strength !== (node?.strength ?? '')}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Comment" rows={5} value={text} autofocus onChange={setText} />
      {node && <Segmented label="Mark" options={MARK_OPTIONS} value={strength} onChange={setStrength} />}
    </Dialog>
  );
}

const USUAL_TAGS = ['Black', 'White', 'Event', 'Site', 'Date'];
/** The first has a control of its own, and the rest are written from the position. */
const NOT_TYPED = /^(Result|FEN|GameType|SetUp)$/i;

function resultOptions({ start, tags: { Result: own = '*' } }: PdnGame) {
  const options = (['black', 'white', null] as const).map((winner) => {
    const value = formatScore(start, { winner, reason: '' });
    return { value, label: `${value} (${verdictOf({ winner, reason: '' })})` };
  });
  options.push({ value: '*', label: 'Unknown' });
  return options.some(({ value }) => value === own) ? options : [...options, { value: own, label: own }];
}

interface TagsDialogProps {
  game: PdnGame;
  onSave(game: PdnGame): void;
  /** Given for a game that can be removed. */
  onRemove?(): void;
  onClose(): void;
}

export function TagsDialog({ game, onSave, onRemove, onClose }: TagsDialogProps) {
  const [tags, setTags] = useState(game.tags);
  const names = [...new Set([...USUAL_TAGS, ...Object.keys(game.tags)])].filter((name) => !NOT_TYPED.test(name));
  const hasChanges = Object.entries(tags).some(([name, value]) => value !== (game.tags[name] ?? ''));
  const setTag = (name: string) => (value: string) => setTags({ ...tags, [name]: value });

  function save(): void {
    if (hasChanges) onSave({ ...game, tags });
    onClose();
  }

  const actions = (
    <>
      {onRemove && (
        <Button kind="quiet" onClick={onRemove}>
          Remove this game
        </Button>
      )}
      <Button kind="primary" onClick={save}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title="Game details" actions={actions} hasChanges={hasChanges} onSubmit={save} onClose={onClose}>
      <div class="checkers-tags">
        {names.map((name) => (
          <TextField key={name} label={name} value={tags[name] ?? ''} onChange={setTag(name)} />
        ))}
        <Select label="Result" options={resultOptions(game)} value={tags.Result ?? '*'} onChange={setTag('Result')} />
      </div>
    </Dialog>
  );
}

interface TextDialogProps {
  title: string;
  /** On the button that takes the text. */
  action: string;
  text?: string;
  /** What it throws is shown, and the text stays to be mended. */
  onTake(text: string): unknown;
  onClose(): void;
}

/** Takes a game as PDN. */
export function TextDialog({ title, action, onTake, onClose, ...props }: TextDialogProps) {
  const [text, setText] = useState(props.text ?? '');
  const [problem, setProblem] = useState<string>();

  async function take(): Promise<void> {
    try {
      await onTake(text);
      onClose();
    } catch (error) {
      setProblem(describeError(error));
    }
  }

  const takeButton = (
    <Button kind="primary" disabled={!text.trim()} onClick={take}>
      {action}
    </Button>
  );
  return (
    <Dialog
      title={title}
      wide
      actions={takeButton}
      hasChanges={text.trim() !== (props.text ?? '').trim()}
      onSubmit={() => text.trim() && take()}
      onClose={onClose}
    >
      <TextField
        label="PDN"
        rows={12}
        placeholder="1. 11-15 23-19 2. 8-11 22-17"
        value={text}
        invalid={Boolean(problem)}
        autofocus
        onChange={setText}
      />
      {problem && <Note tone="error">{problem}</Note>}
    </Dialog>
  );
}
