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

/** Says something to a screen reader only. */
export function announce(text: string): void {
  const id = ++lastId;
  announcements.value = [...announcements.value.slice(1 - MOST_NOTICES), { id, text }];
  setTimeout(() => remove(announcements, id), MS_TO_HEAR);
}

/** Shows a notice. An error, or one with an action, stays until it is dismissed. */
export function notify(message: string, options: NoticeOptions = {}): void {
  const id = ++lastId;
  const text = printable(message);
  const others = notices.value.filter((notice) => notice.text !== text);
  notices.value = [...others.slice(1 - MOST_NOTICES), { id, text, ...options }];
  if (options.tone !== 'error' && !options.action) setTimeout(() => dismiss(id), MS_TO_READ_NOTICE);
}

export function describeError(error: unknown): string {
  if (error instanceof InputError) return withPlace(error);
  return error instanceof Error ? error.message : String(error);
}

/** Runs a task for the user. If it fails, they get a notice that starts with `failure`, and nothing is thrown. */
export async function attempt(task: () => unknown, failure?: string): Promise<void> {
  try {
    await task();
  } catch (error) {
    notify([failure, describeError(error)].filter(Boolean).join(' '), { tone: 'error' });
  }
}
