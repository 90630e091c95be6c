// The optimal search over pattern databases. A move changes one view in each set, at the cost of a few look-ups.
// It is one loop over a stack of its own, so it can pause anywhere, and the compiler fetches the table only once.
// `| 0` spares the compiler an overflow check.
import type { Search } from '../../../core/search.ts';
import type { DepthSearch } from '../deepening.ts';
import { type Puzzle, Walk } from '../puzzle.ts';
import * as moveLists from './move-lists.ts';
import * as slots from './slots.ts';
import * as viewing from './views.ts';

// The compiler folds a module's own constants into hot code, but not imported ones.
const { CELL_SHIFT, CELL_MASK, LIST_SHIFT } = moveLists;
const { SHIFT_BITS, SHIFT_MASK } = slots;
const { ORDER_SHIFT, VIEW_BITS, VIEW_WORDS } = viewing;
const VIEW_MASK = VIEW_WORDS - 2;

const STEPS_A_CHECKPOINT = 30_000;
/** Short first runs let the compiler see the whole loop before it optimises it. */
const FIRST_STEPS = 64;
/** More than the shortest solution of any board that has tables. */
const MOST_MOVES = 512;

// A search's state is one array: the views, the tile in each cell (the blank's holds nothing of use), the tiles'
// roles, where the top frame is, how the last run ended, and a frame for each move made.
const BOARD = VIEW_WORDS;
const ROLES = BOARD + CELL_MASK + 1;
const TOP = ROLES + 2 * (CELL_MASK + 1);
const OUTCOME = TOP + 1;
const STACK = OUTCOME + 1;

const PAUSED = 0;
const EXHAUSTED = 1;
const FOUND = 2;

// A frame: its place in the move lists, its footing, and the two views that its move changed, as they were.
const CURSOR = 0;
const FOOTING = 1;
const VIEW = 2;
const TWIN_VIEW = 5;
const FRAME = 8;

// A footing is the blank's cell and, for each set of views, how many more moves may lead away from the goal.
// One move too many borrows from the bit above that count, so a single test serves both sets.
const SPARE_SHIFT = 8;
const TWIN_SPARE_SHIFT = 18;
const OVERDRAWN = (1 << (SPARE_SHIFT + 9)) | (1 << (TWIN_SPARE_SHIFT + 9));

/** Searches take turns here, because an array that never changes is compiled in by address. */
const state = new Int32Array(STACK + (MOST_MOVES + 1) * FRAME);

/** 1 if a move leads away from the goal. One move further, a distance's second bit becomes the XOR of its low two. */
const isAway = (standing: number, nextBit: number) => ~(nextBit ^ (standing >> 1) ^ standing) & 1;

const changeView = (kept: number, view: number, link: number, order: number, away: number) => {
  const standing = state[view + 1];
  state[kept] = view;
  state[(kept + 1) | 0] = state[view];
  state[(kept + 2) | 0] = standing;
  state[view] = link >> SHIFT_BITS;
  state[view + 1] = (order << ORDER_SHIFT) | ((standing + 2 * away - 1) & 3);
};

const restoreView = (kept: number) => {
  const view = state[kept] & VIEW_MASK;
  state[view] = state[(kept + 1) | 0];
  state[view + 1] = state[(kept + 2) | 0];
};

