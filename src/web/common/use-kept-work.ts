import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import type { StoredFormat } from '../../core/stored.ts';
import { download } from './files.ts';
import { formatLink, formatSave, type LinkFields, parseLink, parseSave } from './formats.ts';
import { attempt, describeError, notify } from './notices.ts';
import { replaceRoute, route } from './route.ts';
import { savers } from './saving.ts';
import { readText, writeText } from './storage.ts';
import { useLatest } from './use-latest.ts';
import { useObservable } from './use-observable.ts';

interface SavedWork<Data> {
  /** The key in storage. A page's main save takes the page's name. */
  name: string;
  format: StoredFormat<Data>;
  /** Plain data. It is called shortly after any of `changes` has changed, and when the page closes. */
  save(): unknown;
  changes: unknown[];
  /** Takes the data up, or throws and changes nothing. Not called when nothing was saved. */
  restore(data: Data): unknown;
}

interface LinkReader<Fields> {
  format: StoredFormat<Fields>;
  /** Takes the fields up as a step that can be undone, or throws and changes nothing. */
  open(fields: Fields): unknown;
}

const MS_BEFORE_SAVING = 300;

let hasWarnedOfStorage = false;

async function load<Data>({ name, format, restore }: SavedWork<Data>): Promise<void> {
  const text = await readText(name);
  if (text === undefined) return;
  try {
    await restore(parseSave(text, format));
  } catch (error) {
    await writeText(`${name}-unreadable`, text);
    const reason = error instanceof InputError ? describeError(error) : 'It is damaged.';
    notify(`Your saved work could not be opened, so this page starts afresh. ${reason}`, {
      tone: 'error',
      action: { label: 'Keep a copy', run: () => download(`${name}-save.json`, text) },
    });
  }
}

async function store({ name, format, save }: SavedWork<unknown>): Promise<void> {
  if ((await writeText(name, formatSave(save(), format))) || hasWarnedOfStorage) return;
  hasWarnedOfStorage = true;
  notify('This browser is not letting Boardwright save. To keep your work, use Share before you leave.');
}

/** Makes work survive a reload. Returns whether the saved work, if any, has been taken up. */
export function useSavedWork<Data>(work: SavedWork<Data>): boolean {
  const [isReady, setReady] = useState(false);
  const latest = useLatest(work);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const hasBaseline = useRef(false);

  const writing = useRef(Promise.resolve());

  const flush = useRef(() => {
    if (timer.current !== undefined) {
      clearTimeout(timer.current);
      timer.current = undefined;
      writing.current = store(latest.current);
    }
    return writing.current;
  }).current;

  useLayoutEffect(() => {
    void load(latest.current).then(() => setReady(true));
    savers.add(flush);
    addEventListener('pagehide', flush);
    document.addEventListener('visibilitychange', flush);
    return () => {
      savers.delete(flush);
      removeEventListener('pagehide', flush);
      document.removeEventListener('visibilitychange', flush);
      void flush();
    };
  }, [flush]);

  // Merely looking writes nothing, so it can't overwrite another tab's work or a newer version's.
  useLayoutEffect(() => {
    if (hasBaseline.current) timer.current ??= setTimeout(flush, MS_BEFORE_SAVING);
    hasBaseline.current = isReady;
  }, [isReady, ...work.changes]);

  return isReady;
}

/** Opens the position in the address once `isReady`, then clears it, so that a reload keeps the work done since. */
export function useLink<Fields>(isReady: boolean, reader: LinkReader<Fields>): (fields: LinkFields) => string {
  const { page, query } = useObservable(route);
  const latest = useLatest(reader);
  const ownPage = useRef(page).current;

  useEffect(() => {
    if (!isReady || !query || page !== ownPage) return;
    replaceRoute(page);
    const { format, open } = latest.current;
    void attempt(() => open(parseLink(query, format)), 'This link could not be opened, so nothing has changed.');
  }, [isReady, page, query]);

  return (fields) => `${location.origin}${location.pathname}#/${ownPage}?${formatLink(fields, reader.format)}`;
}
