import type { CommandGroup } from '../common/command.ts';

export const commands: CommandGroup = {
  examples: [
    'sliding play',
    'sliding solve "8 6 7/2 5 4/3 0 1"',
    'sliding check "4 1 3/7 2 5/0 8 6" D2LULU',
    'sliding shuffle --size 4x4 --distance 30',
    'sliding draw "4 1 3/7 2 5/0 8 6" -o board.png',
  ],
  readsText: true,
  commands: {
    play: { summary: 'Play 9 Tiles, or a puzzle of another size', load: () => import('./play.ts') },

    solve: { summary: 'Find the shortest solution, or a good one for a large board', load: () => import('./solve.ts') },

    check: {
      summary: 'Tell whether a board can be solved, or whether moves solve it',
      load: () => import('./check.ts'),
    },

    shuffle: { summary: 'Make boards that can be solved', load: () => import('./shuffle.ts') },

    draw: { summary: 'Draw a board as text or a picture', load: () => import('./draw.ts') },

    read: { summary: 'Read the board from a screenshot of a picture puzzle', load: () => import('./read.ts') },
  },
};