/** Tries up to `budget` moves, and returns how many it tried. */
function advance({ words, rows, orderStride, twinTurn }: viewing.Viewer, goalFrame: number, budget: number): number {
  let frame = state[TOP];
  let cursor = state[frame + CURSOR];
  let footing = state[frame + FOOTING];
  let steps = 0;
  let outcome = PAUSED;
  while (steps < budget) {
    const move = words[cursor];
    if (move === 0) {
      if (frame === STACK) {
        outcome = EXHAUSTED;
        break;
      }
      const vacated = footing & CELL_MASK;
      frame = (frame - FRAME) | 0;
      cursor = state[frame + CURSOR];
      footing = state[(frame + FOOTING) | 0];
      state[BOARD + vacated] = state[BOARD + (footing & CELL_MASK)];
      restoreView((frame + VIEW) | 0);
      restoreView((frame + TWIN_VIEW) | 0);
      continue;
    }
    cursor = (cursor + 1) | 0;
    steps = (steps + 1) | 0;
    const cell = (move >> CELL_SHIFT) & CELL_MASK;
    const tile = state[BOARD + cell] & CELL_MASK;

    // Both sets are read before either is tested, so that their waits for memory overlap.
    const role = state[ROLES + tile * 2];
    const standing = state[(role & VIEW_MASK) + 1];
    const row = ((role >> VIEW_BITS) + Math.imul(standing >> ORDER_SHIFT, orderStride)) | 0;
    const link = words[(state[role & VIEW_MASK] - rows[row] + (move & 3)) | 0];
    const order = rows[(row + (link & SHIFT_MASK)) | 0];
    const away = isAway(standing, words[(link >> SHIFT_BITS) + (order >> 5)] >> order);

    const twinRole = state[ROLES + tile * 2 + 1];
    const twinStanding = state[(twinRole & VIEW_MASK) + 1];
    const twinRow = ((twinRole >> VIEW_BITS) + Math.imul(twinStanding >> ORDER_SHIFT, orderStride)) | 0;
    const twinLink = words[(state[twinRole & VIEW_MASK] - rows[twinRow] + ((move & 3) ^ twinTurn)) | 0];
    const twinOrder = rows[(twinRow + (twinLink & SHIFT_MASK)) | 0];
    const twinAway = isAway(twinStanding, words[(twinLink >> SHIFT_BITS) + (twinOrder >> 5)] >> twinOrder);

    const spares = (footing - (away << SPARE_SHIFT) - (twinAway << TWIN_SPARE_SHIFT)) | 0;
    if ((spares & OVERDRAWN) !== 0) continue;

    state[frame + CURSOR] = cursor;
    state[(frame + FOOTING) | 0] = footing;
    state[BOARD + (footing & CELL_MASK)] = tile;
    changeView((frame + VIEW) | 0, role & VIEW_MASK, link, order, away);
    changeView((frame + TWIN_VIEW) | 0, twinRole & VIEW_MASK, twinLink, twinOrder, twinAway);
    frame = (frame + FRAME) | 0;
    cursor = move >> LIST_SHIFT;
    footing = (spares & ~CELL_MASK) | cell;
    if (frame === goalFrame) {
      outcome = FOUND;
      break;
    }
  }
  state[TOP] = frame;
  state[OUTCOME] = outcome;
  state[frame + CURSOR] = cursor;
  state[frame + FOOTING] = footing;
  return steps;
}

function* searchWithin(
  viewer: viewing.Viewer,
  puzzle: Puzzle,
  { views, estimates }: viewing.Sight,
  length: number,
): Search<never, Uint16Array | undefined> {
  const walk = new Walk(puzzle);
  const goalFrame = STACK + length * FRAME;
  const [spare, twinSpare] = estimates.map((estimate) => (length - estimate) >> 1);
  const own = new Int32Array(goalFrame + FRAME);
  const shared = state.subarray(0, own.length);
  own.set(views);
  own.set(puzzle.tiles, BOARD);
  own.set(viewer.roles, ROLES);
  own[TOP] = STACK;
  own[STACK + CURSOR] = viewer.words[walk.blankCell];
  own[STACK + FOOTING] = walk.blankCell | (spare << SPARE_SHIFT) | (twinSpare << TWIN_SPARE_SHIFT);
  for (let budget = FIRST_STEPS; own[OUTCOME] === PAUSED; budget = Math.min(budget * 4, STEPS_A_CHECKPOINT)) {
    shared.set(own);
    const steps = advance(viewer, goalFrame, budget);
    own.set(shared);
    yield { steps };
  }
  if (own[OUTCOME] === EXHAUSTED) return undefined;
  for (let frame = STACK + FRAME; frame <= goalFrame; frame += FRAME) walk.step(own[frame + FOOTING] & CELL_MASK);
  return walk.moved;
}

export function createPatternSearch(viewer: viewing.Viewer, puzzle: Puzzle): DepthSearch {
  const sight = viewer.look(puzzle);
  return { estimate: Math.max(...sight.estimates), within: (length) => searchWithin(viewer, puzzle, sight, length) };
}
