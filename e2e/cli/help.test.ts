import { expect, test } from 'vitest';
import { refusal, run } from './run.ts';

/** The help of a command and of all those under it. */
function helpPages(words) {
  const help = run([...words, '--help']).stdout;
  const names =
    help
      .split('\nCommands:\n')[1]
      ?.split('\n\n')[0]
      .match(/(?<=^ {2})[a-z]+/gm) ?? [];
  return [{ words, help }, ...names.filter((name) => name !== 'help').flatMap((name) => helpPages([...words, name]))];
}

test("every command's help ends with examples of that command", () => {
  const pages = helpPages([]);
  expect(pages.map(({ words }) => words.join(' '))).toEqual(expect.arrayContaining(['demo', 'tiles solve']));
  for (const { words, help } of pages) {
    const examples = help.split('\nExamples:\n')[1]?.trimEnd().split('\n') ?? [];
    expect(examples.length, `boardwright ${words.join(' ')} --help`).toBeGreaterThan(0);
    expect(examples.filter((line) => !line.includes('boardwright '))).toEqual([]);
    expect(examples.join()).toContain(['boardwright', ...words].join(' '));
  }
});

test('a mistyped command or option is bad usage, with a suggestion', () => {
  expect(refusal(['tile'])).toMatch(/Did you mean tiles\?/);
  expect(refusal(['tiles', 'solve', '--sise', '3x3'])).toMatch(/--size/);
  expect(refusal([])).toMatch(/^Usage: boardwright/);
});
