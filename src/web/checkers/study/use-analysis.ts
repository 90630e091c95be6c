import { useEffect, useState } from 'preact/hooks';
import type { Analysis, Game, SolveProgress } from '../../../checkers/index.ts';
import { describeError } from '../../common/notices.ts';
import { isNearEndgame, solver } from '../solver.ts';
import { useEndgames } from './use-endgames.ts';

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
