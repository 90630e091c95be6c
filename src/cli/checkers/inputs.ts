// The positions that a command is given: typed, in a list, or at some ply of a game in a file.
// What reads moves and games is loaded only when there are some, since loading is most of a short run.
import { hasMoves, hasPdnTags, isJsonRecord, parseBoard, startsWithFen } from '../../checkers/notation/forms.ts';
import { isPieceList, type PositionOptions, parsePieces } from '../../checkers/notation/piece-list.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { extensionOf } from '../common/options.ts';
import { openSource, type Source, streamSource } from '../common/source.ts';
import { checkPly, type Entry, type Input, type InputOptions, readEntry } from './entry.ts';

export type { Input, InputOptions } from './entry.ts';

/** Enough to tell PDN from a position. */
const HEAD_LENGTH = 4096;

/** Several arguments are a batch of files, unless they are the words of one text. */
export function sourcesOf(args: string[]): Source[] {
  const sources = args.map(openSource);
  const isName = ({ kind, argument }: Source) => kind !== 'text' || /^[^\s{"]+\.[a-z]{3,4}$/i.test(argument);
  if (sources.some(isName)) return sources;
  const words = args.map((word, index) => (index === 0 ? word : `${startsWithFen(word) ? '\n' : ' '}${word}`));
  return [{ kind: 'text', argument: words.join('') }];
}

async function fromText(source: Source, entry: Entry, options: InputOptions): Promise<Input> {
  const parse = hasMoves(entry.text)
    ? (await import('../../checkers/notation/position.ts')).parseGame
    : (text: string, how: PositionOptions) => ({ start: parseBoard(text, how), moves: [] });
  const readGame = () => {
    const { start, moves } = readEntry(source, entry, options, parse);
    checkPly(options.ply, moves.length);
    return { start, moves: moves.slice(0, options.ply) };
  };
  const readSetup = isPieceList(entry.text) ? () => readEntry(source, entry, options, parsePieces) : undefined;
  return { isListed: entry.line !== undefined, readGame, readSetup };
}

/** Whether a line can go on from the position above it: it starts as moves, remarks and results do. */
const runsOn = (line: string): boolean => /^\s*(?:$|[^\p{L}\s]|[a-j]\d)/iu.test(line);

/**
 * Each line that starts with a FEN starts a position, as does each whole piece list in brackets. Moves may run on;
 * any other line stands alone, so that a bad one costs only itself.
 */
function entriesOf(text: string): Entry[] {
  const lines = text.split('\n');
  const isStart = (line: string) => startsWithFen(line) || (/^\s*[{[].*[}\]],?\s*$/.test(line) && isPieceList(line));
  const starts = lines.flatMap((line, index) => (isStart(line) ? [index] : []));
  // Above the first there may be a title, but not moves or pieces.
  const isLate = lines
    .slice(0, starts[0])
    .some((line) => /^\s*\w{1,2}[-x:]\w{1,2}(\s|$)|^\W*(white|black)\W+[a-h]\d/i.test(line));
  if (starts.length === 0 || isLate || text.trimEnd() === lines[0].trimEnd()) return [{ text }];
  const entries: Entry[] = [];
  let inComment = false;
  for (let index = starts[0]; index < lines.length; index++) {
    const line = lines[index];
    if (isStart(line) || !(inComment || runsOn(line))) entries.push({ text: line, line: index + 1 });
    else entries[entries.length - 1].text += `\n${line}`;
    if (/[{}]/.test(line)) inComment = line.lastIndexOf('{') > line.lastIndexOf('}');
  }
  return entries;
}

function isPdn({ kind, argument }: Source, head: string): boolean {
  if (hasPdnTags(head)) return true;
  if (kind === 'text' || startsWithFen(head) || isPieceList(head)) return false;
  return extensionOf(argument) === '.pdn' || /^\s*(\d+\.|%|\{(?!\s*["“]))/.test(head);
}

async function* everyInput(source: Source, options: InputOptions): AsyncGenerator<Input> {
  const pieces = streamSource(source);
  let text = '';
  const readUntil = async (isEnough: () => boolean) => {
    while (!isEnough()) {
      const next = await pieces.next();
      if (next.done) return;
      text += next.value;
    }
  };
  async function* whole() {
    yield text;
    yield* pieces;
  }
  if (options.byLine && source.kind !== 'text') {
    const { entriesIn, hasEntry, isLongPieceList, isPlainList } = await import('./lines.ts');
    await readUntil(() => text.length >= HEAD_LENGTH || hasEntry(text));
    const isGames = isPdn(source, text) && (extensionOf(source.argument) === '.pdn' || !isPlainList(text));
    if (!isJsonRecord(text) && !isGames && !isLongPieceList(text)) {
      for await (const entry of entriesIn(whole())) yield await fromText(source, entry, options);
      return;
    }
  }
  await readUntil(() => text.length >= HEAD_LENGTH);
  if (isJsonRecord(text)) yield* (await import('./game-inputs.ts')).jsonInputs(source, whole(), options);
  else if (isPdn(source, text)) yield* (await import('./game-inputs.ts')).pdnInputs(source, whole(), options);
  else {
    await readUntil(() => false);
    const isEmptyList = source.kind !== 'text' && text.trim() === '';
    for (const entry of entriesOf(isEmptyList ? '{}' : text)) yield await fromText(source, entry, options);
  }
}

/** Every position of an input, or only the one that `--game` names. */
export async function* inputsIn(source: Source, options: InputOptions): AsyncGenerator<Input> {
  let count = 0;
  for await (const input of everyInput(source, options)) {
    if (++count === (options.game ?? count)) yield input;
    if (count === (options.game ?? (options.firstGame && input.game))) return;
  }
  if (options.game === undefined) return;
  throw new InputError(`There is no game ${options.game}, only ${counted(count, 'game')}.`, { file: source.file });
}
