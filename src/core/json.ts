import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { InputError } from './errors.ts';
import { cleanText, normaliseLines, placeAt } from './text.ts';

const MISTAKES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'put words in double quotes',
  PropertyNameExpected: 'a name in double quotes should come here',
  ValueExpected: 'a value should come here',
  ColonExpected: 'add a colon',
  CommaExpected: 'add a comma',
  CloseBraceExpected: 'add a closing }',
  CloseBracketExpected: 'add a closing ]',
  EndOfFileExpected: 'remove what follows its end',
  UnexpectedEndOfString: 'add a closing quote',
  UnexpectedEndOfComment: 'close the comment with */',
  InvalidEscapeCharacter: 'write a backslash twice',
};

/** `JSON.parse` takes any depth, but whatever walks the value afterwards would run out of stack. */
const MOST_LEVELS = 500;

const tooDeep = () =>
  new InputError(`The JSON is nested too deeply: the limit is ${MOST_LEVELS} levels. Check its brackets.`);

function checkDepth(value: unknown, levelsLeft: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (levelsLeft === 0) throw tooDeep();
  for (const part of Array.isArray(value) ? value : Object.values(value)) checkDepth(part, levelsLeft - 1);
}

function parseTolerantly(text: string): { value: unknown; mistake?: ParseError } {
  const errors: ParseError[] = [];
  try {
    return { value: parse(text, errors, { allowTrailingComma: true }), mistake: errors[0] };
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    throw error;
  }
}

function parseAsTyped(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Curly quotes inside proper strings are the user's text, so straightening them comes last.
    const asTyped = parseTolerantly(text);
    if (!asTyped.mistake) return asTyped.value;
    const straightened = parseTolerantly(cleanText(text));
    if (!straightened.mistake) return straightened.value;
    const { error, offset } =
      asTyped.mistake.offset > straightened.mistake.offset ? asTyped.mistake : straightened.mistake;
    const cure = MISTAKES[printParseErrorCode(error)] ?? 'check the value here';
    throw new InputError(`This is not valid JSON: ${cure}.`, placeAt(text, offset));
  }
}

/** Reads JSON as people type it, with comments, trailing commas or curly quotes, and says where a mistake is. */
export function parseJson(text: string): unknown {
  const value = parseAsTyped(normaliseLines(text));
  checkDepth(value, MOST_LEVELS);
  return value;
}
