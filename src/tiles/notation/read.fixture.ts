import { expect } from 'vitest';
import { InputError, withPlace } from '../../core/errors.ts';

/** What a reader gives, and its warnings as a user would see them. */
export function withWarnings(read, text, options = {}) {
  const warnings = [];
  const value = read(text, { ...options, onWarning: (warning) => warnings.push(withPlace(warning)) });
  return { value, warnings };
}

/** The message, with its place, of a reader that must refuse the text. */
export function refusal(read, text, options = {}) {
  try {
    read(text, options);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return withPlace(error);
  }
  throw new Error(`Accepted ${text}`);
}
