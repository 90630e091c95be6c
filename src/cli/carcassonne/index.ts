import type { CommandGroup } from '../common/command.ts';

export const commands: CommandGroup = {
  examples: [
    'carcassonne play',
    'carcassonne play --players Ann,Bob,hard',
    'carcassonne check game.txt',
    'carcassonne solve game.txt --tile CRr --lines 3',
    'carcassonne draw game.txt -o table.png',
  ],
  readsText: true,
  commands: {
    play: { summary: 'Play the computer or other people', load: () => import('./play.ts') },
    check: { summary: 'Replay a game and score it, feature by feature', load: () => import('./check.ts') },
    moves: { summary: 'List the legal turns with the tile in hand', load: () => import('./moves.ts') },
    solve: { summary: 'Find the best turn with the tile in hand', load: () => import('./solve.ts') },
    annotate: { summary: 'Mark the turns that gave points away', load: () => import('./annotate.ts') },
    draw: { summary: 'Draw the table as text, SVG, PNG or GIF', load: () => import('./draw.ts') },
  },
};
