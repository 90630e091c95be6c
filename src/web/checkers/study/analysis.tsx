// The engine's running analysis of the position in Study, and its evaluation bar.
import { Plus, RotateCw, Square } from 'lucide';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  type Analysis,
  type Colour,
  currentPosition,
  type Game,
  type GameEnd,
  type MoveAnalysis,
  type SolveProgress,
} from '../../../checkers/index.ts';
import { opponent } from '../../../checkers/rules/position.ts';
import { expectation, formatScore, isDecisive, pliesOf } from '../../../checkers/solver/scores.ts';
import { capitalised, counted } from '../../../core/phrases.ts';
import { announce, describeError } from '../../common/notices.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { verdictOf } from '../moves/describe.ts';
import { solver } from '../solver.ts';
import { type Endgames, useEndgames } from './use-endgames.ts';

/** How a position stands, by naming a side: a sign alone would leave the reader to guess whose it is. */
interface Judgement {
  headline: string;
  basis: string;
  /** White's share of the points to be expected, from 0 to 1. */
  whiteShare: number;
}

/** Only a forced result fills the whole bar. */
const LEAST_HOPE = 0.06;

export const judgeEnd = (end: GameEnd): Judgement => ({
  headline: verdictOf(end),
  basis: 'game over',
  whiteShare: end.winner ? Number(end.winner === 'white') : 0.5,
});

export function judgeAnalysis({ score, outcome, plies, within, depth }: Analysis, turn: Colour): Judgement {
  const leader = score > 0 ? turn : opponent(turn);
  const name = capitalised(leader);
  if (outcome === 'draw') return { headline: 'Draw', basis: 'proven', whiteShare: 0.5 };
  if (within !== null) {
    const headline = `${name} wins ${plies === null ? 'within' : 'in'} ${counted(Math.ceil(within / 2), 'move')}`;
    return { headline, basis: outcome ? 'proven' : `depth ${depth}`, whiteShare: Number(leader === 'white') };
  }
  const headline = score === 0 ? 'Even' : `${name} ${formatScore(Math.abs(score))}`;
  const share = expectation(turn === 'white' ? score : -score);
  return { headline, basis: `depth ${depth}`, whiteShare: LEAST_HOPE + (1 - 2 * LEAST_HOPE) * share };
}

/** How far the engine has got with one position. */
export interface Thinking {
  analysis?: Analysis;
  problem?: string;
  isRunning: boolean;
}

const LINES = 3;
const SECONDS = 3;
const DEEPER_SECONDS = 120;
/** Holding an arrow key down passes positions that nobody wants judged. */
const MS_BEFORE_THINKING = 100;

