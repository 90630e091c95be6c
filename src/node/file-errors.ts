import { InputError } from '../core/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the name.',
  ENOTDIR: 'part of its path is not a folder. Check the name.',
  EEXIST: 'a file stands where its folder should be. Choose another place.',
  EISDIR: 'it is a folder. Name a file in it.',
  EACCES: 'permission is denied. Change its permissions or choose another place.',
  EPERM: 'permission is denied. Change its permissions or choose another place.',
  READ_ONLY: 'it is read-only. Make it writable or choose another name.',
  ELOOP: 'its links go round in a circle. Choose another name.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  EDQUOT: 'the disk quota is used up. Free some space and try again.',
  EFBIG: 'it would be larger than the system allows. Choose another place.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Puts a failure of the file system into words that a user can act on. */
export function explainFileError(error: unknown, action: 'read' | 'write', file: string): unknown {
  const code = errorCode(error);
  // An abort has a code too, but is no fault of the file.
  if (!code || (error as Error).name === 'AbortError') return error;
  return new InputError(`Can't ${action} ${file}: ${CAUSES[code] ?? (error as Error).message}`);
}
