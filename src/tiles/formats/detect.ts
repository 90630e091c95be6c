// Files are told apart by what they hold, since text from a pipe or a page has no name. Nothing here loads a parser.

export type Syntax = 'json' | 'xml' | 'text';

export function syntaxOf(text: string): Syntax {
  const start = text.slice(0, 4096).replace(/^\s*(?:(?:\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)*/, '');
  if (/^(?:\{\s*(?:["“”'}/]|\w+\s*:|$)|\[\s*(?:[[\]{/]|$))/.test(start)) return 'json';
  return /^<(?:\?xml|(?:pack|defs|tileset|map)[\s/>])/.test(start.replace(/^(?:<!--(?:(?!-->).)*-->\s*)*/s, ''))
    ? 'xml'
    : 'text';
}
