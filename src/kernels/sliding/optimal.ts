// One iteration of IDA*, a batch of nodes at a time. Each level of the stack is a list of nodes. A batch of them is
// expanded into the next level, which is searched before the next batch. So solutions come in the order of a plain
// depth-first search, whatever the size of a batch, and the look-ups of a batch can overlap.
//
// The top levels are expanded whole. Each node of the last of them is a task, which any thread can search.
import {
  BATCH,
  LEVELS,
  NODE_BYTES,
  ORDER_STRIDE,
  PLAIN_LISTS,
  RESERVES,
  ROOTS,
  SEARCH,
  TABLE,
  WORKSPACE_BYTES,
} from './layout';
import { expandByLines, linesTried } from './lines';
import { expandByPatterns, movesTried } from './patterns';

export { estimateByLines, rankAt, spread } from './lines';
export { beginDatabase, fillSlots } from './pattern-builder';

@unmanaged
class Level {
  /** The nodes that are still to be expanded. */
  next: usize;
  end: usize;
  /** Where their children go. */
  free: usize;
}

@unmanaged
class Search {
  length: i32;
  depth: i32;
  taskDepth: i32;
  firstTask: usize;
  solution: usize;
  lists: usize;
}

/** Past these marks there are no more tasks, and a batch is one node, so that the deepest search still fits. */
const ROOM_FOR_TASKS = WORKSPACE_BYTES / 2;
const ROOM_FOR_BATCHES = WORKSPACE_BYTES - (1 << 20);

let work: usize = 0;

/** @inline */
function current(): Search {
  return changetype<Search>(work + SEARCH);
}

/** @inline */
function levelAt(depth: i32): Level {
  return changetype<Level>(work + LEVELS + (depth << 4));
}

/** Gives this instance its workspace. */
export function useWorkspace(workspace: usize): void {
  work = workspace;
}

/** Expands batches of a level's nodes until their children fill `enough` bytes. Returns the moves tried. */
function descend(search: Search, batchBytes: usize, enough: usize): i32 {
  const level = levelAt(search.depth++);
  let free = level.free;
  let steps = 0;
  do {
    const end = min(level.end, level.next + batchBytes);
    if (load<u32>(work, ORDER_STRIDE)) {
      free = expandByPatterns(work, level.next, end, free, search.lists, load<u8>(work + search.depth, RESERVES));
      steps += movesTried;
    } else {
      free = expandByLines(work, level.next, end, free, search.length - search.depth);
      steps += linesTried;
    }
    level.next = end;
  } while (level.next < level.end && free - level.free < enough);
  const children = levelAt(search.depth);
  children.next = level.free;
  children.end = children.free = free;
  return steps;
}

/** Starts an iteration from the roots in the workspace, and splits it into about so many tasks. Returns its steps. */
export function split(roots: i32, length: i32, tasks: u32, wantsAll: bool): i32 {
  const search = current();
  const nodeBytes = load<u32>(work, NODE_BYTES);
  search.length = length;
  search.depth = 0;
  search.lists = wantsAll ? work + PLAIN_LISTS : TABLE;
  let level = levelAt(0);
  level.next = work + ROOTS;
  level.end = level.free = level.next + roots * nodeBytes;
  let steps = 0;
  while (search.depth < length && level.end - level.next < tasks * nodeBytes && level.free < work + ROOM_FOR_TASKS) {
    steps += descend(search, BATCH * nodeBytes, WORKSPACE_BYTES);
    level = levelAt(search.depth);
  }
  search.taskDepth = search.depth;
  search.firstTask = level.next;
  return steps;
}

export function countTasks(): i32 {
  return i32((levelAt(current().taskDepth).free - current().firstTask) / load<u32>(work, NODE_BYTES));
}

export function beginTask(task: i32): void {
  const search = current();
  const level = levelAt(search.taskDepth);
  search.depth = search.taskDepth;
  level.next = search.firstTask + task * load<u32>(work, NODE_BYTES);
  level.end = level.next + load<u32>(work, NODE_BYTES);
}

/** Goes on with the task for about so many steps, or to its next solution. Returns the steps taken. */
export function advance(budget: i32): i32 {
  const search = current();
  const nodeBytes = load<u32>(work, NODE_BYTES);
  let steps = 0;
  search.solution = 0;
  while (steps < budget && search.depth >= search.taskDepth) {
    const level = levelAt(search.depth);
    if (level.next === level.end) search.depth--;
    else if (search.depth === search.length) {
      search.solution = level.next;
      level.next += nodeBytes;
      break;
    } else {
      const batchBytes = level.free < work + ROOM_FOR_BATCHES ? BATCH * nodeBytes : nodeBytes;
      steps += descend(search, batchBytes, batchBytes >> 1);
    }
  }
  return steps;
}

/** The last node of the solution that `advance` stopped at, or 0. */
export function solution(): usize {
  return current().solution;
}

export function isTaskDone(): bool {
  return current().depth < current().taskDepth;
}

/** Where the search's part of the workspace ends. */
export function endOfSearch(): usize {
  return levelAt(max(current().depth, current().taskDepth)).free;
}
