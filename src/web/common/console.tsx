import './console.css';
import { CornerDownLeft } from 'lucide';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../controls/button.tsx';
import type { LogLine } from './use-play.ts';

interface ConsoleProps {
  log: LogLine[];
  placeholder: string;
  onEnter(line: string): void;
}

const PIXELS_ABOVE_REPLY = 16;
const RECALL_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

// A line of a game's help: a command, then what it does, in a column that is too wide for this console.
const HELP_LINE = /^ *(\S.{0,60}?) {2,}((?:[A-Za-z][a-z]{2}|an? |[a-z]{2} ).*)$/;

function Line({ kind, text }: LogLine) {
  const [, command, meaning] = (kind === 'reply' && HELP_LINE.exec(text)) || [];
  if (!command) return <p class={`console-${kind}`}>{text}</p>;
  return (
    <p class="console-help">
      <b>{command}</b> {meaning}
    </p>
  );
}

/** The text face of a game: what it has said, and a line to type on, with the arrow keys recalling earlier lines. */
export function Console({ log, placeholder, onEnter }: ConsoleProps) {
  const [line, setLine] = useState('');
  const typed = useRef({ lines: [] as string[], index: 0 }).current;
  const scroller = useRef<HTMLDivElement>(null);
  const lastSeen = useRef(0);

  // The newest lines stay in sight as the console changes height, and a long reply is read from its start.
  useLayoutEffect(() => {
    const view = scroller.current;
    const firstNew = view?.children[log.findIndex(({ id }) => id > lastSeen.current)];
    lastSeen.current = log.at(-1)?.id ?? 0;
    if (!view || !(firstNew instanceof HTMLElement)) return undefined;
    // An observer also reports once when it starts.
    const resizes = new ResizeObserver(() => view.scrollTo({ top: firstNew.offsetTop - PIXELS_ABOVE_REPLY }));
    resizes.observe(view);
    return () => resizes.disconnect();
  }, [log]);

  function submit(event: Event): void {
    event.preventDefault();
    if (!line.trim()) return;
    typed.index = typed.lines.push(line);
    setLine('');
    onEnter(line);
  }

  function obeyKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    // The page's keys then work again.
    if (event.key === 'Escape' && !event.defaultPrevented) event.currentTarget.blur();
    const step = RECALL_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    typed.index = Math.max(0, Math.min(typed.lines.length, typed.index + step));
    setLine(typed.lines[typed.index] ?? '');
  }

  return (
    <section class="console" aria-label="Console">
      {/* Replies are announced as they come; were the log live too, every click would be read back. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={scroller} class="console-log" role="log" aria-label="Messages" aria-live="off" tabIndex={0}>
        {log.map((entry) => (
          <Line key={entry.id} {...entry} />
        ))}
      </div>
      <form onSubmit={submit}>
        <input
          aria-label="Command"
          value={line}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
          onInput={(event) => setLine(event.currentTarget.value)}
          onKeyDown={obeyKey}
        />
        <IconButton type="submit" icon={CornerDownLeft} label="Enter" />
      </form>
    </section>
  );
}
