/** Where in the input a mistake is. Lines and columns count from 1. */
export interface Place {
  file?: string;
  line?: number;
  column?: number;
}

/** Bad input. The message says what is wrong and how to mend it; the fields say where. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;

  constructor(message: string, place: Place = {}) {
    super(message);
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }
}

/** Something that was read, but perhaps not as its author meant. */
export interface Warning extends Place {
  message: string;
}

/** An error or warning as one sentence that starts with its place. */
export function withPlace({ message, file, line, column }: Warning): string {
  const place = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** Adds what the caller knows of an input error's place. What the error knew stays. */
export function locate(error: unknown, place: Place): unknown {
  if (!(error instanceof InputError)) return error;
  const { file = place.file, line = place.line, column = place.column } = error;
  return new InputError(error.message, { file, line, column });
}
