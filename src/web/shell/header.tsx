import { Moon, Sun } from 'lucide';
import { useObservable } from '../common/use-observable.ts';
import { IconButton } from '../controls/button.tsx';
import { GAMES, type Game } from './games.ts';
import { Logo } from './logo.tsx';
import { switchTheme, theme } from './theme.ts';

export function Header({ current }: { current?: Game }) {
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
      <IconButton icon={isDark ? Sun : Moon} label={isDark ? 'Light theme' : 'Dark theme'} onClick={switchTheme} />
    </header>
  );
}
