// The ways into the list. Its code is fetched when it is first wanted.
import './my-work.css';
import { Library } from 'lucide';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../../common/notices.ts';
import { useObservable } from '../../common/use-observable.ts';
import { Button } from '../../controls/button.tsx';
import type { ListProps } from './list.tsx';
import { isListShown, showList } from './my-work.ts';

export function MyWorkButton() {
  return (
    <span class="my-work-button">
      <Button kind="quiet" icon={Library} onClick={showList}>
        My work
      </Button>
    </span>
  );
}

export function MyWork(props: ListProps) {
  const isShown = useObservable(isListShown);
  const [loaded, setLoaded] = useState<{ List: ComponentType<ListProps> }>();
  useEffect(() => {
    if (isShown) void attempt(async () => setLoaded(await import('./list.tsx')), 'My work did not load.');
  }, [isShown]);
  return isShown && loaded ? <loaded.List {...props} /> : null;
}

/** Takes a file that "Download all" made, wherever it is opened. Returns false for any other. */
export async function openFileOfWork(file: File): Promise<boolean> {
  if (!/^\W*format\W+boardwright-work"/.test(await file.slice(0, 100).text())) return false;
  showList();
  await (await import('./list.tsx')).addFile(file);
  return true;
}
