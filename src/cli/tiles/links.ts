// From a folder that is a link, `..` means one place to the system and another to whoever reads the path as text.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';

export const isSameFile = (one: string, other: string): boolean =>
  [one, other].every((file) => existsSync(file) && statSync(file).isFile()) &&
  realpathSync(one) === realpathSync(other);

const realName = (path: string) => relative('.', realpathSync(path));
const inRealFolder = (file: string) => join(realName(dirname(file)), basename(file));

/** The name to read a file by, so that the most of the files that it names are found. */
export function nameToRead(file: string, filesNamedFrom: (name: string) => string[]): string {
  if (!statSync(file).isFile() || realpathSync(file) === resolve(file)) return file;
  const choices = [inRealFolder(file), file, realName(file)].map((name) => ({
    name,
    found: filesNamedFrom(name).filter((other) => existsSync(other)),
  }));
  const best = choices.reduce((one, other) => (other.found.length > one.found.length ? other : one));
  const real = (files: string[]) => String(files.map((other) => realpathSync(other)));
  return real(best.found) === real(choices[1].found) ? file : best.name;
}

/** The name to write a file by, so that the way from it to the files that it names holds for the system too. */
export function nameToWrite(file: string, named: string[]): string {
  const folder = dirname(file);
  if (!existsSync(folder) || realpathSync(folder) === resolve(folder)) return file;
  const isFound = (other: string) => isSameFile(other, join(realpathSync(folder), relative(folder, other)));
  return named.filter((other) => existsSync(other)).every(isFound) ? file : inRealFolder(file);
}