/** Has the engine think about a game's last position, for as long as that game is given. */
export function useAnalysis(
  game: Game | undefined,
): Thinking & { tables: Endgames; deepen(): void; retry(): void; stop(): void } {
  const [known, setKnown] = useState<Thinking & { game?: Game }>({ isRunning: false });
  const [wish, setWish] = useState<{ game?: Game; seconds: number }>();
  const seconds = wish && wish.game === game ? wish.seconds : SECONDS;
  const position = useMemo(() => game && currentPosition(game), [game]);
  const tables = useEndgames(position, seconds > 0);
  // The top level searches as deeply, but never waits for the tables.
  const level = tables.isPending ? 'master' : undefined;

  useEffect(() => {
    if (!game || seconds === 0) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const learn = (news: Partial<Thinking>) => {
      if (signal.aborted) return;
      setKnown((old) => {
        const kept = old.game === game ? old.analysis : undefined;
        // A second, longer search starts again from the shallowest depth.
        const isShallower = news.analysis && kept && news.analysis.depth < kept.depth && !news.analysis.outcome;
        return { game, isRunning: true, ...news, analysis: isShallower ? kept : (news.analysis ?? kept) };
      });
    };
    const onProgress = (news: SolveProgress) => 'table' in news || learn({ analysis: news });
    learn({});
    const timer = setTimeout(() => {
      solver.solve(game, { seconds, level, lines: LINES, signal, onProgress }).then(
        (analysis) => learn({ analysis, isRunning: false }),
        (error) => learn({ problem: describeError(error), isRunning: false }),
      );
    }, MS_BEFORE_THINKING);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [game, seconds, wish, tables.ready]);

  // Tables that arrive after a Stop still have their answer to give.
  useEffect(() => setWish((old) => (old?.seconds === 0 ? undefined : old)), [tables.ready]);

  const thinking = game && known.game === game ? known : { isRunning: Boolean(game) };
  return {
    ...thinking,
    isRunning: (thinking.isRunning && seconds > 0) || tables.fraction !== undefined,
    tables,
    deepen: () => setWish({ game, seconds: Math.max(2 * seconds, DEEPER_SECONDS) }),
    retry: () => setWish({ game, seconds: SECONDS }),
    stop() {
      setWish({ game, seconds: 0 });
      tables.stop();
    },
  };
}

/** Stands beside the board, with each side's share at its own end. It holds still between two judgements. */
export function EvaluationBar({ judgement, bottom }: { judgement?: Judgement; bottom: Colour }) {
  const share = useRef(0.5);
  share.current = judgement?.whiteShare ?? share.current;
  return (
    <div
      class="checkers-bar"
      role="img"
      aria-label={`Evaluation: ${judgement?.headline ?? 'not known yet'}`}
      data-bottom={bottom}
      style={{ '--share': share.current }}
    />
  );
}

interface EngineViewProps {
  isOn: boolean;
  thinking: ReturnType<typeof useAnalysis>;
  judgement?: Judgement;
  /** Why the engine has nothing to say. */
  whyIdle?: string;
  onToggle(isOn: boolean): void;
  onPlay(moves: string[]): void;
}

const MOST_MOVES_SHOWN = 10;

/** For the side that plays the move. A forced result is counted in the winner's moves. */
function describeMoveScore({ score, outcome }: MoveAnalysis): string {
  if (outcome === 'draw') return 'draw';
  return isDecisive(score) ? `${score > 0 ? 'wins' : 'loses'} in ${Math.ceil(pliesOf(score) / 2)}` : formatScore(score);
}

/** A move with its score, and the play expected after it. */
function Line({ scored, onPlay }: { scored: MoveAnalysis } & Pick<EngineViewProps, 'onPlay'>) {
  const [first, ...rest] = scored.line.slice(0, MOST_MOVES_SHOWN);
  return (
    <li>
      <button type="button" title="Play this move" onClick={() => onPlay([first])}>
        <strong>{first}</strong> <span>{describeMoveScore(scored)}</span>
      </button>
      {rest.map((move, ply) => (
        <button
          key={ply}
          type="button"
          tabIndex={-1}
          title="Play the line to here"
          onClick={() => onPlay(scored.line.slice(0, ply + 2))}
        >
          {move}
        </button>
      ))}
    </li>
  );
}

/** The progress of the tables, or the offer of those that would prove what the search could not. */
function TablesNote({ thinking: { tables, analysis } }: Pick<EngineViewProps, 'thinking'>) {
  if (tables.fraction !== undefined) {
    return <p class="checkers-engine-tables">Working out the endgames: {Math.round(100 * tables.fraction)}%</p>;
  }
  if (!tables.offer || !analysis || analysis.outcome) return null;
  return (
    <p class="checkers-engine-tables">
      Endgame tables of {Math.ceil(tables.offer.bytes / 1e6)} MB would prove this, in a minute or so.
      <Button small onClick={tables.offer.accept}>
        Build them
      </Button>
    </p>
  );
}

export function EngineView({ isOn, thinking, judgement, whyIdle, onToggle, onPlay }: EngineViewProps) {
  const { analysis, isRunning, problem } = thinking;
  const { move, lines = [] } = analysis ?? {};
  const playBest = move ? () => onPlay([move]) : undefined;
  useShortcuts({ e: () => onToggle(!isOn), b: playBest, escape: isRunning ? thinking.stop : undefined });
  useEffect(() => {
    if (!isRunning && judgement && move) announce(`${judgement.headline}. Best is ${move}.`);
  }, [isRunning, analysis]);

  return (
    <section class="checkers-engine" aria-label="Analysis" data-running={isRunning || undefined}>
      <div class="checkers-engine-top">
        <Toggle label="Engine" value={isOn} onChange={onToggle} />
        {judgement && (
          <p>
            <strong>{judgement.headline}</strong> <span>{judgement.basis}</span>
          </p>
        )}
        {(isRunning || problem || (analysis && !analysis.outcome)) && (
          <IconButton
            small
            icon={isRunning ? Square : problem ? RotateCw : Plus}
            label={isRunning ? 'Stop thinking' : problem ? 'Try again' : 'Think deeper'}
            onClick={isRunning ? thinking.stop : problem ? thinking.retry : thinking.deepen}
          />
        )}
      </div>
      {isOn && lines.length > 0 && (
        <ol class="checkers-engine-lines" aria-label="Best moves">
          {lines.map((scored, rank) => (
            <Line key={rank} scored={scored} onPlay={onPlay} />
          ))}
        </ol>
      )}
      {isOn && lines.length === 0 && (
        <p class="checkers-engine-lines">{problem ?? whyIdle ?? (isRunning && 'Thinking…')}</p>
      )}
      <TablesNote thinking={thinking} />
    </section>
  );
}
