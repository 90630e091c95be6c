import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Game, legalMoves, type PlayState, toPdnGame } from '../../../checkers/index.ts';
import { exampleMoves } from '../../../checkers/notation/move.ts';
import { type Cursor, countAt, positionAt, START } from '../../../checkers/notation/pdn/tree.ts';
import { describeEnd } from '../../../checkers/play/match.ts';
import { opponent } from '../../../checkers/rules/position.ts';
import { gameName } from '../../../checkers/rules/variants.ts';
import { capitalised } from '../../../core/phrases.ts';
import type { Help } from '../../common/help-dialog.tsx';
import { announce } from '../../common/notices.ts';
import { closeSheet } from '../../common/phone.ts';
import { LookButtons } from '../board/board.tsx';
import { MoveBoard } from '../board/move-board.tsx';
import { BOARD_KEYS, type Mode, type ModeHost, shareDiagram, subtitleOf } from '../mode.ts';
import { describePlace, verdictOf } from '../moves/describe.ts';
import { MoveTree, Stepper } from '../moves/move-tree.tsx';
import { Actions, Ending, PlayControls } from './controls.tsx';
import { describeRules, NewGameDialog } from './new-game-dialog.tsx';
import { type GameOptions, useMatch } from './use-match.ts';
import './play.css';

interface PlayMode extends Mode<'play'> {
  /** Opens the new-game dialog, to play on from a game. */
  offer(game: Game, firstPly?: number): void;
}

const ABOUT =
  'Drag a piece, or click it and then its square. A ringed piece must capture; make a long capture a jump at a time, or click where it ends.';

const KEYS: Help['keys'] = [['H T', 'Hint; take back'], ['← → Home End', 'Look back through the game'], ...BOARD_KEYS];

export function usePlayMode(host: ModeHost): PlayMode {
  const match = useMatch(host);
  const { play } = match;
  const { game, openingPlies = 0, engine, level, bottom, end, hint, thinking, canUndo, canRedo } = play.state;
  const [offered, setOffered] = useState<{ from?: Game; firstPly?: number }>();
  // Each of these names the game that it was meant for, and so lapses with the next move.
  const [lookingBack, setLookingBack] = useState<{ game: Game; cursor: Cursor }>();
  const [endingSeen, setEndingSeen] = useState<Game>();
  // A resignation can be undone and made again with no move between.
  useLayoutEffect(() => setEndingSeen(undefined), [end]);

  useCommentary(play.state, host.isShown && match.isReady);

  const pdn = useMemo(() => ({ ...toPdnGame(game), firstPly: match.toPdn().firstPly }), [game]);
  const cursor = lookingBack?.game === game ? lookingBack.cursor : [game.moves.length];
  const isPresent = countAt(cursor) === game.moves.length;
  const position = positionAt(pdn, cursor);
  const lastMove = game.moves[countAt(cursor) - 1];
  const look = { bottom, numbers: host.look.numbers };
  const standing = describeStatus(play.state);

  function go(place: Cursor): void {
    setLookingBack({ game, cursor: place });
    announce(describePlace(pdn, place));
  }

  function start(terms: GameOptions, firstPly = offered?.firstPly): void {
    const sides = terms.engine
      ? `You play ${opponent(terms.engine)} against the ${terms.level} level`
      : 'For two people';
    play.print(`A new game of ${gameName(terms.game.start)}. ${sides}.`.replace('!.', '!'));
    closeSheet();
    void match.start(terms, firstPly);
  }

  function step(way: 'undo' | 'redo'): void {
    play.stop();
    void play.enter(way);
  }

  const ending = end && isPresent && endingSeen !== game && (
    <Ending
      end={end}
      headline={standing}
      onAgain={() =>
        start(
          { game: { ...game, moves: game.moves.slice(0, openingPlies) }, openingPlies, engine, level, bottom },
          pdn.firstPly,
        )
      }
      onReview={() => host.study(match.toPdn(), START, { bottom, annotate: game.moves.length > 0 })}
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
    async openLink(link) {
      const opened = await match.openLink(link);
      if (Number(link.at) < opened.moves.length) setLookingBack({ game: opened, cursor: [Number(link.at)] });
    },
    offer: (from, firstPly) => setOffered({ from, firstPly }),
    controls: (
      <>
        <PlayControls
          play={play}
          moves={moves}
          onNewGame={() => setOffered({})}
          onStudy={() => host.study(match.toPdn(), cursor, { bottom })}
        />
        {offered && (
          <NewGameDialog state={play.state} from={offered.from} onStart={start} onClose={() => setOffered(undefined)} />
        )}
      </>
    ),
    page: {
      onCommand: match.onCommand,
      // The engine's turn is part of the game, so it is not shown as a job that holds the user up.
      play: { ...play, isBusy: false },
      subtitle: subtitleOf(isPresent ? standing : 'Looking back', position),
      placeholder: `${exampleMoves(position)[0]}, hint, undo or help`,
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
          <LookButtons look={look} onFlip={() => play.enter('flip', { quiet: true })} onNumbers={host.setNumbers} />
        </>
      ),
      history: { canUndo, canRedo, undo: () => step('undo'), redo: () => step('redo') },
      sharing: {
        name: 'game',
        link: () => host.linkTo({ ...(!isPresent && { at: cursor.join() }), ...match.linkFields() }),
        ...shareDiagram(position, { ...look, lastMove }, [
          { label: 'PDN', extension: '.pdn', make: () => match.linkFields().pdn },
        ]),
      },
      help: { about: [ABOUT, describeRules(position)], keys: KEYS },
    },
  };
}

/** How the game stands, in a few words. */
function describeStatus({ position, engine, end, thinking }: PlayState): string {
  if (end?.winner && engine) return end.winner === engine ? 'The engine wins' : 'You win';
  if (end) return verdictOf(end);
  if (position.turn === engine) return thinking ? 'Thinking…' : 'The engine’s turn';
  const isCaptureDue = legalMoves(position)[0].captures.length > 0;
  if (engine) return isCaptureDue ? 'You must capture' : 'Your move';
  return `${capitalised(position.turn)} ${isCaptureDue ? 'must capture' : 'to move'}`;
}

/** Tells a screen reader of the changes that the console passes over: a person's move, an undo, a new game. */
function useCommentary(state: PlayState, isShown: boolean): void {
  const previous = useRef(state);
  useEffect(() => {
    const { position, engine } = previous.current;
    const isNews = state !== previous.current && position.turn !== engine;
    previous.current = state;
    if (!isShown || !isNews) return;
    announce(`${describePlace(toPdnGame(state.game), [state.game.moves.length])} ${describeStatus(state)}`);
  }, [state.game]);
}
