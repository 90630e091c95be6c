// The dialog of My work: every thing, and all of them as one file.
import './list.css';
import { Download, FolderInput, Plus } from 'lucide';
import { useEffect, useRef, useState } from 'preact/hooks';
import { locate } from '../../../core/errors.ts';
import { counted } from '../../../core/phrases.ts';
import { download } from '../../common/files.ts';
import { announce, notify } from '../../common/notices.ts';
import { goTo } from '../../common/route.ts';
import { useObservable } from '../../common/use-observable.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Note } from '../../controls/layout.tsx';
import { addBackup, formatBackup, parseBackup } from './backup.ts';
import type { Entry } from './entries.ts';
import type { Kind } from './kind.ts';
import { isListShown, loadKinds, store, TROUBLES } from './my-work.ts';
import { act, DeletedRow, type Deletion, Row } from './row.tsx';

const ALL = '';

/** They outlast the dialog, so a deletion can be undone for as long as the tab is open. */
const deletions = new Map<string, Deletion>();

function close(): void {
  isListShown.value = false;
}

async function downloadAll(): Promise<void> {
  const name = `boardwright-work-${new Date().toLocaleDateString('sv')}.json`;
  download(name, await formatBackup(store));
  announce(`Saved ${name}.`);
}

export async function addFile(file: File): Promise<void> {
  try {
    const things = parseBackup(await file.text());
    const added = await addBackup(store, things);
    const known = things.length - added;
    notify(
      `Added ${counted(added, 'thing')}.${known > 0 ? ` You had ${added > 0 ? `the other ${known}` : 'them all'} already.` : ''}`,
    );
  } catch (error) {
    throw locate(error, { file: file.name });
  }
}

function AddFileButton({ onAdded }: { onAdded(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    if (file) void act(() => addFile(file).then(onAdded));
    input.value = '';
  }
  return (
    <>
      <Button icon={FolderInput} onClick={() => picker.current?.click()}>
        Add a file
      </Button>
      <input ref={picker} type="file" accept=".json" hidden onChange={take} />
    </>
  );
}

function NewButtons({ game }: { game: string }) {
  const [kinds, setKinds] = useState<Kind[]>([]);
  useEffect(() => void loadKinds(game).then(setKinds, () => undefined), [game]);
  function start({ kind }: Kind): void {
    close();
    goTo(`${game}?new=${kind}`);
  }
  return (
    <div class="row my-work-new">
      {kinds.map((kind) => (
        <Button key={kind.kind} small icon={Plus} onClick={() => start(kind)}>
          New {kind.kind}
        </Button>
      ))}
    </div>
  );
}

function Keeping() {
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersistent, () => undefined), []);
  return (
    <p class="faint">
      Your work is kept in this browser only{isPersistent ? '' : ', which may clear it when its disk runs short'}.
      “Download all” makes one file of it, which “Add a file” opens in any browser.
    </p>
  );
}

export interface ListProps {
  games: { name: string; shortTitle: string }[];
  /** The game whose page is open. */
  current?: string;
}

export function List({ games, current = ALL }: ListProps) {
  const entries = useObservable(store.entries);
  const trouble = useObservable(store.trouble);
  const [game, setGame] = useState(current);
  // The row that takes the keyboard's focus, after the one that had it has gone.
  const [focused, setFocused] = useState<string>();

  const ids = new Set(entries.map(({ id }) => id));
  const gone = [...deletions.values()].map(({ entry }) => entry).filter(({ id }) => !ids.has(id));
  const shown = [...entries, ...gone]
    .filter((entry) => game === ALL || entry.game === game)
    .sort((one, other) => other.changed - one.changed || one.id.localeCompare(other.id));

  async function remove(entry: Entry): Promise<void> {
    const removal = store.remove(entry.id);
    async function undo(): Promise<void> {
      await (await removal)();
      deletions.delete(entry.id);
      announce(`${entry.name} is back.`);
    }
    deletions.set(entry.id, { entry, undo });
    setFocused(entry.id);
    await removal;
    announce(`Deleted ${entry.name}.`);
  }

  const options = [
    { value: ALL, label: 'All' },
    ...games.map(({ name, shortTitle }) => ({ value: name, label: shortTitle })),
  ];
  const actions = (
    <>
      <AddFileButton onAdded={() => setGame(ALL)} />
      <Button icon={Download} disabled={entries.length === 0} onClick={() => act(downloadAll)}>
        Download all
      </Button>
    </>
  );
  return (
    <Dialog title="My work" wide actions={actions} onClose={close}>
      <div class="my-work">
        <div class="my-work-top">
          <Segmented label="Game" hideLabel options={options} value={game} onChange={setGame} />
          {game !== ALL && <NewButtons key={game} game={game} />}
        </div>
        {trouble && <Note tone="error">{TROUBLES[trouble]}</Note>}
        {shown.length === 0 ? (
          <p class="my-work-empty">
            <b>Nothing here yet.</b> Whatever you play, make or open is kept here as you go.
          </p>
        ) : (
          <ul class="things">
            {shown.map((entry) => {
              const common = { entry, takesFocus: focused === entry.id, onFocus: () => setFocused(entry.id) };
              return ids.has(entry.id) ? (
                <Row key={entry.id} {...common} onOpen={close} onDelete={() => act(() => remove(entry))} />
              ) : (
                <DeletedRow key={`${entry.id} deleted`} {...common} undo={() => deletions.get(entry.id)?.undo()} />
              );
            })}
          </ul>
        )}
        <Keeping />
      </div>
    </Dialog>
  );
}
