import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { pack, projectWith, root, shell } from './pack.ts';

const TEXT_BOARD = `
import { checkers, InputError, sliding, TextBoard, tiles } from 'boardwright';
const rows: string[] = new TextBoard().draw(['WHITE B2', 'BLACK A3']);
console.log(rows.join('/'), [checkers, tiles, sliding].every((game) => game.InputError === InputError));
// @ts-expect-error The types are real: a piece is a string.
export const wrong = () => new TextBoard().draw([1]);
`;

let project = '';

/** The manual's programs, which must stand alone. */
const documented = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => [...readFileSync(join(root, 'docs', page), 'utf8').matchAll(/^```ts\n(.*?)^```/gms)]);

beforeAll(() => {
  project = projectWith('from-tarball', pack());
  for (const game of ['carcassonne', 'checkers', 'tiles', 'sliding'])
    cpSync(join(root, `examples/${game}.ts`), join(project, `${game}.ts`));
  writeFileSync(join(project, 'text-board.ts'), TEXT_BOARD);
  for (const [index, [, code]] of documented.entries()) writeFileSync(join(project, `manual-${index}.ts`), code);
  const compilerOptions = {
    module: 'nodenext',
    strict: true,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  shell(`node "${join(root, 'node_modules/typescript/bin/tsc')}"`, project);
});

test('the command is installed, and its demo runs', () => {
  expect(shell('npx --no-install boardwright demo', project)).toContain('Solved in 6 moves.');
  expect(readdirSync(join(project, 'out'))).toEqual(['carcassonne-7x7.png', 'carcassonne-9x8.png']);
});

test('the package holds the app, and no tests', () => {
  const files = readdirSync(join(project, 'node_modules/boardwright'), { recursive: true });
  expect(files).toContain(join('dist', 'app', 'index.html'));
  expect(files.filter((file) => /\.(test|fixture)\.|tsbuildinfo/.test(file))).toEqual([]);
});

test('the package has every page and picture that its README links to', () => {
  const installed = join(project, 'node_modules/boardwright');
  const links = [...readFileSync(join(installed, 'README.md'), 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)];
  expect(links.length).toBeGreaterThan(10);
  expect(links.map(([, path]) => path).filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test('the root entry point has TextBoard and the games', () => {
  expect(shell('node text-board.js', project)).toMatch(/^#\.#\.#\.#\.\/\.W\.#\.#\.#\/B\.#\.#\.#\.\/.* true$/m);
});

test('the carcassonne example', () => {
  expect(shell('node carcassonne.js', project)).toContain('Player 2 scored 4 for a complete city');
});

test('the checkers example', () => {
  const output = shell('node checkers.js', project);
  expect(output).toContain('B:W17,19,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15');
  expect(output).toMatch(/^Best: \d+-\d+/m);
  expect(existsSync(join(project, 'checkers.png'))).toBe(true);
});

test('the tiles example', () => {
  expect(shell('node tiles.js', project)).toContain('The checker says: legal');
  expect(readFileSync(join(project, 'tiles.png')).readUInt32BE(16)).toBe(480);
});

test('the sliding example', () => {
  const output = shell('node sliding.js', project);
  expect(output).toMatch(/^31 moves/);
  expect(output.split('\n').slice(1).join().replace(/\D/g, '')).toBe('12345678');
});

test("the manual's programs print what their comments say", () => {
  expect(documented.length).toBeGreaterThan(2);
  for (const [index, [, code]] of documented.entries()) {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`);
    expect(shell(`node manual-${index}.js`, project)).toBe(promised.join(''));
  }
});
