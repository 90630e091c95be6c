// The whole screen of a game: the board, the score, what the game last said, and the line being typed.
import { setTimeout as delay } from 'node:timers/promises';
import { withCommas } from '../../../core/phrases.ts';
import { printable } from '../../../core/text.ts';
import { styled } from '../../../drawing/terminal.ts';
import type { PlayState, Position } from '../../../sliding/index.ts';
import { isOneSlide } from '../../../sliding/rules/slide.ts';
import { wantsColour, writeRaw } from '../../common/output.ts';
import { drawScene, fitTiles, type Scene } from './board.ts';

const KEYS = 'Arrows move tiles. Or enter a number, r shuffle, h hint, u undo, x exit, help';
/** The score, the keys, a message, the prompt and the gaps between them. */
const ROWS_BESIDE_BOARD = 7;
const FRAME_MS = 18;
const FRAMES_A_SLIDE = 6;

const room = () => ({ columns: process.stdout.columns, rows: process.stdout.rows - ROWS_BESIDE_BOARD });

export const fitsScreen = (position: Position): boolean => fitTiles(position, room()) !== undefined;

export function describeScore({ moves, par, metric }: PlayState): string {
  const parText = par ? `, par ${withCommas(par.length)}${par.optimal ? '' : ' or less'}` : '';
  return `${metric === 'multi' ? 'Multi-tile moves' : 'Moves'} ${withCommas(moves)}${parText}`;
}

const wrap = (text: string, columns: number) =>
  text.match(new RegExp(`.{1,${columns}}(?=\\s|$)|\\S{1,${columns}}`, 'g')) ?? [];

export class Screen {
  messages: string[] = [];
  typed = '';
  #shown: PlayState;
  #motion: Scene['motion'];
  /** States wait their turn, so that every slide is seen. */
  #waiting: PlayState[] = [];
  #catchingUp?: Promise<void>;

  constructor(state: PlayState) {
    this.#shown = state;
  }

  show(state: PlayState): void {
    this.#waiting.push(state);
    this.#catchingUp ??= this.#catchUp();
  }

  /** Skips to the latest state, for a player who has pressed on. */
  hurry(): void {
    this.#waiting = this.#waiting.slice(-1);
  }

  async settled(): Promise<void> {
    await this.#catchingUp;
  }

  async #catchUp(): Promise<void> {
    await delay(0);
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const before = this.#shown.position;
      this.#shown = next;
      for (let frame = isOneSlide(before, next.position) ? 1 : FRAMES_A_SLIDE; frame < FRAMES_A_SLIDE; frame++) {
        this.#motion = { before, share: frame / FRAMES_A_SLIDE };
        this.draw();
        await delay(FRAME_MS);
      }
      const rests = this.#motion && this.#waiting.length > 1;
      this.#motion = undefined;
      this.draw();
      if (rests) await delay(4 * FRAME_MS);
    }
    this.#catchingUp = undefined;
  }

  board(): string[] {
    const shape = fitTiles(this.#shown.position, room());
    if (!shape) return ['The board does not fit in this window. Enlarge it, or enter undo.'];
    return drawScene({ ...this.#shown, motion: this.#motion }, shape, wantsColour());
  }

  draw(): void {
    const { columns, rows } = process.stdout;
    const { thinking } = this.#shown;
    const percent = thinking?.fraction ? ` ${Math.round(thinking.fraction * 100)}%` : '';
    const said = thinking ? [`${thinking.label}…${percent} Ctrl-C stops it.`] : this.messages;
    const wrapped = (text: string) => wrap(printable(text), Math.max(1, columns - 1)).map((line) => line.trimStart());
    const dim = (line: string) => (wantsColour() ? styled(line, { faint: true }) : line);
    const prompt = `> ${printable(this.typed)}`.slice(1 - columns);
    const lines = [
      ...this.board(),
      describeScore(this.#shown),
      ...wrapped(KEYS).map(dim),
      '',
      ...said.flatMap(wrapped),
      prompt,
    ];
    // Long help pushes the board off the top, until the next line is entered.
    writeRaw(`\x1b[?25l\x1b[H${lines.slice(-rows).join('\x1b[K\n')}\x1b[J\x1b[?25h`);
  }
}
