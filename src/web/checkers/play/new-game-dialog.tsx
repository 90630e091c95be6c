import { useState } from 'preact/hooks';
import {
  type Colour,
  currentPosition,
  type Game,
  LEVELS,
  type Level,
  type PlayState,
  type Ruleset,
  startGame,
  startPosition,
} from '../../../checkers/index.ts';
import { drawBallot } from '../../../checkers/play/commands.ts';
import { opponent } from '../../../checkers/rules/position.ts';
import { type Priority, rulesOf } from '../../../checkers/rules/variants.ts';
import { capitalised } from '../../../core/phrases.ts';
import { chooseSeed, createRandom } from '../../../core/random.ts';
import { attempt } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented, Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { COLOUR_OPTIONS, VARIANT_OPTIONS } from '../mode.ts';
import type { GameOptions } from './use-match.ts';

export const LEVEL_OPTIONS = LEVELS.map((level) => ({ value: level, label: capitalised(level) }));

const OPPONENTS = [
  { value: true, label: 'The engine' },
  { value: false, label: 'A second person' },
];

interface NewGameDialogProps {
  /** The game that is on, whose options are offered again. */
  state: PlayState;
  /** A game to play on from, in place of the start. */
  from?: Game;
  onStart(terms: GameOptions): void;
  onClose(): void;
}

export function NewGameDialog({ state, from, onStart, onClose }: NewGameDialogProps) {
  const [variant, setVariant] = useState((from ?? state.game).start.variant);
  const [hasEngine, setHasEngine] = useState(state.engine !== null);
  const [chosenSide, setSide] = useState(from && currentPosition(from).turn);
  const [level, setLevel] = useState<Level>(state.level);
  const [wantsBallot, setWantsBallot] = useState(false);
  const isEnglish = variant === 'english';
  // Someone who has been moving first goes on doing so, whichever colour that is in this variant.
  const { firstMover } = rulesOf({ variant });
  const side = chosenSide ?? (state.engine === rulesOf(state.position).firstMover ? opponent(firstMover) : firstMover);

  function start(): void {
    const ballot = isEnglish && wantsBallot ? drawBallot('', createRandom(chooseSeed())) : undefined;
    const game = from ?? ballot?.game ?? startGame(startPosition(variant));
    const bottom = hasEngine ? side : from ? currentPosition(from).turn : game.start.turn;
    onStart({ game, openingPlies: game.moves.length, level, bottom, engine: hasEngine ? opponent(side) : null });
    onClose();
  }

  const startButton = (
    <Button kind="primary" onClick={() => attempt(start)}>
      Start the game
    </Button>
  );
  return (
    <Dialog title={from ? 'Play from this position' : 'New game'} actions={startButton} onClose={onClose}>
      {!from && <Select label="Variant" options={VARIANT_OPTIONS} value={variant} onChange={setVariant} />}
      <p class="faint">{from ? describeRules(from.start, currentPosition(from).turn) : describeRules({ variant })}</p>
      <Segmented label="Opponent" options={OPPONENTS} value={hasEngine} onChange={setHasEngine} />
      {hasEngine && (
        <div class="columns">
          <Segmented label="You play" options={COLOUR_OPTIONS} value={side} onChange={setSide} />
          <Select label="Level" options={LEVEL_OPTIONS} value={level} onChange={setLevel} />
        </div>
      )}
      {isEnglish && !from && (
        <Toggle label="Draw the first three moves by ballot" value={wantsBallot} onChange={setWantsBallot} />
      )}
    </Dialog>
  );
}

const PRIORITY_WORDS: Record<Priority, string> = {
  mostPieces: 'the most pieces',
  mostValue: 'the highest value (a king is just under two men)',
  byKing: 'with a king if you can',
  mostKings: 'the most kings',
  kingSoonest: 'a king soonest',
};

/** What sets a variant apart, read from the table that the rules themselves follow. `turn` is that of a given position. */
export function describeRules(ruleset: Ruleset, turn?: Colour): string {
  const rules = rulesOf(ruleset);
  const isStraight = rules.stepLines === 'straight';
  const priorities = rules.priorities.map((priority) => PRIORITY_WORDS[priority]).join(', then ');
  return [
    `${capitalised(turn ?? rules.firstMover)} moves first, on ${rules.size}×${rules.size}.`,
    rules.noMoveWins && 'You win when you have no piece or no move left.',
    rules.firstKingWins && 'The first king wins.',
    isStraight && 'Men go forward or sideways, on every square.',
    `Men capture ${rules.menCaptureBackward ? 'backward too' : isStraight ? 'the same ways' : 'forward only'}${rules.menCaptureKings ? '' : ', and never a king'}.`,
    rules.captureLines.length > 1 && 'Captures also go along rows and columns.',
    rules.crownsInPassing && 'A man crowned in a capture goes on as a king.',
    !rules.firstKingWins &&
      (rules.flyingKings
        ? `Kings fly along a ${isStraight ? 'row or column' : 'diagonal'}.`
        : 'Kings move one square.'),
    rules.kingStepLimit < Infinity &&
      `While you have a man, one king may make only ${rules.kingStepLimit} moves in a row without capturing.`,
    priorities ? `You must capture, and take ${priorities}.` : 'You must capture, but may choose how.',
    rules.removesAtOnce && 'Pieces come off as they are jumped.',
    rules.onePieceEachDraws && 'One piece each is a draw.',
  ]
    .filter(Boolean)
    .join(' ');
}
