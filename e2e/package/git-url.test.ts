import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { makeFolder, projectWith, root, shell } from './pack.ts';

/** A repository of the files as they are now, committed or not. */
function commitSources() {
  const repository = makeFolder('repository');
  const files = shell('git ls-files -z --cached --others --exclude-standard', root).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const identity = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';
  shell(`git init -q && git add -A && git ${identity} commit -q -m Sources`, repository);
  return repository;
}

test.skipIf(!existsSync(join(root, '.git')))('a git URL installs a built package', { timeout: 600_000 }, () => {
  const project = projectWith('from-git', `git+${pathToFileURL(commitSources())}`);
  shell('npx --no-install boardwright demo', project);
  expect(readdirSync(join(project, 'out'))).toEqual(['carcassonne-7x7.png', 'carcassonne-9x8.png']);
  const draw = `import { TextBoard } from 'boardwright'; console.log(new TextBoard().draw(['WHITE B1'])[0])`;
  expect(shell(`node --input-type=module -e "${draw}"`, project)).toBe('#W#.#.#.\n');
  expect(readFileSync(join(project, 'node_modules/boardwright/dist/index.d.ts'), 'utf8')).toContain('TextBoard');
});
