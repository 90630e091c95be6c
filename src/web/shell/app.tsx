import './shell.css';
import { Moon, Sun } from 'lucide';
import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { quote } from '../../core/phrases.ts';
import { drawMark } from '../../drawing/mark.ts';
import { describeError, dismissErrors, notify } from '../common/notices.ts';
import { replaceRoute, route } from '../common/route.ts';
import { useObservable } from '../common/use-observable.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { Drawing } from '../controls/drawing.tsx';
import { Messages } from '../controls/messages.tsx';
import { Home } from '../home/home.tsx';
import { GAMES, type Game, kindsOf } from './games.ts';
import { MyWork, MyWorkButton } from './my-work/launcher.tsx';
import { openInTab } from './my-work/my-work.ts';
import { switchTheme, theme } from './theme.ts';

// An error belongs to the page on which it arose.
addEventListener('hashchange', () => dismissErrors());

export function App() {
  const { page } = useObservable(route);
  const game = GAMES.find(({ name }) => name === page);
  const main = useRef<HTMLElement>(null);
  const shownPage = useRef(page);

  useEffect(() => {
    document.title = game ? `${game.title} · Boardwright` : 'Boardwright';
    document.documentElement.dataset.game = game?.name ?? '';
    if (page && !game) {
      notify(`This link is damaged: there is no page called ${quote(page)}. Pick a game instead.`, { tone: 'error' });
      replaceRoute('');
    }
    // A new page starts from its top for the keyboard and a screen reader too, as after a real navigation.
    if (shownPage.current !== page) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shownPage.current = page;
  }, [page, game]);

  return (
    <>
      <Header current={game} />
      <main ref={main} tabIndex={-1} aria-label={game?.title ?? 'All games'}>
        {game ? <LazyPage key={game.name} game={game} /> : <Home />}
      </main>
      <MyWork games={GAMES} current={game?.name} />
      <Messages />
    </>
  );
}

function Header({ current }: { current?: Game }) {
  const isDark = useObservable(theme) === 'dark';
  return (
    <header class="app-header">
      <Logo />
      {current && (
        <nav aria-label="Games">
          {GAMES.map((game) => (
            <a key={game.name} href={`#/${game.name}`} aria-current={game === current ? 'page' : undefined}>
              {game.shortTitle}
            </a>
          ))}
        </nav>
      )}
      {!current && <MyWorkButton />}
      <IconButton icon={isDark ? Sun : Moon} label={isDark ? 'Light theme' : 'Dark theme'} onClick={switchTheme} />
    </header>
  );
}

function Logo() {
  return (
    <a class="logo" href="#/" aria-label="Boardwright, all games">
      <Drawing svg={drawMark(28)} decorative />
      <span>Boardwright</span>
    </a>
  );
}

function Trouble({ title, detail, startAfresh }: { title: string; detail: string; startAfresh?(): void }) {
  return (
    <div class="trouble" role="alert">
      <h1>{title}</h1>
      <p>{detail}</p>
      <div class="row">
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        {startAfresh && <Button onClick={startAfresh}>Start afresh</Button>}
        <MyWorkButton />
      </div>
    </div>
  );
}

/** Fetches a game's code when it is first wanted, and keeps a failure of its page from taking the app down. */
function LazyPage({ game }: { game: Game }) {
  const [loaded, setLoaded] = useState<{ Page: ComponentType } | 'failed'>();
  const [crash] = useErrorBoundary();
  useEffect(() => {
    game.load().then(setLoaded, () => setLoaded('failed'));
  }, [game]);

  if (crash) {
    // The thing that broke the page stays in My work.
    const startAfresh = async () => {
      for (const kind of await kindsOf(game.name)) openInTab.set(kind, '');
      location.reload();
    };
    return <Trouble title="This page ran into a fault" detail={describeError(crash)} startAfresh={startAfresh} />;
  }
  if (loaded === 'failed') {
    return <Trouble title={`${game.title} did not load`} detail="Check your connection. Your saved work is safe." />;
  }
  return loaded ? <loaded.Page /> : <p class="loading">Setting out the pieces…</p>;
}
