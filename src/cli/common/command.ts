import type { Command } from 'commander';

/** A command's file exports `define`; a group's `index.ts` exports `commands`. */
export type CommandModule = { define(command: Command): void } | { commands: CommandGroup };

export interface CommandGroup {
  examples: string[];
  /** Whether its commands read text, and so take `--encoding`. */
  readsText?: boolean;
  commands: Record<string, { summary: string; load(): Promise<CommandModule> }>;
}

/** What holds for the whole run, whichever command it is. It is set before the command's action. */
export const settings: {
  /** `--encoding`. */
  encoding?: string;
  /** `--force`: an input may be replaced by a file that holds less. */
  force?: boolean;
  /** Whether the command may write files, so that its work matters even when nobody reads what it prints. */
  writesFiles?: boolean;
} = {};

/** Ends a command's help with examples, each given without the program's name. */
export function addExamples(command: Command, examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  boardwright ${line}`).join('\n')}`);
}
