import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from './use-latest.ts';

/** Keys are written in lower case, as `h`, `arrowleft`, `mod+z` or `mod+shift+z`. `mod` is Ctrl or Cmd. */
export type Shortcuts = Record<string, (() => unknown) | undefined>;

const TAKES_TEXT = 'textarea, select, input:not([type="radio"], [type="checkbox"], [type="range"])';
const TAKES_ARROWS = 'input:not([type="checkbox"]), [role="tab"], [role="log"], pre';
const TAKES_PRESSES = 'button, a, input, summary';

// Someone who clicks "4×4" and then presses an arrow means the board, not the next size.
let clicked: EventTarget | null = null;
addEventListener('pointerdown', (event) => {
  clicked = event.target;
});
addEventListener('keydown', (event) => {
  if (event.key === 'Tab') clicked = null;
});

function belongsToControl(target: Element, key: string): boolean {
  if (key === 'escape') return false;
  if (target.matches(TAKES_TEXT)) return true;
  if (target === clicked && target.matches('[type="radio"]')) return false;
  if (/^(arrow|page|home|end)/.test(key)) return target.matches(TAKES_ARROWS);
  return (key === ' ' || key === 'enter') && target.matches(TAKES_PRESSES);
}

/** Keys that work anywhere on the page, except in a dialog or where the focused control has a use for them. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useLatest(shortcuts);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      // A browser's autofill sends this event without a key.
      if (!event.key || event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
      const key = event.key.toLowerCase();
      if (event.target instanceof Element && belongsToControl(event.target, key)) return;
      const modifiers = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? 'shift+' : ''}` : '';
      const run = latest.current[modifiers + key];
      if (!run) return;
      event.preventDefault();
      run();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
