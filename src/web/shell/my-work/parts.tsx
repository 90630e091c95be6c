// What the list and the first screen both show of a thing.
import './my-work.css';
import { FileWarning } from 'lucide';
import { useEffect } from 'preact/hooks';
import { capitalised } from '../../../core/phrases.ts';
import { useObservable } from '../../common/use-observable.ts';
import { Icon } from '../../controls/icon.tsx';
import type { Entry } from './entries.ts';
import { store } from './my-work.ts';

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
