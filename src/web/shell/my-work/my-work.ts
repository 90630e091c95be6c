// My work in this tab: its store, joined to the browser's storage and to the other tabs.
import { InputError } from '../../../core/errors.ts';
import { Observable } from '../../../core/observable.ts';
import { describeError, dismiss, notices, notify } from '../../common/notices.ts';
import { savers } from '../../common/saving.ts';
import { readOldSaves, readSetting, removeOldSave, settingKeys, writeSetting } from '../../common/storage.ts';
import { openDatabase } from './database.ts';
import type { Label, Thing } from './entries.ts';
import type { Kind } from './kind.ts';
import { WorkStore } from './store.ts';

const NAME = 'boardwright-my-work';
const JOURNAL = 'unwritten-1:';

export const TROUBLES = {
  full: 'This browser’s storage is full, so your latest work is not saved. Download it, or delete something.',
  blocked: 'This browser is not letting Boardwright save. To keep your work, download it before you leave.',
};

const otherTabs = new BroadcastChannel(NAME);

export const store = new WorkStore({
  database: openDatabase(NAME),
  journal: {
    read: () => settingKeys().flatMap((key) => (key.startsWith(JOURNAL) && readSetting(key)) || []),
    write: (writer, text) => writeSetting(JOURNAL + writer, text),
  },
  onChange: (ids) => otherTabs.postMessage(ids),
});

export const isListShown = new Observable(false);

function dismissTrouble(): void {
  for (const { id, text } of notices.value) if (Object.values(TROUBLES).includes(text)) dismiss(id);
}

export function showList(): void {
  // The list says it too.
  dismissTrouble();
  for (const save of savers) void save();
  isListShown.value = true;
}

/** The id of the thing of a kind that this tab has open: `''` for a fresh one, and nothing before it has had any. */
export const openInTab = {
  get: ({ game, kind }: Pick<Label, 'game' | 'kind'>) => readSetting(`open:${game}-${kind}`, 'tab'),
  set: ({ game, kind }: Pick<Label, 'game' | 'kind'>, id: string) => writeSetting(`open:${game}-${kind}`, id, 'tab'),
};

type LoadKinds = (game: string) => Promise<Kind[]>;

/** Fetches a game's code. */
export let loadKinds: LoadKinds;

export async function findKind({ game, kind }: Label): Promise<Kind> {
  const found = (await loadKinds(game)).find((known) => known.kind === kind);
  if (!found) throw new InputError('It was made by a newer version of Boardwright.');
  return found;
}

export function reportDamage({ name, save }: Thing, error: unknown): void {
  const reason = error instanceof InputError ? describeError(error) : 'It is damaged.';
  const run = async () => (await import('../../common/files.ts')).download(`${name}.json`, save);
  notify(`Your saved work could not be opened: ${name}. ${reason} It stays in My work.`, {
    tone: 'error',
    action: { label: 'Keep a copy', run },
  });
}

async function takeOverRelease1(): Promise<void> {
  const texts = await readOldSaves();
  if (texts.size === 0) return;
  const games = new Set([...texts.keys()].map((key) => key.split('-')[0]));
  const [{ migrate }, ...kinds] = await Promise.all([import('./release-1.ts'), ...[...games].map(loadKinds)]);
  for (const { id, thing, error } of await migrate(store, kinds.flat(), { texts, remove: removeOldSave })) {
    if (error) reportDamage(thing, error);
    if (!thing.isDamaged) openInTab.set(thing, id);
  }
}

/** Asks the browser not to clear the work when its disk runs short. Some ask their user, so it waits for an edit. */
function askToPersist(): void {
  const since = Date.now();
  const stop = store.entries.subscribe(([latest]) => {
    if (!latest || latest.changed < since) return;
    stop();
    navigator.storage?.persist?.().catch(() => undefined);
  });
}

/** Kept once the list has been read. */
export let whenListed: Promise<void>;

export function startMyWork(load: LoadKinds): void {
  loadKinds = load;
  const quietly = (task: Promise<void>) => task.catch(() => undefined);
  store.trouble.subscribe((trouble) => {
    dismissTrouble();
    if (!trouble || isListShown.value) return;
    notify(TROUBLES[trouble], { tone: 'error', action: { label: 'Open My work', run: showList } });
  });
  askToPersist();
  whenListed = quietly(store.refresh().then(() => store.recover()))
    .then(takeOverRelease1)
    .catch((error) => {
      const reason = error?.name === 'QuotaExceededError' ? 'This browser’s storage is full.' : describeError(error);
      notify(`Your earlier work is safe, but is not in My work yet. ${reason} Reload to try again.`, { tone: 'error' });
    });

  function beforeLeaving(): void {
    for (const save of savers) void save();
    store.journalPending();
  }
  const catchUp = () => quietly(store.refresh());
  otherTabs.onmessage = ({ data }) => quietly(store.refresh(data));
  addEventListener('beforeunload', (event) => {
    if (store.entries.value.some(({ isUnsaved }) => isUnsaved)) event.preventDefault();
  });
  addEventListener('pagehide', beforeLeaving);
  document.addEventListener('visibilitychange', () => (document.hidden ? beforeLeaving() : catchUp()));
  addEventListener('storage', ({ key, newValue }) => newValue && key?.includes(JOURNAL) && quietly(store.recover()));
}
