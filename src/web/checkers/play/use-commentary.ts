import { useEffect, useRef } from 'preact/hooks';
import { type PlayState, toPdnGame } from '../../../checkers/index.ts';
import { announce } from '../../common/notices.ts';
import { describePlace } from '../moves/words.ts';
import { describeStanding } from './words.ts';

/** Tells a screen reader of the changes that the console passes over: a person's move, an undo, a new game. */
export function useCommentary(state: PlayState, isShown: boolean): void {
  const previous = useRef(state);
  useEffect(() => {
    const { position, engine } = previous.current;
    const isNews = state !== previous.current && position.turn !== engine;
    previous.current = state;
    if (!isShown || !isNews) return;
    announce(`${describePlace(toPdnGame(state.game), [state.game.moves.length])} ${describeStanding(state)}`);
  }, [state.game]);
}
