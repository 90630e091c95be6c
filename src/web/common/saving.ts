/** Each writes its page's latest work now, and resolves once it is kept. */
export const savers = new Set<() => Promise<void>>();

/** A closing page can't wait for a long save, so the app waits here before it reloads itself. */
export const saveEverything = (): Promise<unknown> => Promise.allSettled([...savers].map((save) => save()));
