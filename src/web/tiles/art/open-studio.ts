import { connectWorker, type WorkerSolver } from '../../../browser/connect.ts';
import type { TileSet } from '../../../tiles/rules/tile-set.ts';
import type { Library } from './pictures.ts';
import type { Studio } from './studio.ts';

export type RemoteStudio = WorkerSolver<{
  [Name in keyof Studio]: (...args: Parameters<Studio[Name]>) => Promise<Awaited<ReturnType<Studio[Name]>>>;
}>;

/** A studio for one set, in a worker of its own. */
export function openStudio(set: TileSet, library: Library): RemoteStudio {
  const studio: RemoteStudio = connectWorker(
    () => new Worker(new URL('./studio-worker.ts', import.meta.url), { type: 'module' }),
  );
  // Whatever fails here fails the calls that follow too, and they report it.
  studio.open(set, library).catch(() => undefined);
  return studio;
}
