import type { CommandGroup } from '../shared/command.ts';

export const commands: CommandGroup = {
  examples: [],
  commands: {},
};
