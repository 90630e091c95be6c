import { useEffect } from 'preact/hooks';
import { attempt } from './notices.ts';
import { useLatest } from './use-latest.ts';

/** Takes text that is pasted anywhere but in a field or a dialog. Whatever `onText` throws is shown as a notice. */
export function usePaste(onText: (text: string) => unknown): void {
  const latest = useLatest(onText);
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData('text');
      const isTaken = target instanceof Element && target.closest('dialog, textarea, input:not([type="radio"])');
      if (text && !isTaken) void attempt(() => latest.current(text));
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
