// Arithmetic on rows of FIRST floats, four at a time. A row is named by its address.
import { FIRST } from './constants';

export const ROW_BYTES = 4 * FIRST;

export function sumOfLanes(vector: v128): f32 {
  return (
    f32x4.extract_lane(vector, 0) +
    f32x4.extract_lane(vector, 1) +
    f32x4.extract_lane(vector, 2) +
    f32x4.extract_lane(vector, 3)
  );
}

/** @inline */
function plusScaled(base: v128, vector: v128, scale: v128, scales: usize): v128 {
  return f32x4.add(base, scales ? f32x4.mul(vector, scale) : vector);
}

// A list is `bytes` long, and holds row numbers of a matrix. `scales` holds a float for each, or is 0 for none.

/** Sets a row to the scaled sum of the listed rows, in parts of as many vectors as stay in registers. @inline */
export function gather(row: usize, matrix: usize, list: usize, scales: usize, bytes: usize): void {
  for (let part = 0; part < ROW_BYTES; part += 128) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    for (let at: usize = 0; at < bytes; at += 4) {
      const from = matrix + part + load<i32>(list + at) * ROW_BYTES;
      const scale = v128.load32_splat(scales + at);
      a = plusScaled(a, v128.load(from), scale, scales);
      b = plusScaled(b, v128.load(from, 16), scale, scales);
      c = plusScaled(c, v128.load(from, 32), scale, scales);
      d = plusScaled(d, v128.load(from, 48), scale, scales);
      e = plusScaled(e, v128.load(from, 64), scale, scales);
      f = plusScaled(f, v128.load(from, 80), scale, scales);
      g = plusScaled(g, v128.load(from, 96), scale, scales);
      h = plusScaled(h, v128.load(from, 112), scale, scales);
    }
    const to = row + part;
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
    v128.store(to, e, 64);
    v128.store(to, f, 80);
    v128.store(to, g, 96);
    v128.store(to, h, 112);
  }
}

/** Adds a row, scaled, to each listed row. @inline */
export function scatter(row: usize, matrix: usize, list: usize, scales: usize, bytes: usize): void {
  for (let part = 0; part < ROW_BYTES; part += 64) {
    const a = v128.load(row + part);
    const b = v128.load(row + part, 16);
    const c = v128.load(row + part, 32);
    const d = v128.load(row + part, 48);
    for (let at: usize = 0; at < bytes; at += 4) {
      const to = matrix + part + load<i32>(list + at) * ROW_BYTES;
      const scale = v128.load32_splat(scales + at);
      v128.store(to, plusScaled(v128.load(to), a, scale, scales));
      v128.store(to, plusScaled(v128.load(to, 16), b, scale, scales), 16);
      v128.store(to, plusScaled(v128.load(to, 32), c, scale, scales), 32);
      v128.store(to, plusScaled(v128.load(to, 48), d, scale, scales), 48);
    }
  }
}

/** Clears a row wherever `gate` is not positive. */
export function keepWherePositive(row: usize, gate: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    v128.store(row + at, v128.and(v128.load(row + at), f32x4.gt(v128.load(gate + at), f32x4.splat(0))));
  }
}

function products2(left: usize, right: usize): v128 {
  return f32x4.add(f32x4.mul(v128.load(left), v128.load(right)), f32x4.mul(v128.load(left, 16), v128.load(right, 16)));
}

function products8(left: usize, right: usize): v128 {
  const low = f32x4.add(products2(left, right), products2(left + 32, right + 32));
  return f32x4.add(low, f32x4.add(products2(left + 64, right + 64), products2(left + 96, right + 96)));
}

/** Pairwise summation, so that no addition waits for a long chain of others. */
export function dot(left: usize, right: usize): f32 {
  if (FIRST !== 128) ERROR('The dot product is unrolled for 128 floats.');
  const low = f32x4.add(products8(left, right), products8(left + 128, right + 128));
  const high = f32x4.add(products8(left + 256, right + 256), products8(left + 384, right + 384));
  return sumOfLanes(f32x4.add(low, high));
}
