// What a file or a pasted text opens as.
import { formatPdn, type PdnGame, type PositionEntry, readPositions, type Variant } from '../../checkers/index.ts';
import { withFenTag } from '../../checkers/notation/read-positions.ts';
import { gameOf } from './stored.ts';

/** A position to set up, one game to study, or the text of a file of games. */
type Opening = { position: string } | { game: PdnGame } | { pdn: string };

/** A FEN is left as it was written, so that the variant is inferred from the whole list. */
function asPdn(entry: PositionEntry): string {
  const Event = `Position ${entry.game}`;
  if (entry.status !== 'legal' || entry.notation.startsWith('fen')) {
    return `[Event "${Event}"]\n${withFenTag(entry.text).trimEnd()}\n*\n`;
  }
  return formatPdn({ ...entry.pdn, tags: { Event, ...entry.pdn.tags } });
}

/** `variant` is for a single game that names none. */
export async function openingOf(text: string, variant: Variant): Promise<Opening> {
  const entries: PositionEntry[] = [];
  for await (const entry of readPositions(text, { variant, untagged: 'pdn' })) {
    // Study lists a file's games without replaying them all.
    if (entry.notation === 'pdn') return { pdn: text };
    entries.push(entry);
  }
  if (entries.length !== 1) return { pdn: entries.map(asPdn).join('\n') };
  const [entry] = entries;
  return entry.notation === 'pieces' || entry.notation === 'fen' ? { position: entry.text } : { game: gameOf(entry) };
}
