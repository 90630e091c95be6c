import './game-page.css';
import './phone.css';
import './sheet.css';
import { type ComponentChildren, createContext, createPortal } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Console } from './console.tsx';
import { closeSheet, isSheetOpen, openSheet, phone } from './phone.ts';
import { Sheet } from './sheet.tsx';
import { Toolbar, type ToolbarProps } from './toolbar.tsx';
import { useObservable } from './use-observable.ts';
import type { Play } from './use-play.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { type Progress, Working } from './working.tsx';

interface GamePageProps extends ToolbarProps {
  title: string;
  subtitle?: string;
  play: Play;
  /** Fills the stage, which is a size container: `min(100cqw, 100cqh)` is the largest square that fits. */
  board: ComponentChildren;
  /** Always in sight of the board. */
  underBoard?: ComponentChildren;
  /** What a phone shows by the board in place of the console's last line. */
  remark?: string;
  /** What the search of a busy `play` is doing. */
  progress?: Progress | null;
  /** A search that does not run through `play`, such as reading a long file. */
  job?: Progress & { stop(): void };
  /** Examples for the console's empty line. */
  placeholder: string;
  /** Takes typed lines in place of `play.enter`. */
  onCommand?(line: string): void;
  /** The controls, above the console. A phone puts them in the sheet, but for those in `MainActions` or `Modes`. */
  children: ComponentChildren;
}

type Place = 'actions' | 'modes';

/** The elements by a phone's board that take controls out of the sheet. */
const Places = createContext<Record<Place, HTMLElement | null>>({ actions: null, modes: null });

function moverTo(name: Place) {
  return function Mover({ children }: { children: ComponentChildren }) {
    const place = useContext(Places)[name];
    const isPhone = useObservable(phone) !== undefined;
    const [holder] = useState(() => document.createElement('div'));
    useLayoutEffect(() => {
      place?.append(holder);
      return () => holder.remove();
    }, [place]);
    return isPhone ? createPortal(children, holder) : children;
  };
}

/**
 * Marks controls that a phone keeps under the board; elsewhere they stay where they are written. The buttons of every
 * `.row` or `.columns` in it share one row, which holds six. Any other child has a row to itself.
 */
export const MainActions = moverTo('actions');

/** Marks the strip that switches a page's modes, which a phone keeps under the title. */
export const Modes = moverTo('modes');

/** The shape that the games share: the board, with controls and a console beside it, or in a sheet on a phone. */
export function GamePage(props: GamePageProps) {
  const { title, subtitle, play, progress, job } = props;
  const held = useObservable(phone);
  const isOpen = useObservable(isSheetOpen) && held !== undefined;
  const page = useRef<HTMLDivElement>(null);
  const [actions, setActions] = useState<HTMLElement | null>(null);
  const [modes, setModes] = useState<HTMLElement | null>(null);

  async function showConsole(takesFocus: boolean): Promise<void> {
    openSheet();
    // The page is drawn again first, since nothing in a closed sheet takes the focus.
    await Promise.resolve();
    const panel = page.current?.querySelector('.panel');
    panel?.scrollTo({ top: panel.scrollHeight });
    if (takesFocus) panel?.querySelector<HTMLElement>('.console input')?.focus({ preventScroll: true });
  }

  useShortcuts({ '/': () => showConsole(true) });
  const last = props.remark ? { kind: 'warning', text: props.remark } : play.log.at(-1);
  const search = job ?? (play.isBusy ? { label: 'Working…', ...progress, stop: play.stop } : undefined);
  const working = search && <Working progress={search} onStop={search.stop} />;
  const toolbar = <Toolbar history={props.history} opening={props.opening} sharing={props.sharing} help={props.help} />;

  return (
    <Places.Provider value={{ actions, modes }}>
      <div ref={page} class="game" data-open={isOpen || undefined}>
        <div class="table">
          <div class="view">
            <div class="table-top">
              <hgroup>
                <h1>{title}</h1>
                {subtitle && <p>{subtitle}</p>}
              </hgroup>
              {!held && toolbar}
            </div>
            {held && <div ref={setModes} class="modes" />}
            <div class="stage">
              {props.board}
              {isOpen && held === 'portrait' && <div class="sheet-cover" aria-hidden="true" onClick={closeSheet} />}
            </div>
          </div>
          <div class="dock">
            {props.underBoard && <div class="under-board">{props.underBoard}</div>}
            <div class="news">
              {/* On a phone the console is out of sight, so its last word is repeated by the board. */}
              {held && !working && (
                <p
                  class="last-word"
                  data-kind={last?.kind}
                  aria-hidden="true"
                  data-text={last?.kind === 'command' ? '' : last?.text}
                  onClick={() => (props.remark ? openSheet() : showConsole(false))}
                />
              )}
              {!isOpen && working}
            </div>
            {held && <div ref={setActions} class="main-actions" />}
          </div>
        </div>
        <Sheet
          tools={
            <>
              {toolbar}
              {isOpen && working}
            </>
          }
        >
          <div class="panel-controls">{props.children}</div>
          <Console log={play.log} placeholder={props.placeholder} onEnter={props.onCommand ?? play.enter} />
        </Sheet>
      </div>
    </Places.Provider>
  );
}
