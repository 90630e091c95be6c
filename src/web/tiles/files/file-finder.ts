import { baseName } from '../../../tiles/notation/paths.ts';

const stepsBack = (path: string) => path.split(/[/\\]/).reverse();

/**
 * Makes a function that finds a file that another names. A browser tells no file's folder, so the name alone will do;
 * among the files of an archive, the one with most of the wanted folders wins, and then the latest.
 */
export function fileFinder(files: Iterable<string>): (wanted: string) => string | undefined {
  const namesakes = new Map<string, string[]>();
  for (const file of files) namesakes.set(baseName(file), [file, ...(namesakes.get(baseName(file)) ?? [])]);
  return (wanted) => {
    const steps = stepsBack(wanted);
    const shared = (file: string) => [...stepsBack(file), ''].findIndex((step, index) => step !== steps[index]);
    return namesakes.get(steps[0])?.toSorted((first, second) => shared(second) - shared(first))[0];
  };
}
