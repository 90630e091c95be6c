import type { ComponentType } from 'preact';
import type { Kind } from './my-work/kind.ts';

export interface Game {
  /** Its place in an address: `#/sliding`. */
  name: string;
  title: string;
  /** For the header, where room is short. */
  shortTitle: string;
  summary: string;
  /** For the first screen. It is drawn when the app is built. */
  picture: string;
  /** What shows through the picture. */
  backdrop?: string;
  load(): Promise<{ Page: ComponentType; KINDS: Kind[] }>;
}

export const GAMES: Game[] = [
  {
    name: 'carcassonne',
    title: 'Carcassonne',
    shortTitle: 'Carcassonne',
    summary: 'Lay tiles and claim them with meeples, against friends or the computer, with a coach.',
    picture: './art/carcassonne.svg',
    backdrop: './art/tiles.webp',
    load: () => import('../carcassonne/page.tsx'),
  },
  {
    name: 'sliding',
    title: 'Sliding puzzles',
    shortTitle: 'Sliding',
    summary: '9 Tiles, the 15-puzzle and any size beyond. Race the par, take a hint, or watch it solved.',
    picture: './art/sliding.svg',
    load: () => import('../sliding/page.tsx'),
  },
  {
    name: 'tiles',
    title: 'Tile maps',
    shortTitle: 'Tiles',
    summary: 'Lay roads and cities, and let the solver fill the rest, with Carcassonne or your own tiles.',
    picture: './art/tiles.webp',
    load: () => import('../tiles/page.tsx'),
  },
  {
    name: 'checkers',
    title: 'Checkers',
    shortTitle: 'Checkers',
    summary: 'Take on the engine or a friend, set up a diagram, or study a file of games.',
    picture: './art/checkers.svg',
    load: () => import('../checkers/page.tsx'),
  },
];

export const kindsOf = async (name: string): Promise<Kind[]> =>
  (await GAMES.find((game) => game.name === name)?.load())?.KINDS ?? [];
