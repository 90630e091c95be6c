// Options that mean the same in every command.
import { extname } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { listed, withCommas } from '../../core/phrases.ts';

export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^[-+]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${withCommas(most)}`;
    throw new InvalidArgumentError(`Give a whole number from ${least} ${range}.`);
  };

/** One of some words, in either case. */
export const oneOf =
  <Choice extends string>(choices: readonly Choice[]) =>
  (text: string): Choice => {
    const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`Choose ${listed(choices, 'or')}.`);
  };

function seconds(text: string): number {
  const value = Number(text.trim().replace(/s$/i, ''));
  if (value > 0) return value;
  throw new InvalidArgumentError('Give a number of seconds above 0, such as 5 or 0.2.');
}

export const extensionOf = (file: string): string => extname(file).toLowerCase();

export const jsonOption = (): Option => new Option('--json', 'print one JSON object a line');

export const seedOption = (): Option =>
  new Option('--seed <n>', 'fix the random choices (default: a new seed, reported)').argParser(wholeNumber(0));

export const threadsOption = (description: string): Option =>
  new Option('--threads <n>', description).argParser(wholeNumber(1, 256));

export const timeOption = (description: string): Option =>
  new Option('--time <seconds>', description).argParser(seconds);

/** `-o`, which collects files into `output` and refuses an unknown format before any work is done. */
export function outputOption(extensions: readonly string[]): Option {
  const formats = listed(extensions, 'or');
  return new Option('-o, --output <file>', `write a ${formats} file; may be repeated`).argParser(
    (file: string, earlier: string[] = []) => {
      if (!extensions.includes(extensionOf(file))) throw new InvalidArgumentError(`End the name with ${formats}.`);
      return [...earlier, file];
    },
  );
}
