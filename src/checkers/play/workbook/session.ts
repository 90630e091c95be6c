// What each thing that a player does comes to. Every method answers in sentences.
import { InputError } from '../../../core/errors.ts';
import { Observable } from '../../../core/observable.ts';
import { capitalised, counted, withCommas } from '../../../core/phrases.ts';
import { formatMove, parseMove } from '../../notation/move.ts';
import type { PdnGame } from '../../notation/pdn/tree.ts';
import { formatSquare } from '../../notation/square.ts';
import { currentPosition, type Game, gameEnd, playMove, takeBack } from '../../rules/game.ts';
import { legalMoves } from '../../rules/moves.ts';
import { type Move, origin } from '../../rules/position.ts';
import { isDecisive } from '../../solver/scores.ts';
import { type Aim, restOfBook, taskOf, termsOf } from './exercise.ts';
import {
  type Comparison,
  isAsGood,
  type Judge,
  leadsToSame,
  type Outcome,
  outcomeAtEnd,
  outcomeOf,
  valueBefore,
  WINNING,
} from './judge.ts';
import { GRADES, type Grade, stateAt, type WorkbookState, withMoves, writtenMoves } from './state.ts';

const AIM_OF_OUTCOME = { win: 'win', draw: 'draw', loss: 'best' } as const;
const REACHED: Record<Aim, string> = { win: 'The rest is easy.', draw: 'The draw is safe.', best: '' };
/** A forced win that takes this many plies more than the shortest is worth a remark. */
const SLOWER_PLIES = 4;
const MOST_MOVES_TOLD = 12;

function whyWrong({ played, best }: Comparison, aim: Aim | undefined): string {
  if (played.score <= -WINNING && best.score > -WINNING) return 'loses';
  if (played.outcome === 'draw') return 'only draws';
  if (aim === 'win' || best.score >= WINNING) return 'lets the win slip';
  return aim === 'draw' ? 'makes the draw harder to hold' : 'is not the best';
}

function whyRight({ played, best }: Comparison, aim: Aim | undefined, hasBook: boolean): string {
  if (aim === 'win' && played.score < WINNING) return 'is as good as any move that the engine can see';
  if (isDecisive(best.score) && best.score > 0 && best.score - played.score >= SLOWER_PLIES) {
    return 'still wins, though there is a quicker way';
  }
  return hasBook ? 'is another way, and as good' : 'is right';
}

export class Session {
  readonly state: Observable<WorkbookState>;
  readonly #exercises: readonly PdnGame[];
  readonly #judge: Judge;
  readonly #pace: number;
  /** The move of the last hint or solution. A second search might choose another, or even refuse it. */
  #hinted?: { game: Game; move: Move };

  constructor(exercises: readonly PdnGame[], state: WorkbookState, judge: Judge, pace: number) {
    this.state = new Observable(state);
    this.#exercises = exercises;
    this.#judge = judge;
    this.#pace = pace;
  }

  get #book(): Game {
    return termsOf(this.#exercises[this.state.value.index]).book;
  }

