import { mkdir, open, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { errorCode, explainFileError } from './file-errors.ts';

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const draftPrefix = (file: string) => `.${basename(file).slice(0, 60)}.`;
const DRAFT_ENDING = /\.(\d+)-\d+\.part$/;

let draftsMade = 0;

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** A writer that was killed can't tidy up, so the next writer of that file does. */
async function removeAbandonedDrafts(file: string): Promise<void> {
  for (const name of await readdir(dirname(file))) {
    const writer = name.startsWith(draftPrefix(file)) && DRAFT_ENDING.exec(name)?.[1];
    if (writer && !isRunning(Number(writer))) await rm(join(dirname(file), name), { force: true });
  }
}

async function replace(file: string, content: Content, mode?: number): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await removeAbandonedDrafts(file).catch(() => undefined);
  const draft = join(dirname(file), `${draftPrefix(file)}${process.pid}-${draftsMade++}.part`);
  try {
    const handle = await open(draft, 'w', mode);
    try {
      await writeFile(handle, content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Writes a file whole or not at all, making its folder if need be. Text is written as UTF-8. */
export async function writeWhole(file: string, content: Content): Promise<void> {
  try {
    const older = await stat(file).catch(() => undefined);
    if (!older) await replace(file, content);
    else if (older.isFile()) await replace(await realpath(file), content, older.mode);
    // Renaming over a pipe or a device would destroy it.
    else await writeFile(file, content);
  } catch (error) {
    throw explainFileError(error, 'write', file);
  }
}
