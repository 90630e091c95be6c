import type { Command } from 'commander';

/** A command's file exports `define`; a group's `index.ts` exports `commands`. */
export type CommandModule = { define(command: Command): void } | { commands: CommandGroup };

export interface CommandGroup {
  examples: string[];
  commands: Record<string, { summary: string; load(): Promise<CommandModule> }>;
}

/** Ends a command's help with examples, each given without the program's name. */
export function addExamples(command: Command, examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  boardwright ${line}`).join('\n')}`);
}
