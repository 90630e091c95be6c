import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { environment, pngSize, root, scratch } from './run.ts';

const textOf = (page) => readFileSync(join(root, page), 'utf8');
const withoutCode = (text) => text.replace(/^```.*?^```/gms, '');

function typeIn(commandLine) {
  const fromHere = commandLine.replace('npm start', `npm --prefix "${root}" start`);
  return spawnSync(fromHere, { cwd: scratch(), shell: true, input: '', encoding: 'utf8', env: environment() });
}

test("the README's commands print what it shows", () => {
  const shown = [...textOf('README.md').matchAll(/^\$ (npm start .*)\n([^`]*)/gm)];
  expect(shown.length).toBeGreaterThan(1);
  for (const [, commandLine, output] of shown) expect(typeIn(commandLine).stdout).toBe(output);
});

test("the README's other commands work, and write where they are typed", () => {
  for (const commandLine of textOf('README.md').match(/^npm start[^#\n]*/gm)) {
    const { status, stderr } = typeIn(commandLine);
    expect(status, `${commandLine}\n${stderr}`).toBe(0);
  }
  expect(pngSize('out/carcassonne-7x7.png')).toEqual([840, 840]);
  expect(pngSize('board.png')).toEqual([840, 840]);
  expect(pngSize('bonus.png')).toEqual([1080, 960]);
});

const anchorsOf = (page) =>
  (withoutCode(textOf(page)).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere', () => {
  const manual = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const broken = ['README.md', ...manual.map((name) => `docs/${name}`)].flatMap((page) =>
    [...withoutCode(textOf(page)).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]*))?/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const leads = existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
        return leads ? [] : [`${page}: ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});
