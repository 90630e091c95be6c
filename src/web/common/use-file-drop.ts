import { useEffect, useState } from 'preact/hooks';
import { useLatest } from './use-latest.ts';

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes files dropped anywhere in the window. Returns whether some are being dragged over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  const latest = useLatest(onFiles);
  useEffect(() => {
    const listeners = new AbortController();
    const on = (type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle?: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!holdsFiles(event)) return;
        event.preventDefault();
        handle?.(event);
      };
      addEventListener(type, listener, { signal: listeners.signal });
    };
    // Entering a child comes before leaving its parent, so only a count tells when the drag has left the window.
    on('dragenter', () => setDepth((count) => count + 1));
    on('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    on('dragover');
    on('drop', (event) => {
      setDepth(0);
      latest.current([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listeners.abort();
  }, []);
  return depth > 0;
}
