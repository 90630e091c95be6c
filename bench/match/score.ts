import { mean, sum } from '../measure.ts';

/**
 * The share of the points, and its margin at 95% confidence. An opening's two games are one sample:
 * a lopsided opening, won once by each side, then adds nothing to the margin.
 */
export function scoreOf(points: readonly number[]): { share: number; margin: number } {
  const pairs = Array.from({ length: points.length >> 1 }, (_, pair) => (points[2 * pair] + points[2 * pair + 1]) / 2);
  const share = mean(pairs);
  const variance = sum(pairs.map((pair) => (pair - share) ** 2)) / (pairs.length - 1);
  return { share, margin: 1.96 * Math.sqrt(variance / pairs.length) };
}

const percent = (share: number) => (100 * share).toFixed(1);

/** `+3 =10 -1`, for the first player. */
export function formatRecord(points: readonly number[]): string {
  const count = (wanted: number) => points.filter((point) => point === wanted).length;
  return `+${count(1)} =${count(0.5)} -${count(0)}`;
}

export function formatShare(points: readonly number[]): string {
  const { share, margin } = scoreOf(points);
  return `${percent(share)}%${Number.isNaN(margin) ? '' : ` ± ${percent(margin)}`}`;
}
