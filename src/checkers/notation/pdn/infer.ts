// Most files don't name their variant, so it is found by trying each.
import type { Search } from '../../../core/search.ts';
import { chooseRuleset, VARIANTS, type Variant } from '../../rules/variants.ts';
import { isFailure } from './follow.ts';
import { gameTypeOf, type ParsedGame, replayGame, rulesetOf, usesAlgebraic } from './interpret.ts';

/** How many of a file's games have a say. */
export const SAMPLE_SIZE = 200;

const FOR_NUMBERS: Variant[] = ['english', 'italian', 'pool', 'international'];
const FOR_LETTERS: Variant[] = ['russian', 'brazilian', 'czech', 'pool'];

function hasHighSquare({ raw, written }: ParsedGame): boolean {
  const isHigh = (text: string) => /(?<!\d)(3[3-9]|4\d|50)(?!\d)/.test(text);
  return isHigh(written.tags.FEN ?? '') || raw.tokens.some(({ kind, text }) => kind === 'move' && isHigh(text));
}

/** The variants, likeliest first by the look of the games. This settles ties. */
function candidatesFor(games: ParsedGame[]): Variant[] {
  if (games.some(usesAlgebraic)) return [...new Set([...FOR_LETTERS, ...VARIANTS])];
  const first: Variant[] = games.some(hasHighSquare) ? ['international'] : [];
  return [...new Set([...first, ...FOR_NUMBERS, ...VARIANTS])];
}

/** The variant under which most of the untagged games replay. If none does, that under which they get furthest. */
export function* inferVariant(sample: ParsedGame[]): Search<never, Variant> {
  const games = sample.filter((game) => !gameTypeOf(game) && !game.written.fault);
  const tagged = sample.filter(gameTypeOf).map((game) => rulesetOf(game, 'english'));
  const named = tagged.flatMap((ruleset) => ('variant' in ruleset ? [ruleset.variant] : []));
  const candidates = [...new Set([...named, ...candidatesFor(games)])];
  let best = { variant: candidates[0], legal: 0, reach: -1 };
  for (const variant of candidates) {
    let legal = 0;
    let reach = 0;
    for (const [index, game] of games.entries()) {
      if (best.legal > 0 && legal + games.length - index <= best.legal) break;
      const result = replayGame(game, chooseRuleset(variant, usesAlgebraic(game)), []);
      if (isFailure(result)) reach += result.token.start - game.raw.offset;
      else legal++;
      yield { steps: 1 };
    }
    if (legal > best.legal || (best.legal === 0 && reach > best.reach)) best = { variant, legal, reach };
  }
  return best.variant;
}
