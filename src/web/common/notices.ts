// What the app tells the user outside a game's console: notices to see, and announcements to hear.
import { InputError, withPlace } from '../../core/errors.ts';
import { Observable } from '../../core/observable.ts';
import { printable } from '../../core/text.ts';

interface NoticeOptions {
  tone?: 'info' | 'error';
  action?: { label: string; run(): void };
}

export interface Notice extends NoticeOptions {
  id: number;
  text: string;
}

const MOST_NOTICES = 3;
const MS_TO_READ_NOTICE = 5000;
const MS_TO_HEAR = 4000;

export const notices = new Observable<Notice[]>([]);
export const announcements = new Observable<Notice[]>([]);

let lastId = 0;

function remove(list: Observable<Notice[]>, id: number): void {
  list.value = list.value.filter((notice) => notice.id !== id);
}

export const dismiss = (id: number): void => remove(notices, id);

/** Errors with nothing to press are about the last thing tried, so they go when the user tries the next. */
export function dismissErrors(after = 0): void {
  const kept = notices.value.filter(({ id, tone, action }) => id <= after || tone !== 'error' || action);
  if (kept.length < notices.value.length) notices.value = kept;
}

/** Every later notice has a higher id than this. */
export const latestNotice = (): number => lastId;

const WARNING = 'Warning: ';

/** Marks a line for the console as a warning, to the eye and to the ear. */
export const asWarning = (text: string): string => WARNING + text;
export const isWarning = (text: string): boolean => text.startsWith(WARNING);

/** The library's messages give the command line's option for a cure in brackets. The page has controls instead. */
export const withoutOptions = (message: string): string => message.replace(/ \(--[a-z][\w -]*\)/g, '');

/** Says something to a screen reader only. */
export function announce(text: string): void {
  const id = ++lastId;
  announcements.value = [...announcements.value.slice(1 - MOST_NOTICES), { id, text }];
  setTimeout(() => remove(announcements, id), MS_TO_HEAR);
}

/** Shows a notice. One with an action stays until it is dismissed, and an error until that or the next try. */
export function notify(message: string, options: NoticeOptions = {}): void {
  const id = ++lastId;
  const text = printable(withoutOptions(message));
  const others = notices.value.filter((notice) => notice.text !== text);
  notices.value = [...others.slice(1 - MOST_NOTICES), { id, text, ...options }];
  if (options.tone !== 'error' && !options.action) setTimeout(() => dismiss(id), MS_TO_READ_NOTICE);
}

export function describeError(error: unknown): string {
  if (error instanceof InputError) return withoutOptions(withPlace(error));
  return error instanceof Error ? error.message : String(error);
}

/** Runs a task for the user. If it fails, they get a notice that starts with `failure`, and nothing is thrown. */
export async function attempt(task: () => unknown, failure?: string): Promise<void> {
  dismissErrors();
  try {
    await task();
  } catch (error) {
    notify([failure, describeError(error)].filter(Boolean).join(' '), { tone: 'error' });
  }
}
