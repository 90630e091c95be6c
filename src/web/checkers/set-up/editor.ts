// Set-up's model: a board with its undo history, its commands and edits, and its text forms.

import {
  currentPosition,
  formatPieces,
  gameEnd,
  legalMoves,
  type Position,
  type PositionOptions,
  parseGame,
  parsePieces,
  type Setup,
  startGame,
  startPosition,
  TextBoard,
  toPosition,
  toSetup,
  toText,
  type Variant,
} from '../../../checkers/index.ts';
import { notationOf } from '../../../checkers/notation/detect.ts';
import { warnOfUncrownedMen } from '../../../checkers/notation/fen.ts';
import { cellsOf, textBoardColumn } from '../../../checkers/notation/setup.ts';
import { EMPTY, initialPosition } from '../../../checkers/rules/position.ts';
import { chooseRuleset, rulesOf } from '../../../checkers/rules/variants.ts';
import { type Command, type Commands, choose, defineCommands, type Run, undoRedoExit } from '../../../core/commands.ts';
import { InputError, type Warning } from '../../../core/errors.ts';
import { type History, present, record, redo, startHistory, undo } from '../../../core/history.ts';
import { Observable } from '../../../core/observable.ts';
import { capitalised, counted } from '../../../core/phrases.ts';
import { type Playable, say, takeLinesInOrder } from '../../../core/play.ts';
import { asWarning, withoutOptions } from '../../common/notices.ts';

const MOST_STEPS = 500;

export function summarise(setup: Setup): string {
  const pieces = counted(setup.cells.replaceAll(EMPTY, '').length, 'piece');
  const summary = `${rulesOf(setup).title}, ${pieces}, ${capitalised(setup.turn)} to move.`;
  return [summary, judge(setup).obstacle].filter(Boolean).join(' ');
}

/** A board being set up. */
export class Editor implements Playable<History<Setup>> {
  readonly #history = new Observable(startHistory(toSetup(startPosition())));
  #lastTyped?: Setup;

  readonly enter = takeLinesInOrder((line, options) => COMMANDS.obey(this, line, options));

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

  undo(): boolean {
    return this.#moveTo(undo(this.state));
  }

  redo(): boolean {
    return this.#moveTo(redo(this.state));
  }

  #moveTo(history: History<Setup>): boolean {
    if (history === this.state) return false;
    this.#history.value = history;
    return true;
  }
}

export const withCell = (setup: Setup, cell: number, letter: string): Setup => ({
  ...setup,
  cells: setup.cells.slice(0, cell) + letter + setup.cells.slice(cell + 1),
});

const emptied = (setup: Setup): Setup => ({ ...setup, cells: EMPTY.repeat(setup.cells.length) });

const restarted = (setup: Setup): Setup => toSetup(initialPosition(setup));

/** Keeps the pieces, each on a cell of the same shade, unless they were at the start or the board changes size. */
export function withVariant(setup: Setup, variant: Variant): Setup {
  const { size } = rulesOf({ variant });
  if (size !== rulesOf(setup).size || setup.cells === restarted(setup).cells) return toSetup(startPosition(variant));
  const letters = cellsOf({ variant }).map(
    ({ column, row }) => setup.cells[row * size + textBoardColumn(setup, textBoardColumn({ variant }, column))],
  );
  return { variant, turn: setup.turn, cells: letters.join('') };
}

/** The position that a setup stands for, if any, and what would keep a game from starting there. */
export function judge(setup: Setup): { position?: Position; obstacle?: string; doubt?: string } {
  try {
    const position = toPosition(setup);
    // This refuses a position with too many captures to list.
    legalMoves(position);
    const end = gameEnd(startGame(position));
    const doubts: string[] = [];
    warnOfUncrownedMen(position, ({ message }) => doubts.push(message));
    return { position, obstacle: end && `${capitalised(end.reason)}, so there is nothing to play.`, doubt: doubts[0] };
  } catch (error) {
    if (error instanceof InputError) return { obstacle: error.message };
    throw error;
  }
}

export interface Reading {
  setup: Setup;
  warnings: string[];
}

