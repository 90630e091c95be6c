import type { CommandGroup } from '../common/command.ts';

export const commands: CommandGroup = {
  examples: [
    'tiles solve -o board.png',
    'tiles solve --size 12x12 --copies 2 --border F -o map.png -o map.json',
    'tiles solve --set desert.tsx --size 40x30 -o level.tmj',
    'tiles solve --sample cave.png --size 64x48 -o more.png',
    'tiles check map.json',
    'tiles list -o tiles.png',
  ],
  readsText: true,
  commands: {
    solve: { summary: 'Lay a board of tiles, or fill the rest of one', load: () => import('./solve.ts') },
    check: { summary: "List a layout's faults, cities and roads", load: () => import('./check.ts') },
    draw: { summary: 'Draw a layout, or save it in another format', load: () => import('./draw.ts') },
    list: { summary: "Show a set's tiles", load: () => import('./list.ts') },
    play: { summary: 'Lay tiles by hand and let the solver finish', load: () => import('./play.ts') },
  },
};
