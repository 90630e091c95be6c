import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Observable } from '../../core/observable.ts';

/** Draws the component again whenever the source tells its listeners of a change. */
export function useSubscription(source: { subscribe(listener: () => void): () => void }): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => redraw()), [source]);
}

export function useObservable<T>(observable: Observable<T>): T {
  useSubscription(observable);
  return observable.value;
}