function readAs(text: string, terms: PositionOptions): Reading {
  const warnings: string[] = [];
  const options = { ...terms, onWarning: ({ message }: Warning) => warnings.push(withoutOptions(message)) };
  if (notationOf(text) === 'pieces') return { setup: parsePieces(text, options), warnings };
  return { setup: toSetup(currentPosition(parseGame(text, options))), warnings };
}

/** Reads any notation under the rules of the board that it replaces, unless it fits only a board of the other size. */
export function readSetup(text: string, before: Setup): Reading {
  const { variant, turn } = before;
  const notation = notationOf(text);
  if (notation === 'pdn' || notation === 'json') return readAs(text, {});
  try {
    return readAs(text, { variant, turn });
  } catch (error) {
    // Moves from the start name no board, and an illegal one is far likelier than another variant.
    if (!(error instanceof InputError) || notation === 'moves') throw error;
    const other = rulesOf(before).size === 8 ? 'international' : 'english';
    try {
      const { setup, warnings } = readAs(text, { variant: other, turn });
      const remark = `It does not fit the ${rulesOf(before).title} board, so it is read as ${rulesOf(setup).title}.`;
      return { setup, warnings: [remark, ...warnings] };
    } catch {
      throw error;
    }
  }
}

export const hasPieceList = (setup: Setup): boolean => rulesOf(setup).size === 8;

export const pieceListOf = (setup: Setup): string =>
  `{${formatPieces(setup)
    .map((piece) => `"${piece}"`)
    .join(', ')}}`;

/** What a piece list leaves out of this setup, if anything. */
export function pieceListLoss(setup: Setup): string | undefined {
  if (!hasPieceList(setup)) return undefined;
  const losses = [
    /[WB]/.test(setup.cells) && 'writes kings as men',
    setup.turn !== rulesOf(setup).firstMover && `does not say that ${capitalised(setup.turn)} is to move`,
  ].filter(Boolean);
  return losses.length > 0 ? `The piece list ${losses.join(', and ')}.` : undefined;
}

/** The eight plain lines, or for a larger board the standard diagram. */
export const textBoardOf = (setup: Setup): string =>
  hasPieceList(setup) ? new TextBoard().draw(formatPieces(setup)).join('\n') : toText(setup, { numbers: false });

/** How the text board differs from the diagram. */
export function caveatOf(setup: Setup): string {
  if (!hasPieceList(setup)) return '';
  const differences = [!rulesOf(setup).mirrored && 'mirrored', /[WB]/.test(setup.cells) && 'no kings'];
  return capitalised(differences.filter(Boolean).join(', '));
}

const changing =
  (edit: (setup: Setup, argument: string) => Setup): Run<Editor> =>
  (editor, argument) => {
    editor.change(edit(editor.setup, argument));
    return say(summarise(editor.setup));
  };

const step = (way: 'undo' | 'redo'): Command<Editor> => ({
  ...undoRedoExit[way],
  run: (editor) => say(editor[way]() ? summarise(editor.setup) : `There is nothing to ${way}.`),
});

const COMMANDS: Commands<Editor> = defineCommands<Editor>(
  {
    clear: { summary: 'take every piece off', run: changing(emptied) },
    start: { summary: 'set out the starting position', run: changing(restarted) },
    turn: {
      usage: 'COLOUR',
      summary: 'let white or black move',
      run: changing((setup, colour) => ({ ...setup, turn: choose(['white', 'black'], colour, 'colour') })),
    },
    variant: {
      usage: 'NAME',
      summary: 'change the rules',
      run: changing((setup, name) => withVariant(setup, chooseRuleset(name).variant)),
    },
    undo: step('undo'),
    redo: step('redo'),
  },
  {
    intro: ['Type a FEN (B:W21,K30:B1,2), pieces ("WHITE B2" "BLACK A3") or moves (11-15 23-19).'],
    otherwise: (editor, line) =>
      line ? say(...editor.read(line).map(asWarning), summarise(editor.setup)) : say(...COMMANDS.help()),
  },
);
