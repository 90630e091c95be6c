import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Playable, type Reply, say } from '../../core/play.ts';
import { printable } from '../../core/text.ts';
import { announce, describeError, dismissErrors, isWarning, notify, withoutOptions } from './notices.ts';
import { goTo } from './route.ts';
import { useLatest } from './use-latest.ts';
import { useSubscription } from './use-observable.ts';

export interface LogLine {
  id: number;
  kind: 'command' | 'reply' | 'warning' | 'error';
  text: string;
}

/** A game as a page sees it. A click and a typed command both go through `enter`. */
export interface Play<State = unknown> {
  state: State;
  log: LogLine[];
  /** Whether a line has been running long enough to notice. */
  isBusy: boolean;
  /** Never rejects. `echo` is what the console shows for the line, if not the line; `quiet` shows nothing at all. */
  enter(line: string, options?: { echo?: string | false; quiet?: boolean }): Promise<Reply>;
  /** Stops every line that is running or waiting. */
  stop(): void;
  /** Writes in the console, and tells a screen reader. */
  print(...messages: string[]): void;
}

const MOST_LOG_LINES = 200;
const LONGEST_ECHO = 200;
const MS_BEFORE_BUSY = 150;

let lastId = 0;

const toLines = (kind: LogLine['kind'], texts: string[]): LogLine[] =>
  texts.map((text) => ({
    id: ++lastId,
    kind: kind === 'reply' && isWarning(text) ? 'warning' : kind,
    text: printable(text),
  }));

const shortened = (text: string) => (text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text);

/** Drives a `PlayGame`. When the game is swapped for another, its lines are stopped and the log stays. */
export function usePlay<State>(game: Playable<State>, greeting: string[] = []): Play<State> {
  const [log, setLog] = useState(() => toLines('reply', greeting));
  const [slowLines, setSlowLines] = useState(0);
  const latestGame = useLatest(game);
  useSubscription(game);

  const actions = useMemo(() => {
    const running = new Set<AbortController>();

    function write(kind: LogLine['kind'], given: string[]): void {
      if (given.length === 0) return;
      const texts = kind === 'command' ? given : given.map(withoutOptions);
      setLog((lines) => [...lines, ...toLines(kind, texts)].slice(-MOST_LOG_LINES));
      if (kind !== 'command') announce(texts.join(' '));
    }

    async function run(line: string): Promise<Reply> {
      const controller = new AbortController();
      let isSlow = false;
      const timer = setTimeout(() => {
        isSlow = true;
        setSlowLines((count) => count + 1);
      }, MS_BEFORE_BUSY);
      running.add(controller);
      try {
        return await latestGame.current.enter(line, { signal: controller.signal });
      } catch (error) {
        write('error', [describeError(error)]);
        return say();
      } finally {
        running.delete(controller);
        clearTimeout(timer);
        if (isSlow) setSlowLines((count) => count - 1);
      }
    }

    const enter: Play['enter'] = async (line, { echo = line, quiet = false } = {}) => {
      if (echo && !quiet) write('command', [shortened(echo)]);
      if (!quiet) dismissErrors();
      const reply = await run(line);
      if (!quiet) write('reply', reply.messages);
      if (reply.exited) {
        notify('You have left the game. It will be as you left it when you come back.');
        goTo('');
      }
      return reply;
    };

    function stop(): void {
      for (const controller of running) controller.abort();
    }

    return { enter, stop, print: (...messages: string[]) => write('reply', messages) };
  }, []);

  useLayoutEffect(() => actions.stop, [game]);

  return { state: game.state, log, isBusy: slowLines > 0, ...actions };
}
