import { Plus, Square } from 'lucide';
import { useEffect, useRef } from 'preact/hooks';
import type { Colour } from '../../../checkers/index.ts';
import { announce } from '../../common/notices.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { IconButton } from '../../controls/button.tsx';
import { Toggle } from '../../controls/fields.tsx';
import type { Judgement } from './judgement.ts';
import type { useAnalysis } from './use-analysis.ts';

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
  excuse?: string;
  onToggle(isOn: boolean): void;
  onPlay(moves: string[]): void;
}

const MOST_MOVES_SHOWN = 10;

export function EngineView({ isOn, thinking, judgement, excuse, onToggle, onPlay }: EngineViewProps) {
  const { analysis, isRunning, tableFraction, problem } = thinking;
  const line = analysis?.line.slice(0, MOST_MOVES_SHOWN) ?? [];
  const playBest = line.length > 0 ? () => onPlay(line.slice(0, 1)) : undefined;
  useShortcuts({ e: () => onToggle(!isOn), b: playBest, escape: isRunning ? thinking.stop : undefined });
  useEffect(() => {
    if (!isRunning && judgement && analysis?.move) announce(`${judgement.headline}. Best is ${analysis.move}.`);
  }, [isRunning, analysis]);

  const building = tableFraction !== undefined && `Working out the endgames: ${Math.round(100 * tableFraction)}%`;
  const remark = problem ?? excuse ?? (isRunning && (building || 'Thinking…'));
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
