import './home.css';
import { ArrowRight } from 'lucide';
import { Icon } from '../controls/icon.tsx';
import { GAMES, type Game } from '../shell/games.ts';
import { Latest } from '../shell/my-work/parts.tsx';

function Card({ game }: { game: Game }) {
  return (
    <li class="card" data-game={game.name}>
      <div class="card-art">
        <img src={game.picture} alt="" style={game.backdrop && { background: `url(${game.backdrop}) 100% 0 / 150%` }} />
      </div>
      <h2>
        <a href={`#/${game.name}`}>{game.title}</a>
        <Icon icon={ArrowRight} />
      </h2>
      <p>{game.summary}</p>
    </li>
  );
}

export function Home() {
  return (
    <div class="home">
      <div class="hero">
        <h1>
          Four games on a grid, <em>played, drawn and solved.</em>
        </h1>
        <Latest />
        <p>It all runs on your own device, with no account, and keeps working offline after this visit.</p>
      </div>
      <ul class="cards">
        {GAMES.map((game) => (
          <Card key={game.name} game={game} />
        ))}
      </ul>
      <p class="colophon">
        Boardwright is also a command line and a TypeScript library. <a href="./licenses.txt">Licences</a>
      </p>
    </div>
  );
}
