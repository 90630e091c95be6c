// What the list and the first screen both show of a thing.
import './my-work.css';
import { FileWarning, Library } from 'lucide';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalised } from '../../../core/phrases.ts';
import { attempt } from '../../common/notices.ts';
import { useObservable } from '../../common/use-observable.ts';
import { Button } from '../../controls/button.tsx';
import { Icon } from '../../controls/icon.tsx';
import type { Entry } from './entries.ts';
import { isListShown, showList, store } from './my-work.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const addressOf = ({ game, id }: Entry): string => `#/${game}?open=${id}`;

function describeDate(date: Date): string {
  const minutes = Math.floor((Date.now() - Number(date)) / MINUTE);
  const days = Math.ceil((new Date().setHours(0, 0, 0, 0) - Number(date)) / DAY);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (days < 2) return `${days < 1 ? 'today' : 'yesterday'}, ${date.toLocaleTimeString([], { timeStyle: 'short' })}`;
  return date.toLocaleDateString([], { dateStyle: 'medium' });
}

/** `Map · 5 min ago` */
export function Details({ entry }: { entry: Entry }) {
  const date = new Date(entry.changed);
  return (
    <span class="thing-details">
      {entry.isDamaged ? `Damaged ${entry.kind}` : capitalised(entry.kind)} ·{' '}
      <time dateTime={date.toISOString()} title={date.toLocaleString()}>
        {describeDate(date)}
      </time>
    </span>
  );
}

export function Thumbnail({ entry }: { entry: Entry }) {
  const { thumbnail, pictured, revision, isDamaged } = entry;
  useEffect(() => {
    if (pictured === revision) return;
    import('./thumbnails.ts').then(
      ({ renewThumbnail }) => renewThumbnail(entry),
      () => undefined,
    );
  }, [pictured, revision]);
  return (
    <span class="thing-picture">
      {thumbnail && <img src={thumbnail} alt="" />}
      {isDamaged && <Icon icon={FileWarning} />}
    </span>
  );
}

/** The first screen's way back to the latest thing. */
export function Latest() {
  const entry = useObservable(store.entries).find(({ isDamaged }) => !isDamaged);
  if (!entry) return null;
  return (
    <a class="thing thing-latest" data-game={entry.game} href={addressOf(entry)}>
      <Thumbnail entry={entry} />
      <span class="thing-words">
        <span class="thing-lead">Go on with</span> <span class="thing-name">{entry.name}</span>{' '}
        <Details entry={entry} />
      </span>
    </a>
  );
}

export function MyWorkButton() {
  return (
    <span class="my-work-button">
      <Button kind="quiet" icon={Library} onClick={showList}>
        My work
      </Button>
    </span>
  );
}

export interface ListProps {
  games: { name: string; shortTitle: string }[];
  /** The game whose page is open. */
  current?: string;
}

/** The list, whose code is fetched when it is first wanted. */
export function MyWork(props: ListProps) {
  const isShown = useObservable(isListShown);
  const [loaded, setLoaded] = useState<{ List: ComponentType<ListProps> }>();
  useEffect(() => {
    if (isShown) void attempt(async () => setLoaded(await import('./list.tsx')), 'My work did not load.');
  }, [isShown]);
  return isShown && loaded ? <loaded.List {...props} /> : null;
}
