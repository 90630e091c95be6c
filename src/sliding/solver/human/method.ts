// The method that people learn: a row at a time until two are left, those two a column at a time, and then a turn of
// the last square. It works towards the blank's home. It needs no search, and each step can be said in a sentence.
import { listed } from '../../../core/phrases.ts';
import { type Homes, reachableHomes } from '../../rules/homes.ts';
import { ANY, BLANK, blankCell, isPermutation, type Position, range } from '../../rules/position.ts';
import { DIRECTION_NAMES, slideDirection } from '../../rules/slide.ts';
import { Hands } from './hands.ts';

/** One thing to do, such as bringing a tile to a cell. */
export interface Step {
  instruction: string;
  /** Where the tile that it is about stands before it, and where after. */
  from: number;
  to: number;
  slides: number[];
}

export interface PlannedStage {
  name: string;
  explanation: string;
  /** The tiles that it takes home. */
  tiles: number[];
  steps: Step[];
}

/** An outer row or column of what is unsolved: its cells, and the step from it into the board. */
interface Line {
  name: string;
  cells: number[];
  inward: number;
}

/** Rows go first, from the top if `isDownward` and the blank's home allows. */
function* linesOf({ width, height }: Position, blankHome: number, isDownward: boolean): Generator<Line> {
  const [homeRow, homeColumn] = [Math.floor(blankHome / width), blankHome % width];
  let [top, bottom, left, right] = [0, height - 1, 0, width - 1];
  while (bottom - top > 1) {
    const [row, inward] = homeRow === bottom || (isDownward && homeRow > top) ? [top++, width] : [bottom--, -width];
    yield { name: `Row ${row + 1}`, cells: range(width).map((column) => row * width + column), inward };
  }
  while (right - left > 1) {
    const [column, inward] = homeColumn > left ? [left++, 1] : [right--, -1];
    yield { name: `Column ${column + 1}`, cells: [bottom * width + column, top * width + column], inward };
  }
}

/** A partial goal is begun from the side where its tiles are, with the blank's home as far away as it may be. */
function chooseHomes(position: Position, goal: Position): { homes: Homes; isDownward: boolean } {
  const { tiles } = goal;
  const lean = tiles.reduce((sum, tile, cell) => sum + (tile > BLANK ? 2 * cell + 1 - tiles.length : 0), 0);
  const isDownward = !tiles.includes(ANY) || lean <= 0;
  const far = isDownward ? tiles.lastIndexOf(ANY) : tiles.indexOf(ANY);
  const withBlank = tiles.includes(BLANK)
    ? undefined
    : reachableHomes(position, { ...goal, tiles: tiles.with(far, BLANK) });
  return { homes: withBlank ?? (reachableHomes(position, goal) as Homes), isDownward };
}

const SIDES = { U: 'below', D: 'above', L: 'to the right of', R: 'to the left of' };

class Teacher {
  readonly #hands: Hands;
  readonly #position: Position;
  readonly #goal: Position;
  /** The tile that is to end in each cell. */
  readonly #owners: number[] = [];
  /** The cells whose tiles have not been chosen yet. */
  readonly #open: Set<number>;
  #steps: Step[] = [];

