import './play.css';
import { useMemo, useState } from 'preact/hooks';
import { type Game, startGame, toPdnGame } from '../../../checkers/index.ts';
import { type Cursor, countAt, positionAt, START } from '../../../checkers/notation/pdn/tree.ts';
import { describeEnd } from '../../../checkers/play/match.ts';
import { initialPosition, opponent } from '../../../checkers/rules/position.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import type { Help } from '../../common/help-dialog.tsx';
import { announce } from '../../common/notices.ts';
import { LookButtons } from '../board/look-buttons.tsx';
import { MoveBoard } from '../board/move-board.tsx';
import type { Desk, Mode } from '../mode.ts';
import { MoveTree } from '../moves/move-tree.tsx';
import { Stepper } from '../moves/stepper.tsx';
import { describePlace } from '../moves/words.ts';
import { BOARD_KEYS, subtitleOf } from '../options.ts';
import { shareDiagram } from '../sharing.ts';
import { Actions } from './actions.tsx';
import { PlayControls } from './controls.tsx';
import { Ending } from './ending.tsx';
import { NewGameDialog } from './new-game-dialog.tsx';
import { describeRules } from './rules-words.ts';
import { useCommentary } from './use-commentary.ts';
import { type Terms, useMatch } from './use-match.ts';
import { describeStanding } from './words.ts';

interface PlayMode extends Mode<'play'> {
  /** Asks on what terms a game is to be played on. */
  offer(game: Game): void;
}

const ABOUT =
  'Drag a piece, or click it and then its square. A ringed piece must capture; make a long capture a jump at a time, or click where it ends.';

const KEYS: Help['keys'] = [['H T', 'Hint; take back'], ['← → Home End', 'Look back through the game'], ...BOARD_KEYS];

export function usePlayMode(desk: Desk): PlayMode {
  const match = useMatch(desk.isShown);
  const { play } = match;
  const { game, engine, level, bottom, end, hint, thinking, canUndo, canRedo } = play.state;
  const [offered, setOffered] = useState<{ from?: Game }>();
  // Each of these names the game that it was meant for, and so lapses with the next move.
  const [lookingBack, setLookingBack] = useState<{ game: Game; cursor: Cursor }>();
  const [endingSeen, setEndingSeen] = useState<Game>();

  useCommentary(play.state, desk.isShown && match.isReady);

  const pdn = useMemo(() => toPdnGame(game), [game]);
  const cursor = lookingBack?.game === game ? lookingBack.cursor : [game.moves.length];
  const isPresent = countAt(cursor) === game.moves.length;
  const position = positionAt(pdn, cursor);
  const lastMove = game.moves[countAt(cursor) - 1];
  const look = { bottom, numbers: desk.look.numbers };
  const standing = describeStanding(play.state);

  function go(place: Cursor): void {
    setLookingBack({ game, cursor: place });
    announce(describePlace(pdn, place));
  }

  function start(terms: Terms): void {
    const sides = terms.engine
      ? `You play ${opponent(terms.engine)} against the ${terms.level} level`
      : 'For two people';
    play.print(`A new game of ${rulesOf(terms.game.start).title} checkers. ${sides}.`);
    void match.start(terms);
  }

  function step(way: 'undo' | 'redo'): void {
    play.stop();
    void play.enter(way);
  }

  const ending = end && isPresent && endingSeen !== game && (
    <Ending
      end={end}
      headline={standing}
      onAgain={() => start({ game: startGame(initialPosition(game.start)), engine, level, bottom })}
      onReview={() =>
        desk.study(match.toPdn(), START, { bottom, annotate: position.variant === 'english' && game.moves.length > 0 })
      }
      onClose={() => setEndingSeen(game)}
    />
  );
  const moves = (
    <MoveTree
      game={pdn}
      cursor={cursor}
      empty="The moves will be listed here."
      result={end ? describeEnd(end) : undefined}
      onGo={go}
    />
  );

  return {
    isReady: match.isReady,
    openLink: match.openLink,
    offer: (from) => setOffered({ from }),
    controls: (
      <>
        <PlayControls
          play={play}
          moves={moves}
          onNewGame={() => setOffered({})}
          onStudy={() => desk.study(match.toPdn(), cursor, { bottom })}
        />
        {offered && (
          <NewGameDialog state={play.state} from={offered.from} onStart={start} onClose={() => setOffered(undefined)} />
        )}
      </>
    ),
    page: {
      // The engine's turn is part of the game, so it is not shown as a job that holds the user up.
      play: { ...play, isBusy: false },
      subtitle: subtitleOf(isPresent ? standing : 'Looking back', position),
      placeholder: '11-15, hint, undo or help',
      board: (
        <MoveBoard
          position={position}
          look={look}
          lastMove={lastMove}
          arrows={hint && isPresent ? [hint.path] : []}
          isOpen={isPresent && !end && !thinking && position.turn !== engine}
          onMove={play.enter}
          onRefusal={play.print}
          onClosedTap={() => isPresent || go([game.moves.length])}
        >
          {ending}
        </MoveBoard>
      ),
      underBoard: (
        <>
          <Actions play={play} />
          <Stepper game={pdn} cursor={cursor} onGo={go} />
          <LookButtons look={look} onFlip={() => play.enter('flip', { quiet: true })} onNumbers={desk.setNumbers} />
        </>
      ),
      history: { canUndo, canRedo, undo: () => step('undo'), redo: () => step('redo') },
      sharing: {
        name: 'game',
        link: () => desk.linkTo(match.linkFields()),
        ...shareDiagram(position, { ...look, lastMove }, [
          { label: 'PDN', extension: '.pdn', make: () => match.linkFields().pdn },
        ]),
      },
      help: { about: [ABOUT, describeRules(position)], keys: KEYS },
    },
  };
}
