// One thing in the list, and what can be done with it.
import { Copy, Download, PencilLine, Trash2, Undo2 } from 'lucide';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../common/files.ts';
import { announce, attempt } from '../../common/notices.ts';
import { route } from '../../common/route.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { formatBackup } from './backup.ts';
import type { Entry } from './entries.ts';
import { unpack } from './kind.ts';
import { findKind, openInTab, store } from './my-work.ts';
import { addressOf, Details, Thumbnail } from './parts.tsx';

export interface Deletion {
  entry: Entry;
  undo(): Promise<void>;
}

interface RowProps {
  entry: Entry;
  takesFocus: boolean;
  onFocus(): void;
}

const LONGEST_NAME = 120;

/** `attempt`, with plain words for a full disk. */
export const act = (task: () => unknown): Promise<void> =>
  attempt(async () => {
    try {
      await task();
    } catch (error) {
      if ((error as Error | null)?.name !== 'QuotaExceededError') throw error;
      throw new Error('This browser’s storage is full, so nothing has changed. Delete something first.');
    }
  });

/** In its game's own format. What can't be read goes as it is stored, so that nothing of it is lost. */
async function downloadThing({ id }: Entry): Promise<void> {
  const thing = await store.read(id);
  if (!thing) return;
  let file: { extension: string; content: Blob | string } = { extension: '.json', content: thing.save };
  if (!thing.isDamaged) {
    const kind = await findKind(thing).catch(() => undefined);
    const value = kind && (await unpack(kind, thing).catch(() => undefined));
    file = kind && value ? kind.download(value) : { ...file, content: await formatBackup(store, [id]) };
  }
  download(thing.name + file.extension, file.content);
  announce(`Saved ${thing.name}${file.extension}.`);
}

function useFocus(takesFocus: boolean) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) row.current?.querySelector<HTMLElement>('a, button')?.focus();
  }, []);
  return row;
}

/** Enter or leaving the field keeps the name, and Esc drops it. */
function NameField({ name, onDone }: { name: string; onDone(name: string, isByKey: boolean): void }) {
  const field = useRef<HTMLInputElement>(null);
  const isDone = useRef(false);
  function end(typed = '', isByKey = false): void {
    if (!isDone.current) onDone(typed.trim() || name, isByKey);
    isDone.current = true;
  }
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    input.focus();
    input.select();
    return () => end(input.value);
  }, []);
  function obeyKey(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    end(event.key === 'Enter' ? field.current?.value : name, true);
  }
  return (
    <input
      ref={field}
      class="text-input"
      aria-label="Name"
      defaultValue={name}
      maxLength={LONGEST_NAME}
      enterKeyHint="done"
      onKeyDown={obeyKey}
      onBlur={() => end(field.current?.value)}
    />
  );
}

export function Row({ entry, takesFocus, onOpen, onDelete }: RowProps & { onOpen(): void; onDelete(): void }) {
  const { id, name, game, isDamaged, isUnsaved } = entry;
  const row = useFocus(takesFocus);
  const [isRenaming, setRenaming] = useState(false);
  const isOpen = route.value.page === game && openInTab.get(entry) === id;

  function rename(typed: string, isByKey: boolean): void {
    setRenaming(false);
    if (isByKey) row.current?.querySelector('button')?.focus();
    if (typed !== name) void act(() => store.rename(id, typed));
  }

  async function copy(): Promise<void> {
    await store.copy(id);
    announce(`Made a copy of ${name}, at the top of the list.`);
  }

  const title = isDamaged ? (
    name
  ) : (
    <a href={addressOf(entry)} onClick={(event) => event.ctrlKey || event.metaKey || onOpen()}>
      {name}
    </a>
  );
  return (
    <li ref={row} class={`thing ${isOpen ? 'thing-open' : ''}`} data-game={game}>
      <Thumbnail entry={entry} />
      <div class="thing-words">
        {isRenaming ? (
          <NameField name={name} onDone={rename} />
        ) : (
          <>
            <span class="thing-name">{title}</span>
            <Details entry={entry} />
          </>
        )}
      </div>
      {(isUnsaved || isOpen) && (
        <span class={`thing-badge ${isUnsaved ? 'thing-unsaved' : ''}`}>{isUnsaved ? 'Not saved' : 'Open'}</span>
      )}
      <fieldset class="thing-actions" aria-label={name}>
        <IconButton small icon={PencilLine} label="Rename" onClick={() => setRenaming(true)} />
        <IconButton small icon={Copy} label="Make a copy" onClick={() => act(copy)} />
        <IconButton small icon={Download} label="Download" onClick={() => act(() => downloadThing(entry))} />
        <IconButton small icon={Trash2} label="Delete" onClick={onDelete} />
      </fieldset>
    </li>
  );
}

/** Holds a deleted thing's place, so that nothing moves under the finger. */
export function DeletedRow({ entry, takesFocus, onFocus, undo }: RowProps & { undo(): unknown }) {
  const row = useFocus(takesFocus);
  function bringBack(): void {
    onFocus();
    void act(undo);
  }
  return (
    <li ref={row} class="thing thing-deleted">
      <p>
        Deleted <b>{entry.name}</b>
      </p>
      <Button small icon={Undo2} onClick={bringBack}>
        Undo
      </Button>
    </li>
  );
}
