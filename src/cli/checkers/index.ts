import type { CommandGroup } from '../common/command.ts';

export const commands: CommandGroup = {
  examples: [
    'checkers draw "WHITE B2" "BLACK A3"',
    'checkers play --level easy',
    'checkers solve 11-15 23-19',
    'checkers check games.pdn',
    'checkers draw games.pdn --game 3 --ply 20 -o diagram.png',
  ],
  readsText: true,
  commands: {
    draw: { summary: 'Draw a position as text, SVG or PNG', load: () => import('./draw.ts') },
    play: { summary: 'Play the engine or a second person', load: () => import('./play.ts') },
    solve: { summary: 'Find the best move, or score every move', load: () => import('./solve.ts') },
    annotate: { summary: 'Mark the mistakes in a PDN file', load: () => import('./annotate.ts') },
    hub: { summary: 'Be an engine for a draughts program, in the Hub protocol', load: () => import('./hub.ts') },
    moves: { summary: 'List the legal moves', load: () => import('./moves.ts') },
    check: { summary: 'Replay every game of a PDN file', load: () => import('./check.ts') },
    find: { summary: 'Find games by tag or position, or drop duplicates', load: () => import('./find.ts') },
    convert: { summary: 'Convert between FEN, piece lists, PDN and JSON', load: () => import('./convert.ts') },
    perft: { summary: 'Count the lines of play to a depth', load: () => import('./perft.ts') },
  },
};
