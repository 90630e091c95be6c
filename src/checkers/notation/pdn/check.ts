import type { Warning } from '../../../core/errors.ts';
import type { Variant } from '../../rules/variants.ts';
import { formatFen } from '../fen.ts';
import type { PdnInput } from './input.ts';
import type { PdnRefusal, PdnResult } from './interpret.ts';
import { type PdnOptions, readPdn } from './read.ts';
import { countPlies } from './tree.ts';

/** The verdict on one game. `plies` and `fen` are those of the main line's end. */
export type CheckResult = { game: number; line: number; warnings?: Warning[] } & (
  | { status: 'legal'; variant: Variant; plies: number; fen: string }
  | { status: PdnRefusal['status']; variant?: Variant; reason: string }
);

export function summarise(result: PdnResult): CheckResult {
  const { game, line } = result;
  const warnings = result.warnings.length > 0 ? result.warnings : undefined;
  if (result.status !== 'legal') {
    const { status, variant, reason, place } = result;
    return { game, status, variant, reason, line: place.line ?? line, warnings };
  }
  const { start, line: main } = result.pdn;
  const fen = formatFen(main.nodes.at(-1)?.position ?? start);
  return { game, status: 'legal', variant: start.variant, plies: countPlies(main), fen, line, warnings };
}

/** Replays every game of some PDN, variations too. For a bad game, `line` is that of its mistake. */
export async function* check(input: PdnInput, options?: PdnOptions): AsyncGenerator<CheckResult> {
  for await (const result of readPdn(input, options)) yield summarise(result);
}
