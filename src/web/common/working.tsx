import { useEffect } from 'preact/hooks';
import { Button } from '../controls/button.tsx';
import { announce } from './notices.ts';
import { useShortcuts } from './use-shortcuts.ts';

export interface Progress {
  label: string;
  /** From 0 to 1, when it is known. */
  fraction?: number | null;
}

/** Shows that a search is running, and stops it. */
export function Working({ progress: { label, fraction }, onStop }: { progress: Progress; onStop(): void }) {
  useShortcuts({ escape: onStop });
  useEffect(() => announce('Working. Press Escape to stop.'), []);
  const percent = typeof fraction === 'number' ? Math.round(fraction * 100) : undefined;
  return (
    <div class="working">
      <div
        class="working-ring"
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        style={{ '--done': `${percent ?? 28}%` }}
      />
      <span>{label}</span>
      <Button small onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}
