import type { CommandGroup } from './common/command.ts';

export const commands: CommandGroup = {
  examples: [
    'demo',
    'carcassonne play',
    'checkers draw "WHITE B2" "BLACK A3"',
    'tiles solve --size 9x8 -o map.png',
    'sliding solve "8 6 7/2 5 4/3 0 1"',
  ],
  commands: {
    demo: {
      summary: 'Draw a checkers board, solve two Carcassonne challenges and play 9 Tiles',
      load: () => import('./demo.ts'),
    },

    carcassonne: {
      summary: 'Carcassonne, the game with meeples: play, scoring and a coach',
      load: () => import('./carcassonne/index.ts'),
    },

    checkers: {
      summary: 'Checkers: diagrams, rules, game files and an engine',
      load: () => import('./checkers/index.ts'),
    },

    tiles: {
      summary: 'Tile layouts: Carcassonne and other edge-matching sets',
      load: () => import('./tiles/index.ts'),
    },

    sliding: {
      summary: 'Sliding puzzles: 9 Tiles, the 15-puzzle and larger',
      load: () => import('./sliding/index.ts'),
    },

    tables: { summary: "Manage the solvers' cached tables", load: () => import('./tables/index.ts') },

    web: { summary: 'Open the web app, served from this machine', load: () => import('./web.ts') },
  },
};
