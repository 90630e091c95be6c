// Phrases for messages.

const LONGEST_QUOTE = 60;

/** A user's text in quotes, shortened so that a wrong file can't flood a message. */
export function quote(text: string): string {
  const start = text.slice(0, LONGEST_QUOTE).replace(/\s/g, ' ');
  return `"${start}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** `1 tile`, `1,200 tiles`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

// toLocaleString would load the locale data, which slows every command's start.
export const withCommas = (whole: number | string): string => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/** `a, b and c`. */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** `a, b, c and 9 more`, so that a big file can't flood a message. */
export function someOf(items: readonly (string | number)[], most = 12, conjunction = 'and'): string {
  const more = items.length - most;
  return listed(more > 0 ? [...items.slice(0, most), `${withCommas(more)} more`] : items, conjunction);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
