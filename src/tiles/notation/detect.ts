// Files are told apart by what they hold, since text from a pipe or a page has no name. Nothing here loads a parser.

export type Syntax = 'json' | 'xml' | 'text';

/** Text that is copied from a chat or a README comes inside a code fence. Every line keeps its number. */
export const withoutFences = (text: string): string => text.replace(/^ {0,3}```\w{0,20} ?$/gm, '');

export function syntaxOf(text: string): Syntax {
  const start = withoutFences(text.slice(0, 4096)).replace(/^\s*(?:(?:\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)*/, '');
  if (/^(?:\{\s*(?:["“”'}/]|\w+\s*:|$)|\[\s*(?:[[\]{/]|$))/.test(start)) return 'json';
  return /^<(?:\?xml|(?:pack|defs|tileset|map)[\s/>])/.test(start.replace(/^(?:<!--(?:(?!-->).)*-->\s*)*/s, ''))
    ? 'xml'
    : 'text';
}
