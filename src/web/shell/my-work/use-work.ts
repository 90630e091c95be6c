// How a page keeps its things:
//
//   const { value: game, isReady, add } = useWork(PUZZLE);
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Commands } from '../../../core/commands.ts';
import { announce, notify } from '../../common/notices.ts';
import { closeSheet } from '../../common/phone.ts';
import { replaceRoute, route } from '../../common/route.ts';
import { savers } from '../../common/saving.ts';
import { useLatest } from '../../common/use-latest.ts';
import { useObservable } from '../../common/use-observable.ts';
import { type Entry, fingerprint } from './entries.ts';
import type { Kind, Live } from './kind.ts';
import { isListShown, openInTab, reportDamage, store, whenListed } from './my-work.ts';
import { type AddOptions, OpenWork } from './open-work.ts';
import { renewThumbnail } from './thumbnails.ts';

export interface Work<Value> {
  /** Whether the tab's thing has been read. Until then the value is a fresh one. */
  isReady: boolean;
  whenReady: Promise<void>;
  value: Value;
  /** Whether it is a fresh thing that nobody has edited, which the list does not have. */
  isFresh: boolean;
  /** Whether another tab made its last edit. */
  isFollowed: boolean;
  /** Adds a thing and opens it. Resolves once the page shows it. */
  add(value: Value, options?: AddOptions): Promise<void>;
  /** Opens the latest thing that has this text attached. False if there is none. */
  reopen(attachment: string): Promise<boolean>;
  putAway(): void;
  /** Runs a task whose one edit is the page's doing, and so adds nothing to the list. */
  setUp(task: () => Promise<unknown>): Promise<void>;
  /** Makes a console's `onCommand`, with which a typed `new` or `load` adds a thing and replaces none. */
  typing(
    commands: Pick<Commands<never>, 'startsAnother'>,
    enter: (line: string) => Promise<unknown>,
  ): (line: string) => void;
}

const MS_BETWEEN_LOOKS = 1000;
const MS_BEFORE_THUMBNAIL = 2500;

function createOpenWork<Value extends Live>(kind: Kind<Value>): OpenWork<Value> {
  return new OpenWork(kind, store, {
    remember: (id) => openInTab.set(kind, id),
    mayFollow: () => !document.hidden && (isListShown.value || !document.querySelector('dialog[open]')),
    onCopy: () => notify(`Another tab changed this ${kind.kind} too, so this tab holds a copy. Both are in My work.`),
    onDamage: reportDamage,
  });
}

const isOfKind = (entry: Entry, { game, kind }: Kind) => entry.game === game && entry.kind === kind;

/** What the address asks of a kind: `open=ID` or `new=KIND`. */
function readRequest(kind: Kind): { id?: string } | undefined {
  const fields = new URLSearchParams(route.value.page === kind.game ? route.value.query : '');
  const id = fields.get('open');
  const entry = store.find(id ?? undefined);
  if (id && (!entry || isOfKind(entry, kind))) return { id };
  return fields.get('new') === kind.kind ? {} : undefined;
}

/** The tab's own thing, and for a new tab the latest. */
function firstId(kind: Kind): string | undefined {
  const own = openInTab.get(kind);
  if (own === '' || store.find(own)) return own;
  return store.entries.value.find((entry) => isOfKind(entry, kind) && !entry.isDamaged)?.id;
}

/** `onChosen` is for a page with several kinds: its user has chosen a thing of this one in the list. */
export function useWork<Value extends Live>(kind: Kind<Value>, onChosen?: () => void): Work<Value> {
  const [work] = useState(() => createOpenWork(kind));
  const opening = useObservable(work.shown);
  const { query } = useObservable(route);
  const [isReady, setReady] = useState(false);
  const latestOnChosen = useLatest(onChosen);
  const waiting = useRef<(() => void)[]>([]);
  const nextDrawing = () => new Promise<void>((resolve) => waiting.current.push(resolve));

  async function obeyAddress(): Promise<boolean> {
    const request = readRequest(kind);
    if (!request) return false;
    replaceRoute(kind.game);
    if (request.id && !store.find(request.id)) {
      notify('That address is of something that this browser’s My work does not have. Share makes a link to pass on.');
      return false;
    }
    closeSheet();
    latestOnChosen.current?.();
    if (!request.id) work.add(kind.fresh());
    else if (request.id !== work.shown.value.id) await work.open(request.id);
    return true;
  }

  const [whenReady] = useState(async () => {
    await whenListed;
    const id = firstId(kind);
    if (!(await obeyAddress()) && id) await work.open(id);
    openInTab.set(kind, work.shown.value.id ?? '');
    setReady(true);
    await nextDrawing();
  });

  useEffect(() => void whenReady.then(obeyAddress), [query]);

  useLayoutEffect(() => {
    for (const resolve of waiting.current.splice(0)) resolve();
  }, [opening, isReady]);

  useLayoutEffect(() => {
    const flush = async () => void (await work.flush());
    let pause: ReturnType<typeof setTimeout>;
    function drawThumbnail(): void {
      const { id, value, count } = work.shown.value;
      const entry = store.find(id);
      if (entry && count > 0) renewThumbnail(entry, value);
    }
    const unsubscribe = store.entries.subscribe(() => {
      void work.follow();
      clearTimeout(pause);
      pause = setTimeout(drawThumbnail, MS_BEFORE_THUMBNAIL);
    });
    // A tab that had a dialog open catches up once that has closed.
    const looks = setInterval(() => work.follow(), MS_BETWEEN_LOOKS);
    savers.add(flush);
    return () => {
      savers.delete(flush);
      clearInterval(looks);
      clearTimeout(pause);
      unsubscribe();
      work.close();
    };
  }, [work]);

  return {
    isReady,
    whenReady,
    value: opening.value,
    isFresh: !opening.id,
    isFollowed: Boolean(opening.isFollowed),
    putAway: () => work.putAway(),
    setUp: (task) => work.setUp(task),
    typing: (commands, enter) => (line) =>
      commands.startsAnother(line) ? work.startAnother(() => enter(line)) : enter(line),
    async add(value, options) {
      await whenReady;
      const before = work.shown.value;
      work.add(value, options);
      if (before.id && before.id !== work.shown.value.id) announce(`The ${kind.kind} that was open is in My work.`);
      await nextDrawing();
    },
    async reopen(attachment) {
      await whenReady;
      const key = fingerprint(attachment);
      const known = store.entries.value.find((entry) => isOfKind(entry, kind) && entry.attached.includes(key));
      if (known && known.id !== work.shown.value.id) await work.open(known.id);
      return known !== undefined && known.id === work.shown.value.id;
    },
  };
}
