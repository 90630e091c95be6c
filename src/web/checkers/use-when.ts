import { useEffect, useRef, useState } from 'preact/hooks';

/** A promise that is kept once a condition has held. */
export function useWhen(isMet: boolean): Promise<void> {
  const keep = useRef<() => void>(undefined);
  const [promise] = useState(
    () =>
      new Promise<void>((resolve) => {
        keep.current = resolve;
      }),
  );
  useEffect(() => {
    if (isMet) keep.current?.();
  }, [isMet]);
  return promise;
}
