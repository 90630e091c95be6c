// The engine's running analysis of the position in Study, and its evaluation bar.
import { Plus, Square } from 'lucide';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Analysis, Colour, Game, GameEnd, SolveProgress } from '../../../checkers/index.ts';
import { opponent } from '../../../checkers/rules/position.ts';
import { expectation, formatScore } from '../../../checkers/solver/scores.ts';
import { capitalised, counted } from '../../../core/phrases.ts';
import { announce, describeError } from '../../common/notices.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { IconButton } from '../../controls/button.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { verdictOf } from '../moves/describe.ts';
import { isNearEndgame, solver } from '../solver.ts';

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
  /** While the endgame tables are being built. */
  tableFraction?: number;
  problem?: string;
  isRunning: boolean;
}

const SECONDS = 3;
const DEEPER_SECONDS = 120;
/** Holding an arrow key down passes positions that nobody wants judged. */
const MS_BEFORE_THINKING = 100;

/** Has the engine think about a game's last position, for as long as that game is given. */
export function useAnalysis(game: Game | undefined): Thinking & { deepen(): void; stop(): void } {
  const [known, setKnown] = useState<Thinking & { game?: Game }>({ isRunning: false });
  const [wish, setWish] = useState<{ game?: Game; seconds: number }>();
  const seconds = wish && wish.game === game ? wish.seconds : SECONDS;
  const wantsTables = game !== undefined && isNearEndgame(game);
  const tables = useEndgames(wantsTables && seconds > 0);
  // The top level searches as deeply, but never waits for the tables.
  const level = wantsTables && !tables.isReady ? 'master' : undefined;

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
      solver.solve(game, { seconds, level, signal, onProgress }).then(
        (analysis) => learn({ analysis, isRunning: false }),
        (error) => learn({ problem: describeError(error), isRunning: false }),
      );
    }, MS_BEFORE_THINKING);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [game, seconds, level]);

  const thinking = game && known.game === game ? known : { isRunning: Boolean(game) };
  return {
    ...thinking,
    isRunning: (thinking.isRunning || tables.fraction !== undefined) && seconds > 0,
    tableFraction: tables.fraction,
    deepen: () => setWish({ game, seconds: Math.max(2 * seconds, DEEPER_SECONDS) }),
    stop: () => setWish({ game, seconds: 0 }),
  };
}

/** Loads or builds the endgame tables while they are wanted. It runs apart from searches, so a step does not restart it. */
function useEndgames(isWanted: boolean): { isReady: boolean; fraction?: number } {
  const [isReady, setReady] = useState(false);
  const [fraction, setFraction] = useState<number>();
  const isBuilding = isWanted && !isReady;

  useEffect(() => {
    if (!isBuilding) return undefined;
    const controller = new AbortController();
    solver.prepare({ signal: controller.signal, onProgress: (news) => setFraction(news.fraction) }).then(
      (isDone) => isDone && setReady(true),
      // The search that is running beside it fails too, and reports why.
      () => setFraction(undefined),
    );
    return () => controller.abort();
  }, [isBuilding]);

  return { isReady, fraction: isBuilding ? fraction : undefined };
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

export function EngineView({ isOn, thinking, judgement, whyIdle, onToggle, onPlay }: EngineViewProps) {
  const { analysis, isRunning, tableFraction, problem } = thinking;
  const line = analysis?.line.slice(0, MOST_MOVES_SHOWN) ?? [];
  const playBest = line.length > 0 ? () => onPlay(line.slice(0, 1)) : undefined;
  useShortcuts({ e: () => onToggle(!isOn), b: playBest, escape: isRunning ? thinking.stop : undefined });
  useEffect(() => {
    if (!isRunning && judgement && analysis?.move) announce(`${judgement.headline}. Best is ${analysis.move}.`);
  }, [isRunning, analysis]);

  const building = tableFraction !== undefined && `Working out the endgames: ${Math.round(100 * tableFraction)}%`;
  const remark = problem ?? whyIdle ?? (isRunning && (building || 'Thinking…'));
  return (
    <section class="checkers-engine" aria-label="Analysis" data-running={isRunning || undefined}>
      <div class="checkers-engine-top">
        <Toggle label="Engine" value={isOn} onChange={onToggle} />
        {judgement && (
          <p>
            <strong>{judgement.headline}</strong> <span>{judgement.basis}</span>
          </p>
        )}
        {(isRunning || (analysis && !analysis.outcome)) && (
          <IconButton
            small
            icon={isRunning ? Square : Plus}
            label={isRunning ? 'Stop thinking' : 'Think deeper'}
            onClick={isRunning ? thinking.stop : thinking.deepen}
          />
        )}
      </div>
      {isOn && (
        <div class="checkers-engine-line">
          {!building &&
            line.map((move, ply) => (
              <button
                key={ply}
                type="button"
                tabIndex={ply === 0 ? 0 : -1}
                title="Play the line to here"
                onClick={() => onPlay(line.slice(0, ply + 1))}
              >
                {move}
              </button>
            ))}
          {(building || line.length === 0) && <span>{remark}</span>}
        </div>
      )}
    </section>
  );
}
