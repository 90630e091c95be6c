import { BookOpen, Flag, Handshake, Plus } from 'lucide';
import type { ComponentChildren } from 'preact';
import { Button } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { LEVEL_OPTIONS } from './new-game-dialog.tsx';
import { Players } from './players.tsx';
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
      <div class="columns">
        <Button kind="primary" icon={Plus} onClick={onNewGame}>
          New game
        </Button>
        <Button icon={BookOpen} disabled={game.moves.length === 0} onClick={onStudy}>
          Study it
        </Button>
      </div>
      <div class="columns">
        {engine ? (
          <Select
            label="Engine’s level"
            options={LEVEL_OPTIONS}
            value={level}
            onChange={(name) => play.enter(`level ${name}`)}
          />
        ) : (
          <Button icon={Handshake} disabled={Boolean(end)} onClick={() => play.enter('draw')}>
            Agree a draw
          </Button>
        )}
        <Button icon={Flag} disabled={Boolean(end)} onClick={() => play.enter('resign')}>
          Resign
        </Button>
      </div>
      {moves}
    </>
  );
}
