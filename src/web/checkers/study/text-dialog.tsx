import { useState } from 'preact/hooks';
import { describeError } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { TextField } from '../../controls/fields.tsx';
import { Note } from '../../controls/layout.tsx';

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
    <Dialog title={title} wide actions={takeButton} onClose={onClose}>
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
