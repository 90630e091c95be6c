import { BookOpen, Flag, Handshake, Lightbulb, Plus, Square, StepForward, Undo, X } from 'lucide';
import type { ComponentChildren } from 'preact';
import type { Colour, GameEnd, PlayState } from '../../../checkers/index.ts';
import { beforeLastTurn } from '../../../checkers/play/match.ts';
import { kingOf, manOf, opponent } from '../../../checkers/rules/position.ts';
import { capitalised, counted } from '../../../core/phrases.ts';
import { MainActions } from '../../common/game-page.tsx';
import { closeSheet } from '../../common/phone.ts';
import { useShortcuts } from '../../common/use-shortcuts.ts';
import { Button, IconButton } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { PieceArt } from '../board/art.tsx';
import { LEVEL_OPTIONS } from './new-game-dialog.tsx';
import type { CheckersPlay } from './use-match.ts';

interface PlayControlsProps {
  play: CheckersPlay;
  moves: ComponentChildren;
  onNewGame(): void;
  onStudy(): void;
}

export function PlayControls({ play, moves, onNewGame, onStudy }: PlayControlsProps) {
  const { engine, level, end, game } = play.state;
  return (
    <>
      <Players state={play.state} />
      <MainActions>
        <div class="columns">
          <Button kind="primary" icon={Plus} onClick={onNewGame}>
            New game
          </Button>
          <Button icon={BookOpen} disabled={game.moves.length === 0} onClick={onStudy}>
            Study it
          </Button>
        </div>
      </MainActions>
      <div class="columns">
        {engine ? (
          <Select
            label="Engine’s level"
            options={LEVEL_OPTIONS}
            value={level}
            onChange={(name) => play.enter(`level ${name}`)}
          />
        ) : (
          <Button icon={Handshake} disabled={Boolean(end)} onClick={() => play.enter('draw').then(closeSheet)}>
            Agree a draw
          </Button>
        )}
        <Button icon={Flag} disabled={Boolean(end)} onClick={() => play.enter('resign').then(closeSheet)}>
          Resign
        </Button>
      </div>
      {moves}
    </>
  );
}

function describeForce(board: string, side: Colour): string {
  const [men, kings] = [manOf(side), kingOf(side)].map((letter) => board.split(letter).length - 1);
  const parts = [men > 0 && counted(men, 'man', 'men'), kings > 0 && counted(kings, 'king')];
  return parts.filter(Boolean).join(', ') || 'No pieces';
}

/** Who has which side, what each has left, and whose turn it is. */
function Players({ state: { position, engine, bottom, end } }: { state: PlayState }) {
  const nameOf = (side: Colour) => (engine ? (side === engine ? 'Engine' : 'You') : capitalised(side));
  return (
    <ul class="checkers-players" aria-label="Players">
      {[bottom, opponent(bottom)].map((side) => (
        <li key={side} aria-current={!end && side === position.turn}>
          <PieceArt piece={manOf(side)} />
          <span class="checkers-label">
            <strong>{nameOf(side)}</strong>
            {engine && <i class="visually-hidden">, {side}, </i>}
            <span>{describeForce(position.board, side)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What a player wants at hand, under the board. */
export function Actions({ play }: { play: CheckersPlay }) {
  const { game, openingPlies, position, engine, level, end, conceded, thinking } = play.state;
  const hasMoved =
    beforeLastTurn({ game, openingPlies, engine, isEngineAsked: true, conceded: conceded ?? undefined }) !== undefined;
  const hint = !end && !thinking ? () => play.enter('hint') : undefined;
  const stop = thinking ? play.stop : undefined;

  function takeBack(): void {
    play.stop();
    void play.enter('back');
  }

  useShortcuts({ h: hint, t: hasMoved ? takeBack : undefined, escape: stop });

  function secondAction() {
    // Below full strength the wait is over before anyone could stop it, and the button would only flicker.
    if (thinking && level === 'master') return { label: 'Stop', icon: Square, run: stop };
    const isStalled = !thinking && !end && position.turn === engine;
    if (isStalled) return { label: 'Go on', icon: StepForward, run: () => play.enter('go') };
    return { label: 'Hint', icon: Lightbulb, run: hint };
  }

  const { label, icon, run } = secondAction();
  return (
    <MainActions>
      <div class="row checkers-actions">
        <Button icon={Undo} disabled={!hasMoved} onClick={takeBack}>
          Take back
        </Button>
        <Button icon={icon} disabled={!run} onClick={run}>
          {label}
        </Button>
      </div>
    </MainActions>
  );
}

interface EndingProps {
  end: GameEnd;
  headline: string;
  onAgain(): void;
  onReview(): void;
  onClose(): void;
}

/** Lies on the board when the game is over. */
export function Ending({ end, headline, onAgain, onReview, onClose }: EndingProps) {
  useShortcuts({ escape: onClose });
  const pieces = end.winner ? [kingOf(end.winner)] : [manOf('black'), manOf('white')];
  return (
    <section class="checkers-ending" aria-label="Result">
      <IconButton small icon={X} label="See the board" onClick={onClose} />
      <div class="checkers-ending-pieces">
        {pieces.map((piece) => (
          <PieceArt key={piece} piece={piece} />
        ))}
      </div>
      <h2>{headline}</h2>
      <p>{capitalised(end.reason)}.</p>
      <div class="columns">
        <Button onClick={onReview}>Review</Button>
        <Button kind="primary" onClick={onAgain}>
          Play again
        </Button>
      </div>
    </section>
  );
}
