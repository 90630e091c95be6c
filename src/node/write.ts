import { existsSync, type Stats } from 'node:fs';
import {
  access,
  constants,
  mkdir,
  open,
  readdir,
  readlink,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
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

/** On Windows a virus scanner or an indexer may hold the older file open for a moment. */
async function renameOver(draft: string, file: string, triesLeft = 10): Promise<void> {
  try {
    await rename(draft, file);
  } catch (error) {
    const isHeld = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
    if (!isHeld || triesLeft === 0) throw error;
    await delay(100);
    await renameOver(draft, file, triesLeft - 1);
  }
}

async function replace(file: string, content: Content, older?: Stats): Promise<void> {
  // On Windows, making a drive's root fails though it is there.
  if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true });
  await removeAbandonedDrafts(file).catch(() => undefined);
  const draft = join(dirname(file), `${draftPrefix(file)}${process.pid}-${draftsMade++}.part`);
  try {
    const handle = await open(draft, 'w', older?.mode);
    try {
      if (older) {
        // Only the superuser may give a file away, and some disks have no modes. `open` has applied the umask.
        await handle.chown(older.uid, older.gid).catch(() => undefined);
        await handle.chmod(older.mode).catch(() => undefined);
      }
      await writeFile(handle, content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renameOver(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Where a chain of links ends, though there is no file there yet. */
async function endOfLinks(file: string): Promise<string> {
  const target = await readlink(file).catch(() => undefined);
  return target === undefined ? file : endOfLinks(resolve(await realpath(dirname(file)), target));
}

/** What is there now, if anything. A rename would replace a read-only file, so that is refused here. */
async function writableFile(file: string): Promise<Stats | undefined> {
  const older = await stat(file).catch((error) => (errorCode(error) === 'ELOOP' ? Promise.reject(error) : undefined));
  if (!older?.isFile()) return older;
  // The superuser has access to anything, so the mode is asked too.
  if ((older.mode & 0o222) === 0) throw Object.assign(new Error('read-only'), { code: 'READ_ONLY' });
  await access(file, constants.W_OK);
  return older;
}

/** Writes a file whole or not at all, making its folder if need be. Text is written as UTF-8. */
export async function writeWhole(file: string, content: Content): Promise<void> {
  try {
    const older = await writableFile(file);
    // Renaming over a pipe or a device would destroy it.
    if (older && !older.isFile()) await writeFile(file, content);
    else await replace(await endOfLinks(file), content, older);
  } catch (error) {
    throw explainFileError(error, 'write', file);
  }
}
