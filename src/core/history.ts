/** An undo history, as an immutable value. */
export interface History<T> {
  readonly entries: readonly T[];
  readonly index: number;
}

export const startHistory = <T>(first: T): History<T> => ({ entries: [first], index: 0 });
export const present = <T>({ entries, index }: History<T>): T => entries[index];
export const canUndo = ({ index }: History<unknown>): boolean => index > 0;
export const canRedo = ({ entries, index }: History<unknown>): boolean => index < entries.length - 1;

/** Adds an entry after the present one, dropping what was undone and the oldest beyond `limit`. */
export function record<T>({ entries, index }: History<T>, entry: T, limit = Infinity): History<T> {
  const kept = [...entries.slice(Math.max(0, index + 2 - limit), index + 1), entry];
  return { entries: kept, index: kept.length - 1 };
}

export const undo = <T>(history: History<T>): History<T> =>
  canUndo(history) ? { ...history, index: history.index - 1 } : history;

export const redo = <T>(history: History<T>): History<T> =>
  canRedo(history) ? { ...history, index: history.index + 1 } : history;
