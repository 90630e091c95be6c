import { useRef } from 'preact/hooks';

/** Lets a long-lived listener or timer see the newest props without being set up again. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
