import type { CommandGroup } from '../common/command.ts';

export const commands: CommandGroup = {
  examples: ['tables list', 'tables build', 'tables build 4x4 --tables large', 'tables clear'],
  commands: {
    list: { summary: 'Show the tables in the cache', load: () => import('./list.ts') },

    build: { summary: 'Build tables now, so that no search waits for them', load: () => import('./build.ts') },

    clear: { summary: 'Remove every table from the cache', load: () => import('./clear.ts') },
  },
};
