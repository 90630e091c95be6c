import './shell.css';
import { useEffect, useRef } from 'preact/hooks';
import { quote } from '../../core/words.ts';
import { notify } from '../common/notices.ts';
import { replaceRoute, route } from '../common/route.ts';
import { useObservable } from '../common/use-observable.ts';
import { Messages } from '../controls/messages.tsx';
import { Home } from '../home/home.tsx';
import { GAMES } from './games.ts';
import { Header } from './header.tsx';
import { LazyPage } from './lazy-page.tsx';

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
      <Messages />
    </>
  );
}
