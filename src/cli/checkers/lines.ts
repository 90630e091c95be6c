// Lists of positions, one a line, for a command that must answer each before the next has been sent.
import { startsWithFen } from '../../checkers/notation/forms.ts';
import { isPieceList } from '../../checkers/notation/piece-list.ts';

const FIRST_ENTRY = /^[ \t]*([^\s#].*)\n/m;

/** Neither blank, nor a comment, nor a spreadsheet's empty row. */
const isEntry = (line: string) => /^[\s,;]*[^\s,;#]/.test(line);

/** Whether a whole line has arrived that is neither blank nor a comment. */
export const hasEntry = (head: string): boolean => FIRST_ENTRY.test(head);

const startsPosition = (line: string) => startsWithFen(line) || isPieceList(line) || /^\s*1\.(?!\.)/.test(line);

/** Whether each line is a position of its own, though move numbers or a FEN tag make the text look like PDN. */
export function isPlainList(head: string): boolean {
  const [first = '', ...others] = head.split('\n').slice(0, -1).filter(isEntry);
  if (/^\s*1\./.test(first)) return startsPosition(first) && others.every(startsPosition);
  return startsPosition(first) || /^\s*\d{1,2}[-x]\d{1,2}(\s|$)/.test(first);
}

/** Whether the text starts with one piece list that runs over several lines. */
export function isLongPieceList(head: string): boolean {
  const first = FIRST_ENTRY.exec(`${head}\n`)?.[1].trim() ?? '';
  const isOpen = /,$|^[{[][^}\]]*$/.test(first);
  return isOpen || (isPieceList(head) && !(/white/i.test(first) && /black/i.test(first)));
}

/** Each line that is neither blank nor a comment, with its number, as soon as it is complete. */
export async function* entriesIn(pieces: AsyncIterable<string>): AsyncGenerator<{ text: string; line: number }> {
  let unfinished = '';
  let line = 1;
  for await (const piece of pieces) {
    const texts = piece.split('\n');
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? '';
    for (const text of texts) {
      if (isEntry(text)) yield { text, line };
      line++;
    }
  }
  if (isEntry(unfinished)) yield { text: unfinished, line };
}
