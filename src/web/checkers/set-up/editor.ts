import { type Setup, startPosition, toSetup } from '../../../checkers/index.ts';
import { EMPTY } from '../../../checkers/rules/position.ts';
import { chooseRuleset, rulesOf } from '../../../checkers/rules/variants.ts';
import { InputError } from '../../../core/errors.ts';
import { canRedo, canUndo, type History, present, record, redo, startHistory, undo } from '../../../core/history.ts';
import { Observable } from '../../../core/observable.ts';
import { type Playable, say, takeLinesInOrder } from '../../../core/play.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { emptied, judge, restarted, withVariant } from './edits.ts';
import { readSetup } from './read.ts';

const MOST_STEPS = 500;

const HELP = [
  'Type a FEN (B:W21,K30:B1,2), pieces ("WHITE B2" "BLACK A3") or moves (11-15 23-19).',
  'Commands: clear, start, turn white|black, variant NAME, undo, redo.',
];

export function summarise(setup: Setup): string {
  const pieces = counted(setup.cells.replaceAll(EMPTY, '').length, 'piece');
  const summary = `${rulesOf(setup).title}, ${pieces}, ${capitalised(setup.turn)} to move.`;
  return [summary, judge(setup).obstacle].filter(Boolean).join(' ');
}

/** A board being set up. */
export class Editor implements Playable<History<Setup>> {
  readonly #history = new Observable(startHistory(toSetup(startPosition())));
  #lastTyped?: Setup;

  readonly enter = takeLinesInOrder((line) => say(...this.#obey(line)));

  get state(): History<Setup> {
    return this.#history.value;
  }

  get setup(): Setup {
    return present(this.state);
  }

  subscribe(listener: (state: History<Setup>) => void): () => void {
    return this.#history.subscribe(listener);
  }

  restore(setup: Setup): void {
    this.#history.value = startHistory(setup);
  }

  change(setup: Setup): void {
    const { variant, turn, cells } = this.setup;
    if (setup.variant === variant && setup.turn === turn && setup.cells === cells) return;
    this.#history.value = record(this.state, setup, MOST_STEPS);
  }

  /** Takes up a text and returns its warnings. While it is being typed, all its drafts are one step to undo. */
  read(text: string, { isDraft = false } = {}): string[] {
    const history = isDraft && this.setup === this.#lastTyped ? undo(this.state) : this.state;
    const { setup, warnings } = readSetup(text, present(history));
    this.#lastTyped = isDraft ? setup : undefined;
    this.#history.value = record(history, setup, MOST_STEPS);
    return warnings;
  }

  #obey(line: string): string[] {
    const [word, argument = ''] = line.toLowerCase().split(/\s+/, 2);
    const warnings: string[] = [];
    if (word === 'help' || word === '?' || word === '') return HELP;
    if (word === 'undo' || word === 'redo') {
      if (!(word === 'undo' ? canUndo : canRedo)(this.state)) return [`There is nothing to ${word}.`];
      this.#history.value = (word === 'undo' ? undo : redo)(this.state);
    } else if (word === 'clear') this.change(emptied(this.setup));
    else if (word === 'start') this.change(restarted(this.setup));
    else if (word === 'variant') this.change(withVariant(this.setup, chooseRuleset(argument).variant));
    else if (word === 'turn') {
      if (argument !== 'white' && argument !== 'black') throw new InputError('Write "turn white" or "turn black".');
      this.change({ ...this.setup, turn: argument });
    } else warnings.push(...this.read(line));
    return [...warnings, summarise(this.setup)];
  }
}