  constructor(position: Position, goal: Position, homes: Homes) {
    [this.#hands, this.#position, this.#goal] = [new Hands(position), position, goal];
    for (const [tile, home] of homes.entries()) this.#owners[home] = tile;
    this.#open = new Set(isPermutation(goal.tiles) ? [] : homes.toSpliced(blankCell(position), 1));
  }

  #number = (tile: number) => this.#position.tiles[tile];

  get isSolved(): boolean {
    return this.#goal.tiles.every((tile, cell) => tile === ANY || tile === this.#number(this.#hands.tiles[cell]));
  }

  /** The nearest tile that will do for a cell. To keep the parity, two more then swap homes, so there must be two. */
  #choose(cell: number): number {
    const [owners, hands, { tiles }] = [this.#owners, this.#hands, this.#goal];
    if (!this.#open.delete(cell)) return owners[cell];
    const away = (home: number) => hands.steps(hands.cells[owners[home]], cell);
    let nearest = cell;
    let spare: number[] | undefined;
    const lastOf = new Map<number, number>();
    for (const home of this.#open) {
      if (tiles[home] === tiles[cell] && away(home) < away(nearest)) nearest = home;
      if (!spare && lastOf.has(tiles[home])) spare = [lastOf.get(tiles[home]) as number, home];
      if (!spare) lastOf.set(tiles[home], home);
    }
    for (const [one, other] of spare && nearest !== cell ? [[cell, nearest], spare] : [])
      [owners[one], owners[other]] = [owners[other], owners[one]];
    return owners[cell];
  }

  #step(tile: number, instruction: string, act: () => void): void {
    const hands = this.#hands;
    if (this.isSolved) return;
    const from = hands.cells[tile];
    act();
    const slides = hands.takeSlides();
    if (slides.length > 0) this.#steps.push({ instruction, from, to: hands.cells[tile], slides });
  }

  #stage(name: string, homes: number[], explanation: string): PlannedStage {
    const named = homes.filter((home) => this.#goal.tiles[home] !== ANY);
    const tiles = named.map((home) => this.#goal.tiles[home]);
    const steps = this.#steps.splice(0);
    for (const home of homes) this.#hands.locked[home] = 1;
    return { name, explanation: steps.length > 0 ? explanation : 'There is nothing to do here.', tiles, steps };
  }

  #place(cell: number): string {
    const { width } = this.#goal;
    return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
  }

  /** All but the last two of a row. */
  beginLine({ name, cells }: Line): PlannedStage {
    const homes = cells.slice(0, -2);
    const numbers = homes.map((home) => {
      const tile = this.#choose(home);
      this.#step(tile, `Bring ${this.#number(tile)} to ${this.#place(home)}.`, () => this.#hands.bring(tile, home));
      this.#hands.locked[home] = 1;
      return this.#number(tile);
    });
    const which = numbers.length > 4 ? `all but the row's last two tiles` : listed(numbers);
    const [order, how] = numbers.length > 1 ? [' from left to right', 'each tile'] : ['', 'the tile'];
    const explanation = `Take ${which} home${order}: walk the blank round to the front of ${how}, slide it one cell on, and repeat.`;
    return this.#stage(name, homes, explanation);
  }

  /** Frees `second` from the dead end that `first` makes by standing in the corner. */
  #freeIfTrapped(first: number, second: number, inner: number, corner: number, inward: number): void {
    const hands = this.#hands;
    const isTrapped = (cell: number, blank: number) => cell === inner || (cell === inner + inward && blank === inner);
    if (!isTrapped(hands.cells[second], hands.blank)) return;
    const window = [0, 1, 2].flatMap((depth) => [inner + depth * inward, corner + depth * inward]);
    const [one, two] = [first, second].map(this.#number);
    const lines = Math.abs(inward) === 1 ? 'columns' : 'rows';
    this.#step(second, `Now ${two} is trapped beside ${one}. Let ${one} go, and take ${two} two ${lines} away.`, () => {
      hands.walk(
        window.filter((cell) => cell !== corner && cell !== hands.cells[second]),
        second,
      );
      hands.turn([second], window, ([cell]) => window.indexOf(cell) >= 4);
    });
    this.#step(first, `Put ${one} back in ${two}'s home, keeping ${two} out of the way.`, () =>
      hands.turn([first, second], window, ([at, other], blank) => at === corner && !isTrapped(other, blank)),
    );
  }

  /** Once the last tile but one is home, the last can't get past it. So the two go in together. */
  finishLine({ name, cells, inward }: Line): PlannedStage {
    const hands = this.#hands;
    const [inner, corner] = cells.slice(-2);
    const [first, second] = [inner, corner].map((cell) => this.#choose(cell));
    const [one, two] = [first, second].map(this.#number);
    const { width } = this.#goal;
    const side = SIDES[slideDirection(width, inward)];
    const [along, out] = [corner - inner, inward].map((slide) => DIRECTION_NAMES[slideDirection(width, slide)]);
    const isNearlyDone = hands.cells[second] === corner + inward && hands.blank === corner;
    if (hands.cells[first] === inner && (isNearlyDone || hands.cells[second] === corner)) {
      this.#step(second, `Slide ${two} ${out}, as ${one} is home already.`, () => hands.bring(second, corner));
    } else {
      this.#step(first, `Bring ${one} to ${two}'s home, at ${this.#place(corner)}.`, () => hands.bring(first, corner));
      hands.locked[corner] = 1;
      this.#freeIfTrapped(first, second, inner, corner, inward);
      this.#step(second, `Bring ${two} just ${side} ${one}.`, () => hands.bring(second, corner + inward));
      this.#step(second, `Walk the blank to ${one}'s home, then slide ${one} ${along} and ${two} ${out}.`, () => {
        hands.walk([inner], second);
        hands.step(corner);
        hands.step(corner + inward);
      });
    }
    const why =
      Math.abs(inward) === 1
        ? `The last two rows are solved a column at a time, by the trick for a row's end`
        : `With ${one} home, ${two} could not get in without pushing it out, so they go in together`;
    const explanation = `${why}: put ${one} in ${two}'s home and ${two} just ${side} it, then slide both home.`;
    return this.#stage(cells.length > 2 ? `End of ${name.toLowerCase()}` : name, [inner, corner], explanation);
  }

  lastSquare(blankHome: number): PlannedStage {
    const hands = this.#hands;
    const square = range(hands.tiles.length).filter((cell) => !hands.locked[cell]);
    const homes = square.filter((cell) => cell !== blankHome);
    const tiles = homes.map((home) => this.#owners[home]);
    const suits = (cell: number, tile: number) => [ANY, tile].includes(this.#goal.tiles[cell]);
    const isDone = (cells: number[], blank: number) =>
      suits(blank, BLANK) && cells.every((cell, index) => suits(cell, this.#number(tiles[index])));
    const numbers = listed(tiles.map(this.#number));
    const instruction = `Turn ${numbers} round the square until they are home.`;
    this.#step(tiles[0], instruction, () => hands.turn(tiles, square, isDone));
    return this.#stage(
      'Last square',
      homes,
      'The last three tiles can only go round and round, so turn them until they are home.',
    );
  }
}

/** The stages of a solvable board, one at a time. They end as soon as the goal is met. */
export function* planStages(position: Position, goal: Position): Generator<PlannedStage> {
  const { homes, isDownward } = chooseHomes(position, goal);
  const blankHome = homes[blankCell(position)];
  const teacher = new Teacher(position, goal, homes);
  for (const line of linesOf(goal, blankHome, isDownward)) {
    if (line.cells.length > 2 && !teacher.isSolved) yield teacher.beginLine(line);
    if (teacher.isSolved) return;
    yield teacher.finishLine(line);
  }
  if (!teacher.isSolved) yield teacher.lastSquare(blankHome);
}
