import { createInterface } from 'node:readline';
import type { Playable } from '../../core/play.ts';
import { splitLines } from '../../core/text.ts';
import { catchingInterrupt, EXIT, interruptible, raiseExitCode } from './exit.ts';
import { print, writeRaw } from './output.ts';
import { openSource, streamSource } from './source.ts';

export interface TerminalFace<State> {
  /** The board, with colours if wanted. It is printed at the start and whenever it differs. */
  render(state: State): string;
  greeting: string[];
  prompt(state: State): string;
  /** Lines that are entered before the player's, such as one that makes the engine open. */
  opening?: string[];
}

async function* typedLines(prompt: () => string): AsyncGenerator<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.on('SIGINT', () => {
    if (process.listenerCount('SIGINT') > 0) {
      process.emit('SIGINT', 'SIGINT');
      return;
    }
    raiseExitCode(EXIT.interrupted);
    terminal.close();
  });
  let isOpen = true;
  terminal.on('close', () => {
    isOpen = false;
  });
  const ask = () => {
    terminal.setPrompt(prompt());
    if (isOpen) terminal.prompt();
  };
  try {
    ask();
    for await (const line of terminal) {
      yield line;
      ask();
    }
    print('');
  } finally {
    terminal.close();
  }
}

/** Plays from a keyboard or a pipe until the player leaves or the input ends. */
export async function playInTerminal<State>(game: Playable<State>, face: TerminalFace<State>): Promise<void> {
  const isTyped = process.stdin.isTTY;
  // At a keyboard Ctrl-C stops a search and play goes on; in a pipe it ends the program.
  const guard = isTyped ? catchingInterrupt : interruptible;

  let shown = '';
  const show = (state: State) => {
    const board = face.render(state);
    if (board !== shown) writeRaw(`\n${board}\n\n`);
    shown = board;
  };
  const obey = async (line: string) => {
    const reply = await guard((signal) => game.enter(line, { signal }));
    reply.messages.forEach(print);
    return reply;
  };

  face.greeting.forEach(print);
  show(game.state);
  game.subscribe(show);
  for (const line of face.opening ?? []) await obey(line);
  const lines = isTyped ? typedLines(() => face.prompt(game.state)) : splitLines(streamSource(openSource('-')));
  for await (const line of lines) {
    if ((await obey(line)).exited) return;
  }
}
