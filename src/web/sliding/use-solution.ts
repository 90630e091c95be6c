// Asks for a solution, plays it like a film, and looks for a shorter one while it is shown.
import { useEffect, useRef, useState } from 'preact/hooks';
import { present } from '../../core/history.ts';
import { counted } from '../../core/phrases.ts';
import type { PlayGame, PlayState } from '../../sliding/index.ts';
import { countMoves, MOVE_NAMES, tilesInMove } from '../../sliding/rules/slide.ts';
import { attempt } from '../common/notices.ts';
import { placeOf } from './lesson.tsx';
import type { SlidingPlay } from './use-puzzle.ts';

/** Above this speed, several moves are made at once. */
const FASTEST_SMOOTH = 16;
const SPEEDS = [1, 2, 4, FASTEST_SMOOTH, 256, 4096];
const MS_A_MOVE = 480;
/** A solution that is played without being asked to wait gets the lowest speed that ends in this time. */
const MS_TO_PLAY = 10_000;
/** After so many searches for a shorter solution, the player is asked. */
const SEARCHES_UNASKED = 2;

const speedsFor = (moves: number) => SPEEDS.filter((speed) => speed <= Math.max(FASTEST_SMOOTH, moves / 2));

/** The moves that the solution's first so many tiles make. */
export function movesIn({ history, solution, metric }: PlayState, tiles: number): number {
  const { slides, played } = present(history);
  const from = played - (solution?.step ?? 0);
  return countMoves(slides.slice(from, from + tiles), metric);
}

function useFilm(game: PlayGame, { state, enter }: SlidingPlay) {
  const { solution } = state;
  // A lesson is shown a step at a time.
  const pauseAt = useRef<number | undefined>(undefined);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const { step, tiles } = solution ?? { step: 0, tiles: [] };
  const isAtEnd = step === tiles.length;
  const send = (line: string) => enter(line, { echo: false });

  useEffect(() => () => setPlaying(false), [game]);
  useEffect(() => {
    const end = pauseAt.current ?? tiles.length;
    if (isAtEnd || step >= end) setPlaying(false);
    const stride = Math.ceil(speed / FASTEST_SMOOTH);
    const { slides, played } = present(state.history);
    const advance = () =>
      send(`step ${Math.min(end, step + Math.max(stride, tilesInMove(slides, played, state.metric)))}`);
    const timer = isPlaying && step < end ? setTimeout(advance, (MS_A_MOVE * stride) / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, tiles, step, speed]);

  return {
    isPlaying,
    speed,
    byHand(line: string): void {
      setPlaying(false);
      void send(line);
    },
    async toggle(): Promise<void> {
      if (isAtEnd) await send('step 0');
      pauseAt.current = placeOf(game.state)?.end;
      setPlaying(!isPlaying);
    },
    changeSpeed(): void {
      setSpeed(speedsFor(tiles.length).find((faster) => faster > speed) ?? SPEEDS[0]);
    },
    /** Makes a new solution of so many moves wait, or play. */
    begin(moves: number, plays: boolean): void {
      const fitting = SPEEDS.find((option) => option > 1 && (moves * MS_A_MOVE) / option <= MS_TO_PLAY);
      setSpeed(plays ? (fitting ?? Math.max(...SPEEDS)) : SPEEDS[0]);
      pauseAt.current = undefined;
      setPlaying(plays);
    },
  };
}

function useImprover(game: PlayGame, { state, print }: SlidingPlay) {
  const [isSearching, setSearching] = useState(false);
  const running = useRef<AbortController | undefined>(undefined);
  const isWanted = state.solution?.optimal === false && !state.solved && !state.stages;

  function stop(): void {
    running.current?.abort();
    running.current = undefined;
    setSearching(false);
  }

  async function search(times: number, isAsked: boolean): Promise<void> {
    stop();
    const controller = new AbortController();
    const { signal } = controller;
    running.current = controller;
    setSearching(true);
    await attempt(async () => {
      for (let left = times; left > 0 && !signal.aborted; left--) {
        const isShorter = await game.improve({ signal });
        const moves = movesIn(game.state, game.state.solution?.tiles.length ?? 0);
        if (isShorter) print(`Found a shorter solution, of ${counted(moves, MOVE_NAMES[game.state.metric])}.`);
        else if (isAsked && !signal.aborted) print('No shorter way was found from here.');
      }
    });
    if (running.current === controller) stop();
  }

  useEffect(() => (isWanted ? stop : undefined), [game, isWanted]);

  return { isWanted, isSearching, stop, goOn: () => search(1, true), begin: () => search(SEARCHES_UNASKED, false) };
}

export function useSolution(game: PlayGame, play: SlidingPlay) {
  const film = useFilm(game, play);
  const improver = useImprover(game, play);

  /** `echo` is the line that was typed, if any. */
  async function find({ plays = false, echo = 'solution' } = {}): Promise<void> {
    const before = game.state.history;
    await play.enter('solution', { echo });
    const { solution, history } = game.state;
    if (!solution || history === before) return;
    film.begin(solution.tiles.length, plays);
    if (!solution.optimal && !plays) void improver.begin();
  }

  async function teach(echo = 'teach'): Promise<void> {
    await play.enter('teach', { echo });
    film.begin(0, false);
  }

  return { find, teach, film, improver };
}

export type SolutionControl = ReturnType<typeof useSolution>;
