import type { ComponentType } from 'preact';

export interface Game {
  /** Its place in an address: `#/sliding`. */
  name: string;
  title: string;
  /** For the header, where room is short. */
  shortTitle: string;
  summary: string;
  load(): Promise<{ Page: ComponentType }>;
}

export const GAMES: Game[] = [
  {
    name: 'sliding',
    title: 'Sliding puzzles',
    shortTitle: 'Sliding',
    summary: '9 Tiles, the 15-puzzle and any size beyond. Race the par, take a hint, or watch a shortest solution.',
    load: () => import('../sliding/page.tsx'),
  },
  {
    name: 'tiles',
    title: 'Tile maps',
    shortTitle: 'Tiles',
    summary: 'Lay roads and cities by hand and let the solver fill the rest, from Carcassonne or a set of your own.',
    load: () => import('../tiles/page.tsx'),
  },
  {
    name: 'checkers',
    title: 'Checkers',
    shortTitle: 'Checkers',
    summary: 'Take on the engine or a friend, set up a diagram, or study a file of games move by move.',
    load: () => import('../checkers/page.tsx'),
  },
];
