// What the open games did from the position on the board: each move, how often it was played, and with what results.
import { Search } from 'lucide';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Explorer, type PdnGame, type Position, type Results } from '../../../checkers/index.ts';
import { readEntry } from '../../../checkers/notation/pdn/pdn.ts';
import { counted, withCommas } from '../../../core/phrases.ts';
import { isPauseDue, pause } from '../../../core/search.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import type { Collection, PdnFile } from './collection.ts';
import { GameList } from './game-picker.tsx';
import './explorer.css';

/** A file's games in an explorer, by their indexes. It is kept for as long as the file is. */
class FileIndex {
  readonly explorer = new Explorer();
  /** How many of the file's games are in. */
  read = 0;
  readonly #entries: PdnFile['entries'];
  #changed: Collection['changed'] = new Map();

  constructor(entries: PdnFile['entries']) {
    this.#entries = entries;
  }

  get isWhole(): boolean {
    return this.read === this.#entries.length;
  }

  readNext(): void {
    if (!this.#changed.has(this.read)) this.#put(this.read);
    this.read++;
  }

  takeChanges(changed: Collection['changed']): void {
    const before = this.#changed;
    this.#changed = changed;
    for (const index of new Set([...before.keys(), ...changed.keys()])) {
      if (before.get(index) !== changed.get(index)) this.#put(index);
    }
  }

  #put(index: number): void {
    const game = this.#gameAt(index);
    if (game) this.explorer.add(game, index);
    else this.explorer.remove(index);
  }

  #gameAt(index: number): PdnGame | undefined {
    const [changed, entry] = [this.#changed.get(index), this.#entries[index]];
    // An added game with no details is a board to try moves on, and was never played.
    const isTrial = !entry && Object.keys(changed?.tags ?? {}).every((name) => name === 'GameType' || name === 'FEN');
    if (changed || !entry) return isTrial ? undefined : changed;
    const result = readEntry(entry);
    return result.status === 'legal' ? result.pdn : undefined;
  }
}

const indexes = new WeakMap<PdnFile['entries'], FileIndex>();

const MS_BETWEEN_REPORTS = 400;

/** Replays the file in slices, and answers from what has been read so far. */
function useExploration({ file: { entries }, changed }: Collection, position: Position) {
  const index = indexes.get(entries) ?? new FileIndex(entries);
  indexes.set(entries, index);
  const [reports, setReports] = useState(0);

  useEffect(() => {
    let isWanted = true;
    async function readOn(): Promise<void> {
      let reported = performance.now();
      while (isWanted && !index.isWhole) {
        index.readNext();
        if (index.isWhole || performance.now() - reported >= MS_BETWEEN_REPORTS) {
          reported = performance.now();
          setReports((count) => count + 1);
        }
        if (isPauseDue()) await pause();
      }
    }
    void readOn();
    return () => {
      isWanted = false;
    };
  }, [index]);

  return useMemo(() => {
    index.takeChanges(changed);
    return { ...index.explorer.explore(position), fraction: index.isWhole ? undefined : index.read / entries.length };
  }, [index, changed, position, reports]);
}

/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED = 0.14;

function ResultsBar({ results: { white, draws, black } }: { results: Results }) {
  const ended = white + draws + black;
  if (ended === 0) return <span class="faint">No result</span>;
  const label = `White won ${withCommas(white)}, Black won ${withCommas(black)}, ${withCommas(draws)} drawn`;
  return (
    <span class="checkers-results" role="img" aria-label={label} title={label}>
      {Object.entries({ white, draws, black }).map(([part, count]) => (
        <span key={part} data-part={part} style={{ flexGrow: count }}>
          {count / ended >= LEAST_LABELLED && `${Math.round((100 * count) / ended)}%`}
        </span>
      ))}
    </span>
  );
}

interface ExplorerViewProps {
  collection: Collection;
  position: Position;
  onPlay(move: string): void;
  /** Opens a game, after some nodes of its main line. */
  onChoose(index: number, ply: number): void;
}

export function ExplorerView({ collection, position, onPlay, onChoose }: ExplorerViewProps) {
  const { moves, places, fraction, ...all } = useExploration(collection, position);
  const [isListed, setListed] = useState(false);
  const plies = useMemo(() => new Map(isListed ? places.map(({ game, ply }) => [game, ply]) : []), [isListed, places]);

  function choose(index: number): void {
    setListed(false);
    onChoose(index, plies.get(index) ?? 0);
  }

  return (
    <section class="checkers-explorer" aria-label="Explorer" aria-busy={fraction !== undefined}>
      <div class="checkers-explorer-top">
        <Button small kind="quiet" icon={Search} disabled={all.games === 0} onClick={() => setListed(true)}>
          {counted(all.games, 'game')}
        </Button>
        {fraction !== undefined && <span class="faint">Reading the file: {Math.floor(100 * fraction)}%</span>}
        {fraction === undefined && all.games > 0 && <ResultsBar results={all} />}
      </div>
      {moves.map(({ move, ...results }) => (
        <button key={move} type="button" onClick={() => onPlay(move)}>
          <strong>{move}</strong> <span>{withCommas(results.games)}</span> <ResultsBar results={results} />
        </button>
      ))}
      {fraction === undefined && moves.length === 0 && (
        <p class="faint">
          {all.games > 0 ? 'No game goes on from here.' : 'No open game reaches this position.'}
          {!collection.file.name && ' Open a PDN file to see what was played in it.'}
        </p>
      )}
      {isListed && (
        <Dialog title="Games with this position" wide onClose={() => setListed(false)}>
          <GameList collection={collection} among={plies} current={0} onChoose={choose} />
        </Dialog>
      )}
    </section>
  );
}
