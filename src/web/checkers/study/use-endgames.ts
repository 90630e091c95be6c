import { useEffect, useState } from 'preact/hooks';
import { solver } from '../solver.ts';

/** Loads or builds the endgame tables while they are wanted. It runs apart from searches, so a step does not restart it. */
export function useEndgames(isWanted: boolean): { isReady: boolean; fraction?: number } {
  const [isReady, setReady] = useState(false);
  const [fraction, setFraction] = useState<number>();
  const isBuilding = isWanted && !isReady;

  useEffect(() => {
    if (!isBuilding) return undefined;
    const controller = new AbortController();
    solver.prepare({ signal: controller.signal, onProgress: (news) => setFraction(news.fraction) }).then(
      (isDone) => isDone && setReady(true),
      // The search that is running beside it fails too, and reports why.
      () => setFraction(undefined),
    );
    return () => controller.abort();
  }, [isBuilding]);

  return { isReady, fraction: isBuilding ? fraction : undefined };
}
