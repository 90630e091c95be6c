// An entry is a board's 64-bit hash and what is known of it:
//
//   score (13 bits, signed) | age (2) | depth (7) | bound (2) | the best move's index + 1 (8)
//
// A bucket has two entries: the first is depth-preferred within this age, and the second is always replaced.

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

/** The table has from 64 kB to 64 MB. Memory that is never touched costs nothing. */
const FEWEST_BITS = 11;
const MOST_BITS = 21;
const BUCKET_BYTES = 32;
const BUCKETS = (memory.data((BUCKET_BYTES << MOST_BITS) + BUCKET_BYTES, 16) + BUCKET_BYTES - 1) & -BUCKET_BYTES;

@unmanaged
class Bucket {
  deepestHash: u64;
  latestHash: u64;
  deepest: i32;
  latest: i32;
}

let bits = FEWEST_BITS;
let age = 0;

export function moveIn(entry: i32): i32 {
  return (entry & 255) - 1;
}

export function boundIn(entry: i32): i32 {
  return (entry >> 8) & 3;
}

export function depthIn(entry: i32): i32 {
  return (entry >> 10) & 127;
}

export function scoreIn(entry: i32): i32 {
  return entry >> 19;
}

export function packEntry(score: i32, bound: i32, depth: i32, move: i32): i32 {
  return (score << 19) | (depth << 10) | (bound << 8) | (move < 255 ? move + 1 : 0);
}

export function clearTable(): void {
  memory.fill(BUCKETS, 0, BUCKET_BYTES << bits);
  age = 0;
}

/** Makes room for a search of about this many nodes. A table no larger than needed stays in the processor's cache. */
export function fitTable(nodes: f64): void {
  const wanted = max(FEWEST_BITS, min(30 - clz(i32(min(nodes, 1e9))), MOST_BITS));
  if (wanted === bits) return;
  bits = wanted;
  clearTable();
}

/** Lets a new search replace what earlier ones left. */
export function ageTable(): void {
  age = (age + 1) & 3;
}

function bucketOf(hash: u64): Bucket {
  return changetype<Bucket>(BUCKETS + BUCKET_BYTES * i32(hash >> (64 - bits)));
}

/** What is known of a board, or 0. */
export function probeEntry(hash: u64): i32 {
  const bucket = bucketOf(hash);
  return select(bucket.deepest, select(bucket.latest, 0, bucket.latestHash === hash), bucket.deepestHash === hash);
}

export function storeEntry(hash: u64, entry: i32): void {
  const bucket = bucketOf(hash);
  const deepest = bucket.deepest;
  if (bucket.deepestHash !== hash && ((deepest >> 17) & 3) === age && depthIn(deepest) > depthIn(entry)) {
    bucket.latestHash = hash;
    bucket.latest = entry | (age << 17);
  } else {
    bucket.deepestHash = hash;
    bucket.deepest = entry | (age << 17);
  }
}
