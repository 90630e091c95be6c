// The endgame tables behind Study's analysis. A short build starts by itself, and a long one is offered.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Position, PrepareOptions } from '../../../checkers/index.ts';
import { isNearEndgame } from '../../../checkers/play/match.ts';
import { chooseSlices, keyOf, piecesOf, provenPieces, sliceHolding } from '../../../checkers/solver/endgame/slices.ts';
import { describeError, notify } from '../../common/notices.ts';
import { isShortBuild, sizeOfSlices, smallEndgames, solver } from '../solver.ts';

export interface Endgames {
  /** How many slices are known to be there. A search is worth repeating when it grows. */
  ready: number;
  /** Whether tables are on their way. A search must not wait for them. */
  isPending: boolean;
  /** While tables are being built. */
  fraction?: number;
  /** A long build that would prove the position, unless an earlier visit has made it. */
  offer?: { bytes: number; accept(): void };
  /** Stops a long build. Its finished slices are kept. */
  stop(): void;
}

function isProvable(position: Position): boolean {
  const slice = sliceHolding(position);
  return slice !== undefined && piecesOf(slice) <= provenPieces(position.variant);
}

/** Builds run apart from searches, so a step does not restart one. One that was asked for goes on until it is stopped. */
export function useEndgames(position: Position | undefined, mayBuild: boolean): Endgames {
  const [ready, setReady] = useState<ReadonlySet<string>>(new Set());
  const [accepted, setAccepted] = useState<PrepareOptions>();
  const [fraction, setFraction] = useState<number>();

  const { short, long } = useMemo(() => {
    if (!position || !isNearEndgame(position)) return {};
    const missing = (options: PrepareOptions) => chooseSlices(options).filter((slice) => !ready.has(keyOf(slice)));
    const proof = isProvable(position) ? missing({ position }) : undefined;
    const isLong = proof && !isShortBuild(proof);
    const options = proof && !isLong ? { position } : smallEndgames(position.variant);
    return { short: missing(options).length > 0 ? options : undefined, long: isLong ? proof : undefined };
  }, [position, ready]);

  const build = accepted ?? (mayBuild ? short : undefined);
  const keys = useMemo(() => (build ? chooseSlices(build).map(keyOf) : []), [build]);

  useEffect(() => {
    if (!build) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (news: { fraction: number }) => signal.aborted || setFraction(news.fraction);
    solver
      .prepare({ ...build, signal, onProgress })
      .then((isDone) => isDone && setReady((old) => new Set([...old, ...keys])))
      // When a short build fails, so does the search beside it, which reports why.
      .catch((error) => accepted && notify(describeError(error), { tone: 'error' }))
      .finally(() => {
        if (signal.aborted) return;
        setAccepted(undefined);
        setFraction(undefined);
      });
    return () => {
      controller.abort();
      setFraction(undefined);
    };
  }, [keys.join()]);

  return {
    ready: ready.size,
    isPending: build !== undefined,
    fraction: accepted ? (fraction ?? 0) : fraction,
    offer: long && !build ? { bytes: sizeOfSlices(long), accept: () => setAccepted({ position }) } : undefined,
    stop: () => setAccepted(undefined),
  };
}
