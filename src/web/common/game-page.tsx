import './game-page.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Console } from './console.tsx';
import { Toolbar, type ToolbarProps } from './toolbar.tsx';
import type { Play } from './use-play.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { type Progress, Working } from './working.tsx';

interface GamePageProps extends ToolbarProps {
  title: string;
  subtitle?: string;
  play: Play;
  /** Fills the stage, which is a size container: `min(100cqw, 100cqh)` is the largest square that fits. */
  board: ComponentChildren;
  /** The stage's width over its height on a phone, where the page scrolls. */
  boardRatio?: number;
  underBoard?: ComponentChildren;
  /** What the search of a busy `play` is doing. */
  progress?: Progress | null;
  /** A search that does not run through `play`, such as reading a long file. */
  job?: Progress & { stop(): void };
  /** Examples for the console's empty line. */
  placeholder: string;
  /** Takes typed lines in place of `play.enter`. */
  onCommand?(line: string): void;
  /** The controls, above the console. */
  children: ComponentChildren;
}

/** The shape that the three games share: the board on the left, controls and a console on the right. */
export function GamePage(props: GamePageProps) {
  const { title, subtitle, play, progress, job } = props;
  const panel = useRef<HTMLDivElement>(null);
  useShortcuts({ '/': () => panel.current?.querySelector<HTMLElement>('.console input')?.focus() });
  const last = play.log.at(-1);
  const working = job ?? (play.isBusy ? { label: 'Working…', ...progress, stop: play.stop } : undefined);

  return (
    <div class="game">
      <div class="table">
        <div class="table-top">
          <hgroup>
            <h1>{title}</h1>
            {subtitle && <p>{subtitle}</p>}
          </hgroup>
          <Toolbar history={props.history} opening={props.opening} sharing={props.sharing} help={props.help} />
        </div>
        <div class="stage" style={{ '--ratio': props.boardRatio ?? 1 }}>
          {props.board}
        </div>
        {props.underBoard && <div class="under-board">{props.underBoard}</div>}
        {working && <Working progress={working} onStop={working.stop} />}
        {/* On a phone the console is out of sight, so its last word is repeated by the board. */}
        <p class="last-word" aria-hidden="true" data-text={last?.kind === 'command' ? '' : last?.text} />
      </div>
      <div ref={panel} class="panel">
        <div class="panel-controls">{props.children}</div>
        <Console log={play.log} placeholder={props.placeholder} onEnter={props.onCommand ?? play.enter} />
      </div>
    </div>
  );
}
