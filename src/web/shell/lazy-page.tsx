import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { describeError } from '../common/notices.ts';
import { removeSavesOf } from '../common/storage.ts';
import { Button } from '../controls/button.tsx';
import type { Game } from './games.ts';

function Trouble({ title, detail, startAfresh }: { title: string; detail: string; startAfresh?(): void }) {
  return (
    <div class="trouble" role="alert">
      <h1>{title}</h1>
      <p>{detail}</p>
      <div class="row">
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        {startAfresh && <Button onClick={startAfresh}>Discard this game’s saved work</Button>}
      </div>
    </div>
  );
}

/** Fetches a game's code when it is first wanted, and keeps a failure of its page from taking the app down. */
export function LazyPage({ game }: { game: Game }) {
  const [loaded, setLoaded] = useState<{ Page: ComponentType } | 'failed'>();
  const [crash] = useErrorBoundary();
  useEffect(() => {
    game.load().then(setLoaded, () => setLoaded('failed'));
  }, [game]);

  if (crash) {
    const startAfresh = () => removeSavesOf(game.name).then(() => location.reload());
    return <Trouble title="This page ran into a fault" detail={describeError(crash)} startAfresh={startAfresh} />;
  }
  if (loaded === 'failed') {
    return <Trouble title={`${game.title} did not load`} detail="Check your connection. Your saved work is safe." />;
  }
  return loaded ? <loaded.Page /> : <p class="loading">Setting out the pieces…</p>;
}
