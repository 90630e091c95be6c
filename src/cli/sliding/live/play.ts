// Play on a terminal that can be redrawn: arrow keys move tiles, and tiles slide. Keys become the game's usual lines.
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Playable, PlayState } from '../../../sliding/index.ts';
import { EXIT, raiseExitCode } from '../../common/exit.ts';
import { print, writeRaw } from '../../common/output.ts';
import { describeScore, Screen } from './screen.ts';

const ARROWS = ['up', 'down', 'left', 'right'];

/** Takes over the terminal, and returns the way to give it back. */
function takeTerminal(): () => void {
  const giveBack = () => {
    process.off('exit', giveBack);
    process.off('SIGTERM', terminate);
    process.stdin.setRawMode(false).pause();
    writeRaw('\x1b[?1049l');
  };
  const terminate = () => {
    giveBack();
    process.kill(process.pid, 'SIGTERM');
  };
  process.on('exit', giveBack);
  process.on('SIGTERM', terminate);
  process.stdin.setRawMode(true).resume();
  writeRaw('\x1b[?1049h');
  return giveBack;
}

function edited(typed: string, text: string | undefined, { name, ctrl, meta }: Key): string {
  if (name === 'backspace') return [...typed].slice(0, -1).join('');
  if (name === 'escape' || (ctrl && name === 'u')) return '';
  if (name === 'tab') return `${typed} `;
  return text === undefined || ctrl || meta ? typed : typed + text;
}

/** Obeys keys until the player leaves. */
function listen(game: Playable<PlayState>, screen: Screen): Promise<void> {
  return new Promise((leave, fail) => {
    let controller = new AbortController();
    let lastKey: string | undefined;
    let linesEntered = 0;
    const enter = async (line: string) => {
      const number = ++linesEntered;
      screen.messages = [];
      screen.hurry();
      const { messages, exited } = await game.enter(line, { signal: controller.signal });
      if (exited) return leave();
      // A win is announced when the last tile has arrived.
      await screen.settled();
      if (number === linesEntered || messages.length > 0) screen.messages = messages;
      screen.draw();
    };
    process.stdin.on('end', leave);
    process.stdin.on('keypress', (text: string | undefined, key: Key) => {
      const { name = '', ctrl } = key;
      const endsLine = name === 'return' || (name === 'enter' && lastKey !== 'return');
      lastKey = name;
      if (ctrl && name === 'c' && game.state.thinking) {
        controller.abort();
        controller = new AbortController();
      } else if (ctrl && name === 'c') {
        raiseExitCode(EXIT.interrupted);
        controller.abort();
        leave();
      } else if (ctrl && name === 'd') enter('x').catch(fail);
      else if (ARROWS.includes(name)) enter(name).catch(fail);
      else if (endsLine) {
        enter(screen.typed).catch(fail);
        screen.typed = '';
      } else if (name !== 'enter') screen.typed = edited(screen.typed, text, key);
      screen.draw();
    });
  });
}

export async function playLive(game: Playable<PlayState>): Promise<void> {
  const screen = new Screen(game.state);
  const redraw = () => screen.draw();
  emitKeypressEvents(process.stdin);
  const giveBack = takeTerminal();
  const unsubscribe = game.subscribe((state) => screen.show(state));
  process.stdout.on('resize', redraw);
  try {
    redraw();
    await listen(game, screen);
  } finally {
    unsubscribe();
    process.stdout.off('resize', redraw);
    process.stdin.removeAllListeners('keypress');
    screen.hurry();
    await screen.settled();
    giveBack();
  }
  // The last board stays in the terminal's history.
  writeRaw(`${screen.board().join('\n')}\n`);
  print(describeScore(game.state));
}
