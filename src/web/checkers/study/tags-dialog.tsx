import { useState } from 'preact/hooks';
import type { PdnGame } from '../../../checkers/index.ts';
import { formatScore } from '../../../checkers/notation/pdn/tree.ts';
import { Button } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { TextField } from '../../controls/fields.tsx';
import { verdictOf } from '../moves/words.ts';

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
  const setTag = (name: string) => (value: string) => setTags({ ...tags, [name]: value });

  function save(): void {
    if (tags !== game.tags) onSave({ ...game, tags });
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
    <Dialog title="Game details" actions={actions} onClose={onClose}>
      <div class="checkers-tags">
        {names.map((name) => (
          <TextField key={name} label={name} value={tags[name] ?? ''} onChange={setTag(name)} />
        ))}
        <Select label="Result" options={resultOptions(game)} value={tags.Result ?? '*'} onChange={setTag('Result')} />
      </div>
    </Dialog>
  );
}