  get #isPlayersTurn(): boolean {
    return currentPosition(this.state.value.accepted).turn === this.state.value.side;
  }

  #change(changes: Partial<WorkbookState>, earned: Grade = 'new'): void {
    const { grades, index } = this.state.value;
    const isBetter = GRADES.indexOf(earned) > GRADES.indexOf(grades[index]);
    this.state.value = { ...this.state.value, ...changes, grades: isBetter ? grades.with(index, earned) : grades };
  }

  /** Shows a game while the engine works. If that is stopped or fails, the board goes back to the moves that stand. */
  async #thinking(game: Game, signal: AbortSignal | undefined, task: () => Promise<string[]>): Promise<string[]> {
    this.#change({ phase: 'thinking', game });
    try {
      return await task();
    } catch (error) {
      if (signal?.aborted) return [];
      throw error;
    } finally {
      const { phase, accepted } = this.state.value;
      if (phase === 'thinking') this.#change({ phase: 'open', game: accepted });
    }
  }

  /** Two moves at once can't be followed, and a long capture takes longer to watch. */
  #timeToSee({ moves }: Game): Promise<void> {
    const ms = 1000 * this.#pace * (0.5 + 0.5 * Math.max(1, moves.at(-1)?.captures.length ?? 0));
    return new Promise((resume) => setTimeout(resume, ms));
  }

  /** Lets the engine move if it is its turn, and otherwise think ahead. */
  async resume(signal?: AbortSignal): Promise<string[]> {
    const { phase, accepted } = this.state.value;
    if (phase !== 'open') return [];
    if (this.#isPlayersTurn) {
      void this.#judge.thinkAhead(accepted);
      return [];
    }
    return this.#thinking(accepted, signal, async () => {
      const seen = this.#timeToSee(accepted);
      const move = restOfBook(this.#book, accepted)?.[0] ?? (await this.#judge.answer(accepted, signal)).chosen;
      await seen;
      return [this.#answer(accepted, move)];
    });
  }

  /** Plays the engine's move, and gives the turn back unless that ends the exercise. */
  #answer(before: Game, move: Move): string {
    const game = playMove(before, move);
    const position = currentPosition(before);
    const told = `${capitalised(position.turn)} plays ${formatMove(position, move)}.`;
    const { side, aim = 'best' } = this.state.value;
    const end = gameEnd(game);
    if (end) return `${told} ${this.#finish(game, outcomeAtEnd(end, side, aim))}`;
    if (restOfBook(this.#book, game)?.length === 0) return `${told} ${this.#finish(game, 'reached')}`;
    this.#change({ phase: 'open', game, accepted: game, hint: undefined });
    void this.#judge.thinkAhead(game);
    return told;
  }

  #finish(game: Game, outcome: Outcome): string {
    const { aim = 'best', isHelped } = this.state.value;
    const end = gameEnd(game);
    if (outcome === 'missed') {
      this.#change(
        { phase: 'wrong', game, accepted: takeBack(game, Infinity), hint: undefined, isHelped: true },
        'tried',
      );
      return `The ${aim === 'win' ? 'win' : 'draw'} has slipped away. Try again from the start.`;
    }
    this.#change({ phase: 'solved', game, accepted: game, hint: undefined }, isHelped ? 'helped' : 'solved');
    return `Solved! ${end ? `${capitalised(end.reason)}.` : REACHED[aim]}`.trimEnd();
  }

  /** Takes the aim from the engine where the file gives none, or gives one that is proven wrong. */
  async #settleAim(signal?: AbortSignal): Promise<string[]> {
    const { aim: claimed, accepted, side } = this.state.value;
    if (claimed === 'best' || (claimed && accepted.moves.length > 1)) return [];
    const { score, outcome } = await this.#judge.analyse(accepted, signal);
    const aim = outcome ? AIM_OF_OUTCOME[outcome] : (claimed ?? (score >= WINNING ? 'win' : 'best'));
    if (aim === claimed) return [];
    this.#change({ aim, task: taskOf(side, aim) });
    return claimed ? [`The file says that this is a ${claimed}, but the engine proves it a ${outcome}.`] : [];
  }

  async move(text: string, signal?: AbortSignal): Promise<string[]> {
    const { phase, accepted } = this.state.value;
    if (phase === 'solved' || phase === 'shown') throw new InputError('This one is over. Type "next" or "again".');
    if (!this.#isPlayersTurn) throw new InputError('The engine moves first. Type "go".');
    const position = currentPosition(accepted);
    const move = parseMove(position, text);
    const name = formatMove(position, move);
    const game = playMove(accepted, move);
    const { Mistake: mistake } = this.#exercises[this.state.value.index].tags;
    const [expected] = restOfBook(this.#book, accepted) ?? [];
    const suggested = this.#hinted?.game === accepted ? this.#hinted.move : undefined;
    const seen = this.#timeToSee(game);
    // The engine may find only now that an earlier move threw the result away.
    const praised = async (praise: string) => {
      const sequel = await this.#goOn(game, seen, signal);
      return this.state.value.phase === 'wrong' ? [sequel] : [praise, sequel];
    };

    return this.#thinking(game, signal, async () => {
      if ([expected, suggested].some((right) => right && leadsToSame(position, right, move))) {
        return praised(`${name} is right.`);
      }
      if (name === mistake) return [await this.#refuse(game, `${name} was played in the game.`, seen, signal)];
      const remarks = await this.#settleAim(signal);
      if (legalMoves(position).length === 1) return [...remarks, await this.#goOn(game, seen, signal)];
      const { aim } = this.state.value;
      const comparison = await this.#judge.compare(accepted, move, aim, signal);
      const { played, best } = comparison;
      // The author may have seen further than the engine, so against that solution a win must be plain.
      if (!isAsGood(played.score, best.score) || (expected && aim === 'win' && played.score < WINNING)) {
        return [...remarks, await this.#refuse(game, `${name} ${whyWrong(comparison, aim)}.`, seen, signal)];
      }
      return [...remarks, ...(await praised(`${name} ${whyRight(comparison, aim, Boolean(expected))}.`))];
    });
  }

  /** Shows what is wrong with a move by answering it. */
  async #refuse(played: Game, why: string, seen: Promise<void>, signal?: AbortSignal): Promise<string> {
    const answer = gameEnd(played) ? undefined : (await this.#judge.answer(played, signal)).chosen;
    await seen;
    const game = answer ? playMove(played, answer) : played;
    this.#change({ phase: 'wrong', game, isHelped: true }, 'tried');
    const position = currentPosition(played);
    return answer ? `${why} ${capitalised(position.turn)} answers ${formatMove(position, answer)}.` : why;
  }

  /** After a good move: the author's answer or the engine's, or the end. */
  async #goOn(game: Game, seen: Promise<void>, signal?: AbortSignal): Promise<string> {
    const { side, aim = 'best', index } = this.state.value;
    const rest = restOfBook(this.#book, game);
    const isOneMove = Boolean(this.#exercises[index].tags.Mistake) || (aim === 'best' && !rest);
    if (isOneMove || rest?.length === 0) return this.#finish(game, 'reached');
    const end = gameEnd(game);
    if (end) return this.#finish(game, outcomeAtEnd(end, side, aim));
    if (rest) return seen.then(() => this.#answer(game, rest[0]));
    const answer = await this.#judge.answer(game, signal);
    const outcome = outcomeOf(game, side, aim, valueBefore(answer));
    return outcome ? this.#finish(game, outcome) : seen.then(() => this.#answer(game, answer.chosen));
  }

  /** The author's line from the moves that stand, or else the engine's. */
  async #bestLine(signal?: AbortSignal): Promise<{ line: Game; remarks: string[] }> {
    const { accepted } = this.state.value;
    const rest = restOfBook(this.#book, accepted);
    if (rest?.length) return { line: { ...accepted, moves: [...accepted.moves, ...rest] }, remarks: [] };
    const remarks = this.#isPlayersTurn ? await this.#settleAim(signal) : [];
    const aim = this.#isPlayersTurn ? this.state.value.aim : undefined;
    const { line, score } = await this.#judge.best(accepted, aim, signal);
    if (aim === 'win' && score < WINNING)
      remarks.push('The engine can’t see to the end of this one, so it may be wrong.');
    return { line: withMoves(accepted, line), remarks };
  }

  /** Names the piece, and when asked again the move. */
  async hint(signal?: AbortSignal): Promise<string[]> {
    const { phase, accepted } = this.state.value;
    if (phase === 'solved' || phase === 'shown') throw new InputError('This one is over. Type "next" or "again".');
    if (!this.#isPlayersTurn) return this.retry(signal);
    const position = currentPosition(accepted);
    const tell = (move: Move, remarks: string[] = []) => {
      const isSecond = this.state.value.hint !== undefined;
      this.#hinted = { game: accepted, move };
      const hint = { square: origin(move), move: isSecond ? move : undefined };
      this.#change({ phase: 'open', game: accepted, hint, isHelped: true }, 'tried');
      const piece = `Move the piece on ${formatSquare(position, hint.square)}.`;
      return [isSecond ? `Play ${formatMove(position, move)}.` : piece, ...remarks];
    };
    if (this.#hinted?.game === accepted) return tell(this.#hinted.move);
    return this.#thinking(accepted, signal, async () => {
      const { line, remarks } = await this.#bestLine(signal);
      return tell(line.moves[accepted.moves.length], remarks);
    });
  }

  async solution(signal?: AbortSignal): Promise<string[]> {
    if (this.state.value.phase === 'solved') this.#rewind(Infinity);
    const { accepted } = this.state.value;
    return this.#thinking(accepted, signal, async () => {
      const { line, remarks } = await this.#bestLine(signal);
      if (this.#isPlayersTurn) this.#hinted = { game: accepted, move: line.moves[accepted.moves.length] };
      this.#change({ phase: 'shown', game: line, hint: undefined, isHelped: true }, 'tried');
      const moves = writtenMoves(line).slice(accepted.moves.length);
      const more = moves.length > MOST_MOVES_TOLD ? ', and so on' : '';
      return [...remarks, `The solution: ${moves.slice(0, MOST_MOVES_TOLD).join(' ')}${more}.`];
    });
  }

  #rewind(plies: number): void {
    const game = takeBack(this.state.value.accepted, plies);
    this.#change({ phase: 'open', game, accepted: game, hint: undefined });
  }

  /** Goes back to the moves that stand, after a wrong move or the solution. */
  retry(signal?: AbortSignal): Promise<string[]> {
    if (this.state.value.phase === 'solved') return this.again(signal);
    this.#change({ phase: 'open', game: this.state.value.accepted });
    return this.resume(signal);
  }

  /** Takes back the player's last move, with its answer. */
  undo(signal?: AbortSignal): Promise<string[]> {
    const { phase, accepted } = this.state.value;
    if (phase === 'wrong' || phase === 'shown') return this.retry(signal);
    const plies = this.#isPlayersTurn ? 2 : 1;
    if (accepted.moves.length < plies) throw new InputError('There is nothing to undo.');
    this.#rewind(plies);
    return this.resume(signal);
  }

  again(signal?: AbortSignal): Promise<string[]> {
    this.#rewind(Infinity);
    return this.resume(signal);
  }

  async open(index: number, signal?: AbortSignal): Promise<string[]> {
    const { grades } = this.state.value;
    if (grades[index] === undefined) throw new InputError(`Choose an exercise from 1 to ${withCommas(grades.length)}.`);
    this.state.value = stateAt(this.#exercises, grades, index);
    return [`Exercise ${withCommas(index + 1)}: ${this.state.value.task}.`, ...(await this.resume(signal))];
  }

  /** The next that is not solved, going round from the end to the start. */
  async next(signal?: AbortSignal): Promise<string[]> {
    const { grades, index } = this.state.value;
    const isLeft = (grade: Grade, at: number) => at !== index && (grade === 'new' || grade === 'tried');
    const later = grades.findIndex((grade, at) => at > index && isLeft(grade, at));
    const found = later === -1 ? grades.findIndex(isLeft) : later;
    if (found !== -1) return this.open(found, signal);
    return [
      isLeft(grades[index], -1) ? 'This is the only one left.' : `All done: ${counted(grades.length, 'exercise')}.`,
    ];
  }
}
