import { InputError } from './errors.ts';
import { quote } from './phrases.ts';

/** The width and height of a board, a layout or a picture. */
export interface Size {
  width: number;
  height: number;
}

/** Reads `9x8`, or `9` for a square. Each game checks its own limits. */
export function parseSize(text: string): Size {
  const match = /^(\d+)(?:\s*(?:[x×*,]|by)\s*(\d+))?$/i.exec(text.trim());
  if (!match) throw new InputError(`${quote(text)} is not a size. Write WIDTHxHEIGHT, such as 4x3.`);
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}
