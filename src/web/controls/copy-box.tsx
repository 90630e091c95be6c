import { Check, Copy } from 'lucide';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { announce, notify } from '../common/notices.ts';
import { IconButton } from './button.tsx';

const MS_TO_SHOW_COPIED = 1800;
const MOST_ROWS = 10;

/** Text that is ready to copy. */
export function CopyBox({ label, text, oneLine }: { label: string; text: string; oneLine?: boolean }) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), MS_TO_SHOW_COPIED) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      announce(`${label} copied.`);
    } catch {
      box.current?.select();
      notify('This browser did not allow copying. The text is selected: press Ctrl+C.');
    }
  }

  const rows = oneLine ? 1 : Math.min(MOST_ROWS, text.trimEnd().split('\n').length);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="copy-box">
        <textarea ref={box} id={id} readOnly wrap="off" rows={rows} value={text} />
        <IconButton small icon={isCopied ? Check : Copy} label={`Copy ${label}`} onClick={copy} />
      </div>
    </div>
  );
}
